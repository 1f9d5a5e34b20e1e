"""Add the cases of our decks to a trial, and stop it once more could not change the report."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from clockreplay.game.transcript import Role, Seen
from clockreplay.judge import doubts
from clockreplay.judge.batches import Batch
from clockreplay.judge.case import Case
from clockreplay.judge.edges import EDGES
from clockreplay.judge.flaw import Flaw, FlawKind
from clockreplay.judge.run import Run, Status
from clockreplay.judge.spelling import as_a_judge_sees, first_inexact
from clockreplay.judge.trial import Trial, Watcher

_FAULTS_ENOUGH = 1000
_UNANSWERED_ENOUGH = 20  # to show what those decks share, and each costs a run
_SECONDS_LOST_TO_TIMEOUTS = 3


def with_batch(trial: Trial, batch: Batch) -> Trial:
    """Add a batch in which every deck has its case."""
    trial = with_run(trial, batch.cases, batch.run).with_ending(batch.run)
    if line := batch.extra_answer:
        trial = trial.with_flaw(Flaw(FlawKind.EXTRA_ANSWER, batch.run, line), decks=0)
    return trial.with_unchecked([Seen(row.line, row.text, Role.TEXT) for row in batch.left_over])


def with_run(trial: Trial, cases: Sequence[Case], run: Run) -> Trial:
    """Add the cases of one run, and hold its bytes to the exact form of their answers."""
    trial = trial if trial.inexact else replace(trial, inexact=first_inexact(cases, run))
    return trial.with_cases(as_a_judge_sees(cases, run) if trial.assignment.exact else cases)


def has_faults_enough(trial: Trial) -> bool:
    return trial.wrong >= _FAULTS_ENOUGH or trial.tally.unanswered >= _UNANSWERED_ENOUGH


class Adder(NamedTuple):
    """Add cases that had a run each, of which so many `jobs` went on at once."""

    watcher: Watcher
    jobs: int

    def with_all(self, trial: Trial, alone: Iterator[Case], is_readable: bool = False) -> Trial:
        """Add the first cases as `with_edges` does, and then the rest."""
        return self.with_more(self.with_edges(trial, alone, is_readable), alone)

    def with_edges(self, trial: Trial, alone: Iterable[Case], is_readable: bool = False) -> Trial:
        """Add the first cases that had a run each. If most have no answer, more decks are no use.

        `is_readable` says that a run of several decks has already given answers that we read.
        """
        edges = list(islice(alone, EDGES))
        silent = [case for case in edges if not case.is_answered]
        broken = [case for case in silent if case.surely_lacks_an_answer]
        unsure = [(case.run, case.record) for case in silent if case.run and case not in broken]
        # If most show no answer, that may be our reading, and the others may be read by chance.
        is_mostly_read = len(silent) < len(edges) and 2 * len(unsure) <= len(edges)
        if not edges or is_readable or is_mostly_read:
            return self.with_more(trial, edges)
        if not broken:
            return trial.with_doubt(doubts.nothing_to_check(unsure[-1][0])).stopped()
        for run, deck in unsure:
            reason = "it gave no answer that could be read"
            trial = trial.with_unread_game(doubts.unread_answer(reason, run), deck)
        return self.with_more(trial, broken).stopped()

    def with_more(self, trial: Trial, alone: Iterable[Case]) -> Trial:
        """Add cases until the trial is stopped."""
        if trial.stopped_early:
            return trial
        seconds_lost = 0.0
        for case in alone:
            assert case.run
            if doubt := case.record.doubt:
                trial = trial.with_unread_game(
                    doubts.unread_answer(doubt.problem, case.run), case.record
                )
                continue
            trial = trial.with_ending(case.run) if case.is_answered else trial
            trial = self.watcher.saw(with_run(trial, [case], case.run))
            floods_and_fails = case.run.status is Status.FLOODED and not case.plays_rightly
            if floods_and_fails or (not case.is_answered and case.run.was_stopped):
                seconds_lost += case.run.seconds / self.jobs
            is_costly = seconds_lost > _SECONDS_LOST_TO_TIMEOUTS
            if (is_costly or has_faults_enough(trial)) and trial.decks >= EDGES:
                return trial.stopped()
        return trial
