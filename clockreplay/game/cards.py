"""Cards, and the pack in its standard order."""

from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.phrases import quote

RANKS = "A23456789TJQK"
SUITS = "CDHS"
KING = 13
SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
SUIT_NAMES = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))
RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (king), and a suit letter."""

    rank: int
    suit: str

    @classmethod
    def parse(cls, text: str) -> "Card":
        """The reverse of `str`; `10S` and lower case are read too."""
        try:
            return BY_NAME[text.strip().upper().replace("10", "T")]
        except KeyError:
            raise not_a_card(text) from None

    @property
    def red(self) -> bool:
        return self.suit in "DH"

    @property
    def label(self) -> str:
        """The card as it is shown on screen: `10♠`."""
        return rank_label(self.rank) + SUIT_SIGNS[self.suit]

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit


def rank_label(rank: int) -> str:
    return RANKS[rank - 1].replace("T", "10")


def not_a_card(text: str) -> InputError:
    return InputError(f"{quote(text)} is not a card", "Write a rank and a suit, as in 7H or TS.")


PACK = tuple(Card(rank, suit) for suit in SUITS for rank in range(1, KING + 1))
BY_NAME = {str(card): card for card in PACK}
