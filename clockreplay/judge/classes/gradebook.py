"""Find the pupils and the column of points in Moodle's grading worksheet or Canvas's gradebook."""

import re
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.judge.classes.names import CANVAS, MOODLE
from clockreplay.judge.classes.points import read_points
from clockreplay.judge.classes.sheet import DELIMITERS, Row, Sheet, rows_in, text_and_encoding
from clockreplay.phrases import quote

_ROWS_ABOVE_A_HEADER = 10  # such as a title, or Excel's `sep=;`
_COLUMNS_OF_A_WORKSHEET = 7  # at least, in any language
_PARTICIPANT = re.compile(r"\D+(?P<id>\d+)")  # Participant 123, or Teilnehmer/in123
_AN_ASSIGNMENT = re.compile(r".*\(\d+\)", re.DOTALL)  # Clock Patience (4501)
_WHERE_FROM = "Give Moodle's grading worksheet for the assignment, or Canvas's exported gradebook."


class Listed(NamedTuple):
    """Hold one pupil of a gradebook."""

    row: int  # an index of the sheet's
    id: str
    name: str
    group: str


class Gradebook(NamedTuple):
    sheet: Sheet
    system: str
    pupils: list[Listed]
    column: int  # of the points
    title: str  # of that column
    comments: int | None  # the column for those
    maximum: str  # as it is written, or nothing

    @property
    def most_points(self) -> Decimal | None:
        return read_points(self.maximum)

    @property
    def roster(self) -> dict[str, str]:
        return {pupil.id: pupil.name for pupil in self.pupils}


def read_gradebook(path: str, column_title: str | None) -> Gradebook:
    try:
        text, encoding = text_and_encoding(path)
        system, delimiter, top = _find_the_header(text)
        sheet = Sheet(list(rows_in(text, delimiter)), delimiter, encoding, path)
        _refuse_wider_rows(sheet.rows[top:])
        column = _column_of_points(sheet.rows[top], system, column_title)
        return (_of_moodle if system == MOODLE else _of_canvas)(sheet, top, column)
    except InputError as error:
        raise error.at(path) from None


def _find_the_header(text: str) -> tuple[str, str, int]:
    """Return the system that wrote a text, its delimiter, and the index of its header."""
    for delimiter in DELIMITERS:
        rows: list[Row] = []
        with suppress(InputError):  # its quotes make no sense with another delimiter
            rows += islice(rows_in(text, delimiter), _ROWS_ABOVE_A_HEADER)
        for top in range(len(rows)):
            if system := _system_of(rows[top], rows[top + 1 :]):
                return system, delimiter, top
    found = f"it starts {quote(text)}" if text.strip() else "it is empty"
    raise InputError(f"this is no gradebook: {found}", _WHERE_FROM)


def _system_of(header: Row, below: Sequence[Row]) -> str | None:
    has = {title for title in ("Identifier", "ID", "Student", "Section") if _has(header, title)}
    if "ID" in has and has & {"Student", "Section"}:
        return CANVAS
    # Moodle writes its headers in the teacher's language.
    firsts = [row.cell(0) for row in below if row.cell(0)]
    looks_alike = len(list(filter(None, header.cells))) >= _COLUMNS_OF_A_WORKSHEET and firsts
    if "Identifier" in has or (looks_alike and all(map(_PARTICIPANT.fullmatch, firsts))):
        return MOODLE
    return None


def _titles(header: Row) -> list[str]:
    return [" ".join(cell.split()).casefold() for cell in header.cells]


def _has(header: Row, title: str) -> bool:
    return _column(header, title) is not None


def _column(header: Row, title: str) -> int | None:
    return next((n for n, one in enumerate(_titles(header)) if one == title.casefold()), None)


def _cell(row: Row, header: Row, title: str) -> str:
    column = _column(header, title)
    return "" if column is None else row.cell(column)


def _refuse_wider_rows(rows: Sequence[Row]) -> None:
    """Refuse a row whose cells may have slipped into other columns."""
    width = len(rows[0].cells)
    for row in (row for row in rows if any(row.cells[width:])):
        problem = f"this row has {len(row.cells)} cells, and the header has {width}"
        raise InputError(problem, "Download the gradebook again.", line=row.line)


def _column_of_points(header: Row, system: str, title: str | None) -> int:
    titles = dict(enumerate(_titles(header)))
    if title is None and system == CANVAS:
        found = [n for n in titles if _AN_ASSIGNMENT.fullmatch(titles[n])]
        problem = f"this has {len(found) or 'no'} assignments"
    else:
        wanted = " ".join(("Grade" if title is None else title).split())
        found = [n for n in titles if titles[n] == wanted.casefold()]
        problem = f"this has no column {quote(wanted)}"
        if title and not found:
            found = [n for n in titles if titles[n].startswith(wanted.casefold())]
        if found:
            problem = f"{len(found)} columns start with {quote(wanted)}"
    if len(found) != 1:
        advice = "Name the column of points with --column. These are its headers:"
        raise InputError(problem, advice, line=header.line, details=header.cells)
    return found[0]


def _of_moodle(sheet: Sheet, top: int, column: int) -> Gradebook:
    header, pupils, maximum = sheet.rows[top], [], ""
    identifier = _column(header, "Identifier") or 0
    for at, row in enumerate(sheet.rows[top + 1 :], top + 1):
        if found := _PARTICIPANT.fullmatch(row.cell(identifier)):
            # In any language, the name follows the identifier, unless marking is blind.
            is_blind = _has(header, "Identifier") and not _has(header, "Full name")
            name = _cell(row, header, "Full name") or row.cell(identifier + (not is_blind))
            pupils.append(Listed(at, found["id"], name, _cell(row, header, "Group")))
            maximum = _cell(row, header, "Maximum grade") or row.cell(column + 1)
    comments = _column(header, "Feedback comments")
    return Gradebook(sheet, MOODLE, pupils, column, header.cell(column), comments, maximum)


def _of_canvas(sheet: Sheet, top: int, column: int) -> Gradebook:
    header, pupils, maximum = sheet.rows[top], [], ""
    for at, row in enumerate(sheet.rows[top + 1 :], top + 1):
        if id := _cell(row, header, "ID"):
            pupils.append(Listed(at, id, _cell(row, header, "Student") or row.cell(0), group=""))
        elif read_points(row.cell(column)) is not None and not pupils:  # Points Possible
            maximum = row.cell(column)
    return Gradebook(sheet, CANVAS, pupils, column, header.cell(column), None, maximum)
