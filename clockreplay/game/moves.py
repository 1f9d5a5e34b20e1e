"""Moves and results, as the engine makes them."""

from enum import StrEnum
from typing import Final, Literal, NamedTuple

from clockreplay.game.cards import Card

WASTE: Final = "waste"
Place = int | Literal["waste"]


class Kind(StrEnum):
    TURN = "turn"
    CLOCKWISE = "clockwise"
    FIRST_REUSE = "first-reuse"
    SECOND_REUSE = "second-reuse"
    TAKE = "take"
    SWAP = "swap"


TURNS = (Kind.TURN, Kind.CLOCKWISE)
REUSE_KINDS = (Kind.FIRST_REUSE, Kind.SECOND_REUSE)


class Reason(StrEnum):
    COMPLETE = "complete"
    FOURTH_KING = "fourth-king"
    COLOUR_CLASH = "colour-clash"
    WASTE_LEFT = "waste-left"


class Move(NamedTuple):
    """Files call `source` and `target` "from" and "to"."""

    n: int
    kind: Kind
    card: Card
    source: Place
    target: Place


class Result(NamedTuple):
    won: bool
    reason: Reason
    turned: int
    last: Card
