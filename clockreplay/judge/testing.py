"""Test one program from start to end, and leave no process and no file of it behind."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.game.transcript import Transcript
from clockreplay.judge import doubts, edges
from clockreplay.judge.adding import Adder
from clockreplay.judge.asking import programs_hearing_ctrl_c
from clockreplay.judge.assignment import Assignment
from clockreplay.judge.confinement.rights import Confinement
from clockreplay.judge.dealt import DeckTest
from clockreplay.judge.feeding import Feeder
from clockreplay.judge.flaw import Flaw, FlawKind
from clockreplay.judge.output import has_answered
from clockreplay.judge.probe import Probe, cards_and_endings
from clockreplay.judge.processes import adopting_orphans
from clockreplay.judge.programs.copying import own_folder
from clockreplay.judge.programs.launch import launch_found, launch_typed
from clockreplay.judge.programs.source import Found
from clockreplay.judge.runner import Program
from clockreplay.judge.shrinking import Retry
from clockreplay.judge.trial import Trial, Watcher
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
    decks: Sequence[Transcript] = ()  # in place of our own


class Tried(NamedTuple):
    """Hold a trial, and the way to give its program more decks if that may be done."""

    trial: Trial
    retry: Retry | None


@contextmanager
def trying(
    what: Sequence[str] | Found, assignment: Assignment, effort: Effort, watcher: Watcher
) -> Iterator[Tried]:
    """Yield the trial of a program, or of the words that run one. It can be rerun in the block."""
    deadline = time.monotonic() + _SECONDS_OF_RUNS if effort.count is None else float("inf")
    with own_folder() as folder, adopting_orphans(), programs_hearing_ctrl_c():
        if isinstance(what, Found):
            assert effort.confinement
            launch = launch_found(what, folder, effort.confinement)
        else:
            launch = launch_typed(what, folder, effort.confinement)
        launch = launch._replace(
            input_file=assignment.input_file, output_file=assignment.output_file
        )
        # Runs that share a folder would meet each other's files.
        jobs = effort.jobs or (cores() if launch.has_a_folder_for_each_run else 1)
        program = Program(launch, folder, effort.timeout, jobs, deadline)
        feeder = Feeder(program, assignment.order)
        trial = _with_its_limits(_try(feeder, Trial(assignment), effort, watcher), program)
        takes_several = not (assignment.one_deck or trial.spoilt)
        retry = feeder.sifted_like if takes_several else feeder.alone_like
        yield Tried(trial, None if trial.own_shuffle or effort.decks else retry)


def _with_its_limits(trial: Trial, program: Program) -> Trial:
    """Call a program wrong if it passed our limits so often that it was not started again."""
    if program.last_straw is None:
        return trial
    trial = replace(trial, doubt=None)  # this is why its runs settled nothing
    flaw = Flaw(FlawKind.KEEPS_PASSING_A_LIMIT, program.last_straw)
    return trial if trial.wrong else trial.with_flaw(flaw)


def _try(feeder: Feeder, trial: Trial, effort: Effort, watcher: Watcher) -> Trial:
    """Try a program on our decks, or on its own if that is its task or may be."""
    assignment, program = trial.assignment, feeder.program
    if not assignment.own_shuffle:
        program.has_answered = has_answered
        test = DeckTest(feeder, Adder(watcher, program.jobs))
        if effort.decks:
            return test.run_just(trial, effort.decks)
        count = effort.count or (edges.DECKS_ONE_BY_ONE if assignment.one_deck else edges.DECKS)
        decks = edges.decks(effort.seed, count, assignment.rules, assignment.order)
        found = test.run(trial, decks, edges.EDGES + count)
        if isinstance(found, Trial):
            return found
        if assignment.own_shuffle is False or found.kind is not FlawKind.SHUFFLES:
            return _with_its_decks_ignored(trial, found)
        if assignment.exact:
            problem = "the program shuffles for itself, so it has no answers for a judge"
            raise InputError(problem, "Have it read its decks from stdin, or leave out --exact.")
    from clockreplay.judge.shuffled import RUNS, try_its_own_games

    program.lingers = False
    return try_its_own_games(trial, program, effort.count or RUNS, watcher)


def _with_its_decks_ignored(trial: Trial, probed: Probe) -> Trial:
    """Call that wrong if it must play them. Otherwise its task may be another, so it is a doubt."""
    run = probed.cases[-1].run
    assert run
    trial = replace(trial, decks_to_try=[probed.cases[-1].record])
    if trial.assignment.own_shuffle is False:
        return trial.with_flaw(Flaw(probed.kind, run), decks=len(probed.cases))
    if probed.kind is FlawKind.PRINTS_THE_SAME and cards_and_endings(run):
        return trial.with_doubt(doubts.always_the_same(run))
    return trial.with_doubt(doubts.nothing_to_check(run))
