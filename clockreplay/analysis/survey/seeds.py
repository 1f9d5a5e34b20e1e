"""Playing through ranges of seeds: to find those that match, or to count how they end."""

from collections import Counter
from collections.abc import Generator, Iterator
from functools import partial
from typing import NamedTuple

from clockreplay.analysis.odds import Stats
from clockreplay.analysis.survey import plain
from clockreplay.analysis.survey.batch import scan
from clockreplay.analysis.survey.filters import Filters
from clockreplay.analysis.survey.workers import in_order
from clockreplay.game.dealer import MAX_SEED
from clockreplay.game.rules import Rules

_FIRST_TASK = 4096
_FINDS_AT_ONCE = 4096


class Finds(NamedTuple):
    """Some matching seeds. Nothing below `resume` is left to look at."""

    seeds: list[int]
    resume: int


def search(
    filters: Filters, start: int, count: int, limit: int, jobs: int | None = None
) -> Generator[Finds, None, None]:
    """The first `count` matches among `limit` seeds, a few at a time. Seeds never wrap."""
    player = scan if scan.knows(filters.rules) else plain
    tasks = _tasks(start, min(start + limit, MAX_SEED + 1), player.task_size(filters))
    for seeds, matches in in_order(partial(player.matches, filters), tasks, jobs):
        for first in range(0, len(matches), _FINDS_AT_ONCE):
            found = matches[first : first + min(count, _FINDS_AT_ONCE)]
            count -= len(found)
            yield Finds(found, found[-1] + 1)
            if not count:
                return
        yield Finds([], seeds.stop)


def running_stats(
    rules: Rules, start: int, games: int, jobs: int | None = None
) -> Generator[Stats, None, None]:
    """The totals so far, again and again. The last covers every game."""
    player = scan if scan.knows(rules) else plain
    wins, turned = 0, Counter[int]()
    tasks = _tasks(start, start + games, player.task_size(Filters(rules)))
    for seeds, (more_wins, more_turned) in in_order(partial(player.tally, rules), tasks, jobs):
        wins += more_wins
        turned += Counter(dict(enumerate(more_turned)))
        yield Stats(rules, start, seeds.stop - start, wins, dict(sorted(turned.items())))


def _tasks(start: int, stop: int, largest: int) -> Iterator[range]:
    """Small at first, so that an easy question is answered at once."""
    size = min(_FIRST_TASK, largest)
    while start < stop:
        yield range(start, min(start + size, stop))
        start, size = start + size, min(2 * size, largest)
