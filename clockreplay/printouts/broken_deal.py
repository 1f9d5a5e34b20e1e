"""Notice a deal that is no whole pack, since no board is found in one."""

from collections.abc import Sequence
from itertools import takewhile

from clockreplay.game.cards import Card
from clockreplay.game.deal import wrong_cards
from clockreplay.printouts.printout import Printout
from clockreplay.printouts.rows import Row


def broken_deal(printout: Printout) -> str:
    """Name what is wrong with the deal that a text starts with, if it is one but is no pack."""
    rows = [row for row in takewhile(lambda row: len(row.cards) != 1, printout.rows) if row.cards]
    placed = [(c, row.line) for row in rows for c in row.cards if isinstance(c, Card)][-52:]
    if len(placed) == 52 and len({line for _, line in placed}) in (1, 4, 13):
        return wrong_cards(placed, "line")
    piles = [(c, row.line) for row in rows[:13] for c in row.cards if isinstance(c, Card)]
    return wrong_cards(piles, "line") if _are_piles(rows[:13]) else ""


def _are_piles(rows: Sequence[Row]) -> bool:
    """Tell whether rows are `Pile 1: 2D 6S` to `Pile 13: 9D 8C`, however many cards they hold."""
    cards = [card for row in rows for card in row.cards]
    labels = [row.values for row in rows[:12]]
    is_numbered = labels in ([[n] for n in range(12)], [[n] for n in range(1, 13)])
    return len(rows) == 13 and is_numbered and len(set(cards)) == len(cards) >= 26
