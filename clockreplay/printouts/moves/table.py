"""A log whose header names its columns: CSV with commas, semicolons or tabs, or a drawn table."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.document.keys import MOVE_KEYS, refuse_near_miss
from clockreplay.formats.notation.cells import MAY_BE_A_HEADER, column_name, move_from_cells
from clockreplay.formats.notation.numbers import place_in
from clockreplay.formats.notation.spelling import LIKE_A_CARD
from clockreplay.game.moves import Place
from clockreplay.game.record import LoggedMove
from clockreplay.printouts.rows import Row
from clockreplay.printouts.tables import cells, delimiter_of

_HEADERS_TRIED = 3
_KEYS_OF_OUR_HEADER = 3
_LONGEST_HEADER = 500  # characters
_MOST_WORDS_OF_A_HEADER = 7
_CELLS_OF_A_MOVE = 3  # a row with fewer, such as `Total,50`, is no attempt at a move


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
    for at, columns in islice(_possible_headers(rows), _HEADERS_TRIED):
        row = rows[at]
        delimiter = delimiter_of(row.text)
        for name in ("kind", "card", "from", "to"):
            if delimiter and columns.count(name) > 1:
                raise InputError(f"two columns are named {name}", "Rename one.", line=row.line)
        if entries := _entries(rows, at + 1, columns, delimiter):
            _refuse_mistyped_columns(row)
            return MoveTable(columns, entries)
    return None


def _refuse_mistyped_columns(header: Row) -> None:
    """Refuse `n,kind,card,from,too`. In a header of another's design, any name may be meant."""
    names = _values(header, delimiter_of(header.text))
    if sum(name.lower() in MOVE_KEYS for name in names) >= _KEYS_OF_OUR_HEADER:
        for name in names:
            if not column_name(name):
                refuse_near_miss(name, MOVE_KEYS, header.line)


def _possible_headers(rows: Sequence[Row]) -> Iterator[tuple[int, list[str]]]:
    """Yield the index of each line that may be the header, with our names for its columns."""
    for at, row in enumerate(rows):
        names_a_card = row.cards and not isinstance(row.cards[0], int)
        if (
            not names_a_card
            and len(row.text) < _LONGEST_HEADER
            and MAY_BE_A_HEADER.search(row.shape)
        ):
            columns = _with_a_card_column(_columns(row), row, rows[at + 1 : at + 3])
            # Among spaces, "card" is as likely a word of a sentence, so it needs company.
            in_company = {"from", "to"} <= set(columns) and len(columns) <= _MOST_WORDS_OF_A_HEADER
            is_header = len(columns) > 1 if delimiter_of(row.text) else in_company
            if is_header and {"card", "rank"} & set(columns):
                yield at, columns
            elif is_header and {"kind", "from", "to"} <= set(columns):  # a pile may pass for a rank
                raise InputError("this table has no column of cards", "Add one.", line=row.line)


def _with_a_card_column(columns: list[str], header: Row, below: Sequence[Row]) -> list[str]:
    """Name the column that holds the cards under `n,flipped,from,to`, which is plainly a log."""
    delimiter = delimiter_of(header.text)
    if {"card", "rank"} & set(columns) or not (delimiter and {"from", "to"} <= set(columns)):
        return columns
    for row in below:  # a ruled line may come first
        values = zip(columns, _values(row, delimiter), strict=False)
        slots = [
            n for n, (name, cell) in enumerate(values) if not name and LIKE_A_CARD.search(cell)
        ]
        if len(slots) == len(row.cards) == 1:
            return [*columns[: slots[0]], "card", *columns[slots[0] + 1 :]]
    return columns


def _columns(header: Row) -> list[str]:
    return list(map(column_name, _values(header, delimiter_of(header.text))))


def _values(row: Row, delimiter: str) -> list[str]:
    return cells(row.text, delimiter) if delimiter else row.text.split()


def _entries(
    rows: Sequence[Row], start: int, columns: list[str], delimiter: str
) -> list[TableMove]:
    """Read the moves. An unreadable row is a caption or a total, unless it is among them."""
    header = rows[start - 1]
    entries: list[TableMove] = []
    unread: InputError | None = None  # it is raised if a move follows
    for at, row in enumerate(rows[start:], start):
        # Twice the header's cells are enough to show that a row has too many.
        values = _values(row, delimiter)[: 2 * len(columns)]
        if row.comment or not _count_filled(values) or row.text == header.text:
            continue
        try:
            move = _move(columns, values, row.line, entries)
        except InputError as error:
            if not entries and not (delimiter and len(values) == len(columns)):
                return []  # the header was only a sentence: `Each card, from top to bottom`
            if delimiter and _count_filled(values) >= min(_CELLS_OF_A_MOVE, len(columns)):
                if not entries and row.names_a_card:
                    raise  # the first move is there, and is wrongly written: `1,turn,7X,13,7`
                unread = unread or error
            continue
        if unread:
            raise unread
        entries.append(TableMove(at, move, _unnamed_numbers(columns, values)))
        limits.check_moves(len(entries), row.line)
    return entries


def _count_filled(values: list[str]) -> int:
    """Count the cells that hold more than a piece of a ruled line such as `+----+====+`."""
    return sum(bool(re.search(r"[^\s:=+-]", cell)) for cell in values)


def _unnamed_numbers(columns: list[str], values: list[str]) -> dict[int, Place]:
    """Return the numbers under headers that we do not know, such as `Stapel`. They may be piles."""
    pairs = enumerate(zip(columns, values, strict=False))
    places = {slot: place_in(cell) for slot, (name, cell) in pairs if not name}
    return {slot: place for slot, place in places.items() if place is not None}


def _move(columns: list[str], values: list[str], line: int, earlier: list[TableMove]) -> LoggedMove:
    move = move_from_cells(dict(zip(columns, values, strict=False)), line)
    like = earlier[-1].move if earlier else move
    lacks_a_place = (move.source, move.target) == (None, None) != (like.source, like.target)
    if type(move.card) is not type(like.card) or (lacks_a_place and len(values) < len(columns)):
        raise InputError("this row is unlike the moves above it", "Complete it.", line=line)
    return move
