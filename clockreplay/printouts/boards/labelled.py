"""Read the deal of a board whose piles are labelled. The one question is which card is on top."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from clockreplay.formats.lines import Warn
from clockreplay.formats.notation.assemble import NoDealError, Written, from_piles, repeated_pile
from clockreplay.formats.notation.numbers import bottom_first
from clockreplay.game.deal import PILES
from clockreplay.game.order import Order
from clockreplay.game.transcript import Origin, Transcript
from clockreplay.printouts.boards.depths import Depths, find_depths
from clockreplay.printouts.boards.finding import Board
from clockreplay.printouts.boards.labels import Labels, PileLabels
from clockreplay.printouts.rows import Row

_TOP_OR_BOTTOM = re.compile(r"(?i)\b(top|bottom)\b")
_BOTTOM_TO_TOP = [4, 3, 2, 1]  # depths, of which 1 is the top card's


class LabelledDeal(NamedTuple):
    record: Transcript
    is_stated: bool  # the text or --order says which way up the piles are, so it is no guess


def read_labelled(board: Board, piles: PileLabels, order: Order | None, warn: Warn) -> LabelledDeal:
    """Return the deal of lines such as `Pile 1: TS 9D 4C 5H`, and warn of each guess."""
    clues = _clues(board, piles, order)
    if order and clues.asked is None:
        warn(f"the piles are labelled, so --order {order} was not used")
    rows = [row for row in board.filled for _ in row.cards]  # the row of each card
    written: dict[int, Written] = {}
    for pile, places in _places_by_pile(piles.labels, rows, clues.depths).items():
        row, cards = rows[places[0]], [board.cards[place] for place in places]
        written[pile] = row.line, cards[::-1] if clues.is_bottom_first(row) else cards
    record = Transcript.of(from_piles(written, warn))
    for guess in _guesses(board, piles, clues):
        warn(guess)
    listed = clues.listed_order(rows[0])
    return LabelledDeal(
        replace(record, order=listed, origin=Origin.LABELLED_PILES), clues.is_stated(rows[0])
    )


class _Clues(NamedTuple):
    """Hold all that says which way up the piles are. True is bottom first; None says nothing."""

    asked: bool | None  # by --order
    depths: Depths | None  # named or numbered, as by the header `Top,Second,Third,Bottom`
    heading: bool | None  # by a phrase in or near the board, such as `bottom card first`

    def is_bottom_first(self, row: Row) -> bool | None:
        """Tell which way up the pile on this row is, by the strongest clue that there is."""
        if self.asked is not None:
            return self.asked
        if self.depths and self.depths.firm:
            return False  # the names of the depths have already put the cards in order
        # `1 (bottom first): 5H 4C 9D TS`. The heading is None if any row contradicts it.
        return bottom_first([row.text]) or self.heading

    def is_stated(self, row: Row) -> bool:
        return self.is_bottom_first(row) is not None or bottom_first([row.text]) is not None

    def listed_order(self, row: Row) -> Order:
        starts_at_the_bottom = self.depths and self.depths.depths[0] == _BOTTOM_TO_TOP[0]
        return Order.PILES_UP if self.is_bottom_first(row) or starts_at_the_bottom else Order.PILES


def _clues(board: Board, piles: PileLabels, order: Order | None) -> _Clues:
    asked, depths = _order_asks_bottom_first(order, piles), find_depths(board, piles.labels)
    if asked is not None and depths and depths.depths[:4] == _BOTTOM_TO_TOP:
        # --order says how the cards are listed. These depths would reverse them a second time.
        depths = None
    return _Clues(asked, depths, bottom_first(board.texts))


def _guesses(board: Board, piles: PileLabels, clues: _Clues) -> Iterator[str]:
    if piles.guess:
        yield piles.guess
    if clues.depths and clues.depths.guess and clues.asked is None:
        yield clues.depths.guess
    if not clues.is_stated(board.filled[0]) and _leaves_the_top_unclear(board, piles):
        yield "each pile was read top card first; --order piles-up reads them the other way up"


def _order_asks_bottom_first(order: Order | None, piles: PileLabels) -> bool | None:
    """Tell which way up --order wants the piles, or None if it does not speak of such a board."""
    if order in (Order.PILES, Order.PILES_UP):
        return order is Order.PILES_UP
    if piles.in_columns and order in (Order.DEALT, Order.DEALT_UNDER):
        return order is Order.DEALT  # each row is one round of dealing, so the last is on top
    return None


def _leaves_the_top_unclear(board: Board, piles: PileLabels) -> bool:
    """Tell whether to mention that the first card was taken for the top, which is the usual way.

    It is not plain in columns, nor in `Dealt 5H to pile 1` round the clock, nor under a heading
    such as `Top is on the right`, which we do not understand.
    """
    is_card_by_card = len(list(groupby(piles.labels))) > len(PILES)
    return piles.in_columns or is_card_by_card or any(map(_TOP_OR_BOTTOM.search, board.texts))


def _places_by_pile(labels: Labels, rows: list[Row], depths: Depths | None) -> dict[int, list[int]]:
    """Return where each pile's cards stand in the listing, in the order of their depths."""
    piles: dict[int, list[int]] = {}
    for place, label in enumerate(labels):
        line = rows[place].line
        if not isinstance(label, int) or label not in PILES:
            found = "no label" if label is None else f"the label {label}"
            advice = "Label every row with its pile, from 1 to 13, or label none."
            raise NoDealError(f"this row has {found}", advice, line=line)
        earlier = piles.setdefault(label, [])
        if len(earlier) == 4 and line != rows[earlier[-1]].line:
            raise repeated_pile(label, rows[earlier[0]].line, line)
        earlier.append(place)
    if depths:
        for places in piles.values():
            places.sort(key=depths.depths.__getitem__)
    return piles
