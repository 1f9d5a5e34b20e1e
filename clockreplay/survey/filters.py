"""What a search asks of a game, and whether any game could give it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from clockreplay.game.engine import choice_point, play
from clockreplay.game.record import seeded
from clockreplay.game.rules import Rules
from clockreplay.game.solve import Solution, solve

DEFAULT_LIMIT = 10**9  # seeds that one search looks at


class Limit(Enum):
    """Name a fact of the game that a set of filters may run into."""

    TWELVE_HOURS = auto()
    PUZZLE_NEEDS_A_CHOICE = auto()
    PUZZLE_IS_LOST = auto()
    PUZZLE_HAS_ONE_LOOP = auto()
    LOOPS_OF_A_WIN = auto()
    TURNED_BY_THE_RULES = auto()
    TURNED_BY_A_WIN = auto()
    TURNED_BY_A_PUZZLE = auto()
    TURNED_WITH_LOOPS = auto()


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @classmethod
    def of(cls, puzzle: Solution) -> "Difficulty":
        """Grade a puzzle by the share of the piles on offer that win."""
        choice = choice_point(puzzle.game)
        assert choice
        share = len(puzzle.swaps or ()) / len(choice.open_piles)
        return cls.EASY if share >= 1 / 2 else cls.MEDIUM if share >= 1 / 4 else cls.HARD


class Clash(NamedTuple):
    """Name the limit that no deal can pass and, if it is a range of numbers, its ends."""

    limit: Limit
    low: int = 0
    high: int = 0


@dataclass(frozen=True)
class Filters:
    """Describe the deals to keep.

    A `tricky` one is won by some second chance, but not the default.
    """

    rules: Rules
    winning: bool = False
    turned: range | None = None
    loops: int | None = None
    tricky: bool = False
    difficulty: Difficulty | None = None  # of a tricky deal

    def passes(self, solution: Solution) -> bool:
        result = solution.game.result
        return (
            (result.won or not self.winning)
            and (self.turned is None or result.turned in self.turned)
            and self.loops in (None, len(solution.known_loops))
            and (not self.tricky or (solution.winnable and not result.won))
            and (not self.difficulty or Difficulty.of(solution) is self.difficulty)
        )

    def keep(self, seeds: Iterable[int]) -> list[int]:
        return [seed for seed in seeds if self.passes(solve(play(seeded(seed, self.rules))))]

    def clash(self) -> Clash | None:
        """Return why no deal can match, if that is plain without looking at any."""
        survived = self.rules.row.loops_survived
        if self.loops is not None and not 0 <= self.loops <= 12:
            return Clash(Limit.TWELVE_HOURS)
        if self.tricky and not self.rules.row.second_chance:
            return Clash(Limit.PUZZLE_NEEDS_A_CHOICE)
        if self.tricky and self.winning:
            return Clash(Limit.PUZZLE_IS_LOST)
        if self.tricky and self.loops not in (None, 1):
            return Clash(Limit.PUZZLE_HAS_ONE_LOOP)
        if self.winning and survived is not None and (self.loops or 0) > survived:
            return Clash(Limit.LOOPS_OF_A_WIN, 0, survived)
        for bound in self._bounds_on_turned():
            if self.turned and (self.turned.start > bound.high or self.turned.stop <= bound.low):
                return bound
        return None

    def _bounds_on_turned(self) -> list[Clash]:
        row = self.rules.row
        # Two kings that clash; or four kings, and the one card more that a second chance gives.
        fewest = 2 if row.colours and not row.reuses else 5 if row.second_chance else 4
        bounds = [Clash(Limit.TURNED_BY_THE_RULES, fewest, 52)]
        if self.winning:
            bounds.append(Clash(Limit.TURNED_BY_A_WIN, 52, 52))
        if self.tricky:
            bounds.append(Clash(Limit.TURNED_BY_A_PUZZLE, fewest, 51))
        if self.loops == 0 and not row.colours:
            bounds.append(Clash(Limit.TURNED_WITH_LOOPS, 52, 52))
        if self.loops and row.loops_survived is not None:  # each loop left keeps a card face down
            most = 52 - self.loops + row.loops_survived
            bounds.append(Clash(Limit.TURNED_WITH_LOOPS, fewest, most))
        return bounds
