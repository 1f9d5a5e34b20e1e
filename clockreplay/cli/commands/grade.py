import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from typing import Annotated, Literal

import typer

from clockreplay.cli import assignment_options as task
from clockreplay.cli import files, options, output
from clockreplay.cli import points_options as marking
from clockreplay.cli.gradebook_file import gradebook_writer, marked_path
from clockreplay.cli.marks_file import FORMATS, marks_writer, partial_paths
from clockreplay.cli.progress import Bar, progress_bar
from clockreplay.cli.reports_file import reports_writer
from clockreplay.cli.signals import orderly_exit
from clockreplay.cli.windows import every_match
from clockreplay.errors import InputError
from clockreplay.judge.classes.filling import match
from clockreplay.judge.classes.gradebook import read_gradebook
from clockreplay.judge.classes.marks import Mark, mark, missing_tools
from clockreplay.judge.classes.pupils import ClassList, Entry, list_class
from clockreplay.judge.classes.table import total
from clockreplay.judge.classes.undecided import in_only_one, to_decide
from clockreplay.judge.confinement.rights import Confinement, confine
from clockreplay.judge.programs.copying import own_folder
from clockreplay.judge.programs.protecting import is_the_same, lies_on_work
from clockreplay.judge.proof import why_unconfined
from clockreplay.judge.testing import Effort
from clockreplay.phrases import series
from clockreplay.replay.causes.mistakes import ANSWERS_ONE_DECK

_FILES_NAMED = 10


def command(
    paths: Annotated[
        list[str],
        typer.Argument(
            metavar="PATH...",
            callback=every_match,
            help="Each PATH is a class, as a folder or a course system's zip, or a program.",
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
    points: marking.Points = None,
    deduct: marking.Deduct = None,
    gradebook_file: marking.GradebookFile = None,
    column: marking.Column = None,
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
      clockreplay grade download.zip --points 20 -o marks.xlsx
      clockreplay grade work.zip --gradebook grades.csv --reports back.zip
    """
    chosen = files.format_for(path, format, FORMATS)
    if chosen == "xlsx" and path == files.STDOUT:
        raise InputError("a workbook needs a file", "Add -o marks.xlsx.")
    assignment = task.assignment_of(
        rules, order, exact, one_deck, own_shuffle, stdin, input_file, output_file
    )
    if column is not None and gradebook_file is None:
        raise InputError("--column names a column of a gradebook", "Add --gradebook.")
    gradebook = None if gradebook_file is None else read_gradebook(gradebook_file, column)
    scheme = marking.scheme_for(points, deduct, gradebook)
    ours = _our_output(path, reports, gradebook_file, paths)
    confinement = _confinement(paths, unconfined)
    effort = Effort(jobs, timeout, confinement=confinement)
    with orderly_exit(), own_folder() as folder, ExitStack() as stack:
        listed = list_class(paths, folder, ours, gradebook.roster if gradebook else {})
        entries, writers = listed.entries, []
        if gradebook and scheme:
            matches = match(gradebook, dict.fromkeys(entry.pupil for entry in entries))
            writer = gradebook_writer(gradebook, matches, scheme.full, force)
            writers.append(stack.enter_context(writer))
        writer = marks_writer(path, chosen, force, str(stdin) if stdin else None)
        writers.append(stack.enter_context(writer))
        writers.append(stack.enter_context(reports_writer(reports, entries, force)))
        _note_what_is_amiss(listed, confinement, gradebook_file)
        marker = partial(mark, assignment=assignment, effort=effort, scheme=scheme)
        marks = _mark_all(entries, marker, writers)
    if path != files.STDOUT:
        output.note(f"{total(marks)}; the marks are in {path}")
    if any(ANSWERS_ONE_DECK in made.causes for made in marks):
        output.note("if the task was one deck a run, mark the class again with --one-deck")
    left_to_do = to_decide(marks, scheme.full) if scheme else []
    left_to_do += in_only_one(gradebook, matches, marks) if gradebook else []
    output.show(left_to_do, beside_data=(path, chosen) != (files.STDOUT, "text"), wrapped=False)
    raise typer.Exit(0 if all(made.verdict == "passed" for made in marks) else 1)


def _our_output(
    table: str, reports: str | None, gradebook: str | None, classes: Sequence[str]
) -> list[str]:
    """Return every path that may be written. Refuse one that lies on an input, or on another."""
    ours = [] if table == files.STDOUT else [table, *partial_paths(table)]
    ours += filter(None, [reports, gradebook and marked_path(gradebook)])
    inputs = list(filter(None, [*classes, gradebook]))
    for path in ours:
        if any(is_the_same(path, one) for one in inputs):
            raise lies_on_work(path)
        if list(map(os.path.realpath, ours)).count(os.path.realpath(path)) > 1:
            raise InputError("two outputs would be written here", "Rename one.", source=path)
    return ours


def _mark_all(
    entries: Sequence[Entry],
    marker: Callable[..., Mark],
    writers: Sequence[Callable[[Mark], object]],
) -> list[Mark]:
    marks = []
    with progress_bar() as bar:
        for done, entry in enumerate(entries):
            marks.append(marker(entry, progress=partial(_show_progress, bar, done, len(entries))))
            bar.hide()
            for write in writers:
                write(marks[-1])
    return marks


def _confinement(classes: Sequence[str], unconfined: bool) -> Confinement:
    confinement = confine(not unconfined, classes)
    if not unconfined and (why := why_unconfined(confinement)):
        raise InputError(
            f"a pupil's program could harm your files, since {why}",
            "Mark on a recent Linux, as in WSL on Windows or in a virtual machine. If this "
            "computer holds nothing of value, or you trust every program, add --unconfined.",
        )
    return confinement


def _note_what_is_amiss(listed: ClassList, confinement: Confinement, gradebook: str | None) -> None:
    for lack in missing_tools(listed.entries, confinement):
        output.note(lack)
    loose = [name for name in listed.loose if name != os.path.basename(gradebook or "")]
    _note_files("these are no program and in no pupil's folder, so have no row", loose)
    _note_files(
        "these names do not say whose files they are, so each stands alone", listed.in_doubt
    )


def _note_files(what: str, names: Sequence[str]) -> None:
    if names:
        named = [f'"{name}"' for name in names[:_FILES_NAMED]]
        named += [f"{len(names) - len(named):,} more"] * (len(names) > len(named))
        output.note(f"{what}: {series(named)}")


def _show_progress(bar: Bar, done: int, rows: int, _decks_tried: int) -> None:
    """Show how many rows are marked. A trial calls this after each deck, to keep the bar alive."""
    bar.update(done / rows, f"{done:,} of {rows:,} marked")
