"""Test a program that deals for itself. Its first games show how it lists a deal."""

import time
from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise, repeat

from clockreplay.errors import InputError
from clockreplay.game.cards import Card
from clockreplay.game.transcript import Transcript
from clockreplay.judge.advice import (
    cannot_check,
    how_it_ended,
    refuse_if_it_does_not_start,
    what_to_look_for,
)
from clockreplay.judge.case import Case
from clockreplay.judge.errors import ProgramError
from clockreplay.judge.flaw import Flaw, FlawKind
from clockreplay.judge.output import (
    answer_with_no_card,
    breaks_off,
    games_of,
    is_read_in_part,
    missing_if_cut_short,
    rows_of,
    with_one_line,
)
from clockreplay.judge.probe import SECONDS_FOR_THE_CLOCK
from clockreplay.judge.run import Run, Status
from clockreplay.judge.runner import Program
from clockreplay.judge.trial import Trial
from clockreplay.phrases import plural
from clockreplay.printouts.readings.broken_deal import broken_deal
from clockreplay.printouts.readings.game import read_game
from clockreplay.printouts.readings.habits import Habits, Prints
from clockreplay.printouts.readings.learning import GAMES_TO_LEARN_FROM, learn_habits
from clockreplay.printouts.readings.printout import Printout
from clockreplay.printouts.rows import Row
from clockreplay.survey.fairness import Shuffles, judge_results
from clockreplay.survey.odds import Stats

RUNS = 100
_RUNS_SAMPLED, _GAMES_FOR_THE_CLOCK = 12, 40
_SHARE_OF_ONE_GAME = 2 / 3
_MOVES_BEYOND_CHANCE = 8  # two shuffles all but never open with so many of the same cards
_BYTES_KEPT = 4000
_ENTER = b"\n" * 200
_IF_IT_ASKS = "If it asks questions, put the replies in a file for --stdin."
_PRINT_THE_DEAL = "Have it print its piles before it plays, as in `Pile 1: TS 9D 4C 5H`."
_PRINT_THE_MOVES = "Have it print each card that it turns, one to a line and all alike: Turned 7H."
_NO_CARDS = "No card with a suit could be read. Have it write its cards as in 7H or TS."
_WIN_RATE = "For a win rate alone, use `clockreplay stats --wins`."


