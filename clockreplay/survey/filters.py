"""What a search asks of a game."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from clockreplay.game.engine import choice_point, play
from clockreplay.game.record import seeded
from clockreplay.game.rules import Rules
from clockreplay.game.solve import Solution, solve

DEFAULT_LIMIT = 10**9  # seeds that one search looks at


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
            and (not self.tricky or (bool(solution.winnable) and not result.won))
            and (not self.difficulty or Difficulty.of(solution) is self.difficulty)
        )

    def keep(self, seeds: Iterable[int]) -> list[int]:
        return [seed for seed in seeds if self.passes(solve(play(seeded(seed, self.rules))))]
