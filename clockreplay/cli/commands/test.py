import os
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, Literal

import typer

from clockreplay.cli import files, options, output
from clockreplay.cli.progress import progress_bar, progress_of_a_search
from clockreplay.errors import InputError
from clockreplay.formats.source import cannot_read
from clockreplay.formats.write import listed_decks
from clockreplay.game.dealer import parse_seed
from clockreplay.game.record import Record
from clockreplay.game.rules import rules_or_classic
from clockreplay.judge import words
from clockreplay.judge.dealt import DECKS
from clockreplay.judge.fields import trial_fields
from clockreplay.judge.runner import OUTPUT_BYTES
from clockreplay.judge.testing import Settings, run_trial
from clockreplay.judge.trial import Trial
from clockreplay.workers import cores


def command(
    program: Annotated[
        list[str],
        typer.Argument(
            metavar="-- PROGRAM [ARG...]",
            help="PROGRAM is a source file, a folder, a zip or a command. It gets UVa decks on "
            "stdin, or in a file if an argument is {}.",
        ),
    ],
    count: Annotated[
        int | None,
        typer.Option(
            "--count",
            metavar="N",
            callback=options.at_least_one,
            help="Random decks after the rare ones: by default 1,000, or 200 if each needs a run.",
        ),
    ] = None,
    seed: Annotated[
        str | None, typer.Option("--seed", metavar="S", help="The first random deck's seed.")
    ] = None,
    rules: Annotated[str | None, options.rules_option("The default is classic.")] = None,
    order: options.ListedOrder = None,
    timeout: options.Timeout = 10,
    exact: options.Exact = False,
    input_file: Annotated[
        str | None,
        typer.Option("--input-file", metavar="NAME", help="The file that it reads decks from."),
    ] = None,
    output_file: Annotated[
        str | None,
        typer.Option("--output-file", metavar="NAME", help="The file that it writes answers to."),
    ] = None,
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
    format: Annotated[
        Literal["text", "json"], options.format_option("text (the default) or json")
    ] = "text",
) -> None:
    """Run your Clock program on many decks, and say what is wrong with it.

    Exits with 1 if it is wrong. It runs with your own rights, and there is no sandbox.

    Examples:
      clockreplay test Clock.java
      clockreplay test --save bad.in -- python3 clock.py {}
      clockreplay test --input-file decks.txt -- ./a.out
    """
    _refuse_mixed_options(
        own_shuffle, stdin, save, {"--exact": exact, "--seed": seed, "--order": order}
    )
    settings = Settings(
        jobs=jobs or cores(),
        rules=rules_or_classic(rules),
        timeout=timeout,
        exact=exact,
        count=count,
        seed=parse_seed(seed or "0"),
        own_shuffle=own_shuffle,
        typed=_read(stdin),
        input_file=_plain_name("--input-file", input_file),
        output_file=_plain_name("--output-file", output_file),
        order=options.listed_order(order),
    )
    trial, total = Trial(), count or DECKS
    with ExitStack() as stack:
        if save is not None:
            write = stack.enter_context(
                files.file_writer(save, force, str(stdin) if stdin else None)
            )
        try:
            with progress_bar() as bar:
                run_trial(program, settings, trial, lambda n: bar.update(n / total, f"{n:,} done"))
        except KeyboardInterrupt:
            if trial.cases:
                trial.stopped_early = True
                _show_the_verdict(trial, format)
                _show_the_cause(trial, format, None)
            raise
        _show_the_verdict(trial, format)
        if trial.wrong:
            with progress_of_a_search() as progress:
                trial.find_the_cause(progress)
        if save is not None and (decks := _decks_to_save(trial)):
            write(listed_decks(decks, settings.order).encode())
        elif save is not None:
            output.note("there is no failing deck, so nothing was saved")
    _show_the_cause(trial, format, save)
    raise typer.Exit(0 if trial.passed else 1)


def _show_the_verdict(trial: Trial, format: str) -> None:
    for note in words.notes(trial):
        output.note(note)
    if format == "text":
        from clockreplay.judge.report import verdict_report

        output.show(verdict_report(trial))


def _show_the_cause(trial: Trial, format: str, saved_as: str | None) -> None:
    if format == "json":
        output.json_line(trial_fields(trial, words.pattern(trial)))
    else:
        from clockreplay.judge.report import cause_report

        output.show(cause_report(trial, saved_as))


def _refuse_mixed_options(
    own_shuffle: bool, stdin: Path | None, save: str | None, for_our_decks: dict[str, object]
) -> None:
    if own_shuffle and (flags := options.given(for_our_decks)):
        problem = f"{flags[0]} is for decks that we deal, so it cannot go with --own-shuffle"
        raise InputError(problem, "Leave one out.")
    if stdin is not None and not own_shuffle:
        raise InputError("stdin is where the decks go", "Use --stdin only with --own-shuffle.")
    if save == files.STDOUT:
        raise InputError("the report needs stdout", "Give --save the name of a file.")


def _plain_name(flag: str, name: str | None) -> str | None:
    if name is not None and (name in ("", ".", "..") or os.path.basename(name) != name):
        advice = "Give a plain name such as decks.txt. Each run gets a folder of its own for it."
        raise InputError(f"{flag} is not the name of a file", advice, source=name or '""')
    return name


def _read(stdin: Path | None) -> bytes | None:
    if stdin is None:
        return None
    try:
        with open(stdin, "rb") as stream:
            return stream.read(OUTPUT_BYTES)
    except OSError as error:
        raise cannot_read(str(stdin), error) from None


def _decks_to_save(trial: Trial) -> list[Record]:
    """Return the failing deck, after any others that it needs in order to fail."""
    if trial.example is None or trial.example.record.dealless:
        return []
    at = trial.cases.index(trial.example)
    before = at if trial.answered_of_many is not None else trial.alone is not None
    return [case.record for case in trial.cases[max(at - before, 0) : at + 1]]
