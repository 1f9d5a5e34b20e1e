"""The ways in which an unlabelled list of 52 cards can mean a deal."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from clockreplay.game.cards import Card
from clockreplay.game.deal import CENTRE, HOURS, PILES, Deal, Piles

# Also a value of the option, but no way to arrange 52 cards: a game, in the order turned.
TURNED = "turned"

Seats = tuple[int, ...]  # the piles, in the order in which they are dealt to

CLOCKWISE: Seats = tuple(PILES)
OTHER_SEATS: dict[str, Seats] = {
    "starting with the centre": (CENTRE, *HOURS),
    "starting with 12 o'clock": (12, *range(1, 12), CENTRE),
    "going anticlockwise": (*reversed(HOURS), CENTRE),
}


class Dealing(NamedTuple):
    """Describe one way to deal a list of cards into piles."""

    from_last: bool
    in_fours: bool
    later_on_top: bool
    seats: Seats = CLOCKWISE

    def arrange(self, cards: Sequence[Card]) -> Deal:
        return Deal(self.piles(cards))

    def piles(self, cards: Sequence[Card]) -> Piles:
        return tuple([pick(cards) for pick in _pickers(self)])

    @property
    def places(self) -> list[range]:
        """Return where the cards of each pile stand in the list, top card first."""
        every = range(51, -1, -1) if self.from_last else range(52)
        seats = map(self.seats.index, PILES)
        laid = [every[4 * n : 4 * n + 4] if self.in_fours else every[n::13] for n in seats]
        return [places[::-1] for places in laid] if self.later_on_top else laid

    @property
    def order(self) -> "Order | None":
        """Return the value of `--order` that deals so, if there is one."""
        return next((order for order in Order if order.dealing == self), None)

    @property
    def meaning(self) -> str:
        first = "last" if self.from_last else "first"
        if self.in_fours:
            end = "bottom" if self.later_on_top else "top"
            said = f"four cards to each pile in turn, {end} card first"
            said = f"from the last card, {said}" if self.from_last else said
        else:
            which = "earlier" if self.from_last else "later"
            where = "on top" if self.later_on_top else "underneath"
            said = f"{first} card to pile 1 and on round the clock, {which} cards {where}"
        but = (f", but {words}" for words, seats in OTHER_SEATS.items() if seats == self.seats)
        return said + "".join(but)


class Order(StrEnum):
    """Name the six ways of dealing that `--order` offers."""

    DEALT = "dealt"
    DEALT_UNDER = "dealt-under"
    UVA = "uva"
    UVA_UNDER = "uva-under"
    PILES = "piles"
    PILES_UP = "piles-up"

    @property
    def dealing(self) -> Dealing:
        return _DEALINGS[self]

    @property
    def meaning(self) -> str:
        return self.dealing.meaning

    def arrange(self, cards: Sequence[Card]) -> Deal:
        return _DEALINGS[self].arrange(cards)

    def listing(self, deal: Deal) -> list[Card]:
        """Return the list of cards that `arrange` would turn into this deal."""
        return list(_lister(self)([card for pile in deal.piles for card in pile]))


_DEALINGS = {
    Order.DEALT: Dealing(from_last=False, in_fours=False, later_on_top=True),
    Order.DEALT_UNDER: Dealing(from_last=False, in_fours=False, later_on_top=False),
    Order.UVA: Dealing(from_last=True, in_fours=False, later_on_top=True),
    Order.UVA_UNDER: Dealing(from_last=True, in_fours=False, later_on_top=False),
    Order.PILES: Dealing(from_last=False, in_fours=True, later_on_top=False),
    Order.PILES_UP: Dealing(from_last=False, in_fours=True, later_on_top=True),
}
EVERY_ORDER = (*_DEALINGS.values(), Dealing(True, True, False), Dealing(True, True, True))


def other_dealings(order: Order, in_piles: bool, reseat: bool = True) -> Iterator[Dealing]:
    """Yield the other ways in which a program may have dealt these cards, the likeliest first.

    Cards that are already `in_piles` can only be taken from the other end of each pile. With
    `reseat`, the program may also call the piles by other numbers.
    """
    own = order.dealing
    others = [own._replace(later_on_top=not own.later_on_top)] if in_piles else EVERY_ORDER
    others = [dealing for dealing in others if dealing != own]
    yield from others
    for dealing in [own, *others] if reseat else ():
        yield from (dealing._replace(seats=seats) for seats in OTHER_SEATS.values())


@cache
def _pickers(dealing: Dealing) -> "list[itemgetter[tuple[int, ...]]]":
    return [itemgetter(*places) for places in dealing.places]


@cache
def _lister(order: Order) -> "itemgetter[tuple[int, ...]]":
    places = [place for pile in order.dealing.places for place in pile]
    return itemgetter(*map(places.index, range(52)))
