"""Where things lie on the page's table, which stretches to fit the screen.

`x` and `y` run from -1 to 1 across the table. `dx` and `dy` are nudges, in widths of a card.
"""

from typing import NamedTuple

from clockreplay.game.cards import Card
from clockreplay.game.deal import CENTRE, PILES
from clockreplay.game.position import Position

WASTE, HAND = "waste", "hand"
# From 12 to 3 o'clock: as round as five cards across and five down allow.
_QUARTER = ((0.0, 1.0), (0.48, 0.89), (0.95, 0.49), (1.0, 0.0))
_SHOWN_CORNER = 0.17  # face-up cards lie this far to the left, and face-down ones to the right
_THICKNESS = 0.028
_ON_TOP = 20


class Spot(NamedTuple):
    place: int | str
    dx: float
    dy: float
    layer: int
    depth: int  # from the top, among face-down cards; 0 if it is face up


def _centre(pile: int) -> tuple[float, float]:
    x, y = (0.0, 0.0) if pile == CENTRE else _QUARTER[min(pile % 6, -pile % 6)]
    return x if pile < 6 else -x, y if 3 < pile < 9 else -y


CENTRES: dict[int | str, tuple[float, float]] = {pile: _centre(pile) for pile in PILES}
CENTRES |= {WASTE: (-1.0, 1.0), HAND: (1.0, 1.0)}


def spots(position: Position) -> dict[Card, Spot]:
    """Return where each card lies.

    A card that has just come lies on top, and slips under its pile with the next move.
    """
    placed = {}
    latest = position.last.card if position.last else None
    for pile, down, up in zip(PILES, position.down, position.up, strict=True):
        apart = _SHOWN_CORNER if down and up else 0
        for nth, card in enumerate(up):
            placed[card] = _stacked(
                pile, -apart, nth, len(up), _ON_TOP if card == latest else nth, 0
            )
        for depth, card in enumerate(down, 1):
            placed[card] = _stacked(pile, apart, len(down) - depth, len(down), 10 - depth, depth)
    for place, heap in ((WASTE, position.waste), (HAND, position.hand)):
        for depth, card in enumerate(heap):
            height = max(2 - depth, 0)
            placed[card] = _stacked(place, 0, height, 3, height + (depth < 3), 0)
    return placed


def _stacked(place: int | str, side: float, height: int, of: int, layer: int, depth: int) -> Spot:
    """Return a card's spot in a pile.

    Each card lies a little up and to the left of the one beneath, so a pile shows its size.
    """
    lift = (height - (of - 1) / 2) * _THICKNESS
    return Spot(place, round(side - lift, 3), round(-lift, 3), layer, depth)
