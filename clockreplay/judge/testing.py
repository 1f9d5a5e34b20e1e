"""Test one program from start to end, and leave no process and no file of it behind."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from clockreplay.errors import InputError
from clockreplay.game.order import Order
from clockreplay.game.rules import Rules
from clockreplay.judge import edges
from clockreplay.judge.advice import cannot_check
from clockreplay.judge.dealt import DECKS, DeckTest
from clockreplay.judge.processes import adopting_orphans
from clockreplay.judge.programs.copying import own_folder
from clockreplay.judge.programs.launch import launch_found, launch_typed
from clockreplay.judge.programs.source import Found
from clockreplay.judge.runner import Program
from clockreplay.judge.trial import Trial

_SECONDS_OF_RUNS = 50  # of a minute, since the diagnosis comes after them


@dataclass(frozen=True)
class Settings:
    jobs: int
    rules: Rules = Rules.CLASSIC
    timeout: float = 10
    exact: bool = False
    count: int | None = None
    seed: int = 0
    own_shuffle: bool = False
    typed: bytes | None = None  # the input of a program that shuffles for itself
    input_file: str | None = None
    output_file: str | None = None
    order: Order = Order.UVA  # how the assignment lists a deck


def run_trial(
    what: Sequence[str] | Found, settings: Settings, trial: Trial, progress: Callable[[int], object]
) -> None:
    """Fill in a trial of a program, or of the words that run one. `progress` is told each count."""
    deadline = time.monotonic() + _SECONDS_OF_RUNS if settings.count is None else float("inf")
    with own_folder() as folder, adopting_orphans():
        launch = (
            launch_found(what, folder) if isinstance(what, Found) else launch_typed(what, folder)
        )
        files = settings.input_file, settings.output_file
        program = Program(launch, folder, settings.timeout, settings.jobs, *files, deadline)
        _test(program, settings, trial, progress)


def _test(
    program: Program, settings: Settings, trial: Trial, progress: Callable[[int], object]
) -> None:
    if not settings.own_shuffle:
        trial.order = settings.order
        decks = edges.decks(settings.seed, settings.count or DECKS, settings.rules, trial.order)
        if DeckTest(program, trial, settings.exact, progress).run(decks, bool(settings.count)):
            for reason, run in () if trial.is_surely_wrong else trial.unread:
                problem = f"cannot tell whether {trial.unread_count:,} decks went right ({reason})"
                raise cannot_check(
                    problem, "Have it end each game with an answer, as in 44,KD.", run
                )
            return
        if settings.exact:
            problem = "the program shuffles for itself, so it has no answers for a judge"
            raise InputError(problem, "Have it read its decks from stdin, or leave out --exact.")
    from clockreplay.judge.shuffled import RUNS, ShuffleTest

    program.lingers = trial.extra_answers = False
    ShuffleTest(program, trial, settings.rules, progress).run(
        settings.count or RUNS, settings.typed
    )
