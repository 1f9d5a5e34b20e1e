"""Cards, and the pack in its standard order."""

from collections.abc import Iterable
from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.phrases import quote, shorten

RANKS = "A23456789TJQK"
SUITS = "CDHS"
KING = 13
UNSEEN = "XX"  # stands for a card that nobody saw
SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
SUIT_NAMES = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))
_SIGNS_TO_LETTERS = str.maketrans("♣♦♥♠", SUITS)
RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)


class _RankAndSuit(NamedTuple):
    rank: int
    suit: str


class Card(_RankAndSuit):
    """Represent a playing card, as a `rank` from 1 (ace) to 13 (king) and a `suit`: C, D, H or S.

    `str(card)` gives its name in files, such as "TS". Any other rank or suit raises `InputError`.
    """

    __slots__ = ()

    def __new__(cls, rank: int, suit: str) -> "Card":
        if rank not in range(1, KING + 1) or suit not in tuple(SUITS):
            raise InputError(
                f"{shorten(repr((rank, suit)), 40)} is not a card",
                'Give a rank from 1 (ace) to 13 (king) and one of "CDHS", or use Card.parse("AS").',
            )
        return super().__new__(cls, int(rank), suit)

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Return the card that a name such as "TS", "10s" or "10♠" stands for."""
        try:
            return BY_NAME[text.strip().upper().replace("10", "T").translate(_SIGNS_TO_LETTERS)]
        except KeyError:
            raise not_a_card(text) from None

    @property
    def red(self) -> bool:
        """Tell whether it is a diamond or a heart."""
        return self.suit in "DH"

    @property
    def label(self) -> str:
        """Return the card as it is shown on screen: `10♠`."""
        return rank_label(self.rank) + SUIT_SIGNS[self.suit]

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit


class Unseen(Card):
    """Stand in for a face-down card that nobody saw. It has no name and no colour.

    It equals one of the missing cards, so that a table still holds one whole pack, but whatever
    prints or draws it gets `XX`.
    """

    __slots__ = ()

    @property
    def red(self) -> bool:
        return False

    @property
    def label(self) -> str:
        return UNSEEN

    def __str__(self) -> str:
        return UNSEEN

    def __repr__(self) -> str:
        return "Unseen()"


def hide(cards: Iterable[Card], unseen: frozenset[Card]) -> list[Card]:
    """Return the cards, with an `Unseen` in place of each that nobody saw."""
    return [Unseen(*card) if card in unseen else card for card in cards]


def rank_label(rank: int) -> str:
    return RANKS[rank - 1].replace("T", "10")


def not_a_card(text: str) -> InputError:
    return InputError(f"{quote(text)} is not a card", "Write a rank and a suit, as in 7H or TS.")


PACK = tuple(Card(rank, suit) for suit in SUITS for rank in range(1, KING + 1))
NAMES = {card: str(card) for card in PACK}
BY_NAME = {name: card for card, name in NAMES.items()}


def as_card(card: Card | str) -> Card:
    """Make a card from itself, from its name, or from a plain pair of rank and suit."""
    if isinstance(card, str):
        return Card.parse(card)
    if isinstance(card, tuple | list) and len(card) == 2:
        return Card(*card)
    raise not_a_card(repr(card))
