import os
import re
from collections.abc import Sequence
from decimal import Decimal
from functools import partial
from typing import Annotated, Any, Literal

import typer

from clockreplay.cli import assignment_options as task
from clockreplay.cli import files, options, output
from clockreplay.cli.marks_file import FORMATS, marks_writer, partial_paths
from clockreplay.cli.progress import Bar, progress_bar
from clockreplay.cli.reports_file import reports_writer
from clockreplay.cli.signals import orderly_exit
from clockreplay.cli.windows import every_match
from clockreplay.errors import InputError
from clockreplay.judge.classes.marks import Mark, mark, missing_tools
from clockreplay.judge.classes.points import scheme_of
from clockreplay.judge.classes.pupils import list_class
from clockreplay.judge.classes.table import total
from clockreplay.judge.classes.undecided import to_decide
from clockreplay.judge.confinement.rights import Confinement, confine
from clockreplay.judge.programs.copying import own_folder
from clockreplay.judge.programs.protecting import lies_on_work
from clockreplay.judge.proof import why_unconfined
from clockreplay.judge.testing import Effort
from clockreplay.phrases import quote, series

_FILES_NAMED = 10
_PANEL = "Points"


def _amount(text: str) -> Decimal:
    if not re.fullmatch(r"[0-9]{1,6}([.,][0-9]{1,2})?", text):
        raise typer.BadParameter(f"{quote(text)} is no number of points, such as 20 or 2.5")
    return Decimal(text.replace(",", "."))


def _points_option(flag: str, metavar: str, help: str) -> Any:
    return typer.Option(flag, metavar=metavar, parser=_amount, help=help, rich_help_panel=_PANEL)


def command(
    paths: Annotated[
        list[str],
        typer.Argument(
            metavar="PATH...",
            callback=every_match,
            help="Each PATH is a class, as a folder or a zip from Moodle or Canvas, or a program.",
        ),
    ],
    rules: task.Rules = None,
    order: task.Order = None,
    exact: task.Exact = False,
    one_deck: task.OneDeck = False,
    own_shuffle: task.OwnShuffle = False,
    stdin: task.Stdin = None,
    input_file: task.InputFile = None,
    output_file: task.OutputFile = None,
    timeout: options.Timeout = 10,
    jobs: options.Jobs = None,
    points: Annotated[
        Decimal | None, _points_option("--points", "N", "The points of a right program.")
    ] = None,
    deduct: Annotated[
        Decimal | None,
        _points_option("--deduct", "D", "What each mistake costs: by default, a fifth."),
    ] = None,
    unconfined: Annotated[
        bool, typer.Option("--unconfined", help="Run the programs with your own rights.")
    ] = False,
    reports: Annotated[
        str | None,
        typer.Option(
            "--reports", metavar="DIR|FILE.zip", help="Write a report for each pupil here."
        ),
    ] = None,
    format: Annotated[
        Literal["text", "json", "csv", "xlsx"] | None,
        options.format_option("text (the default), json, csv or xlsx"),
    ] = None,
    path: options.Output = files.STDOUT,
    force: options.Force = False,
) -> None:
    """Test the programs of a whole class, and write a row for each.

    Exits with 1 if any does not pass. Each is confined to a folder of its own.

    Examples:
      clockreplay grade class/
      clockreplay grade download.zip -o marks.xlsx --reports reports
    """
    chosen = files.format_for(path, format, FORMATS)
    if chosen == "xlsx" and path == files.STDOUT:
        raise InputError("a workbook needs a file", "Add -o marks.xlsx.")
    assignment = task.assignment_of(
        rules, order, exact, one_deck, own_shuffle, stdin, input_file, output_file
    )
    if points is None and deduct is not None:
        raise InputError("--deduct has no points to deduct from", "Add --points.")
    scheme = None if points is None else scheme_of(points, deduct)
    confinement = _confinement(paths, unconfined)
    effort = Effort(jobs, timeout, confinement=confinement)
    ours = [] if path == files.STDOUT else [path, *partial_paths(path)]
    ours += filter(None, [reports])
    if reports and os.path.realpath(reports) in map(os.path.realpath, paths):
        raise lies_on_work(reports)
    marks: list[Mark] = []
    with orderly_exit(), own_folder() as folder:
        entries, loose, in_doubt = list_class(paths, folder, ours, {})
        replies = str(stdin) if stdin else None
        with (
            marks_writer(path, chosen, force, replies) as write,
            reports_writer(reports, entries, force) as write_report,
            progress_bar() as bar,
        ):
            for lack in missing_tools(entries, confinement):
                output.note(lack)
            _note_files("these are no program and in no pupil's folder, so have no row", loose)
            _note_files(
                "these names do not tell whose files they are, so each stands alone", in_doubt
            )
            for done, entry in enumerate(entries):
                progress = partial(_show_progress, bar, done, len(entries))
                made = mark(entry, assignment, effort, scheme, progress)
                marks.append(made)
                bar.hide()
                write(made)
                write_report(made.report)
    if path != files.STDOUT:
        output.note(f"{total(marks)}; the marks are in {path}")
    if scheme:
        output.show(to_decide(marks), (path, chosen) != (files.STDOUT, "text"), wrapped=False)
    raise typer.Exit(0 if all(made.verdict == "passed" for made in marks) else 1)


def _confinement(classes: Sequence[str], unconfined: bool) -> Confinement:
    confinement = confine(not unconfined, classes)
    if not unconfined and (why := why_unconfined(confinement)):
        raise InputError(
            f"a pupil's program could harm your files, since {why}",
            "Mark on a recent Linux, as in WSL on Windows or in a virtual machine. If this "
            "computer holds nothing of value, or you trust every program, add --unconfined.",
        )
    return confinement


def _note_files(what: str, names: Sequence[str]) -> None:
    if names:
        named = [f'"{name}"' for name in names[:_FILES_NAMED]]
        named += [f"{len(names) - len(named):,} more"] * (len(names) > len(named))
        output.note(f"{what}: {series(named)}")


def _show_progress(bar: Bar, done: int, rows: int, _decks_tried: int) -> None:
    """Show how many rows are marked. A trial calls this after each deck, to keep the bar alive."""
    bar.update(done / rows, f"{done:,} of {rows:,} marked")
