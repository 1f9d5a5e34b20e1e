"""Moves and results as a file states them: perhaps in part, and perhaps wrong."""

from typing import NamedTuple

from clockreplay.game.cards import Card
from clockreplay.game.moves import Kind, Place, Reason

# What a file says of a card: the card itself, or its rank alone.
Face = Card | int


class LoggedMove(NamedTuple):
    card: Face
    line: int
    n: int | None = None
    kind: Kind | None = None
    source: Place | None = None
    target: Place | None = None


class LoggedResult(NamedTuple):
    line: int
    won: bool | None = None
    reason: Reason | None = None
    turned: int | None = None
    last: Face | None = None


def rank_of(face: Face) -> int:
    return face if isinstance(face, int) else face.rank


def same_card(face: Face, card: Card, suited: bool = True) -> bool:
    """Suits count only if the log gives them and the deal's are real."""
    return face == card if suited and isinstance(face, Card) else rank_of(face) == card.rank
