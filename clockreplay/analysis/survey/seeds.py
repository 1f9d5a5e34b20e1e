"""Playing through ranges of seeds: to find those that match, or to count how they end."""

from collections import Counter
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from typing import NamedTuple

from clockreplay.analysis.odds import wilson_interval, win_chance
from clockreplay.analysis.survey.batch import scan
from clockreplay.analysis.survey.filters import Filters
from clockreplay.analysis.survey.workers import in_order
from clockreplay.errors import InputError
from clockreplay.game.dealer import MAX_SEED
from clockreplay.game.rules import Rules

_FIRST_TASK = 4096
_FINDS_AT_ONCE = 4096


class Finds(NamedTuple):
    """Some matching seeds. Nothing below `resume` is left to look at."""

    seeds: list[int]
    resume: int


@dataclass(frozen=True)
class Stats:
    rules: Rules
    start: int
    games: int
    wins: int
    turned: dict[int, int]

    @cached_property
    def exact(self) -> Fraction:
        return win_chance(self.rules)

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.wins, self.games)


def search(
    filters: Filters, start: int, count: int, limit: int, jobs: int | None = None
) -> Generator[Finds, None, None]:
    """The first `count` matches among `limit` seeds, a few at a time. Seeds never wrap."""
    tasks = _tasks(start, min(start + limit, MAX_SEED + 1), scan.task_size(filters))
    for seeds, matches in in_order(partial(scan.matches, filters), tasks, jobs):
        for first in range(0, len(matches), _FINDS_AT_ONCE):
            found = matches[first : first + min(count, _FINDS_AT_ONCE)].tolist()
            count -= len(found)
            yield Finds(found, found[-1] + 1)
            if not count:
                return
        yield Finds([], seeds.stop)


def running_stats(
    rules: Rules, start: int, games: int, jobs: int | None = None
) -> Generator[Stats, None, None]:
    """The totals so far, again and again. The last covers every game."""
    if start + games - 1 > MAX_SEED:
        raise InputError(
            f"{games:,} games from seed {start} would pass the last seed, {MAX_SEED}",
            f"Lower --start, or play at most --games {MAX_SEED - start + 1}.",
        )
    wins, turned = 0, Counter[int]()
    tasks = _tasks(start, start + games, scan.task_size(Filters(rules)))
    for seeds, (more_wins, more_turned) in in_order(partial(scan.tally, rules), tasks, jobs):
        wins += more_wins
        turned += Counter(dict(enumerate(more_turned)))
        yield Stats(rules, start, seeds.stop - start, wins, dict(sorted(turned.items())))


def _tasks(start: int, stop: int, largest: int) -> Iterator[range]:
    """Small at first, so that an easy question is answered at once."""
    size = _FIRST_TASK
    while start < stop:
        yield range(start, min(start + size, stop))
        start, size = start + size, min(2 * size, largest)