@dataclass
class ShuffleTest:
    """Fill in a trial as the runs come in, so that what was found outlasts Ctrl-C."""

    program: Program
    trial: Trial
    progress: Callable[[int], object]
    _shuffles: Shuffles = field(default_factory=Shuffles)
    _turned: Counter[int | None] = field(default_factory=Counter)
    _wins: int = 0
    _repeats_later: bool = False  # a deal came again after a second, so the clock is not its seed
    _lacks_replies: bool = False  # it asks questions that Enter does not answer
    _latest: deque[tuple[Hashable, float]] = field(default_factory=lambda: deque(maxlen=2))

    def run(self, count: int) -> None:
        """Run the program so many times. With nothing `typed`, press Enter if it needs that."""
        self.trial.own_shuffle = True
        first, typed = self._first_run(self.trial.assignment.typed)
        with closing(self.program.runs(repeat(typed, count - 1))) as runs:
            games = self._games(chain([first], runs), count)
            sample = list(islice(games, GAMES_TO_LEARN_FROM))
            habits = learn_habits([printout for printout, _ in sample])
            by_the_clock = _seldom_changes([run for _, run in sample[:_GAMES_FOR_THE_CLOCK]])
            for printout, run in chain(sample, games):
                self._take(habits, printout, run, by_the_clock)
        while self._needs_another_second():
            time.sleep(SECONDS_FOR_THE_CLOCK)  # then a repeated deal is not the clock's doing
            games_so_far = self._turned.total()
            for printout, run in self._games(self.program.runs([typed]), 0):
                self._take(habits, printout, run, by_the_clock=False)
            if self._turned.total() == games_so_far or habits.prints is not Prints.DEAL_AND_GAME:
                break
        if self._repeats_later:
            self.trial.repeats_by_the_clock = 0
        self._judge(habits, first)

    def _needs_another_second(self) -> bool:
        """Tell whether a program that seeds from the clock has shown too few games.

        It has a new deal only each second. While there is a deadline to end it, wait for a win.
        """
        if not self.trial.repeats_by_the_clock or self._repeats_later:
            return False
        may_wait = time.monotonic() < self.program.deadline < float("inf")
        lacks_a_win = may_wait and not (self._wins or self.trial.wrong)
        return lacks_a_win or self._turned.total() == 1

    def _first_run(self, typed: bytes | None) -> tuple[Run, bytes]:
        """Return the first run, and what to type into each of the others."""
        first = self.program.run(typed or b"")
        refuse_if_it_does_not_start(first)
        if typed is None and (first.status is Status.CRASHED or breaks_off(first)):
            second = self.program.run(_ENTER)  # as for `Press Enter to go on`
            reads_replies = not second.left_stdin_unread
            if reads_replies and second.status is Status.EXITED:
                self.trial.pressed_enter = True
                return second, _ENTER
            self._lacks_replies = reads_replies
        if first.status is Status.TIMED_OUT:  # it may wait at its last line, after its game
            last_line = first.output.splitlines()[-1:]
            self.program.has_answered = lambda output: output.splitlines()[-1:] == last_line
            self.program.lingers = True
        return first, typed or b""

    def _games(self, runs: Iterator[Run], count: int) -> Iterator[tuple[Printout, Run]]:
        """Yield the games of some runs. If nearly all the first hold one, then none is cut."""
        first = list(islice(runs, _RUNS_SAMPLED))
        single = sum(len(list(islice(games_of(run, 0), 2))) < 2 for run in first)
        has_one_game = len(first) == _RUNS_SAMPLED and single >= _SHARE_OF_ONE_GAME * len(first)
        done = 0
        for done, run in enumerate(chain(first, runs), 1):
            self.progress(done)
            for rows, as_it_ended in self._games_of_one_run(run, has_one_game):
                try:
                    yield (
                        Printout(rows, rules=self.trial.assignment.rules),
                        _with_both_ends(as_it_ended),
                    )
                except InputError as error:
                    self.trial.add_unread(error.problem, run)
        self.trial.stopped_early |= done < count

    def _games_of_one_run(self, run: Run, has_one_game: bool) -> Iterator[tuple[list[Row], Run]]:
        """Yield the rows of each game. How the run ended bears only on the last."""
        pieces, longest = games_of(run, 0), 0
        rows = list(chain(*pieces)) if has_one_game else next(pieces, [])
        for following in pieces:
            yield rows, run._replace(status=Status.EXITED, code=0, errors=b"")
            rows, longest = following, max(longest, len(rows))
        if is_read_in_part(run) and len(rows) <= longest:  # it plays on for ever, and we cut this
            self.trial.add_lingering(run)
        else:
            yield rows, run

    def _take(self, habits: Habits, printout: Printout, run: Run, by_the_clock: bool) -> None:
        trial = self.trial
        if not printout.has_a_deal and (problem := broken_deal(printout)):
            trial.add_flaw(Flaw(FlawKind.BAD_PACK, run, problem))
            return
        record = None
        with suppress(InputError):
            record = read_game(printout, habits)
        record = record and with_one_line(record)
        has_a_last_card = bool(record and Case(record).shows_its_last_card)
        if line := answer_with_no_card(printout.rows, has_a_last_card):
            trial.add_flaw(Flaw(FlawKind.NAMES_NO_CARD, run, line))
            return
        record = record and missing_if_cut_short(record, run)
        waits = self._lacks_replies or run.ran_out_of_input
        is_cut = record and record.is_missing and not run.ended_in_peace
        if (
            record is None
            or record.doubt
            or (is_cut and (waits or habits.prints is Prints.DEAL_ALONE))
        ):
            if not waits and breaks_off(run):
                trial.add_flaw(Flaw(FlawKind.BREAKS_OFF, run))
            else:
                trial.add_unread(_why_unread(record, run), run)
            return
        if (by_the_clock or _shows_its_shuffle(record)) and self._is_dealt_again(record, run):
            trial.repeats_by_the_clock += 1
            return
        case = Case(record, run)
        self._count(case)
        if habits.prints is not Prints.DEAL_ALONE:
            trial.add(case)
        if case.is_answered:
            trial.add_lingering(run)

    def _count(self, case: Case) -> None:
        """Add a game to the tests of fairness. A bare `You lose` does not show its length."""
        record, result = case.record, case.game.result
        if not record.dealless:
            self._shuffles.add(record)
        has_a_count = bool(record.result and record.result.turned)
        shows_its_length = record.moves or has_a_count or not record.dealless
        self._turned[result.turned if shows_its_length else None] += 1
        self._wins += result.won

    def _is_dealt_again(self, record: Transcript, run: Run) -> bool:
        """Tell whether a game is one of the last two again, and came within a second of it."""
        game = record.deal, record.dealless and record.result and record.result[1:]
        if ended := next((ended for other, ended in self._latest if other == game), None):
            self._repeats_later |= run.started >= ended + 1
            return run.started < ended + 1
        self._latest.append((game, run.ended))
        return False

    def _judge(self, habits: Habits, first: Run) -> None:
        trial, games = self.trial, self._turned.total()
        if games:
            turned = {n: count for n, count in sorted(self._turned.items(), key=str) if n}
            spread = dict(sorted(turned.items())) if None not in self._turned else None
            stats = Stats(self.trial.assignment.rules, None, games, self._wins, spread)
            trial.fairness = judge_results(stats, self._shuffles if self._shuffles.deals else None)
        if trial.is_surely_wrong:
            return
        if trial.unread:
            [(reason, run)] = trial.unread
            problem = (
                f"cannot tell whether {trial.unread_count:,} of its games went right ({reason})"
            )
            raise cannot_check(problem, _what_would_settle_it(habits, run), run)
        if trial.passed and habits.prints is not Prints.DEAL_AND_GAME:
            raise _no_deal_or_no_game(habits, games, first)


