"""Test a program on our decks: many to a run, unless the assignment says one.

A pass needs every run to be right. Where a batch is not, its decks are run one by one, which shows
whether the fault lies in a game or in having several.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import chain, islice

from clockreplay.errors import InputError
from clockreplay.formats.reports import uva_answer
from clockreplay.game.transcript import Role, Seen, Transcript
from clockreplay.judge import advice
from clockreplay.judge.batches import TOO_MANY_EXTRA_GAMES, Batch
from clockreplay.judge.case import Case
from clockreplay.judge.edges import EDGE_SEEDS
from clockreplay.judge.feeding import Feeder
from clockreplay.judge.flaw import Flaw, FlawKind
from clockreplay.judge.output import has_answered
from clockreplay.judge.probe import Probe, probe
from clockreplay.judge.run import Run, Status
from clockreplay.judge.several import FEW_DECKS, Spoilt, find_spoilt
from clockreplay.judge.trial import Trial

DECKS, DECKS_ONE_BY_ONE = 1000, 200
_EDGES = len(EDGE_SEEDS)
_FAULTS_ENOUGH = 1000
_ENOUGH_RIGHT_ALONE = _EDGES + 40
_BYTES_SHOWN = 200
_SECONDS_LOST_TO_TIMEOUTS, _MOST_RUNS_STOPPED = 15, 20


@dataclass
class DeckTest:
    """Fill in a trial as the runs come in, so that what was found outlasts Ctrl-C."""

    feeder: Feeder
    trial: Trial
    progress: Callable[[int], object]

    def run(self, decks: Iterator[Transcript]) -> Probe | None:
        """Test the program. If it ignores its decks, return how, and leave the trial empty."""
        self.feeder.program.has_answered = has_answered
        first = list(islice(decks, _EDGES + DECKS))
        batch = None if self.trial.assignment.one_deck else self.feeder.first_try(first)
        reads_them = batch and (batch.is_mostly_right or self._answers_as_often_as_asked(batch))
        found = None if reads_them else probe(self.feeder.program, first[:_EDGES])
        if found and found.kind is not FlawKind.BREAKS_OFF:
            return found
        if found and not (batch and batch.cases):  # each further run would cost a whole timeout
            self._take_the_edges(found.cases)
        elif batch:
            self._in_batches(batch, decks)
        else:
            with closing(self.feeder.alone(chain(first, decks))) as alone:
                if self._take_the_edges(alone):
                    self._take_alone(alone)
        self.trial.stopped_early |= self.feeder.ran_out_of_time
        if self.trial.has_no_fault and self.trial.decks + self.trial.unread_count < _EDGES:
            raise advice.out_of_time()
        return None

    def _answers_as_often_as_asked(self, batch: Batch) -> bool:
        """Tell whether fewer decks get fewer answers. Then it reads them, whatever it answers."""
        if batch.run.was_stopped or len(batch.cases) <= FEW_DECKS + TOO_MANY_EXTRA_GAMES:
            return False
        return bool(self.feeder.together(batch.decks[:FEW_DECKS]).cases)

    def _in_batches(self, batch: Batch, later: Iterator[Transcript]) -> None:
        """Take this batch, and then the later decks in others, so that memory does not grow."""
        trial, size = self.trial, DECKS
        while batch.run.status is not Status.CANCELLED:
            decks, batch = batch.decks, self.feeder.cut_anew(batch, batch.decks)
            if batch.was_cut_off:
                batch = self.feeder.cut_anew(self.feeder.longest_that_fits(decks), decks)
                size = len(batch.decks)
                later = chain(decks[size:], later)
            at = self._changed_by_other_decks(batch) if batch.is_whole else batch.right_at_first
            if at is not None:
                self._deck_by_deck(batch, _suspects(decks, at, len(batch.cases)))
                return
            self._take_together(batch)
            if not (decks := list(islice(later, size))):
                return
            if trial.wrong >= _FAULTS_ENOUGH:
                break
            batch = self.feeder.together(decks)
        trial.stopped_early = True

    def _changed_by_other_decks(self, batch: Batch) -> int | None:
        """Run a few failing decks alone, and return the index of one that then goes otherwise."""
        wrong = [at for at, case in enumerate(batch.cases) if not case.plays_rightly]
        tried = wrong[:3] + wrong[3:][-2:]
        decks = [batch.decks[at] for at in tried]
        alone = list(self.feeder.alone(decks))
        pairs = zip(tried, alone, strict=False)
        changed = next((at for at, case in pairs if batch.cases[at].is_worse_than(case)), None)
        if changed is not None and any(map(Case.contradicts, alone, self.feeder.alone(decks))):
            self.trial.is_erratic = True
            return None
        return changed

    def _deck_by_deck(self, batch: Batch, suspects: Sequence[Transcript]) -> None:
        """Find out why a batch failed, by giving some decks a run each."""
        trial, already = self.trial, len(self.trial.cases)
        with closing(self.feeder.alone(suspects)) as alone:
            goes_on = self._take_the_edges(alone, is_readable=bool(batch.cases))
            goes_on = goes_on and self._take_alone(islice(alone, _ENOUGH_RIGHT_ALONE - _EDGES))
            # Answers die in the buffer of a run that breaks off, so its fault may lie much later.
            if goes_on and (trial.wrong or batch.run.status is not Status.EXITED):
                self._take_alone(alone)
        cases = trial.cases[already:]
        answered, spoilt = [case for case in cases if case.is_answered], None
        if answered and answered == cases and not trial.unread:
            self._refuse_if_too_slow(batch, cases)
            spoilt = find_spoilt(batch, cases, self.feeder.together)
        elif cases and not answered and batch.right_at_first and not batch.is_whole:
            # It may answer each deck only as it reads the next.
            spoilt = Spoilt(batch, len(batch.cases), len(cases))
        if spoilt:
            trial.add_spoilt(spoilt)
        elif trial.has_no_fault and not trial.unread:
            raise advice.games_run_together(batch.run) if cases else advice.out_of_time()

    def _refuse_if_too_slow(self, batch: Batch, alone: Sequence[Case]) -> None:
        """Refuse to judge a right program that has no time for even two decks."""
        is_slow = batch.was_cut_off and len(batch.decks) == 2
        if is_slow and self.trial.has_no_fault and self.feeder.is_too_slow_for_two(alone):
            problem = "cannot tell: the program is too slow to play two decks in one run"
            raise InputError(problem, "Give a longer --timeout.")

    def _take_together(self, batch: Batch) -> None:
        run, cases = batch.run, batch.cases
        lines = _as_a_judge_reads(run).splitlines(keepends=True)
        for n, case in enumerate(cases):
            # The last deck is given all the lines that are left, since a judge allows no more.
            self._add(case, b"".join(lines[n : None if n == len(cases) - 1 else n + 1]))
        self._note_spelling(cases, run)
        self.trial.add_lingering(run)
        if line := batch.extra_answer:
            self.trial.add_flaw(Flaw(FlawKind.EXTRA_ANSWER, run, line), decks=0)
        self.trial.add_unchecked([Seen(row.line, row.text, Role.TEXT) for row in batch.left_over])

    def _take_the_edges(self, alone: Iterable[Case], is_readable: bool = False) -> bool:
        """Add the first cases, and tell whether to run more decks. That is no use if none answers.

        `is_readable` says that a run of several decks has already given answers that we read.
        """
        edges = list(islice(alone, _EDGES))
        silent = [case for case in edges if not case.is_answered]
        unsure = [case.run for case in silent if case.run and not case.surely_lacks_an_answer]
        # If most show no answer, that may be our reading, and the others may be read by chance.
        is_mostly_read = len(silent) < len(edges) and 2 * len(unsure) <= len(edges)
        if not edges or is_readable or is_mostly_read:
            return self._take_alone(edges)
        if len(unsure) == len(silent):
            raise advice.nothing_to_check(unsure[-1])
        for run in unsure:
            self.trial.add_unread("it gave no answer that could be read", run)
        self._take_alone(case for case in silent if case.surely_lacks_an_answer)
        self.trial.stopped_early = True
        return False

    def _take_alone(self, cases: Iterable[Case]) -> bool:
        """Add cases until more could not change the report, and tell whether more are wanted."""
        lost, stopped = 0.0, 0
        for case in cases:
            assert case.run
            if case.record.doubt:
                self.trial.add_unread(case.record.doubt.problem, case.run)
                continue
            if case.is_answered:
                self.trial.add_lingering(case.run)
                self._note_spelling([case], case.run)
            floods_and_fails = case.run.status is Status.FLOODED and not case.plays_rightly
            if floods_and_fails or (not case.is_answered and case.run.was_stopped):
                lost += case.run.seconds / self.feeder.program.jobs
                stopped += 1
            self._add(case, _as_a_judge_reads(case.run))
            is_costly = lost > _SECONDS_LOST_TO_TIMEOUTS or stopped >= _MOST_RUNS_STOPPED
            is_enough = is_costly or self.trial.wrong >= _FAULTS_ENOUGH
            if is_enough and self.trial.decks >= _EDGES:
                self.trial.stopped_early = True
                return False
        return True

    def _note_spelling(self, cases: Sequence[Case], run: Run) -> None:
        """Keep the first right answer that does not stand on a line just as a judge wants it."""
        lines = set() if self.trial.inexact else set(run.output.splitlines())
        for case in cases if lines else ():
            said, wanted = case.record.result, uva_answer(case.game.result).rstrip()
            is_an_answer = said and said.turned is not None and said.last is not None
            if is_an_answer and case.plays_rightly and wanted.encode() not in lines:
                self.trial.inexact = case.record.account.lines[0].text, wanted
                return

    def _add(self, case: Case, printed: bytes) -> None:
        if self.trial.assignment.exact and printed != uva_answer(case.game.result).encode():
            case.misspelt = printed[:_BYTES_SHOWN]
        self.trial.add(case)
        self.progress(self.trial.decks)


def _suspects(decks: Sequence[Transcript], at: int, answered: int) -> list[Transcript]:
    """Return the first decks, those where a run's answers ended, and those from a fault on."""
    start = max(at + 1 - FEW_DECKS, _EDGES)
    ending = range(answered + 1 - FEW_DECKS, answered + 1) if answered < len(decks) else ()
    places = chain(range(_EDGES), ending, range(start, start + DECKS_ONE_BY_ONE))
    return [decks[n] for n in dict.fromkeys(places) if 0 <= n < len(decks)]


def _as_a_judge_reads(run: Run) -> bytes:
    return run.output.replace(os.linesep.encode(), b"\n")
