"""Test a program that reads our decks: many to a run if that works, and else one to a run."""

import os
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import chain, islice, tee

from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.reports import uva_answer
from clockreplay.formats.write import uva_decks
from clockreplay.game.transcript import Transcript
from clockreplay.judge.edges import EDGE_SEEDS
from clockreplay.judge.output import games_of, has_answered, read_game
from clockreplay.judge.probe import nothing_to_check, shuffles_for_itself
from clockreplay.judge.runner import Program, Run, Status
from clockreplay.judge.trial import Case, Trial
from clockreplay.printouts.pairing import meanings_of, pair_with_decks

DECKS, DECKS_ONE_BY_ONE = 1000, 200
_EDGES = len(EDGE_SEEDS)
_TOO_MANY_EXTRA_GAMES = 3  # then what it printed is not one game for each deck
_FAULTS_ENOUGH = 1000
_SECONDS_LOST_TO_TIMEOUTS = 15


@dataclass
class DeckTest:
    """Fill in a trial as the runs come in, so that what was found outlasts Ctrl-C."""

    program: Program
    trial: Trial
    exact: bool
    progress: Callable[[int], object]

    def run(self, decks: Iterator[Transcript], all_alone: bool) -> bool:
        """Test the program, and tell whether it reads its decks at all.

        If each deck needs a run, only the first few hundred get one, unless `all_alone`.
        """
        self.program.has_answered = has_answered
        first = list(islice(decks, _EDGES + DECKS))
        run, together = self._together(first)
        is_whole = len(together) == len(first)
        is_sure = is_whole and 2 * sum(case.plays_rightly for case in together) > len(first)
        if not is_sure and shuffles_for_itself(self.program, first[:_EDGES]):
            return False
        if is_whole:
            self._take_together(run, together)
            self._check_state(together)
            self._more_together(decks)
        else:
            alone = chain(first, decks) if all_alone else first[: _EDGES + DECKS_ONE_BY_ONE]
            self._one_by_one(alone, first, run, together)
        return True

    def _together(self, decks: Sequence[Transcript]) -> tuple[Run, list[Case]]:
        """Make one run on many decks, and return a case for each game that it printed."""
        run = self.program.run(uva_decks(decks).encode())
        pairs = pair_with_decks(games_of(run, len(decks)), iter(decks))
        cases, extra = [], 0
        for deck, rows, meanings in islice(pairs, len(decks) + _TOO_MANY_EXTRA_GAMES):
            if rows is None:
                break
            if deck is None:
                extra += 1
            else:
                cases.append(Case(read_game(rows, deck, meanings)))
        if run.was_stopped and _repeats_one_answer(cases):
            cases = cases[:1]
        if extra == _TOO_MANY_EXTRA_GAMES and not run.was_stopped:
            return run, []
        self.trial.extra_answers |= bool(extra) and len(cases) == len(decks)
        while cases and not cases[-1].is_answered:
            cases.pop()
        if any(case.record.doubt for case in cases):
            return run, []
        return run, cases

    def _take_together(self, run: Run, cases: Sequence[Case]) -> None:
        lines = run.output.replace(os.linesep.encode(), b"\n").splitlines(keepends=True)
        for n, case in enumerate(cases):
            # The last deck is given all the lines that are left, since a judge allows no more.
            self._add(case, b"".join(lines[n : None if n == len(cases) - 1 else n + 1]))
        if run.status is not Status.EXITED:
            self.trial.lingered = run

    def _add(self, case: Case, printed: bytes) -> None:
        if self.exact and printed != uva_answer(case.game.result).encode():
            case.misspelt = printed[:200]
        self.trial.add(case)
        self.progress(self.trial.decks)

    def _more_together(self, decks: Iterator[Transcript]) -> None:
        """Test the later decks a thousand at a time, so that memory does not grow."""
        while batch := list(islice(decks, DECKS)):
            if self.trial.wrong >= _FAULTS_ENOUGH:
                self.trial.stopped_early = True
                return
            self.program.lingers = False  # its first answer is not its last
            run, cases = self._together(batch)
            if len(cases) == len(batch):
                self._take_together(run, cases)
            else:
                self._take_alone(self._alone(batch))

    def _check_state(self, together: Sequence[Case]) -> None:
        """Run some failing decks alone. If they then get other answers, run more of them so."""
        wrong = [case for case in together[1:] if case.is_answered and not case.plays_rightly]
        tried = wrong[:2] + wrong[2:][-2:]
        alone = self._alone(_deck(case) for case in tried)
        pairs = [(one.found, other.found) for one, other in zip(alone, tried, strict=False)]
        if any(one and other and one[1:] != other[1:] for one, other in pairs):
            decks = dict.fromkeys([*wrong[:20], *together[: _EDGES + 40]])
            self.trial.alone = list(self._alone(map(_deck, decks)))

    def _one_by_one(
        self, decks: Iterable[Transcript], first: list[Transcript], run: Run, together: list[Case]
    ) -> None:
        """Give each deck a run, since the run of many had too few answers."""
        trial, alone = self.trial, self._alone(decks)
        with closing(alone):
            edges = list(islice(alone, _EDGES))
            answered = [case for case in edges if case.is_answered]
            if len(edges) < _EDGES and all(case.is_right for case in edges):
                problem = f"the program finished only {len(edges)} decks in a minute"
                raise InputError(problem, "Give --count, which lifts that limit.")
            if not answered and len(together) < 2:
                raise nothing_to_check(edges[-1].run or run)
            is_all_right = len(answered) == len(edges) and all(c.plays_rightly for c in edges)
            ended_early = len(together) > 1 and all(case.plays_rightly for case in together)
            if not answered or (is_all_right and ended_early and not run.was_stopped):
                self._take_cut_run(run, together, first[len(together)])
                return
            self._take_alone(chain(edges, alone))
        trial.one_deck_a_run = len(together) < 2 and self._answers_once(answered[-1])
        trial.too_slow_for_all = run.was_stopped and not trial.one_deck_a_run and not trial.wrong
        if self.exact and not trial.wrong and run.status is not Status.CANCELLED:
            self._take_cut_run(run, together, first[len(together)], counted=True)

    def _take_cut_run(
        self, run: Run, together: list[Case], next_deck: Transcript, counted: bool = False
    ) -> None:
        """Make a fault of a run of many decks that ended before it had answered them all."""
        for case in () if counted else together:
            self.trial.add(case)
        self.trial.add(Case(replace(next_deck, is_missing=True), run))
        self.trial.answered_of_many = len(together)

    def _answers_once(self, case: Case) -> bool:
        return len(self._together([_deck(case)] * 2)[1]) < 2

    def _take_alone(self, cases: Iterable[Case]) -> None:
        lost = 0.0
        for case in cases:
            assert case.run
            if case.record.doubt:
                self.trial.add_unread(case.record.doubt.problem, case.run)
                continue
            if case.is_answered and case.run.status is not Status.EXITED:
                self.trial.lingered = case.run
            if not case.is_answered and case.run.status is Status.TIMED_OUT:
                lost += self.program.timeout / self.program.jobs
            self._add(case, case.run.output.replace(os.linesep.encode(), b"\n"))
            is_enough = lost > _SECONDS_LOST_TO_TIMEOUTS or self.trial.wrong >= _FAULTS_ENOUGH
            if is_enough and self.trial.decks >= _EDGES:
                self.trial.stopped_early = True
                return

    def _alone(self, decks: Iterable[Transcript]) -> Generator[Case, None, None]:
        """Yield a case for each deck, from a run of its own."""
        given, waiting = tee(decks)
        with closing(self.program.runs(uva_decks([deck]).encode() for deck in given)) as runs:
            games = (
                (deck, run, next(games_of(run, 1), []))
                for run, deck in zip(map(_short, runs), waiting, strict=False)
            )
            sample = list(islice(games, _EDGES))
            meanings = meanings_of([rows for _, _, rows in sample], [deck for deck, _, _ in sample])
            for deck, run, rows in chain(sample, games):
                yield Case(read_game(rows, deck, meanings, run.status is Status.EXITED), run)
        self.trial.stopped_early |= next(waiting, None) is not None


def _short(run: Run) -> Run:
    return run._replace(
        output=run.output[: limits.DEAL_BYTES if run.was_stopped else limits.GAME_BYTES]
    )


def _deck(case: Case) -> Transcript:
    record = case.record
    return Transcript(record.deal, record.rules, record.seed, order=record.order)


def _repeats_one_answer(cases: Sequence[Case]) -> bool:
    """Tell whether a program that had to be stopped only kept on printing its first answer."""
    return len(cases) > 20 and len({case.found and case.found[1:] for case in cases}) <= 2
