"""The six ways in which an unlabelled list of 52 cards can mean a deal."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from operator import itemgetter

from clockreplay.game.cards import Card
from clockreplay.game.deal import Deal

# Also a value of the option, but no way to arrange 52 cards: a game, in the order turned.
TURNED = "turned"


class Order(StrEnum):
    DEALT = "dealt"
    DEALT_UNDER = "dealt-under"
    UVA = "uva"
    UVA_UNDER = "uva-under"
    PILES = "piles"
    PILES_UP = "piles-up"

    def arrange(self, cards: Sequence[Card]) -> Deal:
        return Deal([pick(cards) for pick in _pickers(self)])

    def listing(self, deal: Deal) -> list[Card]:
        """Return the list of cards that `arrange` would turn into this deal."""
        placed = {
            place: card
            for places, pile in zip(_places(self), deal.piles, strict=True)
            for place, card in zip(places, pile, strict=True)
        }
        return [placed[place] for place in range(52)]

    @property
    def meaning(self) -> str:
        return _MEANINGS[self]


_MEANINGS = {
    Order.DEALT: "first card to pile 1 and on round the clock, later cards on top",
    Order.DEALT_UNDER: "first card to pile 1 and on round the clock, later cards underneath",
    Order.UVA: "last card to pile 1 and on round the clock, earlier cards on top",
    Order.UVA_UNDER: "last card to pile 1 and on round the clock, earlier cards underneath",
    Order.PILES: "four cards to each pile in turn, top card first",
    Order.PILES_UP: "four cards to each pile in turn, bottom card first",
}


@cache
def _places(order: Order) -> list[range]:
    """Return where the cards of each pile stand in the list, top card first."""
    every = range(52)
    if order in (Order.UVA, Order.UVA_UNDER):
        every = every[::-1]
    if order in (Order.PILES, Order.PILES_UP):
        as_laid = [every[start : start + 4] for start in range(0, 52, 4)]
    else:
        as_laid = [every[start::13] for start in range(13)]
    later_on_top = order in (Order.DEALT, Order.UVA, Order.PILES_UP)
    return [places[::-1] if later_on_top else places for places in as_laid]


@cache
def _pickers(order: Order) -> "list[itemgetter[tuple[int, ...]]]":
    return [itemgetter(*places) for places in _places(order)]
