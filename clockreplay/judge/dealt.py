"""Test a program on our decks. It goes through these steps, and never back to an earlier one.

1. The first decks are run together, unless the assignment says one deck a run.
2. If that leaves a doubt whether it reads them, `probe.py` finds out.
3. Batch after batch is added to the trial, for as long as each deck fares as it would alone.
4. The first batch in which some deck does not is the last. `bad_batches.py` finds out why.

With one deck a run, every deck gets its own run in place of steps 3 and 4.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import chain, islice

from clockreplay.game.transcript import Transcript
from clockreplay.judge import doubts
from clockreplay.judge.adding import (
    Adder,
    has_faults_enough,
    with_batch,
)
from clockreplay.judge.advice import may_want_a_file, refuse_if_it_does_not_start
from clockreplay.judge.bad_batches import BatchTest
from clockreplay.judge.batches import TOO_MANY_EXTRA_GAMES, Batch
from clockreplay.judge.case import Case
from clockreplay.judge.edges import DECKS, EDGES
from clockreplay.judge.feeding import Feeder
from clockreplay.judge.probe import Probe, probe
from clockreplay.judge.several import FEW_DECKS
from clockreplay.judge.trial import Trial

_FIRST_FAILURES_TRIED, _LAST_FAILURES_TRIED = 3, 2


@dataclass(frozen=True)
class DeckTest:
    """Take a program through those steps. Each takes a trial, and returns it with what it found."""

    feeder: Feeder
    adder: Adder

    def run(self, trial: Trial, decks: Iterator[Transcript], count: int) -> Trial | Probe:
        """Return the trial of so many decks, or else the way in which the program ignores them."""
        first = list(islice(decks, EDGES + DECKS))
        trial = replace(trial, decks_to_try=first[:2])
        if trial.assignment.one_deck:
            found = self._one_to_a_run(trial, first, decks)
        else:
            found = self._several_to_a_run(trial, first, decks, count)
        if isinstance(found, Probe):
            return found
        if found.has_no_fault and found.decks + found.tally.unread < EDGES:
            return found.with_doubt(doubts.OUT_OF_TIME)
        return found.stopped() if self.feeder.ran_out_of_time else found

    def run_just(self, trial: Trial, decks: Sequence[Transcript]) -> Trial:
        """Return the trial of the user's own decks. It gets no others, so it is not probed."""
        trial = replace(trial, decks_to_try=decks[:2])
        if trial.assignment.one_deck or len(decks) == 1:
            with closing(self.feeder.alone(decks)) as alone:
                found = self.adder.with_all(trial, alone)
        else:
            first = self.feeder.first_try(decks[:DECKS])
            batches = self.feeder.batches(first, iter(decks[DECKS:]))
            found = self._in_batches(trial, batches, len(decks))
        if found.cases and found.tally.unanswered == found.decks and (run := found.cases[0].run):
            refuse_if_it_does_not_start(run)
            if trial.assignment.own_shuffle is None and may_want_a_file(run):
                return trial.with_doubt(doubts.nothing_to_check(run))
        found = replace(found, stopped_early=found.decks + found.tally.unread < len(decks))
        return found if found.decks else found.with_doubt(doubts.OUT_OF_TIME)

    def _one_to_a_run(
        self, trial: Trial, first: Sequence[Transcript], later: Iterator[Transcript]
    ) -> Trial | Probe:
        if probed := probe(self.feeder.program, first[:EDGES]):
            return self.adder.with_edges(trial, probed.cases) if probed.hangs else probed
        with closing(self.feeder.alone(chain(first, later))) as alone:
            return self.adder.with_all(trial, alone)

    def _several_to_a_run(
        self, trial: Trial, first: Sequence[Transcript], later: Iterator[Transcript], count: int
    ) -> Trial | Probe:
        batch = self.feeder.first_try(first)
        if not self._shows_that_it_reads(batch):
            probed = probe(self.feeder.program, first[:EDGES])
            if probed and not probed.hangs:
                return probed
            if probed and len(batch.cases) < 2:  # each further run would cost a whole timeout
                return self.adder.with_edges(trial, probed.cases)
        return self._in_batches(trial, self.feeder.batches(batch, later), count)

    def _shows_that_it_reads(self, batch: Batch) -> bool:
        """Tell whether it is mostly right, or else gives fewer answers for fewer decks."""
        if batch.is_mostly_right:
            return True
        if batch.run.was_stopped or len(batch.cases) <= FEW_DECKS + TOO_MANY_EXTRA_GAMES:
            return False
        return bool(self.feeder.together(batch.decks[:FEW_DECKS]).cases)

    def _in_batches(self, trial: Trial, batches: Iterator[Batch], count: int) -> Trial:
        for batch in batches:
            if not batch.is_whole:
                return BatchTest(self.feeder, self.adder).run(trial, batch, batch.right_at_first)
            tried = _a_few_failures(batch)
            alone = dict(zip(tried, list(self.feeder.alone(tried.values())), strict=False))
            changed = next((at for at in alone if batch.cases[at].is_worse_than(alone[at])), None)
            if changed is not None:
                again = list(self.feeder.alone(tried.values()))
                if not any(map(Case.contradicts, alone.values(), again)):
                    return BatchTest(self.feeder, self.adder).run(trial, batch, changed)
                trial = replace(trial, is_erratic=True)  # then the other decks are not to blame
            trial = self.adder.watcher.saw(with_batch(trial, batch))
            if has_faults_enough(trial):
                break
        return trial.stopped() if trial.decks < count else trial


def _a_few_failures(batch: Batch) -> dict[int, Transcript]:
    """Return the first and the last decks that went wrong, by their indexes."""
    wrong = [at for at, case in enumerate(batch.cases) if not case.plays_rightly]
    tried = wrong[:_FIRST_FAILURES_TRIED] + wrong[-_LAST_FAILURES_TRIED:]
    return {at: batch.decks[at] for at in tried}
