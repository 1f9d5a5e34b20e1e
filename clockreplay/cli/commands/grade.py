import os
import re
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
from clockreplay.judge import words
from clockreplay.judge.dealt import DECKS
from clockreplay.judge.finding import programs_in
from clockreplay.judge.report import marks_header, marks_row, report
from clockreplay.judge.testing import Settings, run_trial
from clockreplay.judge.trial import Trial
from clockreplay.phrases import plural, printable
from clockreplay.replay.causes.diagnosis import Diagnosis
from clockreplay.replay.causes.mistakes import Stage
from clockreplay.workers import cores

_COLUMNS = ("program", "verdict", *Stage, "summary")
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
    settings = Settings(jobs or cores(), rules_or_classic(rules), timeout, exact)
    programs = programs_in(paths)
    places = _report_paths(reports, list(programs), force) if reports is not None else {}
    width, passed = min(max(map(len, [*programs, "program"])), _WIDEST_NAME), 0
    with files.text_writer(path, force, None) as write:

        def show(lines: list[Text]) -> None:
            if path == files.STDOUT:
                output.show(lines)
            else:
                write(_plain(lines))

        if chosen == "text":
            show([marks_header(width)])
        elif chosen == "csv":
            write(csv_row(_COLUMNS) + "\n")
        for name, program in programs.items():
            row, lines = _marked(name, program, settings)
            passed += row["verdict"] == "passed"
            if chosen == "text":
                show(marks_row(row, width))
            elif chosen == "csv":
                write(csv_row(map(text_cell, row.values())) + "\n")
            else:
                write(to_json(row) + "\n")
            if name in places:
                with files.text_writer(places[name], force, None) as write_report:
                    write_report(_plain(lines))
        if chosen == "text":
            show([Text(), Text(f"{passed:,} of {plural(len(programs), 'program')} passed.")])
    raise typer.Exit(0 if passed == len(programs) else 1)


def _marked(name: str, program: Path, settings: Settings) -> tuple[dict[str, str], list[Text]]:
    """Return a program's row and its report. One that cannot be tested never stops the rest."""
    trial, typed = Trial(), str(program) if program.parent.name else os.path.join(".", program)
    try:
        with progress_bar() as bar:
            run_trial([typed], settings, trial, lambda n: bar.update(n / DECKS, f"{n:,} done"))
    except InputError as error:
        verdict, stages = "untested", Diagnosis().stages
        summary = " ".join([f"{error.problem[0].upper()}{error.problem[1:]}.", *_the_error(error)])
        lines = [Text(printable(line.expandtabs(4))) for line in (str(error), *error.details)]
    else:
        verdict, stages = "passed" if trial.passed else "wrong", trial.diagnosis.stages
        summary = words.summary(trial)
        lines = [*report(trial, None), *(Text(f"\nNote: {note}.") for note in words.notes(trial))]
    return dict(zip(_COLUMNS, [name, verdict, *stages.values(), summary], strict=True)), lines


def _the_error(error: InputError) -> list[str]:
    said = (line.strip()[:200] for line in error.details[1:] + error.details[:1])
    return [line for line in said if re.search(r"\berror:|\w(Error|Exception)\b", line)][:1]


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
