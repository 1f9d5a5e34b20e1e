"""Moves and results, as the engine makes them."""

from enum import StrEnum
from typing import Final, Literal, NamedTuple

from clockreplay.game.cards import Card

WASTE: Final = "waste"
Place = int | Literal["waste"]


class Kind(StrEnum):
    """Name what a move does. Files hold these values, so they never change."""

    TURN = "turn"
    CLOCKWISE = "clockwise"
    FIRST_REUSE = "first-reuse"
    SECOND_REUSE = "second-reuse"
    TAKE = "take"
    SWAP = "swap"
    RESTART = "restart"


TURNS = (Kind.TURN, Kind.CLOCKWISE, Kind.RESTART)  # each takes the top card of a pile
CHOICES = (Kind.TAKE, Kind.RESTART)  # the moves whose pile the player names
# Two reuses always empty the waste, so rules that allow a third never come to it.
REUSE_KINDS = (Kind.FIRST_REUSE, Kind.SECOND_REUSE)


class Reason(StrEnum):
    """Name why a game ended. Files hold these values, so they never change."""

    COMPLETE = "complete"
    FOURTH_KING = "fourth-king"
    COLOUR_CLASH = "colour-clash"
    WASTE_LEFT = "waste-left"
    EMPTY_PILE = "empty-pile"


class Move(NamedTuple):
    """Describe one card going from one place to another.

    `n` counts from 1, and `kind` is a string such as "turn". `source` and `target` are each a
    pile from 1 to 13, or "waste". Files call them "from" and "to".
    """

    n: int
    kind: Kind
    card: Card
    source: Place
    target: Place


class Result(NamedTuple):
    """Say how a game ended.

    `reason` is a string such as "fourth-king", `turned` is 52 less the cards still face down,
    and `last` is the card of the last move.
    """

    won: bool
    reason: Reason
    turned: int
    last: Card
