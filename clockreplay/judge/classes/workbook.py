"""The table of marks as a workbook. Excel may misread a CSV file's letters and separators."""

import io
from collections.abc import Sequence

from xlsxwriter import Workbook

from clockreplay.judge.classes.marks import COLUMNS, Mark
from clockreplay.phrases import printable

_WIDEST_COLUMN = 60  # characters


def workbook(marks: Sequence[Mark]) -> bytes:
    """Return a workbook in which all but the points is text, so that no name becomes a formula."""
    rows = [list(map(str, COLUMNS)), *(list(map(printable, mark.cells)) for mark in marks)]
    stream = io.BytesIO()
    with Workbook(stream, {"in_memory": True}) as book:
        sheet = book.add_worksheet("Marks")
        text = {"num_format": "@", "valign": "top", "text_wrap": True}
        heading, plain = book.add_format(text | {"bold": True}), book.add_format(text)
        number = book.add_format({"valign": "top"})
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                if not row or COLUMNS[column] != "points":
                    sheet.write_string(row, column, cell, plain if row else heading)
                elif cell:
                    sheet.write_number(row, column, float(cell), number)
        for column, cells in enumerate(map(list, zip(*rows, strict=True))):
            sheet.set_column(column, column, min(max(map(len, cells)) + 3, _WIDEST_COLUMN))
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(marks), len(COLUMNS) - 1)
    return stream.getvalue()
