"""Two tail probabilities, which are all that is needed from a statistics library."""

from bisect import bisect_left
from math import erfc, exp, lgamma, log, log1p, sqrt

_LARGEST_VARIANCE_SUMMED = 1e7  # past this the normal curve is right to within 1%
_NEGLIGIBLE = 1e-17


def binomial_test(wins: int, games: int, chance: float) -> float:
    """Return the chance of any number of wins that is no likelier than this one."""
    mean, variance = games * chance, games * chance * (1 - chance)
    if variance > _LARGEST_VARIANCE_SUMMED:
        return erfc(max(abs(wins - mean) - 0.5, 0) / sqrt(2 * variance))
    mode = min(int((games + 1) * chance), games)
    level = _log_chance(wins, games, chance) + 1e-7

    def is_likelier(count: int) -> bool:
        return _log_chance(count, games, chance) > level

    if not is_likelier(mode):
        return 1.0
    low = bisect_left(range(mode), True, key=is_likelier) - 1
    high = mode + bisect_left(range(mode, games + 1), True, key=lambda n: not is_likelier(n))
    tails = (range(low, -1, -1), range(high, games + 1))
    return min(sum(_sum_outwards(counts, games, chance) for counts in tails), 1.0)


def _sum_outwards(counts: range, games: int, chance: float) -> float:
    total = 0.0
    for count in counts:
        total += (term := exp(_log_chance(count, games, chance)))
        if term <= total * _NEGLIGIBLE:
            break
    return total


def _log_chance(wins: int, games: int, chance: float) -> float:
    losses = games - wins
    if losses > 1e7:  # Stirling's form, since two such factorials would cancel to noise
        falling = wins * log(games) - (losses + 0.5) * log1p(-wins / games) - wins
    else:
        falling = lgamma(games + 1) - lgamma(losses + 1)
    return falling - lgamma(wins + 1) + wins * log(chance) + losses * log1p(-chance)


def chi_square_tail(statistic: float, freedom: int) -> float:
    """Return the chance of so large a statistic.

    For whole degrees of freedom it is a finite sum.
    """
    if statistic <= 0:
        return 1.0
    half, odd = statistic / 2, freedom % 2
    powers = (step + odd / 2 for step in range(freedom // 2))
    terms = (exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(sum(terms) + (erfc(sqrt(half)) if odd else 0), 1.0)
