"""Test a program that reads our decks: many to a run if that works, and else one to a run."""

import os
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import chain, islice, tee
from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.reports import uva_answer
from clockreplay.formats.write import listed_decks
from clockreplay.game.transcript import Role, Transcript
from clockreplay.judge.advice import nothing_to_check
from clockreplay.judge.case import Case
from clockreplay.judge.edges import EDGE_SEEDS
from clockreplay.judge.errors import text_of
from clockreplay.judge.output import games_of, has_answered, read_game
from clockreplay.judge.probe import cards_and_endings, shuffles_for_itself
from clockreplay.judge.runner import Program, Run, Status
from clockreplay.judge.trial import Trial
from clockreplay.printouts.pairing import meanings_of, pair_with_decks

DECKS, DECKS_ONE_BY_ONE = 1000, 200
_EDGES = len(EDGE_SEEDS)
_TOO_MANY_EXTRA_GAMES = 3  # then what it printed is not one game for each deck
_FEW_DECKS = 3
_FAULTS_ENOUGH = 1000
# Where a program keeps something from deck to deck, its other mistakes are found from these.
_WRONG_RUN_ALONE, _FIRST_RUN_ALONE = 20, _EDGES + 40
_SAME_ANSWERS_OF_A_LOOP = 20
_BYTES_SHOWN = 200
_BYTES_OF_A_GAME = 4096  # enough for its deal and its moves
_SECONDS_LOST_TO_TIMEOUTS, _MOST_RUNS_STOPPED = 15, 20


class _RunOfMany(NamedTuple):
    """Hold one run on many decks, with a case for each deck up to the last that it answered."""

    run: Run
    decks: Sequence[Transcript]
    cases: list[Case]
    has_extra_answers: bool = False

    @property
    def is_whole(self) -> bool:
        return len(self.cases) == len(self.decks)

    @property
    def has_several_answers(self) -> bool:
        return len(self.cases) > 1

    @property
    def is_mostly_right(self) -> bool:
        """Tell whether it leaves no doubt that the program reads its decks."""
        right = sum(case.plays_rightly for case in self.cases)
        return self.is_whole and right > len(self.decks) / 2

    @property
    def first_wrong(self) -> int | None:
        """Return the index of the first deck that got a wrong answer, if any did."""
        return next((n for n, case in enumerate(self.cases) if not case.plays_rightly), None)


