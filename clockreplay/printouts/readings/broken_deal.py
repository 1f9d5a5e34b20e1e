"""Notice a deal that is no whole pack, since no board is found in one."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from clockreplay.game.cards import Card
from clockreplay.game.deal import wrong_cards
from clockreplay.printouts.readings.printout import Printout
from clockreplay.printouts.rows import Row

_LINES_OF_A_DECK = (1, 4, 13)
_HALF_A_PACK = 26


def broken_deal(printout: Printout) -> str:
    """Name what is wrong with the deal that a text starts with, if it is one but is no pack."""
    before_the_moves = takewhile(lambda row: len(row.cards) != 1, printout.rows)
    rows = [row for row in before_the_moves if row.cards]
    cards = _with_lines(rows)
    # A new pack may stand above the deal, and a list of the moves below it.
    for deck in (cards[-52:], cards[:52]):
        if _fills_its_lines(deck, cards):
            return wrong_cards(deck, "line")
    return wrong_cards(_with_lines(rows[:13]), "line") if _are_piles(rows[:13]) else ""


def _fills_its_lines(deck: list[tuple[Card, int]], cards: list[tuple[Card, int]]) -> bool:
    """Tell whether these are 52 cards in lines of one length, with no other card on those lines."""
    lines = {line for _, line in deck}
    lengths = Counter(line for _, line in cards if line in lines)
    return len(lines) in _LINES_OF_A_DECK and set(lengths.values()) == {52 // len(lines)}


def _with_lines(rows: Sequence[Row]) -> list[tuple[Card, int]]:
    return [(card, row.line) for row in rows for card in row.cards if isinstance(card, Card)]


def _are_piles(rows: Sequence[Row]) -> bool:
    """Tell whether rows are `Pile 1: 2D 6S` to `Pile 13: 9D 8C`, however many cards they hold."""
    cards = [card for row in rows for card in row.cards]
    labels = [row.values for row in rows[:12]]
    is_numbered = labels in ([[n] for n in range(12)], [[n] for n in range(1, 13)])
    return len(rows) == 13 and is_numbered and len(set(cards)) == len(cards) >= _HALF_A_PACK
