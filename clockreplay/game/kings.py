"""Count the kings among some cards. The fourth ends a game, so they show where a log ends."""

from collections.abc import Collection, Iterable

from clockreplay.game.cards import KING
from clockreplay.game.record import Face, rank_of


def is_king(face: Face) -> bool:
    return rank_of(face) == KING


def count_kings(faces: Iterable[Face]) -> int:
    """Count each king as often as it is named. Give a set, to count the different ones."""
    return sum(map(is_king, faces))


def are_mostly_kings(faces: Collection[Face]) -> bool:
    """Tell the last cards of some games from the cards of their moves."""
    return 2 * count_kings(faces) > len(faces)
