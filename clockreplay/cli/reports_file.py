"""Write the reports of `grade`, into a folder or as one zip."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from clockreplay.cli import files
from clockreplay.judge.classes.marks import Mark
from clockreplay.judge.classes.pupils import Entry
from clockreplay.judge.classes.report_files import report_names, zip_of
from clockreplay.judge.programs.packings import packing_of


@contextmanager
def reports_writer(
    path: str | None, entries: Sequence[Entry], force: bool
) -> Iterator[Callable[[Mark], object]]:
    """Yield a function that takes the mark of each entry in turn."""
    names = report_names(entry.program for entry in entries)
    if path is None:
        yield lambda mark: None
    elif packing_of(path) == "zip":
        reports: list[str] = []
        with files.file_writer(path, force) as write:
            yield lambda mark: reports.append(mark.report)
            write(zip_of([entry.pupil for entry in entries], names, reports))
    else:
        paths = iter(files.paths_in_a_folder(path, names, force))
        yield lambda mark: _write(mark.report, next(paths), force)


def _write(report: str, path: str, force: bool) -> None:
    with files.file_writer(path, force) as write:
        write(report.encode())
