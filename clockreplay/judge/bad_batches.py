"""Find out why a run of several decks went wrong.

Some of its decks are given a run each, which shows whether the fault lies in a game or in having
several. A program that just crashes on some games then gets the rest together again.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import compress

from clockreplay.game.transcript import Transcript
from clockreplay.judge import doubts
from clockreplay.judge.adding import (
    Adder,
    has_faults_enough,
    with_run,
)
from clockreplay.judge.batches import Batch
from clockreplay.judge.case import Case
from clockreplay.judge.edges import DECKS_ONE_BY_ONE, EDGES
from clockreplay.judge.feeding import Feeder
from clockreplay.judge.run import Status
from clockreplay.judge.several import FEW_DECKS, Spoilt, find_spoilt
from clockreplay.judge.trial import Trial

_ENOUGH_RIGHT, _ENOUGH_FOR_A_CAUSE = 40, 64  # of decks that have a run each


@dataclass(frozen=True)
class BatchTest:
    """Give a program the further runs that explain one bad batch."""

    feeder: Feeder
    adder: Adder

    def run(self, trial: Trial, batch: Batch, at: int) -> Trial:
        """Return the trial with what made a batch fail at this index."""
        first, later = _suspects(batch, at)
        seen: list[Case] = []
        with closing(self.feeder.alone(first)) as cases:
            alone = _noted_in(seen, cases)
            trial = self.adder.with_all(trial, alone, is_readable=bool(batch.cases))
        if not trial.stopped_early and self._only_crashes_on_some(first, seen):
            return self._from_crash_to_crash(trial, later)
        few = max((_ENOUGH_FOR_A_CAUSE if trial.wrong else _ENOUGH_RIGHT) - len(seen), 0)
        trial = self._with_alone(trial, later[:few], seen)
        judged = self._with_the_fault_of_the_batch(trial, batch, seen)
        if trial.stopped_early or _is_settled(trial, judged.spoilt, batch):
            return judged
        trial = self._with_alone(trial, later[few:DECKS_ONE_BY_ONE], seen)
        return self._with_the_fault_of_the_batch(trial, batch, seen)

    def _only_crashes_on_some(self, decks: Sequence[Transcript], alone: Sequence[Case]) -> bool:
        """Tell whether some of these decks crash it, and the others go as well together."""
        answered = [case for case in alone if case.is_answered]
        others = [case for case in alone if not case.is_answered]
        if len(answered) < 2 or not others or not all(map(_has_crashed, others)):
            return False
        batch = self.feeder.together(list(compress(decks, (one.is_answered for one in alone))))
        return batch.is_whole and not any(map(Case.is_worse_than, batch.cases, answered))

    def _from_crash_to_crash(self, trial: Trial, decks: Sequence[Transcript]) -> Trial:
        """Run the decks together. After a crash, run that deck alone, and go on from the next."""
        while decks and not has_faults_enough(trial):
            batch = self.feeder.together(decks[:DECKS_ONE_BY_ONE])
            cases = batch.cases if batch.run.status is Status.EXITED else batch.finished
            if cases:
                trial = self.adder.watcher.saw(with_run(trial, cases, batch.run))
            decks = decks[len(cases) :]
            if len(cases) < len(batch.decks):
                alone = list(self.feeder.alone(decks[:1]))
                if not any(map(_has_crashed, alone)):  # later answers died in its buffer
                    return self._with_alone(trial, decks[:DECKS_ONE_BY_ONE], []).stopped()
                trial, decks = self.adder.with_more(trial, alone), decks[1:]
        return trial.stopped() if decks else trial

    def _with_alone(self, trial: Trial, decks: Sequence[Transcript], seen: list[Case]) -> Trial:
        with closing(self.feeder.alone(decks)) as cases:
            return self.adder.with_more(trial, _noted_in(seen, cases))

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


def _has_crashed(case: Case) -> bool:
    return not case.is_answered and case.run is not None and case.run.status is Status.CRASHED


def _is_settled(trial: Trial, spoilt: Spoilt | None, batch: Batch) -> bool:
    """Tell whether more runs of one deck are unlikely to change the report on a bad batch."""
    if 0 < 2 * trial.wrong <= trial.decks:
        return False  # a rarer fault needs more decks to show its cause
    # Answers die in the buffer of a run that breaks off, so its fault may lie much later.
    is_explained = trial.tally.unanswered or (spoilt and spoilt.mistake)
    return bool(is_explained) or batch.run.status is Status.EXITED


def _suspects(batch: Batch, at: int) -> tuple[list[Transcript], list[Transcript]]:
    """Return the edges and the decks up to a batch's silence, and the rest from this index on."""
    decks, unanswered = [*batch.decks, *batch.waiting], len(batch.cases)
    up_to_the_silence = _few_up_to(unanswered) if unanswered < len(decks) else range(0)
    first = [n for n in dict.fromkeys([*range(EDGES), *up_to_the_silence]) if 0 <= n < len(decks)]
    start = max(_few_up_to(at).start, 0)
    later = [n for n in (*range(start, len(decks)), *range(start)) if n not in first]
    return [decks[n] for n in first], [decks[n] for n in later]


def _few_up_to(at: int) -> range:
    """Return the indexes of a short run that ends with this deck."""
    return range(at + 1 - FEW_DECKS, at + 1)


def _noted_in(seen: list[Case], cases: Iterable[Case]) -> Iterator[Case]:
    for case in cases:
        seen.append(case.trimmed())
        yield case
