"""Deals in which some cards were never seen, which are written `XX`."""

import re
from collections.abc import Callable, Iterable

from clockreplay.game.cards import PACK, UNSEEN, Card
from clockreplay.game.record import Face

MARK = re.compile(rf"(?i)\b{UNSEEN}\b")


def stand_ins(seen: Iterable[Face]) -> tuple[Callable[[str], str], frozenset[Card]]:
    """Return a function that writes the missing cards in place of `XX`, and the unseen cards."""
    missing = missing_cards(seen)
    spare = iter(missing)
    return lambda text: MARK.sub(lambda _: str(next(spare, PACK[0])), text), unseen_among(missing)


def missing_cards(seen: Iterable[Face]) -> list[Card]:
    known = set(seen)
    return [card for card in PACK if card not in known]


def unseen_among(missing: list[Card]) -> frozenset[Card]:
    """Return the missing cards that are unseen.

    If only one card is missing, there is no doubt where it lies.
    """
    return frozenset(missing if len(missing) > 1 else ())
