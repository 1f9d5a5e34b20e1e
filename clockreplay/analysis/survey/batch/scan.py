"""One task of a survey: a range of seeds, cut into chunks that fit the cache."""

from collections.abc import Iterator
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from clockreplay.analysis.survey.batch.games import play_many
from clockreplay.analysis.survey.batch.loops import with_loops
from clockreplay.analysis.survey.batch.shuffle import Seeds
from clockreplay.analysis.survey.filters import Filters
from clockreplay.game.rules import Rules

_CHUNK = 49_152

_Seeds = TypeVar("_Seeds", range, Seeds)

# Once glibc has freed one large block, it keeps smaller ones for reuse instead of asking the
# kernel for fresh pages for every temporary array. That is worth a third of the running time.
np.empty(30 << 20, np.uint8)


def knows(rules: Rules) -> bool:
    return rules.row.reuses <= 2


def task_size(filters: Filters) -> int:
    """Seeds enough for some tens of milliseconds, so that Ctrl-C is soon obeyed."""
    return _CHUNK * (16 if _loops_needed(filters) else 4)


def tally(rules: Rules, seeds: range) -> tuple[int, list[int]]:
    """The wins, and the number of games by cards turned."""
    wins, games = 0, np.zeros(53, np.int64)
    for chunk in _chunks(seeds):
        won, turned = play_many(_as_array(chunk), rules)
        wins += int(np.count_nonzero(won))
        games += np.bincount(turned, minlength=53)
    return wins, games.tolist()


def matches(filters: Filters, seeds: range) -> list[int]:
    """The cheap test comes first: loops take 12 draws, and a game takes all 51 and its play."""
    if loops := _loops_needed(filters):
        chunks = map(_as_array, _chunks(seeds))
        found = np.concatenate([with_loops(chunk, loops) for chunk in chunks])
    else:
        found = _as_array(seeds)
    row = filters.rules.row
    decided = not (filters.winning and (row.colours or row.second_chance))
    if len(found) and (filters.turned or filters.tricky or not decided):
        found = found[np.concatenate([_pass(filters, c) for c in _chunks(found)])]
    return list(found.tolist())


def _loops_needed(filters: Filters) -> range | None:
    if filters.tricky:
        return range(1, 2)
    if filters.loops is not None:
        return range(filters.loops, filters.loops + 1)
    most = filters.rules.row.loops_survived
    must_win = filters.winning or (filters.turned and filters.turned.start == 52)
    return range(most + 1) if must_win and most is not None else None


def _pass(filters: Filters, seeds: Seeds) -> NDArray[np.bool_]:
    won, turned = play_many(seeds, filters.rules)
    keep = won if filters.winning else ~won if filters.tricky else np.ones_like(won)
    if filters.turned:
        keep &= (turned >= filters.turned.start) & (turned < filters.turned.stop)
    return keep


def _as_array(seeds: range) -> Seeds:
    array = np.arange(len(seeds), dtype=np.uint64)
    array += np.uint64(seeds.start)
    return array


def _chunks(seeds: _Seeds) -> Iterator[_Seeds]:
    """Of even size, since a small last chunk costs as many calls as a full one."""
    size = -(-len(seeds) // -(-len(seeds) // _CHUNK))
    return (seeds[start : start + size] for start in range(0, len(seeds), size))
