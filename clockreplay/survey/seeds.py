"""Playing through ranges of seeds: to find those that match, or to count how they end."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple, TypeVar

from clockreplay.game.dealer import MAX_SEED
from clockreplay.game.rules import Rules
from clockreplay.survey.filters import Filters
from clockreplay.survey.odds import Stats
from clockreplay.survey.players import Player
from clockreplay.workers import cores, in_order

_Result = TypeVar("_Result")

_FIRST_TASK = 4096
_TASKS_DONE_ALONE = 4  # most searches are over by then, and never pay for starting threads
_FINDS_AT_ONCE = 8192
_FINDS_WAITING = 300_000  # among all the tasks that run ahead, however many jobs there are


class Finds(NamedTuple):
    """Hold some matching seeds. Nothing below `resume` is left to look at."""

    seeds: Sequence[int]
    resume: int


def search(
    player: Player, filters: Filters, start: int, count: int, limit: int, jobs: int | None = None
) -> Generator[Finds, None, None]:
    """Yield the first `count` matches among `limit` seeds, a few at a time. Seeds never wrap."""
    jobs, share_matching = _jobs(player, jobs), 1.0

    def largest() -> int:
        return min(player.task_size(filters), int(_FINDS_WAITING / 2 / jobs / share_matching) + 1)

    tasks = _tasks(start, min(start + limit, MAX_SEED + 1), largest)
    for seeds, matches in _play_all(partial(player.matches, filters), tasks, jobs):
        share_matching = (len(matches) + 1) / len(seeds)
        for first in range(0, len(matches), _FINDS_AT_ONCE):
            found = matches[first : first + min(count, _FINDS_AT_ONCE)]
            count -= len(found)
            yield Finds(found, found[-1] + 1)
            if not count:
                return
        yield Finds([], seeds.stop)


def running_stats(
    player: Player, rules: Rules, start: int, games: int, jobs: int | None = None
) -> Generator[Stats, None, None]:
    """Yield the totals so far, again and again. The last covers every game."""
    wins, turned = 0, Counter[int]()
    tasks = _tasks(start, start + games, partial(player.task_size, Filters(rules)))
    results = _play_all(partial(player.tally, rules), tasks, _jobs(player, jobs))
    for seeds, (more_wins, more_turned) in results:
        wins += more_wins
        turned += Counter(dict(enumerate(more_turned)))
        yield Stats(rules, start, seeds.stop - start, wins, dict(sorted(turned.items())))


def _play_all(
    work: Callable[[range], _Result], tasks: Iterator[range], jobs: int
) -> Iterator[tuple[range, _Result]]:
    yield from in_order(work, islice(tasks, _TASKS_DONE_ALONE), 1)
    yield from in_order(work, tasks, jobs)


def _jobs(player: Player, asked: int | None) -> int:
    return min(asked or cores(), cores()) if player.shares_work else 1


def _tasks(start: int, stop: int, largest: Callable[[], int]) -> Iterator[range]:
    """Cut the seeds into tasks, small at first, so that an easy question is answered at once."""
    size = min(_FIRST_TASK, largest())
    while start < stop:
        yield range(start, min(start + size, stop))
        start, size = start + size, min(2 * size, largest())
