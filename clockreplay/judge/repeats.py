"""Notice a program that seeds its shuffle from the clock, and so has one deal for each second.

That is no fault, so such a deal counts once. A deal that comes again later counts every time.
"""

from collections import deque
from collections.abc import Hashable, Iterable, Sequence
from itertools import islice, pairwise

from clockreplay.game.transcript import Transcript
from clockreplay.judge.run import Run

_MOVES_THAT_SHOW_A_SHUFFLE = 8  # two shuffles all but never open with so many cards alike
_GAMES_LOOKED_AT, _FEWEST_RUNS_ALIKE = 40, 21


class Repeats:
    """Count the games that only repeat one of the last two. `runs` has the run of each game."""

    def __init__(self, runs: Iterable[Run]) -> None:
        self._seldom_changes = _seldom_changes(list(islice(runs, _GAMES_LOOKED_AT)))
        self._latest = deque[tuple[Hashable, float]](maxlen=2)  # each with the end of its run
        self._within_a_second, self._came_again_later = 0, False

    @property
    def by_the_clock(self) -> int:
        return 0 if self._came_again_later else self._within_a_second

    def note(self, record: Transcript, run: Run) -> bool:
        """Take note of a game, and tell whether it repeats one of the second before."""
        # Where little is printed, as in `You lose`, two games may be alike by chance.
        shows_its_shuffle = (
            not record.dealless or len(record.moves or ()) >= _MOVES_THAT_SHOW_A_SHUFFLE
        )
        if not (shows_its_shuffle or self._seldom_changes):
            return False
        game = record.deal, record.dealless and record.result and record.result[1:]
        ended = next((ended for other, ended in self._latest if other == game), None)
        if ended is None:
            self._latest.append((game, run.ended))
            return False
        is_soon = run.started < ended + 1
        self._within_a_second += is_soon
        self._came_again_later |= not is_soon
        return is_soon

    def after_a_wait(self) -> None:
        """Note that the next runs are a second apart, so that chance alone may make them alike."""
        self._seldom_changes = False


def _seldom_changes(runs: Sequence[Run]) -> bool:
    """Tell whether runs print the same for so long that only the clock can be their seed."""
    changes = sum(one.output != other.output for one, other in pairwise(runs))
    return len({run.started for run in runs}) >= _FEWEST_RUNS_ALIKE and changes <= 1
