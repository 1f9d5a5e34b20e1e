"""Split the lines of a table into cells, whether commas, tabs, bars or spaces part them."""

import csv
import re
from collections.abc import Iterable, Iterator

from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.lines import Line
from clockreplay.formats.notation.spelling import visible

_DELIMITERS = ",;\t|│"
_FEWEST_ALIGNED_CELLS = 4


def delimiter_of(header: str) -> str:
    """Return the delimiter between its cells, or nothing if only spaces part them."""
    unquoted = re.sub(r'"[^"]*"', "", header)
    delimiter = max(_DELIMITERS, key=unquoted.count)
    return delimiter if delimiter in unquoted else ""


def cells(text: str, delimiter: str) -> list[str]:
    """Return the cells of one line. A line that is not valid CSV is one cell."""
    try:
        return next(_split([text], delimiter))
    except csv.Error:
        return [text]


def header_cells(header: str) -> list[str]:
    """Return the cells of a line, parted by whatever delimiter it uses."""
    return cells(header, delimiter_of(header))


def table_rows(lines: Iterable[Line], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yield the cells of each row with its last line. A quoted cell may hold a line break."""
    line = 0

    def texts() -> Iterator[str]:
        nonlocal line
        for number, text in lines:
            line = number
            yield visible(limits.one_line(text)) + "\n"

    try:
        for row in _split(texts(), delimiter):
            yield line, row
    except csv.Error as error:
        problem = f"this is not valid CSV ({error})"
        raise InputError(problem, "Check its quotes.", line=line) from None


def _split(texts: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    if not delimiter:
        return map(_split_at_spaces, texts)
    rows = csv.reader(texts, delimiter=delimiter, skipinitialspace=True)
    return ([cell.strip() for cell in row] for row in rows)


def _split_at_spaces(text: str) -> list[str]:
    """Split `Pile  Top card  Second  Third` at its wide gaps, and any other line at each word."""
    aligned = re.split(r"\s\s+", text.strip())
    return aligned if len(aligned) >= _FEWEST_ALIGNED_CELLS else text.split()
