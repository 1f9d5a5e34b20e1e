import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated, Literal

import typer

from clockreplay.cli import assignment_options as task
from clockreplay.cli import files, inputs, options, output
from clockreplay.cli.progress import progress_bar, progress_of_a_search
from clockreplay.errors import InputError
from clockreplay.formats.write import listed_decks
from clockreplay.game.dealer import parse_seed
from clockreplay.game.order import Order
from clockreplay.game.record import require_seen
from clockreplay.game.transcript import Doubt, Transcript
from clockreplay.judge import words
from clockreplay.judge.assignment import Assignment
from clockreplay.judge.confinement.rights import Confinement, confine
from clockreplay.judge.edges import DECKS
from clockreplay.judge.fields import trial_fields
from clockreplay.judge.findings import Findings, explain, why_no_verdict
from clockreplay.judge.programs.launch import data_left_behind, is_ours_to_start
from clockreplay.judge.programs.protecting import lies_in, refuse_to_write_on_a_program
from clockreplay.judge.proof import why_unconfined
from clockreplay.judge.testing import Effort, Tried, trying
from clockreplay.judge.trial import Trial, Watcher
from clockreplay.phrases import plural, shorten, upper_first

_MOST_DECKS_GIVEN = 10_000


def command(
    program: Annotated[
        list[str],
        typer.Argument(
            metavar="-- PROGRAM [ARG...]",
            help="PROGRAM is a source file, a folder, a zip or tar, or a command. It gets UVa "
            "decks on stdin, or in a file if an argument is {}.",
        ),
    ],
    count: Annotated[
        int | None,
        typer.Option(
            "--count",
            metavar="N",
            callback=options.at_least_one,
            help="Random decks after the rare ones: by default 1,000, or 200 with --one-deck.",
        ),
    ] = None,
    seed: Annotated[
        str | None, typer.Option("--seed", metavar="S", help="The first random deck's seed.")
    ] = None,
    deal: Annotated[
        str | None,
        typer.Option(
            "--deal",
            metavar="DEAL",
            help="Run just this deal, or file of many, such as a saved one.",
        ),
    ] = None,
    rules: task.Rules = None,
    order: task.Order = None,
    exact: task.Exact = False,
    one_deck: task.OneDeck = False,
    own_shuffle: task.OwnShuffle = None,
    stdin: task.Stdin = None,
    input_file: task.InputFile = None,
    output_file: task.OutputFile = None,
    timeout: options.Timeout = 10,
    save: Annotated[
        str | None,
        typer.Option("--save", metavar="FILE", help="Write the failing deck that is shown."),
    ] = None,
    force: options.Force = False,
    jobs: options.Jobs = None,
    format: Annotated[
        Literal["text", "json"], options.format_option("text (the default) or json")
    ] = "text",
) -> None:
    """Run your Clock program on many decks, and say what is wrong with it.

    Exits with 1 if it is wrong. A command or an executable runs as typed. All else is confined.

    Examples:
      clockreplay test Clock.java
      clockreplay test --save bad.in -- python3 clock.py {}
      clockreplay test --deal bad.in clock.py
    """
    assignment = task.assignment_of(
        rules, order, exact, one_deck, own_shuffle, stdin, input_file, output_file
    )
    task.refuse_beside_own_shuffle(own_shuffle, {"--seed": seed, "--deal": deal})
    if deal is not None and (flags := options.given({"--count": count, "--seed": seed})):
        raise InputError(
            f"{flags[0]} is for random decks, so it cannot go with --deal", "Leave one out."
        )
    if save == files.STDOUT:
        raise InputError("the report needs stdout", "Give --save the name of a file.")
    confinement = _confinement() if is_ours_to_start(program[0]) else None
    decks = () if deal is None else _decks_in(deal, order, assignment)
    effort = Effort(jobs, timeout, count, parse_seed(seed or "0"), confinement, decks)
    with ExitStack() as stack:
        keep = stack.enter_context(_saver(save, force, program, assignment.order, [stdin, deal]))
        trial, retry = stack.enter_context(_trying(program, assignment, effort, format))
        if doubt := why_no_verdict(trial):
            keep(trial.decks_to_try)
            stack.close()  # an error would discard the file
            _note_what_was_saved(save, trial, trial.decks_to_try)
            raise _with_any_data_left_behind(doubt, program).error()
        if trial.wrong and (advice := data_left_behind(program[0])):
            output.note(advice)
        _show_the_verdict(trial, format)
        with progress_of_a_search() as progress:
            findings = explain(trial, progress, retry)
        keep(findings.failing_decks)
    _show_the_cause(findings, format, save)
    _note_what_was_saved(save, trial, findings.failing_decks)
    if decks and trial.passed:
        output.note("other decks may show other faults, so test it without --deal too")
    raise typer.Exit(0 if trial.passed else 1)


