"""A deal: 13 piles of 4 face-down cards."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import SupportsIndex, TypeVar

from clockreplay.errors import InputError, wrong_type
from clockreplay.game.cards import PACK, Card, as_card
from clockreplay.game.dealer import shuffle
from clockreplay.game.notebook import DrawsItself
from clockreplay.phrases import plural, series, shorten

CENTRE = 13
HOURS = range(1, CENTRE)
PILES = range(1, CENTRE + 1)

Piles = tuple[tuple[Card, ...], ...]

_Item = TypeVar("_Item")

_WHOLE_PACK = frozenset(PACK)
ONE_OF_EACH = "A deal holds each of the 52 cards once."


@dataclass(frozen=True, init=False)
class Deal(DrawsItself):
    """Hold the cards as they lie before play: 13 piles of four, which make one whole pack.

    `Deal(piles)` takes piles 1 to 13 in order, each top card first. A card may be a `Card` or a
    name such as "TS", and a pile may be one string of names. Anything else raises `InputError`.
    """

    piles: Piles

    def __init__(self, piles: Iterable[Iterable[Card | str]]) -> None:
        given = tuple(_listed(piles, "a list of piles"))
        is_ready = set(map(type, given)) == {tuple} and set(map(type, chain(*given))) == {Card}
        object.__setattr__(self, "piles", given if is_ready else tuple(map(_cards, given)))
        if len(self.piles) != len(PILES):
            raise InputError(f"found {plural(len(self.piles), 'pile')}", "A deal has 13.")
        if set(map(len, self.piles)) != {4}:
            for number, pile in enumerate(self.piles, 1):
                require_four(number, len(pile))
        if frozenset(chain.from_iterable(self.piles)) != _WHOLE_PACK:
            placed = [(card, number) for number in PILES for card in self.pile(number)]
            raise InputError(wrong_cards(placed, "pile"), ONE_OF_EACH)

    @classmethod
    def from_seed(cls, seed: SupportsIndex) -> "Deal":
        """Return the deal that a whole number from 0 to 2^64 − 1 names, in every release."""
        return cls.from_deck(shuffle(seed))

    @classmethod
    def from_deck(cls, deck: Iterable[Card | str]) -> "Deal":
        """Deal 52 cards round the clock: the first to pile 1, and later cards on top."""
        cards = _cards(deck)
        if len(cards) != 52:
            raise InputError(f"found {plural(len(cards), 'card')}", ONE_OF_EACH)
        return cls([cards[start::13][::-1] for start in range(13)])

    @property
    def deck(self) -> tuple[Card, ...]:
        """Return the cards in dealing order."""
        return tuple(pile[depth] for depth in (3, 2, 1, 0) for pile in self.piles)

    def pile(self, number: int) -> tuple[Card, ...]:
        """Return the four cards of a pile from 1 to 13, top card first."""
        return self.piles[as_pile(number) - 1]

    def exchange(self, one: Card | str, other: Card | str) -> "Deal":
        """Return the deal in which these two cards have changed places."""
        one, other = as_card(one), as_card(other)
        partner = {one: other, other: one}
        return Deal([partner.get(card, card) for card in pile] for pile in self.piles)

    def __str__(self) -> str:
        return "\n".join(f"{n:>2}: {names}" for n, names in enumerate(self._names(), 1))

    def __repr__(self) -> str:
        return f"Deal({self._names()})"

    def _names(self) -> list[str]:
        return [" ".join(map(str, pile)) for pile in self.piles]


def unchecked_deal(piles: Piles) -> Deal:
    """Return a deal whose caller has made sure that it is a whole pack, in 13 piles of four."""
    deal = object.__new__(Deal)
    object.__setattr__(deal, "piles", piles)
    return deal


def deal_turning(turned: Iterable[Card], unturned: Iterable[Card] = ()) -> Deal:
    """Return the deal whose classic game turns these cards, in this order.

    If cards follow the fourth king, they go on from the lowest pile that has room. The `unturned`
    cards then fill what is left, from pile 1 on.
    """
    piles: dict[int, list[Card]] = {pile: [] for pile in PILES}
    pile = CENTRE
    for card in turned:
        if len(piles[pile]) == 4:
            pile = next(other for other in PILES if len(piles[other]) < 4)
        piles[pile].append(card)
        pile = card.rank
    spare = iter(unturned)
    return Deal([*cards, *islice(spare, 4 - len(cards))] for cards in piles.values())


def _cards(cards: Iterable[Card | str]) -> tuple[Card, ...]:
    named = cards.split() if isinstance(cards, str) else _listed(cards, "a list of cards")
    return tuple([card if type(card) is Card else as_card(card) for card in named])


def _listed(items: Iterable[_Item], wanted: str) -> Iterator[_Item]:
    try:
        return iter(items)
    except TypeError:
        raise wrong_type(items, wanted, "For a seed, use Deal.from_seed().") from None


def require_four(pile: int, size: int, line: int | None = None) -> None:
    if size != 4:
        raise InputError(f"pile {pile} has {plural(size, 'card')}", "Each pile has 4.", line=line)


def wrong_cards(placed: Iterable[tuple[Card, int]], noun: str) -> str:
    """Name the cards that are repeated or missing: `7H is in piles 3 and 9; 7D is missing`."""
    places: dict[Card, list[int]] = {}
    for card, place in placed:
        places.setdefault(card, []).append(place)
    repeats = [
        f"{card} is in {noun}s {series(where[:4])}"
        if len(set(where)) > 1
        else f"{card} is repeated in {noun} {where[0]}"
        for card, where in places.items()
        if len(where) > 1
    ]
    if len(repeats) > 4:
        repeats[3:] = [f"{len(repeats) - 3} more are repeated"]
    missing = [str(card) for card in PACK if card not in places]
    verb = "is" if len(missing) == 1 else "are"
    if len(missing) > 8:
        missing[6:] = [f"{len(missing) - 6} more"]
    return "; ".join(repeats + ([f"{series(missing)} {verb} missing"] if missing else []))


def as_pile(number: int | str) -> int:
    """Return a pile's number, from any kind of integer or from its digits."""
    digits = str(number).strip()
    if digits.isdecimal() and len(digits) <= 2 and int(digits) in PILES:
        return int(digits)
    raise InputError(f"there is no pile {shorten(digits, 20)}", "Piles run from 1 to 13.")
