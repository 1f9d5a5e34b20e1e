"""A move log as a table: CSV with commas, semicolons or tabs, or a Markdown table."""

import csv
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.formats.document.keys import MOVE_KEYS
from clockreplay.formats.document.moves import move_from_cells
from clockreplay.formats.lines import Line, Remark
from clockreplay.game.record import LoggedMove

DELIMITERS = ",;\t|"
_SYNONYMS = {"from pile": "from", "to pile": "to", "cards": "card"}


class Header(NamedTuple):
    line: int
    delimiter: str
    columns: list[str]


def find_header(lines: Iterable[Line]) -> Header | None:
    """The first line that has a cell named `card`. Whatever is above it is a title."""
    for number, text in lines:
        if "card" not in text.lower():
            continue
        for delimiter in DELIMITERS:
            columns = [column_name(cell) for cell in text[:2000].lstrip("#").split(delimiter)]
            if "card" in columns and len(columns) > 1:
                return Header(number, delimiter, columns)
    return None


def column_name(cell: str) -> str:
    name = " ".join(re.findall(r"[a-z0-9]+", cell.lower()))
    return _SYNONYMS.get(name, name)


def table_moves(lines: list[Line], header: Header, remark: Remark) -> Iterator[LoggedMove]:
    for key in MOVE_KEYS[1:]:
        if header.columns.count(key) > 1:
            raise InputError(f"two columns are named {key}", "Rename one.", line=header.line)
    for line, cells in _rows(lines, header):
        filled = [cell for cell in cells if re.search(r"[^\s:=-]", cell)]
        if not filled or filled[0].lstrip().startswith("# "):
            continue
        if list(map(column_name, cells)) == header.columns:
            continue
        named = dict(zip(header.columns, cells, strict=False))
        # A caption or a total has a few words, and none of a move's numbers.
        is_caption = len(filled) <= 2 and not filled[0].strip().isdigit()
        if is_caption and not named.get("card", "").strip():
            remark(f"passed over line {line}, which names no card")
        else:
            yield move_from_cells(named, line)


def _rows(lines: list[Line], header: Header) -> Iterator[tuple[int, list[str]]]:
    body = (text + "\n" for number, text in lines if number > header.line)
    reader = csv.reader(body, delimiter=header.delimiter, skipinitialspace=True)
    line = header.line + 1
    try:
        for cells in reader:
            yield line, cells
            line = header.line + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"this is not CSV ({error})", "Check its quotes.", line=line) from None
