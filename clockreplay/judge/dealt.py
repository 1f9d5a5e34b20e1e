"""Test a program on our decks. It goes through these steps, and never back to an earlier one.

1. The first decks are run together, unless the assignment says one deck a run.
2. If that leaves a doubt whether it reads them, `probe.py` finds out.
3. Batch after batch is added to the trial, for as long as each deck fares as it would alone.
4. The first batch in which some deck does not is the last. Its decks are given a run each, which
   shows whether the fault lies in a game or in having several.
5. If it just crashes on some games, it gets the other decks together, from after each crash.

With one deck a run, every deck gets its own run in place of steps 3 to 5.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import chain, compress, islice

from clockreplay.game.transcript import Transcript
from clockreplay.judge import doubts
from clockreplay.judge.adding import (
    has_faults_enough,
    with_batch,
    with_cases_alone,
    with_edges_alone,
    with_run,
)
from clockreplay.judge.advice import may_want_a_file, refuse_if_it_does_not_start
from clockreplay.judge.batches import TOO_MANY_EXTRA_GAMES, Batch
from clockreplay.judge.case import Case
from clockreplay.judge.edges import EDGES
from clockreplay.judge.feeding import Feeder
from clockreplay.judge.probe import Probe, probe
from clockreplay.judge.run import Status
from clockreplay.judge.several import FEW_DECKS, Spoilt, find_spoilt
from clockreplay.judge.trial import Trial, Watcher

DECKS, DECKS_ONE_BY_ONE = 1000, 200
_ENOUGH_ALONE = 64  # of decks, if they are all right or nearly all wrong
_FIRST_FAILURES_TRIED, _LAST_FAILURES_TRIED = 3, 2


@dataclass(frozen=True)
class DeckTest:
    """Take a program through those steps. Each takes a trial, and returns it with what it found."""

    feeder: Feeder
    watcher: Watcher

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
                found = self._with_more(self._with_edges(trial, alone), alone)
        else:
            first = self.feeder.first_try(decks[:DECKS])
            batches = self.feeder.batches(first, iter(decks[DECKS:]))
            found = self._in_batches(trial, batches, len(decks))
        if found.cases and found.tally.unanswered == found.decks and (run := found.cases[0].run):
            refuse_if_it_does_not_start(run)
            if trial.assignment.own_shuffle is None and may_want_a_file(run):
                return trial.with_doubt(doubts.nothing_to_check(run))
        return found if found.decks else found.with_doubt(doubts.OUT_OF_TIME)

    def _one_to_a_run(
        self, trial: Trial, first: Sequence[Transcript], later: Iterator[Transcript]
    ) -> Trial | Probe:
        if probed := probe(self.feeder.program, first[:EDGES]):
            return self._with_edges(trial, probed.cases) if probed.hangs else probed
        with closing(self.feeder.alone(chain(first, later))) as alone:
            return self._with_more(self._with_edges(trial, alone), alone)

    def _several_to_a_run(
        self, trial: Trial, first: Sequence[Transcript], later: Iterator[Transcript], count: int
    ) -> Trial | Probe:
        batch = self.feeder.first_try(first)
        if not self._shows_that_it_reads(batch):
            probed = probe(self.feeder.program, first[:EDGES])
            if probed and not probed.hangs:
                return probed
            if probed and len(batch.cases) < 2:  # each further run would cost a whole timeout
                return self._with_edges(trial, probed.cases)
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
                return self._after_a_bad_batch(trial, batch, batch.right_at_first)
            if (changed := self._changed_by_other_decks(batch)) is not None:
                if not self._is_erratic(batch):
                    return self._after_a_bad_batch(trial, batch, changed)
                trial = replace(trial, is_erratic=True)  # then the other decks are not to blame
            trial = self.watcher.saw(with_batch(trial, batch))
            if has_faults_enough(trial):
                break
        return trial.stopped() if trial.decks < count else trial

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

    def _after_a_bad_batch(self, trial: Trial, batch: Batch, at: int) -> Trial:
        """Find out why a batch failed at this index, by giving some of its decks a run each."""
        first, later = _suspects(batch, at)
        seen: list[Case] = []
        with closing(self.feeder.alone(first)) as cases:
            alone = _noted_in(seen, cases)
            trial = self._with_edges(trial, alone, is_readable=bool(batch.cases))
            trial = self._with_more(trial, alone)
        if not trial.stopped_early and self._only_crashes_on_some(first, seen):
            return self._from_crash_to_crash(trial, later)
        few = max(_ENOUGH_ALONE - len(seen), 0)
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
                trial = self.watcher.saw(with_run(trial, cases, batch.run))
            decks = decks[len(cases) :]
            if len(cases) < len(batch.decks):
                alone = list(self.feeder.alone(decks[:1]))
                if not any(map(_has_crashed, alone)):  # later answers died in its buffer
                    return self._with_alone(trial, decks[:DECKS_ONE_BY_ONE], []).stopped()
                trial, decks = self._with_more(trial, alone), decks[1:]
        return trial.stopped() if decks else trial

    def _with_alone(self, trial: Trial, decks: Sequence[Transcript], seen: list[Case]) -> Trial:
        with closing(self.feeder.alone(decks)) as cases:
            return self._with_more(trial, _noted_in(seen, cases))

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


def _has_crashed(case: Case) -> bool:
    return not case.is_answered and case.run is not None and case.run.status is Status.CRASHED


def _is_settled(trial: Trial, spoilt: Spoilt | None, batch: Batch) -> bool:
    """Tell whether more runs of one deck are unlikely to change the report on a bad batch."""
    if trial.wrong:
        return 2 * trial.wrong > trial.decks  # a rarer fault needs more decks to show its cause
    # Answers die in the buffer of a run that breaks off, so its fault may lie much later.
    return bool(spoilt and spoilt.mistake) or batch.run.status is Status.EXITED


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