@contextmanager
def _saver(
    path: str | None, force: bool, program: list[str], order: Order, inputs_read: Sequence[object]
) -> Iterator[Callable[[Sequence[Transcript]], object]]:
    """Yield a function that saves some decks, if there are any and `--save` was given."""
    if path is None:
        yield lambda decks: None
        return
    refuse_to_write_on_a_program(path, program)
    is_copied = os.path.isdir(program[0]) and lies_in(path, Path(program[0]))
    sources = [*(str(one) for one in inputs_read if one), path if is_copied else None]
    with files.file_writer(path, force, *sources) as write:
        yield lambda decks: decks and write(listed_decks(decks, order).encode())


def _decks_in(deal: str, order: str | None, assignment: Assignment) -> list[Transcript]:
    """Read some deals, to be played and listed as the assignment says."""
    records = inputs.deals_up_to(_MOST_DECKS_GIVEN, "a test", deal, None, order, None)
    for record in records:
        require_seen(record, "a test")
    return [Transcript(one.deal, assignment.rules, order=assignment.order) for one in records]


def _confinement() -> Confinement:
    """Confine the program if this system can. If not, go on, since the user chose this program."""
    confinement = confine(is_enforced=True)
    if why := why_unconfined(confinement):
        output.note(f"the program runs with your own rights, since {why}")
        return confine(is_enforced=False)
    return confinement


@contextmanager
def _trying(
    program: list[str], assignment: Assignment, effort: Effort, format: str
) -> Iterator[Tried]:
    """Yield the trial of a program. After Ctrl-C, show any fault that was found so far."""
    total = len(effort.decks) or effort.count or DECKS
    watcher = Watcher(lambda done: bar.update(done / total, f"{done:,} done"))
    with ExitStack() as stack:
        try:
            with progress_bar() as bar:
                tried = stack.enter_context(trying(program, assignment, effort, watcher))
        except KeyboardInterrupt:
            _show_what_was_found(watcher.latest, format)
            raise
        yield tried


def _show_what_was_found(so_far: Trial | None, format: str) -> None:
    if so_far and so_far.wrong:
        _show_the_verdict(so_far.stopped(), format)
        _show_the_cause(explain(so_far), format, None)
    elif so_far and so_far.decks:
        output.note(f"there is no verdict yet, after {plural(so_far.decks, 'game')}")


def _note_what_was_saved(path: str | None, trial: Trial, decks: Sequence[Transcript]) -> None:
    if path is None:
        return
    if decks:
        output.note(f"{path} holds an input that shows this. Try a fix on it with --deal")
    elif trial.own_shuffle and (trial.doubt or not trial.passed):
        output.note("it is given no deck, and printed none that shows this, so nothing was saved")
    else:
        output.note("there is no failing deck, so nothing was saved")


def _with_any_data_left_behind(doubt: Doubt, program: list[str]) -> Doubt:
    advice = data_left_behind(program[0])
    return doubt._replace(advice=f"{upper_first(advice)}. {doubt.advice}") if advice else doubt


def _show_the_verdict(trial: Trial, format: str) -> None:
    for note in words.notes(trial):
        output.note(note)
    if format == "text":
        from clockreplay.judge.report import verdict_report

        output.show(verdict_report(trial))


def _show_the_cause(findings: Findings, format: str, saved_as: str | None) -> None:
    if format == "json":
        output.json_line(trial_fields(findings))
    else:
        from clockreplay.judge.report import cause_report

        saving = f"saved as {shorten(saved_as, 30)}" if saved_as else "save it with --save FILE"
        output.show(cause_report(findings, saving))