@dataclass
class DeckTest:
    """Fill in a trial as the runs come in, so that what was found outlasts Ctrl-C."""

    program: Program
    trial: Trial
    progress: Callable[[int], object]

    def run(self, decks: Iterator[Transcript], all_alone: bool) -> bool:
        """Test the program, and tell whether it reads its decks at all.

        If each deck needs a run, only the first few hundred get one, unless `all_alone`.
        """
        self.program.has_answered = has_answered
        first = list(islice(decks, _EDGES + DECKS))
        many = self._together(first)
        reads_them = many.is_mostly_right or self._answers_as_often_as_asked(many)
        if not reads_them and shuffles_for_itself(self.program, first[:_EDGES]):
            return False
        if many.is_whole:
            self._take_together(many)
            self._check_state(many.cases)
            self._more_together(decks)
        else:
            self._one_by_one(chain(first, decks) if all_alone else _decks_to_run_alone(many), many)
        return True

    def _answers_as_often_as_asked(self, many: _RunOfMany) -> bool:
        """Tell whether fewer decks get fewer answers. Then it reads them, whatever it answers."""
        if many.run.was_stopped or len(many.cases) <= _FEW_DECKS + _TOO_MANY_EXTRA_GAMES:
            return False
        return bool(self._together(many.decks[:_FEW_DECKS]).cases)

    def _together(self, decks: Sequence[Transcript]) -> _RunOfMany:
        """Make one run on many decks. It has no cases if its games cannot be told apart."""
        text = listed_decks(decks, self.trial.assignment.order).encode()
        run = self.program.run(text, max(limits.DEAL_BYTES, _BYTES_OF_A_GAME * len(decks)))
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
            return _RunOfMany(run, decks, [])
        has_extra = bool(extra) and len(cases) == len(decks)
        while cases and not cases[-1].is_answered:
            cases.pop()
        if any(case.record.doubt for case in cases):
            return _RunOfMany(run, decks, [])
        return _RunOfMany(run, decks, cases, has_extra)

    def _take_together(self, many: _RunOfMany) -> None:
        run, cases = many.run, many.cases
        lines = run.output.replace(os.linesep.encode(), b"\n").splitlines(keepends=True)
        for n, case in enumerate(cases):
            # The last deck is given all the lines that are left, since a judge allows no more.
            self._add(case, b"".join(lines[n : None if n == len(cases) - 1 else n + 1]))
        self._note_spelling(cases, run)
        self.trial.add_lingering(run)
        self.trial.extra_answers |= many.has_extra_answers

    def _note_spelling(self, cases: Sequence[Case], run: Run) -> None:
        """Keep the first right answer that does not stand on a line just as a judge wants it."""
        lines = set() if self.trial.inexact else set(run.output.splitlines())
        for case in cases if lines else ():
            said, wanted = case.record.result, uva_answer(case.game.result).rstrip()
            is_an_answer = said and said.turned is not None and said.last is not None
            if is_an_answer and case.plays_rightly and wanted.encode() not in lines:
                self.trial.inexact = case.record.lines[0].text, wanted
                return

    def _add(self, case: Case, printed: bytes) -> None:
        if self.trial.assignment.exact and printed != uva_answer(case.game.result).encode():
            case.misspelt = printed[:_BYTES_SHOWN]
        self.trial.add(case)
        self.progress(self.trial.decks)

    def _more_together(self, decks: Iterator[Transcript]) -> None:
        """Test the later decks a thousand at a time, so that memory does not grow."""
        while batch := list(islice(decks, DECKS)):
            if self.trial.wrong >= _FAULTS_ENOUGH:
                self.trial.stopped_early = True
                return
            self.program.lingers = False  # its first answer is not its last
            many = self._together(batch)
            if many.is_whole:
                self._take_together(many)
            else:
                self._take_alone(self._alone(batch))

    def _check_state(self, together: Sequence[Case]) -> None:
        """Run some failing decks alone. If they then get other answers, run more of them so."""
        wrong = [case for case in together[1:] if case.is_answered and not case.plays_rightly]
        tried = wrong[:2] + wrong[2:][-2:]
        alone = list(self._alone(map(_deck, tried)))
        if not any(map(Case.differs_from, alone, tried)):
            return
        if any(map(Case.differs_from, alone, self._alone(map(_deck, tried)))):
            self.trial.is_erratic = True
            return
        decks = dict.fromkeys([*tried, *wrong[:_WRONG_RUN_ALONE], *together[:_FIRST_RUN_ALONE]])
        self.trial.alone = list(self._alone(map(_deck, decks)))

    def _one_by_one(self, decks: Iterable[Transcript], many: _RunOfMany) -> None:
        """Give each deck a run, since the run of many had too few answers, and find out why."""
        trial = self.trial
        with closing(self._alone(decks)) as alone:
            edges = list(islice(alone, _EDGES))
            _refuse_if_too_slow(edges)
            answered = [case for case in edges if case.is_answered]
            if not answered and not many.has_several_answers:
                raise nothing_to_check(edges[-1].run or many.run)
            # A program that prints each answer only when it reads the next deck answers none alone.
            if not answered or _gives_up_on_long_input(edges, many):
                for case in many.cases:
                    trial.add(case)
                self._blame_the_first_unanswered(many)
                return
            self._take_alone(chain(edges, alone))
        if not many.has_several_answers:
            self._try_two_decks(answered[-1])
        was_our_doing = many.run.status is Status.CANCELLED  # the whole test ran out of time
        if trial.wrong or was_our_doing or self._blame_a_repeated_wrong_answer(many):
            return
        # A judge gives all its decks to one run. And a crash is a fault, if it is not every run's.
        crashed = many.run.status is Status.CRASHED and Status.CRASHED not in trial.lingered
        if self.trial.assignment.exact or (crashed and not trial.one_deck_a_run):
            self._blame_the_first_unanswered(many)
        elif not trial.one_deck_a_run:
            # It is right on each deck alone, so say why the run of many did not show that.
            trial.too_slow_for_all = many.run.was_stopped and not trial.lingered
            trial.games_run_together = not trial.too_slow_for_all

    def _try_two_decks(self, case: Case) -> None:
        """Find out whether it takes one deck a run, by giving it this case's deck twice."""
        assert case.run
        twice = self._together([_deck(case)] * 2)
        self.trial.one_deck_a_run = not (twice.has_several_answers or _plays_again(case, twice.run))
        fails_anew = twice.run.status not in (case.run.status, Status.EXITED, Status.CANCELLED)
        if self.trial.one_deck_a_run and fails_anew:
            self.trial.failed_on_two = twice.run

    def _blame_a_repeated_wrong_answer(self, many: _RunOfMany) -> bool:
        """Make a fault of the first wrong answer of a run that ended early, and tell if it did.

        Each deck was right alone, so the answer counts only if a shorter run repeats it.
        """
        if not many.has_several_answers or (wrong := many.first_wrong) is None:
            return False
        again = self._together(many.decks[: wrong + 1])
        if not again.is_whole or again.first_wrong is None:
            return False
        self.trial.alone = list(self.trial.cases)
        self._take_together(again)
        return True

    def _blame_the_first_unanswered(self, many: _RunOfMany) -> None:
        """Make a fault of a run of many decks that ended before it had answered them all."""
        answered = len(many.cases)
        self.trial.add(Case(replace(many.decks[answered], is_missing=True), many.run))
        self.trial.answered_of_many = answered

    def _take_alone(self, cases: Iterable[Case]) -> None:
        lost, stopped = 0.0, 0
        for case in cases:
            assert case.run
            if case.record.doubt:
                self.trial.add_unread(case.record.doubt.problem, case.run)
                continue
            if case.is_answered:
                self.trial.add_lingering(case.run)
                self._note_spelling([case], case.run)
            if not case.is_answered and case.run.was_stopped:
                lost += (case.run.ended - case.run.started) / self.program.jobs
                stopped += 1
            self._add(case, case.run.output.replace(os.linesep.encode(), b"\n"))
            is_costly = lost > _SECONDS_LOST_TO_TIMEOUTS or stopped >= _MOST_RUNS_STOPPED
            is_enough = is_costly or self.trial.wrong >= _FAULTS_ENOUGH
            if is_enough and self.trial.decks >= _EDGES:
                self.trial.stopped_early = True
                return

    def _alone(self, decks: Iterable[Transcript]) -> Generator[Case, None, None]:
        """Yield a case for each deck, from a run of its own."""
        given, waiting = tee(decks)
        with closing(
            self.program.runs(
                listed_decks([deck], self.trial.assignment.order).encode() for deck in given
            )
        ) as runs:
            games = (
                (deck, run, next(games_of(run, 1), []))
                for run, deck in zip(map(_short, runs), waiting, strict=False)
            )
            sample = list(islice(games, _EDGES))
            meanings = meanings_of([rows for _, _, rows in sample], [deck for deck, _, _ in sample])
            for deck, run, rows in chain(sample, games):
                yield Case(read_game(rows, deck, meanings, run.status is Status.EXITED), run)
        self.trial.stopped_early |= next(waiting, None) is not None


