"""Where things lie on the table. The origin is the middle of the clock, and y runs down."""

from collections.abc import Iterator
from math import cos, pi, sin
from typing import NamedTuple

from clockreplay.game.cards import Card
from clockreplay.game.deal import CENTRE, PILES
from clockreplay.game.position import Position

WIDTH, HEIGHT = 1040, 980
CARD_WIDTH, CARD_HEIGHT = 76, 106
DIAL_RADIUS, NUMERAL_RADIUS = 280, 234
WASTE_CENTRE, HAND_CENTRE = (-428, 412), (428, 412)

_FAN_STEP = 34  # leaves each card's corner in view
_TUCK = 12  # face-up cards show from under the pile
_HEAP_SHOWN = 3
# From 12 to 3 o'clock. Fans are wider than tall, so those between stand a little further out.
_QUARTER = ((0, 402), (228, 350), (372, 186), (402, 0))


class Placement(NamedTuple):
    x: int
    y: int
    layer: int
    face_up: bool


def on_dial(hour: float, radius: float) -> tuple[float, float]:
    return radius * sin(hour * pi / 6), -radius * cos(hour * pi / 6)


def pile_centre(pile: int) -> tuple[int, int]:
    if pile == CENTRE:
        return 0, 0
    x, y = _QUARTER[min(pile % 6, -pile % 6)]
    return x if pile < 6 else -x, y if 3 < pile < 9 else -y


def spots(position: Position) -> dict[Card, Placement]:
    """Place every card, lowest layer first. A pile fans out to the right, from bottom to top."""
    placed: list[tuple[Card, Placement]] = []
    for pile, down, up in zip(PILES, position.down, position.up, strict=True):
        x, y = pile_centre(pile)
        cards = (*down, *up)[::-1]
        left = x - (len(cards) - 1) * _FAN_STEP // 2
        for layer, card in enumerate(cards):
            face_up = card in up
            lift = _TUCK // 2 if face_up else -_TUCK // 2
            placed.append((card, Placement(left + layer * _FAN_STEP, y + lift, layer, face_up)))
    placed += [*_heap(position.waste, *WASTE_CENTRE), *_heap(position.hand, *HAND_CENTRE)]
    return dict(sorted(placed, key=lambda pair: pair[1].layer))


def _heap(cards: tuple[Card, ...], x: int, y: int) -> Iterator[tuple[Card, Placement]]:
    for depth, card in enumerate(cards):
        shift = 1 - min(depth, _HEAP_SHOWN - 1)
        yield card, Placement(x + shift * _FAN_STEP, y, max(_HEAP_SHOWN - depth, 0), True)
