"""The files of UVa 170, "Clock Patience": four rows of 13 cards for each deck, and then `#`.

All that is known about that `#` is here. A judge stops at it, but people also put one after each
deck. So the decks that follow it are read too, as spare ones.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain

from clockreplay.formats.lines import Line, Warn, ignore_warning
from clockreplay.formats.notation.assemble import RecordMakers, from_list
from clockreplay.formats.notation.spelling import LIKE_A_CARD
from clockreplay.game.cards import BY_NAME, Card
from clockreplay.game.deal import unchecked_deal
from clockreplay.game.order import Order
from clockreplay.game.record import Record, contents

LINES_OF_TWO_DECKS = 8
ASSUMED_ORDER = f"assumed --order uva: {Order.UVA.meaning}"


@dataclass(frozen=True, eq=False, repr=False)
class SpareDeck(Record):
    """Mark the first deck after the `#`."""


class EndMark:
    """Find the first `#` of one file, and say what it means for the decks round it."""

    def __init__(self, warn: Warn) -> None:
        self._warn = warn
        self._line: int | None = None
        self._is_passed = self._is_finished = self._order_was_assumed = False

    def follow(self, lines: Iterable[Line], is_typed: bool) -> Iterator[Line]:
        """Yield the lines, and note where the mark is. At a terminal, it ends the input."""
        before = ""
        for number, text in lines:
            is_mark = "#" in text and _is_mark(text)  # the first test spares most lines the call
            if is_mark and self._line is None and _is_row_of_13(before):
                self._line = number
            yield number, text
            if is_typed and is_mark:
                break
            before = text or before
        self._is_finished = True
        self._tell_order()

    def is_before(self, line: int) -> bool:
        """Tell whether the mark stands before this line."""
        return self._line is not None and self._line < line

    def place(self, record: Record, line: int) -> Record:
        """Return the deck that starts on this line, as a spare one if the mark came just before."""
        if self._is_passed or not self.is_before(line):
            return record
        self._is_passed = True
        self._warn('there are more decks after a "#", where a judge would stop')
        return SpareDeck(**contents(record))

    def assume_order(self) -> None:
        """Note that rows of 13 were read as a UVa deck. That is a guess unless a mark follows."""
        self._order_was_assumed = True
        self._tell_order()

    def _tell_order(self) -> None:
        if self._is_finished and self._order_was_assumed and self._line is None:
            self._warn(ASSUMED_ORDER)


def is_spare(record: Record, warn: Warn) -> bool:
    """Tell whether a deck that nobody asked for may be left out, and say so if it may."""
    if isinstance(record, SpareDeck):
        warn('"#" ends the decks, so those after it were left out')
    return isinstance(record, SpareDeck)


def is_clean(lines: Iterable[Line]) -> bool:
    """Tell whether these lines are written just as a judge writes them."""
    return all(_cards_of(text) or _is_gap(text) for _, text in lines)


def read_clean_decks(
    lines: Iterator[Line],
    order: Order | None,
    end: EndMark,
    read_rest: Callable[[Iterator[Line]], RecordMakers],
) -> RecordMakers:
    """Yield a maker for each deck. From the first one that is not clean, `read_rest` takes over."""
    held: list[Line] = []
    rows: list[tuple[int, list[Card]]] = []
    for number, text in lines:
        if cards := _cards_of(text):
            held.append((number, text))
            rows.append((number, cards))
        elif not _is_gap(text):
            held.append((number, text))
            break
        if len(rows) == 4:
            yield partial(_deck, rows, order, end)
            held, rows = [], []
    if held:
        yield from read_rest(chain(held, lines))


def _deck(rows: list[tuple[int, list[Card]]], order: Order | None, end: EndMark) -> Record:
    if order is None:
        end.assume_order()
    order, cards = order or Order.UVA, [*rows[0][1], *rows[1][1], *rows[2][1], *rows[3][1]]
    if len(set(cards)) == 52:
        record = Record(unchecked_deal(order.dealing.piles(cards)), order=order)
    else:
        record = from_list(rows, order, ignore_warning)  # raises an error that names the lines
    return end.place(record, rows[0][0])


def _cards_of(text: str) -> list[Card] | None:
    try:
        return list(map(BY_NAME.__getitem__, names)) if len(names := text.split()) == 13 else None
    except KeyError:
        return None


def _is_gap(text: str) -> bool:
    return text.strip() in ("", "#")


def _is_mark(text: str) -> bool:
    """Tell whether a line holds only `#`, perhaps as a spreadsheet saved it: `#,,,`."""
    return text.strip(' \t\xa0,;"') == "#"


def _is_row_of_13(text: str) -> bool:
    return 13 in (len(LIKE_A_CARD.findall(text)), len(re.findall(r"[^\s,;]+", text)))
