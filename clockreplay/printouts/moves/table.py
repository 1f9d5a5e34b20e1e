"""A log whose header names its columns: CSV with commas, semicolons or tabs, or a drawn table."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.notation.cells import column_name, move_from_cells
from clockreplay.formats.notation.numbers import place_in
from clockreplay.game.moves import Place
from clockreplay.game.record import LoggedMove
from clockreplay.printouts.rows import Row
from clockreplay.printouts.tables import cells, delimiter_of

_HEADERS_TRIED = 3


class TableMove(NamedTuple):
    """Hold a move of a table, and the numbers in its unnamed columns."""

    at: int  # the index of its row
    move: LoggedMove
    numbers: dict[int, Place]


class MoveTable(NamedTuple):
    columns: list[str]
    entries: list[TableMove]


def find_table(rows: Sequence[Row]) -> MoveTable | None:
    """Return the moves under the first line that names a `card` column, or `rank` and `suit`."""
    for at, row in islice(_possible_headers(rows), _HEADERS_TRIED):
        mark, columns = delimiter_of(row.text), _columns(row)
        for name in ("kind", "card", "from", "to"):
            if mark and columns.count(name) > 1:
                raise InputError(f"two columns are named {name}", "Rename one.", line=row.line)
        if entries := _entries(rows, at + 1, columns, mark):
            return MoveTable(columns, entries)
    return None


def _possible_headers(rows: Sequence[Row]) -> Iterator[tuple[int, Row]]:
    for at, row in enumerate(rows):
        names_a_card = row.cards and not isinstance(row.cards[0], int)
        if not names_a_card and len(row.text) < 500 and re.search("card|rank", row.shape):
            columns = _columns(row)
            # Among spaces, "card" is as likely a word of a sentence, so it needs company.
            in_company = {"from", "to"} <= set(columns) and len(columns) < 8
            is_header = len(columns) > 1 if delimiter_of(row.text) else in_company
            if is_header and {"card", "rank"} & set(columns):
                yield at, row


def _columns(header: Row) -> list[str]:
    return list(map(column_name, _values(header, delimiter_of(header.text))))


def _values(row: Row, mark: str) -> list[str]:
    return cells(row.text, mark) if mark else row.text.split()


def _entries(rows: Sequence[Row], start: int, columns: list[str], mark: str) -> list[TableMove]:
    """Read the moves. An unreadable row is a caption or a total, unless it is among them."""
    entries: list[TableMove] = []
    unread: InputError | None = None
    for at, row in enumerate(rows[start:], start):
        values = _values(row, mark)[: 2 * len(columns)]
        filled = [cell for cell in values if re.search(r"[^\s:=+-]", cell)]
        if row.comment or not filled or row.text == rows[start - 1].text:
            continue
        try:
            move = _move(columns, values, row.line, entries)
        except InputError as error:
            if not entries and not (mark and len(values) == len(columns)):
                return []  # the header was only a sentence
            if mark and len(filled) >= min(3, len(columns)):
                unread = unread or error
                if row.names_a_card and len(values) == len(columns) and not entries:
                    raise
            continue
        if unread:
            raise unread
        others = ((k, cell) for k, cell in enumerate(values[: len(columns)]) if not columns[k])
        numbers = {k: place for k, cell in others if (place := place_in(cell)) is not None}
        entries.append(TableMove(at, move, numbers))
        limits.check_moves(len(entries), row.line)
    return entries


def _move(columns: list[str], values: list[str], line: int, earlier: list[TableMove]) -> LoggedMove:
    move = move_from_cells(dict(zip(columns, values, strict=False)), line)
    like = earlier[-1].move if earlier else move
    lacks_a_place = (move.source, move.target) == (None, None) != (like.source, like.target)
    if type(move.card) is not type(like.card) or (lacks_a_place and len(values) < len(columns)):
        raise InputError("this row is unlike the moves above it", "Complete it.", line=line)
    return move
