"""Read a teacher's CSV file, and write it back with every other cell just as it came."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.formats.lines import encoding_of
from clockreplay.formats.source import cannot_read

DELIMITERS = ",;\t"
_MOST_BYTES = 16 * 1024**2
_NUMBER = re.compile("[0-9.,]+")
_SAVE_AS_CSV = "Give it as it was downloaded, or save it as CSV in UTF-8."

Place = tuple[int, int]  # the indexes of a row and a column


class Row(NamedTuple):
    cells: list[str]
    text: str  # as it stands in the file, with its line break
    line: int

    def cell(self, column: int) -> str:
        """Return a cell, stripped. A spreadsheet may leave out the last empty ones."""
        return self.cells[column].strip() if column < len(self.cells) else ""


class Sheet(NamedTuple):
    rows: list[Row]
    delimiter: str
    encoding: str
    path: str

    def with_cells(self, changes: Mapping[Place, str]) -> bytes:
        texts = [row.text for row in self.rows]
        for at in {at for at, _ in changes}:
            cells = list(_as_written(self.rows[at]))
            line_break = texts[at][len(self.delimiter.join(cells)) :]
            for column in (column for row, column in changes if row == at):
                cells += [""] * (column + 1 - len(cells))
                cells[column] = self._cell(changes[at, column], was=cells[column])
            texts[at] = self.delimiter.join(cells) + line_break
        return "".join(texts).encode(self.encoding, "surrogateescape")

    def _cell(self, text: str, was: str) -> str:
        is_bare = _NUMBER.fullmatch(text) and self.delimiter not in text and not was.startswith('"')
        return text if is_bare else _quoted(text)


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def _as_written(row: Row) -> Iterator[str]:
    """Yield each cell of a row with the quotes that it has in the file."""
    start = 0
    for cell in row.cells:
        written = _quoted(cell) if row.text.startswith('"', start) else cell
        start += len(written) + 1
        yield written


def text_and_encoding(path: str) -> tuple[str, str]:
    try:
        with open(path, "rb") as stream:
            content = stream.read(_MOST_BYTES + 1)
        if len(content) <= _MOST_BYTES and (encoding := encoding_of(content)):
            return content.decode(encoding, "surrogateescape"), encoding
    except OSError as error:
        raise cannot_read(path, error) from None
    except UnicodeError:
        raise InputError("this text is damaged", _SAVE_AS_CSV) from None
    raise InputError("this is not a CSV file of up to 16 MiB", _SAVE_AS_CSV)


def rows_in(text: str, delimiter: str) -> Iterator[Row]:
    lines, start = io.StringIO(text, newline="").readlines(), 0
    reader = csv.reader(lines, delimiter=delimiter, strict=True)
    try:
        for cells in reader:
            yield Row(cells, "".join(lines[start : reader.line_num]), start + 1)
            start = reader.line_num
    except csv.Error as error:
        raise InputError(f"this is not valid CSV ({error})", _SAVE_AS_CSV, line=start + 1) from None
