"""Test a program on our decks. It goes through these steps, and never back to an earlier one.

1. The first decks are run together, unless the assignment says one deck a run.
2. If that leaves a doubt whether it reads them, `probe.py` finds out.
3. Batch after batch is added to the trial, for as long as each deck fares as it would alone.
4. The first batch in which some deck does not is the last. Its decks are given a run each, which
   shows whether the fault lies in a game or in having several.

With one deck a run, every deck gets its own run in place of steps 3 and 4.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import chain, islice

from clockreplay.game.transcript import Transcript
from clockreplay.judge import doubts
from clockreplay.judge.adding import FAULTS_ENOUGH, with_batch, with_cases_alone, with_edges_alone
from clockreplay.judge.batches import TOO_MANY_EXTRA_GAMES, Batch
from clockreplay.judge.case import Case
from clockreplay.judge.edges import EDGES
from clockreplay.judge.feeding import Feeder
from clockreplay.judge.flaw import FlawKind
from clockreplay.judge.probe import Probe, probe
from clockreplay.judge.run import Status
from clockreplay.judge.several import FEW_DECKS, Spoilt, find_spoilt
from clockreplay.judge.trial import Trial, Watcher

DECKS, DECKS_ONE_BY_ONE = 1000, 200
_ENOUGH_RIGHT_ALONE = 40  # after the edges
_FIRST_FAILURES_TRIED, _LAST_FAILURES_TRIED = 3, 2


@dataclass(frozen=True)
class DeckTest:
    """Take a program through those steps. Each takes a trial, and returns it with what it found."""

    feeder: Feeder
    watcher: Watcher

    def run(self, trial: Trial, decks: Iterator[Transcript]) -> Trial | Probe:
        """Return the finished trial, or else the way in which the program ignores its decks."""
        first = list(islice(decks, EDGES + DECKS))
        batch = None if trial.assignment.one_deck else self.feeder.first_try(first)
        is_reading = batch and self._shows_that_it_reads(batch)
        probed = None if is_reading else probe(self.feeder.program, first[:EDGES])
        if probed and probed.kind is not FlawKind.BREAKS_OFF:
            return probed
        if probed and not (batch and batch.cases):  # each further run would cost a whole timeout
            trial = self._with_edges(trial, probed.cases)
        elif batch:
            trial = self._in_batches(trial, batch, decks)
        else:
            with closing(self.feeder.alone(chain(first, decks))) as alone:
                trial = self._with_more(self._with_edges(trial, alone), alone)
        if trial.has_no_fault and trial.decks + trial.tally.unread < EDGES:
            return trial.with_doubt(doubts.OUT_OF_TIME)
        return trial.stopped() if self.feeder.ran_out_of_time else trial

    def _shows_that_it_reads(self, batch: Batch) -> bool:
        """Tell whether it is mostly right, or else gives fewer answers for fewer decks."""
        if batch.is_mostly_right:
            return True
        if batch.run.was_stopped or len(batch.cases) <= FEW_DECKS + TOO_MANY_EXTRA_GAMES:
            return False
        return bool(self.feeder.together(batch.decks[:FEW_DECKS]).cases)

    def _in_batches(self, trial: Trial, batch: Batch, later: Iterator[Transcript]) -> Trial:
        """Take this batch, and then the later decks in others, so that memory does not grow."""
        size = DECKS
        while batch.run.status is not Status.CANCELLED:
            decks, batch = batch.decks, self.feeder.cut_anew(batch, batch.decks)
            if batch.was_cut_off:  # that is no fault, so go on in smaller batches
                batch = self.feeder.cut_anew(self.feeder.longest_that_fits(decks), decks)
                size, later = len(batch.decks), chain(decks[len(batch.decks) :], later)
            if batch.run.status is Status.CANCELLED:
                break
            at = self._changed_by_other_decks(batch) if batch.is_whole else batch.right_at_first
            if at is not None and batch.is_whole and self._is_erratic(batch):
                trial, at = replace(trial, is_erratic=True), None
            if at is not None:
                return self._after_a_bad_batch(trial, batch, _suspects(decks, at, len(batch.cases)))
            trial = self.watcher.saw(with_batch(trial, batch))
            if not (decks := list(islice(later, size))):
                return trial
            if trial.wrong >= FAULTS_ENOUGH:
                break
            batch = self.feeder.together(decks)
        return trial.stopped()

    def _changed_by_other_decks(self, batch: Batch) -> int | None:
        """Run a few failing decks alone, and return the index of one that then goes otherwise."""
        tried = _a_few_failures(batch)
        alone = list(self.feeder.alone(tried.values()))
        pairs = zip(tried, alone, strict=False)
        return next((at for at, case in pairs if batch.cases[at].is_worse_than(case)), None)

    def _is_erratic(self, batch: Batch) -> bool:
        """Tell whether a failing deck gets two different answers even in runs of its own."""
        decks = _a_few_failures(batch).values()
        once, again = list(self.feeder.alone(decks)), list(self.feeder.alone(decks))
        return any(map(Case.contradicts, once, again))

    def _after_a_bad_batch(
        self, before: Trial, batch: Batch, suspects: Sequence[Transcript]
    ) -> Trial:
        """Find out why a batch failed, by giving some decks a run each."""
        with closing(self.feeder.alone(suspects)) as alone:
            trial = self._with_edges(before, alone, is_readable=bool(batch.cases))
            trial = self._with_more(trial, islice(alone, _ENOUGH_RIGHT_ALONE))
            # Answers die in the buffer of a run that breaks off, so its fault may lie much later.
            if trial.wrong or batch.run.status is not Status.EXITED:
                trial = self._with_more(trial, alone)
        return self._with_the_fault_of_the_batch(trial, batch, trial.cases[len(before.cases) :])

    def _with_the_fault_of_the_batch(
        self, trial: Trial, batch: Batch, alone: Sequence[Case]
    ) -> Trial:
        """Hold a bad batch against the runs of one deck. If that shows no fault, it is a doubt."""
        answered = sum(case.is_answered for case in alone)
        if 0 < answered == len(alone) and not trial.doubt:
            is_slow = batch.was_cut_off and len(batch.decks) == 2
            if is_slow and trial.has_no_fault and self.feeder.is_too_slow_for_two(alone):
                return trial.with_doubt(doubts.TOO_SLOW_FOR_TWO)
            if spoilt := find_spoilt(batch, alone, self.feeder.together):
                return trial.with_spoilt(spoilt)
        elif alone and not answered and batch.right_at_first and not batch.is_whole:
            # It may answer each deck only as it reads the next.
            return trial.with_spoilt(Spoilt(batch, len(batch.cases), len(alone)))
        if not trial.has_no_fault:
            return trial
        return trial.with_doubt(
            doubts.games_run_together(batch.run) if alone else doubts.OUT_OF_TIME
        )

    def _with_edges(self, trial: Trial, alone: Iterable[Case], is_readable: bool = False) -> Trial:
        return with_edges_alone(trial, alone, self.watcher, self.feeder.program.jobs, is_readable)

    def _with_more(self, trial: Trial, alone: Iterable[Case]) -> Trial:
        if trial.stopped_early:
            return trial
        return with_cases_alone(trial, alone, self.watcher, self.feeder.program.jobs)


def _a_few_failures(batch: Batch) -> dict[int, Transcript]:
    """Return the first and the last decks that went wrong, by their indexes."""
    wrong = [at for at, case in enumerate(batch.cases) if not case.plays_rightly]
    tried = wrong[:_FIRST_FAILURES_TRIED] + wrong[-_LAST_FAILURES_TRIED:]
    return {at: batch.decks[at] for at in tried}


def _suspects(decks: Sequence[Transcript], at: int, answered: int) -> list[Transcript]:
    """Return the first decks, those where a run's answers ended, and those from a fault on."""
    start = max(at + 1 - FEW_DECKS, EDGES)
    ending = range(answered + 1 - FEW_DECKS, answered + 1) if answered < len(decks) else ()
    places = chain(range(EDGES), ending, range(start, start + DECKS_ONE_BY_ONE))
    return [decks[n] for n in dict.fromkeys(places) if 0 <= n < len(decks)]
