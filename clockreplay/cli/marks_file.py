"""Write the marks of `grade`, so that those already made outlast Ctrl-C or any failure."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from clockreplay.cli import files, output
from clockreplay.cli.signals import uninterrupted
from clockreplay.errors import InputError
from clockreplay.formats.reports import text_cell
from clockreplay.formats.write import csv_row, to_json
from clockreplay.judge.classes.marks import COLUMNS, Mark
from clockreplay.judge.classes.table import table
from clockreplay.phrases import plural

FORMATS = ("text", "json", "csv", "xlsx")
_ROW_BY_ROW = ("json", "csv")  # the others need every mark before their first line


def partial_paths(path: str) -> list[str]:
    """Return `marks.partial.csv`, `marks.partial.2.csv` and so on, up to the first that is free."""
    stem, extension = os.path.splitext(path)
    paths = [f"{stem}.partial{extension}"]
    while os.path.lexists(paths[-1]):
        paths.append(f"{stem}.partial.{len(paths) + 1}{extension}")
    return paths


@contextmanager
def marks_writer(
    path: str, format: str, force: bool, source: str | None
) -> Iterator[Callable[[Mark], object]]:
    """Yield a function that takes each mark as soon as it is known."""
    marks: list[Mark] = []
    if path == files.STDOUT:
        yield from _to_stdout(marks, format)
        return
    try:
        with files.file_writer(path, force, source) as write:
            yield marks.append
            write(_whole(marks, format))
    except BaseException:
        if marks:
            _keep(marks, format, partial_paths(path)[-1])
        raise


def _to_stdout(marks: list[Mark], format: str) -> Iterator[Callable[[Mark], object]]:
    if format in _ROW_BY_ROW:
        output.data(_header(format))
        yield lambda mark: output.data(_line(mark, format))
        return
    try:
        yield marks.append
    finally:
        if marks:
            output.show(table(marks), wrapped=False)


def _keep(marks: Sequence[Mark], format: str, path: str) -> None:
    """Save the marks of a class that was not finished or, if even that fails, show them."""
    finished = plural(len(marks), "finished row")
    with uninterrupted():
        try:
            with files.file_writer(path, force=False) as write:
                write(_whole(marks, format))
        except InputError:
            output.note(f"{path} cannot be written, so here is the table of {finished}")
            output.show(table(marks), beside_data=True, wrapped=False)
        else:
            output.note(f"the table of {finished} is kept as {path}")


def _whole(marks: Sequence[Mark], format: str) -> bytes:
    if format == "xlsx":
        from clockreplay.judge.classes.workbook import workbook

        return workbook(marks)
    if format == "text":
        return "".join(line.plain + "\n" for line in table(marks)).encode()
    return (_header(format) + "".join(_line(mark, format) for mark in marks)).encode()


def _header(format: str) -> str:
    return csv_row(COLUMNS) + "\n" if format == "csv" else ""


def _line(mark: Mark, format: str) -> str:
    return (csv_row(map(text_cell, mark.cells)) if format == "csv" else to_json(mark.fields)) + "\n"
