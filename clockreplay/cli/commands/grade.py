import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

import typer
from rich.text import Text

from clockreplay.cli import files, options, output
from clockreplay.cli.progress import progress_bar
from clockreplay.cli.windows import every_match
from clockreplay.errors import InputError
from clockreplay.formats.reports import text_cell
from clockreplay.formats.write import csv_row, to_json
from clockreplay.game.rules import rules_or_classic
from clockreplay.judge.classes.marks import COLUMNS, Mark, mark_of, untested
from clockreplay.judge.classes.pupils import programs_in
from clockreplay.judge.dealt import DECKS
from clockreplay.judge.report import marks_header, marks_row
from clockreplay.judge.testing import Settings, run_trial
from clockreplay.judge.trial import Trial
from clockreplay.phrases import plural
from clockreplay.workers import cores

_WIDEST_NAME = 30


def command(
    paths: Annotated[
        list[str],
        typer.Argument(
            metavar="PATH...",
            callback=every_match,
            help="Each PATH is a source file, an executable, or a folder of them.",
        ),
    ],
    rules: Annotated[str | None, options.rules_option("The default is classic.")] = None,
    order: options.ListedOrder = None,
    exact: options.Exact = False,
    timeout: options.Timeout = 10,
    jobs: options.Jobs = None,
    reports: Annotated[
        str | None,
        typer.Option(
            "--reports", metavar="DIR", help="Write each program's report in this folder."
        ),
    ] = None,
    format: Annotated[
        Literal["text", "json", "csv"] | None,
        options.format_option("text (the default), json or csv"),
    ] = None,
    path: options.Output = files.STDOUT,
    force: options.Force = False,
) -> None:
    """Test the programs of a whole class, and write a row for each.

    Exits with 1 if any does not pass. They run with your own rights, and there is no sandbox.

    Examples:
      clockreplay grade class/
      clockreplay grade class/ --reports reports -o marks.csv
    """
    chosen = files.format_for(path, format, ("text", "json", "csv"))
    settings = Settings(
        jobs or cores(), rules_or_classic(rules), timeout, exact, order=options.listed_order(order)
    )
    programs = programs_in(paths)
    places = _report_paths(reports, list(programs), force) if reports is not None else {}
    passed = 0
    with files.text_writer(path, force, None) as write:
        table = _Table(chosen, path == files.STDOUT, write, list(programs))
        table.begin()
        for name, program in programs.items():
            mark = _marked(name, program, settings)
            passed += mark.verdict == "passed"
            table.add(mark)
            if name in places:
                with files.text_writer(places[name], force, None) as write_report:
                    write_report(_plain(mark.report))
        table.end(f"{passed:,} of {plural(len(programs), 'program')} passed.")
    raise typer.Exit(0 if passed == len(programs) else 1)


class _Table:
    """Write the marks in one format, each as soon as it is known."""

    def __init__(
        self, format: str, is_stdout: bool, write: Callable[[str], object], names: list[str]
    ) -> None:
        self.format, self.is_stdout, self.write = format, is_stdout, write
        self.width = min(max(map(len, [*names, "program"])), _WIDEST_NAME)

    def begin(self) -> None:
        if self.format == "text":
            self._show([marks_header(self.width)])
        elif self.format == "csv":
            self.write(csv_row(COLUMNS) + "\n")

    def add(self, mark: Mark) -> None:
        if self.format == "text":
            self._show(marks_row(mark.row, bool(mark.remarks), self.width))
        elif self.format == "csv":
            self.write(csv_row(map(text_cell, mark.row.values())) + "\n")
        else:
            self.write(to_json(mark.row) + "\n")

    def end(self, total: str) -> None:
        if self.format == "text":
            self._show([Text(), Text(total)])

    def _show(self, lines: list[Text]) -> None:
        if self.is_stdout:
            output.show(lines)
        else:
            self.write(_plain(lines))


def _marked(name: str, program: Path, settings: Settings) -> Mark:
    """Test one program. One that cannot be tested never stops the rest."""
    trial = Trial()
    typed = str(program) if program.parent.name else os.path.join(".", program)  # not on the PATH
    try:
        with progress_bar() as bar:
            run_trial([typed], settings, trial, lambda n: bar.update(n / DECKS, f"{n:,} done"))
    except InputError as error:
        return untested(name, error)
    return mark_of(name, trial)


def _report_paths(folder: str, names: list[str], force: bool) -> dict[str, str]:
    """Return the file of each report, once it is sure that all of them can be written."""
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        problem = f"cannot make this folder ({error.strerror})"
        raise InputError(problem, "Choose another.", source=folder) from None
    paths = {name: os.path.join(folder, re.sub(r"[/\\:]", "-", name) + ".txt") for name in names}
    for path in paths.values():
        files.refuse_to_replace(path, force)
    return paths


def _plain(lines: list[Text]) -> str:
    console = output.console()
    pieces = (piece for line in lines for piece in line.wrap(console, 80))
    return "".join(piece.plain.rstrip() + "\n" for piece in pieces)
