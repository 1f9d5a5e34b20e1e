"""A survey by the engine, one game at a time. It is slow, but it plays any rule set."""

from clockreplay.analysis.solve import solve
from clockreplay.analysis.survey.filters import Filters
from clockreplay.game.deal import Deal
from clockreplay.game.engine import play
from clockreplay.game.rules import Rules


def task_size(filters: Filters) -> int:
    return 500


def tally(rules: Rules, seeds: range) -> tuple[int, list[int]]:
    """The wins, and the number of games by cards turned."""
    wins, games = 0, [0] * 53
    for seed in seeds:
        result = play(Deal.from_seed(seed), rules).result
        wins += result.won
        games[result.turned] += 1
    return wins, games


def matches(filters: Filters, seeds: range) -> list[int]:
    return [seed for seed in seeds if filters.passes(solve(Deal.from_seed(seed), filters.rules))]
