from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, Literal

import typer

from clockreplay.analysis.workers import cores
from clockreplay.cli import files, options, output
from clockreplay.cli.progress import progress_bar
from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.source import cannot_read
from clockreplay.game.dealer import parse_seed
from clockreplay.game.record import Record
from clockreplay.phrases import plural, shorten
from clockreplay.trial import runner
from clockreplay.trial.cases import Trial
from clockreplay.trial.fields import trial_fields
from clockreplay.trial.given_decks import Uva, text_of
from clockreplay.trial.plan import NothingToCheckError, Plan, Progress, in_parallel
from clockreplay.views.text import trial as words

_OWN_RUNS = 100
_MOST_DECKS = 100_000


def command(
    program: Annotated[
        list[str],
        typer.Argument(
            metavar="-- PROGRAM [ARG...]",
            help="Your program. It gets UVa decks on stdin, or in a file named in place of {}.",
        ),
    ],
    count: Annotated[
        int | None,
        typer.Option(
            "--count",
            metavar="N",
            min=1,
            max=_MOST_DECKS,
            help="Random decks after the rare ones: by default 1,000, or 200 if each needs a run.",
        ),
    ] = None,
    seed: Annotated[
        str | None, typer.Option("--seed", metavar="S", help="The first random deck's seed.")
    ] = None,
    timeout: Annotated[
        float, typer.Option("--timeout", metavar="SECONDS", help="The longest that a run may take.")
    ] = 10,
    exact: Annotated[
        bool, typer.Option("--exact", help="Demand a judge's very bytes, and nothing else.")
    ] = False,
    own_shuffle: Annotated[
        bool,
        typer.Option(
            "--own-shuffle", help="The program deals for itself: run it --count (100) times."
        ),
    ] = False,
    stdin: Annotated[
        Path | None,
        typer.Option("--stdin", metavar="FILE", help="With --own-shuffle, what to type into it."),
    ] = None,
    save: Annotated[
        str | None,
        typer.Option("--save", metavar="FILE", help="Write the failing deck that is shown."),
    ] = None,
    force: options.Force = False,
    jobs: options.Jobs = None,
    format: Annotated[Literal["text", "json"], options.FORMAT] = "text",
) -> None:
    """Run your Clock program on many decks, and say what is wrong with it.

    Exits with 1 if it is wrong. It runs with your own rights, and there is no sandbox.

    Examples:
      clockreplay test -- ./a.out
      clockreplay test --save bad.in -- python3 clock.py {}
      clockreplay test --own-shuffle -- java Clock
    """
    _refuse_mixed_options(own_shuffle, stdin, exact, seed, timeout, save)
    typed, jobs = _read(stdin), jobs or cores()
    with ExitStack() as stack:
        write = None
        if save is not None:
            write = stack.enter_context(
                files.file_writer(save, force, str(stdin) if stdin else None)
            )
        if own_shuffle:
            trial = _run(
                program, timeout, lambda p, bar: _own(p, typed, count or _OWN_RUNS, jobs, bar)
            )
        else:
            first = parse_seed(seed or "0")
            trial = _run(
                program, timeout, lambda p, bar: Plan(p, Uva(), exact, jobs, bar).test(first, count)
            )
        if write and trial.example:
            write(Uva().write(_decks_to_save(trial)))
    for note in words.notes(trial):
        output.note(note)
    if save is not None and not trial.example:
        output.note("no deck failed, so nothing was saved")
    if format == "json":
        output.json_line(trial_fields(trial, words.pattern(trial)))
    else:
        from clockreplay.views.terminal.test import report

        output.show(report(trial, save))
    raise typer.Exit(0 if trial.passed else 1)


def _refuse_mixed_options(
    own_shuffle: bool,
    stdin: Path | None,
    exact: bool,
    seed: str | None,
    timeout: float,
    save: str | None,
) -> None:
    if own_shuffle and (exact or seed is not None):
        raise InputError(
            "--exact and --seed are for decks that we deal", "Leave out --own-shuffle."
        )
    if stdin is not None and not own_shuffle:
        raise InputError("stdin is where the decks go", "Use --stdin only with --own-shuffle.")
    if not timeout > 0:
        raise InputError(f"--timeout {timeout:g} leaves no time", "Give some seconds, such as 10.")
    if save == files.STDOUT:
        raise InputError("the report needs stdout", "Give --save the name of a file.")


def _read(stdin: Path | None) -> bytes:
    if stdin is None:
        return b""
    try:
        with open(stdin, "rb") as stream:
            return stream.read(runner.OUTPUT_BYTES)
    except OSError as error:
        raise cannot_read(str(stdin), error) from None


def _run(
    command: list[str], timeout: float, test: Callable[[runner.Program, Progress], Trial]
) -> Trial:
    try:
        with progress_bar() as bar, runner.program(command, timeout) as program:
            return test(program, lambda done, total: bar.update(done / total, plural(done, "run")))
    except NothingToCheckError as error:
        raise _nothing_to_check(error) from None


def _own(program: runner.Program, typed: bytes, count: int, jobs: int, progress: Progress) -> Trial:
    """Test a program that shuffles for itself.

    The first run is read at once, so that a program that only hangs is not run again.
    """
    from clockreplay.trial.own_shuffle import read_runs

    def work(_: int) -> runner.Run:
        run = program.run(typed, has_ended if lingers else None)
        return run._replace(output=run.output[: limits.DEAL_BYTES])

    def has_ended(printed: bytes) -> bool:
        return printed.splitlines()[-1:] == last_line

    lingers = False
    runs = list(in_parallel(program, work, 1, 1, progress))
    if runs[0].ending is runner.Ending.TIMED_OUT:
        read_runs(runs)
        lingers, last_line = True, runs[0].output.splitlines()[-1:]
    return read_runs(runs + list(in_parallel(program, work, count - 1, jobs, progress)))


def _decks_to_save(trial: Trial) -> list[Record]:
    """Return the failing deck.

    A mistake that needs an earlier deck is saved with the one that came before it.
    """
    assert trial.example
    at = trial.cases.index(trial.example)
    return [case.deck for case in trial.cases[max(at - (trial.alone is not None), 0) : at + 1]]


def _nothing_to_check(error: NothingToCheckError) -> InputError:
    run = error.run
    printed, errors = (
        shorten(text_of(text[:2000]), 160) for text in (run.output, run.errors[-400:])
    )
    found = f'it printed "{printed}"' if printed else "it printed nothing"
    if run.ending is not runner.Ending.EXITED:
        found += f", and {words.ending(run)}" + (f' after "{errors}" on stderr' if errors else "")
    if error.count is None:
        return InputError(
            f"nothing that the program prints can be checked: given one deck, {found}",
            "Have it print the cards turned and the last card, as in 44,KD. If it deals for "
            "itself, add --own-shuffle.",
        )
    why = f" ({error.doubt.problem})" if error.doubt else ""
    return InputError(
        f"cannot tell whether {plural(error.count, 'run')} went right{why}: in one, {found}",
        "Have it print its piles and then each card that it turns. For a win rate alone, use "
        "`clockreplay stats --wins W --games N`.",
    )
