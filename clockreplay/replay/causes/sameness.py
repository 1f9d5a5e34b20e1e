"""Notice answers that hardly depend on the game, such as a count that is always 44.

With enough mistakes, the model can imitate a program that plays no game at all. So such answers are
no evidence for any set of them, and the report states just the fact.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from clockreplay.replay.causes.model import Observed
from clockreplay.replay.causes.stages import FEWEST_GAMES

_NEARLY_ALL = 0.9
_CARDS_OF_A_REAL_LOG = 3


class Usual(NamedTuple):
    """Hold a value that so many `times` of all `games` give."""

    value: int
    times: int
    games: int


class Sameness(NamedTuple):
    """Hold whatever is the same in nearly every answer."""

    turned: Usual | None = None
    card: Usual | None = None  # as its place in the pack
    place: Usual | None = None  # of the card in the list, from 0

    @property
    def is_found(self) -> bool:
        return any(self)


def find_sameness(games: Sequence[Observed]) -> Sameness:
    named = [(game, game.last) for game in games if game.last is not None]
    return Sameness(
        _usual([game.turned for game in games if game.turned is not None]),
        _usual([last for _, last in named]),
        _usual([game.listing.index(last) for game, last in named if not game.record.dealless]),
    )


def _usual(values: Sequence[int]) -> Usual | None:
    if len(values) < FEWEST_GAMES:
        return None
    [(value, times)] = Counter(values).most_common(1)
    return Usual(value, times, len(values)) if times >= _NEARLY_ALL * len(values) else None


def have_real_logs(games: Sequence[Observed]) -> bool:
    """Tell whether most games show some moves, and not just one card, or one again and again."""
    return 2 * sum(len(set(game.log or ())) >= _CARDS_OF_A_REAL_LOG for game in games) > len(games)


def differ_at_all(games: Sequence[Observed]) -> bool:
    """Tell whether two games differ in their count, their last card or their first move."""
    return len({(game.turned, game.last, *(game.log or ())[:1]) for game in games}) > 1
