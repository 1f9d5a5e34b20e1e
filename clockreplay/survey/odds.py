"""The exact odds, worked out as fractions. docs/odds.md proves each formula."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import comb, factorial, perm, sqrt
from statistics import NormalDist

from clockreplay.game.rules import Rules

# How many of the six colour patterns of a rank's four cards end in place, by the reuses allowed.
_PATTERNS_PLACED = {0: 2, 1: 4, 2: 6}


def win_chance(rules: Rules) -> Fraction | None:
    """Return the chance that `play` wins, or None for rules that have no proved formula."""
    row, all_turned = rules.row, turned_chance(52)
    if row.second_chance:
        return all_turned + sum(
            turned_chance(52 - left) * _fullest_pile(left) / left for left in range(1, 49)
        )
    if not row.colours:
        return all_turned
    if row.reuses in _PATTERNS_PLACED:
        return all_turned * Fraction(_PATTERNS_PLACED[row.reuses], comb(4, 2)) ** 13
    return None


def best_swap_chance() -> Fraction:
    """Return the chance of winning a second chance with the cards seen: at most one loop."""
    return turned_chance(52) + sum(
        comb(12, size)
        * factorial(size - 1)
        * Fraction(4**size, perm(52, size))
        * Fraction(4 + 3 * size, 52 - size)
        for size in range(1, 13)
    )


def turned_chance(turned: int) -> Fraction:
    """Return the chance that the fourth king is exactly this far into a shuffled pack."""
    return Fraction(comb(turned - 1, 3), comb(52, 4))


def turned_law(rules: Rules) -> dict[int, Fraction] | None:
    """Return the chance of each count of cards turned, if the fourth king always ends the game."""
    if rules.row.second_chance or (rules.row.colours and not rules.row.reuses):
        return None
    return {turned: turned_chance(turned) for turned in range(4, 53)}


def _fullest_pile(left: int) -> Fraction:
    """Return the mean size of the largest rank among `left` cards, none of them a king."""
    return sum(
        (1 - Fraction(_hands(left, most), comb(48, left)) for most in range(4)), start=Fraction()
    )


def _hands(size: int, most: int) -> int:
    """Count the hands of this size that hold at most `most` cards of each of 12 ranks."""
    ways = [1] + [0] * size
    for _ in range(12):
        ways = [
            sum(comb(4, taken) * ways[held - taken] for taken in range(min(most, held) + 1))
            for held in range(size + 1)
        ]
    return ways[size]


def wilson_interval(wins: int, games: int, each_side: float = 0.025) -> tuple[float, float]:
    """Return the Wilson score interval, 95% by default. It stays sound when wins are rare."""
    z = NormalDist().inv_cdf(1 - each_side)
    middle = (wins + z * z / 2) / (games + z * z)
    spread = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return (middle - spread if wins else 0.0, middle + spread if wins < games else 1.0)


@dataclass(frozen=True)
class Stats:
    """Hold how some games ended. Somebody else's have no `start`, and perhaps no `turned`."""

    rules: Rules
    start: int | None
    games: int
    wins: int
    turned: dict[int, int] | None

    @cached_property
    def odds(self) -> Fraction | None:
        return win_chance(self.rules)

    @property
    def exact(self) -> float | None:
        return None if self.odds is None else float(self.odds)

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.wins, self.games)
