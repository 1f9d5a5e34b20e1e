"""A deal: 13 piles of 4 face-down cards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

from clockreplay.errors import InputError
from clockreplay.game.cards import PACK, Card
from clockreplay.game.dealer import shuffle
from clockreplay.phrases import plural, series, shorten

CENTRE = 13
HOURS = range(1, CENTRE)
PILES = range(1, CENTRE + 1)

Piles = tuple[tuple[Card, ...], ...]

_WHOLE_PACK = frozenset(PACK)
ONE_OF_EACH = "A deal holds each of the 52 cards once."


@dataclass(frozen=True, init=False)
class Deal:
    """Piles 1 to 13 in order, each top card first. It is always one whole pack."""

    piles: Piles

    def __init__(self, piles: Iterable[Iterable[Card]]) -> None:
        object.__setattr__(self, "piles", tuple(map(tuple, piles)))
        if len(self.piles) != len(PILES):
            raise InputError(f"found {plural(len(self.piles), 'pile')}", "A deal has 13.")
        for number, pile in enumerate(self.piles, 1):
            require_four(number, len(pile))
        if frozenset(chain.from_iterable(self.piles)) != _WHOLE_PACK:
            placed = [(card, number) for number in PILES for card in self.pile(number)]
            raise InputError(wrong_cards(placed, "pile"), ONE_OF_EACH)

    @classmethod
    def from_seed(cls, seed: int) -> "Deal":
        return cls.from_deck(shuffle(seed))

    @classmethod
    def from_deck(cls, deck: Sequence[Card]) -> "Deal":
        """Deal round the clock: card k goes to pile k mod 13 + 1, later cards on top."""
        return cls([deck[start::13][::-1] for start in range(13)])

    @property
    def deck(self) -> tuple[Card, ...]:
        """The cards in dealing order."""
        return tuple(pile[depth] for depth in (3, 2, 1, 0) for pile in self.piles)

    def pile(self, number: int) -> tuple[Card, ...]:
        if number not in PILES:
            raise InputError(f"there is no pile {number}", "Piles run from 1 to 13.")
        return self.piles[number - 1]

    def exchange(self, one: Card, other: Card) -> "Deal":
        partner = {one: other, other: one}
        return Deal([partner.get(card, card) for card in pile] for pile in self.piles)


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
    """A pile's number, from any kind of integer or from its digits."""
    digits = str(number).strip()
    if digits.isdecimal() and len(digits) <= 2 and int(digits) in PILES:
        return int(digits)
    raise InputError(f"there is no pile {shorten(digits, 20)}", "Piles run from 1 to 13.")
