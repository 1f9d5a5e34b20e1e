"""Read one run on several decks."""

import time
from collections.abc import Sequence
from itertools import chain, islice, repeat
from typing import NamedTuple

from clockreplay.formats import limits
from clockreplay.game.transcript import Transcript
from clockreplay.judge.answers import read_cases
from clockreplay.judge.case import Case
from clockreplay.judge.outline import outline_of
from clockreplay.judge.output import games_of, rows_of
from clockreplay.judge.run import Run, Status
from clockreplay.printouts.endings.stated import stated_by
from clockreplay.printouts.games.at_closing_lines import ClosingLines
from clockreplay.printouts.pairing import GAMES_SAMPLED, pair_with_decks
from clockreplay.printouts.rows import Row

TOO_MANY_EXTRA_GAMES = 3  # then what it printed is not one game for each deck
_SAME_ANSWERS_OF_A_LOOP = 20


class Batch(NamedTuple):
    """Hold one run on several decks, with a case for each deck up to the last that it answered."""

    run: Run
    decks: Sequence[Transcript]
    cases: list[Case]
    left_over: Sequence[Row] = ()  # what follows the last deck's game, and looks like another
    waiting: Sequence[Transcript] = ()  # the next decks, if they were taken out to make it fit

    @property
    def is_whole(self) -> bool:
        return len(self.cases) == len(self.decks)

    @property
    def finished(self) -> list[Case]:
        """Return the cases without a last one that has no ending, as a crash may leave it."""
        return self.cases[:-1] if self.cases and not self.cases[-1].record.result else self.cases

    @property
    def is_mostly_right(self) -> bool:
        """Tell whether it leaves no doubt that the program reads its decks."""
        right = sum(case.plays_rightly for case in self.cases)
        return self.is_whole and right > len(self.decks) / 2

    @property
    def right_at_first(self) -> int:
        """Count the decks before the first that got a wrong answer, or none."""
        wrong = (n for n, case in enumerate(self.cases) if not case.plays_rightly)
        return next(wrong, len(self.cases))

    @property
    def may_be_cut_badly(self) -> bool:
        """Tell whether it lacks some games, though the right answers stand somewhere in it."""
        if self.is_whole or self.was_cut_off:
            return False
        decks = self.decks[:2] if self.run.was_stopped else self.decks
        return bool(outline_of(rows_of(self.run.output), decks).facts)

    @property
    def extra_answer(self) -> str:
        """Return a line that answers no deck, and is written as the last deck's answer is."""
        if self.run.was_stopped:
            return ""  # it is judged on its answers, whatever it then floods us with
        last = self.cases[-1].record.account.lines[-1:]
        shapes = {row.shape for seen in last for row in rows_of(seen.text.encode())}
        return next(
            (row.text for row in self.left_over if row.shape in shapes and stated_by(row)), ""
        )

    @property
    def was_cut_off(self) -> bool:
        """Tell whether we stopped it before its last answer, and before any wrong one."""
        return self.run.was_stopped and self.right_at_first == len(self.cases) < len(self.decks)


def read_batch(
    run: Run, decks: Sequence[Transcript], deadline: float, cutter: ClosingLines | None = None
) -> Batch:
    """Read one run on several decks. It has no cases if its games cannot be told apart.

    A very long output may take us past the deadline. The batch then holds just the decks read.
    """
    games, cases = games_of(run, len(decks), cutter), []
    pairs = pair_with_decks(islice(games, len(decks)), decks)
    is_long = run.status is Status.EXITED and len(run.output) > limits.GAME_BYTES
    for case in read_cases(pairs, repeat(None), GAMES_SAMPLED):
        cases.append(case)
        if is_long and len(cases) >= GAMES_SAMPLED and time.monotonic() > deadline:
            decks, games = decks[: len(cases)], iter([])
            break
    extra = list(islice(games, TOO_MANY_EXTRA_GAMES))
    if run.was_stopped and _repeats_one_answer(cases, runs_on=len(extra) == TOO_MANY_EXTRA_GAMES):
        cases = cases[:1]
    if len(extra) == TOO_MANY_EXTRA_GAMES and not run.was_stopped:
        return Batch(run, decks, [])
    if run.was_stopped and Batch(run, decks, cases).right_at_first == len(cases) - 1:
        cases.pop()  # we may have stopped it in the middle of that game
    while cases and not (cases[-1].is_answered or cases[-1].half_answer):
        cases.pop()
    if any(case.record.doubt for case in cases):
        return Batch(run, decks, [])
    return Batch(run, decks, cases, list(chain(*extra)))


def _repeats_one_answer(cases: Sequence[Case], runs_on: bool) -> bool:
    """Tell whether a program that had to be stopped only kept on printing its first answer.

    Few decks show that only if it `runs_on` past the last.
    """
    answers = {case.found and case.found[1:] for case in cases}
    if len(cases) > _SAME_ANSWERS_OF_A_LOOP:
        return len(answers) <= 2  # the last may be cut short
    return runs_on and len(answers) == 1 and not all(case.plays_rightly for case in cases)