def _decks_to_run_alone(many: _RunOfMany) -> list[Transcript]:
    """Return the first few hundred decks, and any later one at which the run of many ended."""
    count = _EDGES + DECKS_ONE_BY_ONE
    return [*many.decks[:count], *many.decks[max(len(many.cases), count) : len(many.cases) + 1]]


def _plays_again(case: Case, twice: Run) -> bool:
    """Tell whether a deck given twice is played twice, though we cannot cut the games apart."""
    assert case.run
    runs = (case.run, twice)
    [kept_line] = case.record.lines
    if kept_line.role is Role.ANSWER:
        once, again = (text_of(run.output).count(kept_line.text.strip()) for run in runs)
    else:
        once, again = (len(cards_and_endings(run)) for run in runs)
    return again >= 2 * once > 0


def _refuse_if_too_slow(edges: Sequence[Case]) -> None:
    """Refuse to pass a program that was right so far, if the runs met their deadline too soon."""
    if len(edges) < _EDGES and all(case.is_right for case in edges):
        problem = f"the program finished only {len(edges)} decks in a minute"
        raise InputError(problem, "Give --count, which lifts that limit.")


def _gives_up_on_long_input(edges: Sequence[Case], many: _RunOfMany) -> bool:
    """Tell whether it plays every deck rightly, but ends early: it has room for 100, say."""
    ended_by_itself = many.has_several_answers and not many.run.was_stopped
    return ended_by_itself and all(case.plays_rightly for case in (*edges, *many.cases))


def _short(run: Run) -> Run:
    return run._replace(output=run.output[: limits.GAME_BYTES])


def _deck(case: Case) -> Transcript:
    record = case.record
    return Transcript(record.deal, record.rules, record.seed, order=record.order)


def _repeats_one_answer(cases: Sequence[Case]) -> bool:
    """Tell whether a program that had to be stopped only kept on printing its first answer."""
    return (
        len(cases) > _SAME_ANSWERS_OF_A_LOOP
        and len({case.found and case.found[1:] for case in cases}) <= 2
    )
