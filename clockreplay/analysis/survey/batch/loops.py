"""Loops, for many seeds at once. They take only the first 12 draws, the hours' bottom cards."""

import numpy as np

from clockreplay.analysis.survey.batch.shuffle import Bytes, Seeds, Shuffles, ranks

# The first k hours hold a loop of their own with chance k/13, so half of all deals lose early.
_EARLY_HOURS = 7


def with_loops(seeds: Seeds, loops: range) -> Seeds:
    """The seeds whose number of loops is in the range."""
    shuffles = Shuffles(seeds)
    if loops.stop == 1:
        shuffles.keep(_count_loops(shuffles, _EARLY_HOURS) == 0)
    counts = _count_loops(shuffles, 12)
    return shuffles.seeds.take(np.flatnonzero((counts >= loops.start) & (counts < loops.stop)))


def _count_loops(shuffles: Shuffles, hours: int) -> Bytes:
    """Take the hours away one by one, joining up the arrows that ran through each."""
    arrows = ranks(shuffles.cards(hours))
    loops = np.zeros(arrows.shape[1], np.uint8)
    for hour in range(hours, 0, -1):
        onward, earlier = arrows[hour - 1], arrows[: hour - 1]
        onward -= hour
        loops += (onward == 0).view(np.uint8)
        detour = (earlier == hour).view(np.uint8)
        detour *= onward
        earlier += detour
    return loops
