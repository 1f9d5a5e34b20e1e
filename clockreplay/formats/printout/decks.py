"""Plain lists and tables of cards: where each deck ends, and what its shape means."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.assemble import NoDealError, Written, from_list, from_piles, repeated_pile
from clockreplay.formats.lines import Line, Remark
from clockreplay.formats.printout.columns import by_columns
from clockreplay.formats.printout.rows import Row, by_brackets, read_row
from clockreplay.formats.spelling import faces, pile_number
from clockreplay.game.deal import PILES
from clockreplay.game.order import Order
from clockreplay.game.record import Record

_ORDER_BY_WIDTH = {13: Order.UVA, 4: Order.PILES}
_BETWEEN_CELLS = re.compile(r"[,;\t|]|\s\s")
_BOTTOM_FIRST = re.compile(r"^(?!.*\btop\b.*\bbottom\b).*\bbottom\b.*\b(top|first)\b", re.I)


class DeckReader:
    """Splits rows into decks without judging them, so that one bad deck spoils no other."""

    def __init__(self, order: Order | None, remark: Remark) -> None:
        self.order = order
        self.remark = remark
        self.budget = limits.Budget()
        self.rows: list[Row] = []
        self.count = 0
        self.open_label: int | None = None  # a label on a line of its own
        self.width = 0  # of the last deck's rows, if they were all alike
        self.terminated = False  # by UVa's "#"
        # What the headings said:
        self.pile_column = self.columns_are_piles = self.bottom_first = False

    def read(self, lines: Iterable[Line]) -> Iterator[Callable[[], Record]]:
        """For each deck, a function that makes its record or says what is wrong with it."""
        guessed_uva = found = False
        for rows in _join_surplus(self._decks(lines)):
            order = self.order or self._default_order(rows)
            guessed_uva |= order is Order.UVA and not self.order
            found = True
            yield partial(self._record, rows, order, self.bottom_first)
        if not found:
            raise NoDealError("found no cards", "Give a deal file, 52 cards, or a share code.")
        if guessed_uva and not self.terminated:
            self._remark_on_guess(Order.UVA)

    def _decks(self, lines: Iterable[Line]) -> Iterator[list[Row]]:
        for number, text in by_brackets(by_columns(lines)):
            self.budget.spend(text, number)
            if "#" in text and text.strip(' \t\xa0,;"') == "#" and self._in_uva():
                self.terminated = True
                break
            row = read_row(number, text)
            if not row.plain and self._is_heading(row, text):
                continue
            for piece in self._pieces(row):
                size = len(piece.tokens)
                if self.rows and (size >= 52 or self.count + size - 52 > 52 - self.count):
                    yield self._close()
                self.rows.append(piece)
                self.count += size
                if self.count >= 52:
                    yield self._close()
        if self.rows:
            yield self._close()

    def _in_uva(self) -> bool:
        return (len(self.rows[0].tokens) if self.rows else self.width) == 13

    def _close(self) -> list[Row]:
        rows, self.rows, self.count, self.open_label = self.rows, [], 0, None
        self.width = _width(rows)
        self.budget.reset()
        return rows

    def _is_heading(self, row: Row, text: str) -> bool:
        """Titles, headers and footers are passed over, but may say how the table is laid out."""
        cells = [cell for cell in _BETWEEN_CELLS.split(text[:500]) if cell.strip()]
        is_prose = row.is_prose
        if len(cells) == len(PILES) and is_prose and list(map(pile_number, cells)) == list(PILES):
            self.columns_are_piles = True
        if not is_prose or (self.rows and row.cards):
            return False
        self.pile_column |= len(cells) == 5 and "pile" in cells[0].lower()
        if "bottom" in text.lower():
            self.bottom_first = bool(_BOTTOM_FIRST.match(text[:500]))
        return True

    def _pieces(self, row: Row) -> list[Row]:
        """The row with its label settled; several, if it holds several whole decks."""
        if not row.tokens:
            self.open_label = self.open_label if row.label is None else row.label
            return []
        if row.label is not None:
            self.open_label = None
        elif self.open_label is not None:
            row = row._replace(label=self.open_label)
        elif self.pile_column and len(row.tokens) == 5 and isinstance(row.tokens[0], int):
            row = row._replace(label=row.tokens[0], tokens=row.tokens[1:])
        if self.rows and not self.rows[0].plain and row.plain:
            self._drop_leading_numbers()
        if len(row.tokens) <= 52 or len(row.tokens) % 52:
            return [row]
        starts = range(0, len(row.tokens), 52)
        return [row._replace(tokens=row.tokens[start : start + 52]) for start in starts]

    def _drop_leading_numbers(self) -> None:
        """Above cards with suits, bare numbers are a count, a date or column numbers."""
        tokens = [token for row in self.rows for token in row.tokens]
        numbers = all(isinstance(t, int) or (isinstance(t, str) and t.isdigit()) for t in tokens)
        if numbers and len(self.rows) <= 2 and all(row.label is None for row in self.rows):
            self.rows, self.count = [], 0

    def _default_order(self, rows: list[Row]) -> Order:
        order = _ORDER_BY_WIDTH.get(_width(rows), Order.DEALT)
        if order is Order.UVA and self.columns_are_piles:
            return Order.DEALT_UNDER
        return Order.PILES_UP if order is Order.PILES and self.bottom_first else order

    def _record(self, rows: list[Row], order: Order, bottom_first: bool) -> Record:
        written: list[Written] = [
            (row.line, row.tokens if row.plain else faces(row.tokens, row.line))  # type: ignore[misc]
            for row in rows
        ]
        if any(row.label is not None for row in rows) and not _merely_numbered(rows):
            piles = _by_label(rows, written)
            if bottom_first:
                self.remark("the heading says bottom card first, so the piles were read that way")
                piles = {pile: (line, cards[::-1]) for pile, (line, cards) in piles.items()}
            return from_piles(piles, self.remark)
        record = from_list(written, order, self.remark)
        if not self.order and order is not Order.UVA:
            self._remark_on_guess(order)
        return record

    def _remark_on_guess(self, order: Order) -> None:
        self.remark(f"assumed --order {order}: {order.meaning}")


def _width(rows: list[Row]) -> int:
    widths = {len(row.tokens) for row in rows}
    return widths.pop() if len(widths) == 1 else 0


def _join_surplus(decks: Iterator[list[Row]]) -> Iterator[list[Row]]:
    """A few cards after the only deck are its surplus, not a second deck."""
    first = next(decks, None)
    if first is None:
        return
    try:
        second = next(decks, [])
    except InputError:
        yield first
        raise
    if sum(len(row.tokens) for row in second) < 13:
        yield first + second
    else:
        yield from (first, second)
    yield from decks


def _merely_numbered(rows: list[Row]) -> bool:
    """Labels that count the rows, as in a numbered list, are not piles."""
    labels = [row.label for row in rows]
    if labels[0] is None or (labels[0] == 1 and 4 < len(rows) <= 14 and _width(rows) != 1):
        return False
    return labels == list(range(labels[0], labels[0] + len(rows)))


def _by_label(rows: list[Row], written: list[Written]) -> dict[int, Written]:
    piles: dict[int, Written] = {}
    for row, (line, cards) in zip(rows, written, strict=True):
        if row.label is None or row.label not in PILES:
            found = "no label" if row.label is None else f"the label {row.label}"
            raise NoDealError(
                f"this row has {found}",
                "Label every row with its pile, from 1 to 13, or label none.",
                line=line,
            )
        first_line, earlier = piles.get(row.label, (line, ()))
        if len(earlier) >= 4 and len(cards) > 1:
            raise repeated_pile(row.label, first_line, line)
        piles[row.label] = (first_line, [*earlier, *cards])
    return piles