def _why_unread(record: Transcript | None, run: Run) -> str:
    reason = record.doubt.problem if record and record.doubt else "it printed no whole game"
    return reason if run.status is Status.EXITED else f"{reason}, and {how_it_ended(run)}"


def _no_deal_or_no_game(habits: Habits, games: int, run: Run) -> ProgramError:
    """Return the error for a program that shows no fault, but has no game to hold to a deal."""
    if habits.prints and habits.prints.has_a_deal:
        problem = (
            "cannot tell whether it plays rightly, since it prints no game that could be read. "
            f"No fault was found in the shuffling of {plural(games, 'deal')}"
        )
        return cannot_check(problem, _PRINT_THE_MOVES, run)
    problem = (
        "cannot tell whether it turns the right cards, since it prints no deal that could be "
        f"read. No fault was found in what it prints of {plural(games, 'game')}"
    )
    return cannot_check(problem, _PRINT_THE_DEAL, run)


def _what_would_settle_it(habits: Habits, run: Run) -> str:
    """Advise on a game that could not be read, and ask for nothing that it prints already."""
    if advice := what_to_look_for(run):
        return f"{advice} {_IF_IT_ASKS}"
    if not any(isinstance(card, Card) for row in rows_of(run.output) for card in row.cards):
        return f"{_NO_CARDS} {_IF_IT_ASKS} {_WIN_RATE}"
    if habits.prints and habits.prints.has_a_deal:
        return _PRINT_THE_MOVES
    if habits.prints is Prints.MOVES:
        return _PRINT_THE_DEAL
    return f"Have it print its piles and then each card that it turns. {_IF_IT_ASKS}"


def _with_both_ends(run: Run) -> Run:
    """Keep the start of an output, which may be shown, and its end, which may hold an answer."""
    if len(run.output) <= 2 * _BYTES_KEPT:
        return run
    return run._replace(output=b"\n".join([run.output[:_BYTES_KEPT], run.output[-_BYTES_KEPT:]]))


def _shows_its_shuffle(record: Transcript) -> bool:
    """Tell whether a game shows so much that another can be like it only by the same seed."""
    return not record.dealless or len(record.moves or ()) >= _MOVES_BEYOND_CHANCE


def _seldom_changes(runs: Sequence[Run]) -> bool:
    """Tell whether runs print the same for so long that only the clock can be their seed."""
    changes = sum(one.output != other.output for one, other in pairwise(runs))
    return len({run.started for run in runs}) > 20 and changes <= 1
