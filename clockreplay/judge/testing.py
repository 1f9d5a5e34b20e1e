"""Test one program from start to end, and leave no process and no file of it behind."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from clockreplay.errors import InputError
from clockreplay.judge import edges
from clockreplay.judge.advice import always_the_same, cannot_check, nothing_to_check
from clockreplay.judge.assignment import Assignment
from clockreplay.judge.confinement.rights import Confinement
from clockreplay.judge.dealt import DECKS, DECKS_ONE_BY_ONE, DeckTest
from clockreplay.judge.feeding import Feeder
from clockreplay.judge.flaw import Flaw, FlawKind
from clockreplay.judge.probe import cards_and_endings
from clockreplay.judge.processes import adopting_orphans
from clockreplay.judge.programs.copying import own_folder
from clockreplay.judge.programs.launch import launch_found, launch_typed
from clockreplay.judge.programs.source import Found
from clockreplay.judge.runner import Program
from clockreplay.judge.trial import Trial
from clockreplay.workers import cores

_SECONDS_OF_RUNS = 50  # of a minute, since the diagnosis comes after them


@dataclass(frozen=True)
class Effort:
    """Say how a program is tried, which is no part of what it is meant to do."""

    jobs: int | None = None
    timeout: float = 10
    count: int | None = None
    seed: int = 0
    confinement: Confinement | None = None  # a command has none


def run_trial(
    what: Sequence[str] | Found, effort: Effort, trial: Trial, progress: Callable[[int], object]
) -> None:
    """Fill in a trial of a program, or of the words that run one. `progress` is told each count."""
    deadline = time.monotonic() + _SECONDS_OF_RUNS if effort.count is None else float("inf")
    with own_folder() as folder, adopting_orphans():
        if isinstance(what, Found):
            assert effort.confinement
            launch = launch_found(what, folder, effort.confinement)
        else:
            launch = launch_typed(what, folder, effort.confinement)
        task = trial.assignment
        launch = launch._replace(input_file=task.input_file, output_file=task.output_file)
        program = Program(launch, folder, effort.timeout, effort.jobs or cores(), deadline)
        if not (effort.jobs or launch.has_a_folder_for_each_run):
            program.jobs = 1  # its runs would meet each other's files
        try:
            _test(program, effort, trial, progress)
        except InputError:
            if not program.last_straw:  # otherwise that is why its runs settled nothing
                raise
        if program.last_straw and not trial.wrong:
            trial.add_flaw(Flaw(FlawKind.KEEPS_PASSING_A_LIMIT, program.last_straw))


def _test(
    program: Program, effort: Effort, trial: Trial, progress: Callable[[int], object]
) -> None:
    assignment = trial.assignment
    if not assignment.own_shuffle:
        count = effort.count or (DECKS_ONE_BY_ONE if assignment.one_deck else DECKS)
        decks = edges.decks(effort.seed, count, assignment.rules, assignment.order)
        ignoring = DeckTest(Feeder(program, assignment.order), trial, progress).run(decks)
        if ignoring is None:
            _refuse_if_unread(trial)
            return
        run = ignoring.cases[-1].run
        assert run
        flaw = Flaw(ignoring.kind, run)
        if assignment.own_shuffle is False:
            trial.add_flaw(flaw, decks=len(ignoring.cases))
            return
        _refuse_unless_it_may_shuffle(flaw, assignment)
    from clockreplay.judge.shuffled import RUNS, ShuffleTest

    program.lingers = False
    ShuffleTest(program, trial, progress).run(effort.count or RUNS)


def _refuse_if_unread(trial: Trial) -> None:
    for reason, run in () if trial.is_surely_wrong else trial.unread:
        problem = f"cannot tell whether {trial.unread_count:,} decks went right ({reason})"
        raise cannot_check(problem, "Have it end each game with an answer, as in 44,KD.", run)


def _refuse_unless_it_may_shuffle(flaw: Flaw, assignment: Assignment) -> None:
    """Give no verdict on a program that ignores its decks, since its task may be another."""
    if flaw.kind is FlawKind.PRINTS_THE_SAME and cards_and_endings(flaw.run):
        raise always_the_same(flaw.run)
    if flaw.kind is not FlawKind.SHUFFLES:
        raise nothing_to_check(flaw.run)
    if assignment.exact:
        problem = "the program shuffles for itself, so it has no answers for a judge"
        raise InputError(problem, "Have it read its decks from stdin, or leave out --exact.")
