"""Boards: runs of whole lines that hold each of the 52 cards once."""

from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, takewhile

from clockreplay.game.record import Face, rank_of
from clockreplay.phrases import line_ranges
from clockreplay.printouts.rows import Row

HEADING_ROWS = 12


@dataclass(frozen=True, eq=False)
class Board:
    """`rows` runs from its first card to its last. `heading` and `footer` name no cards."""

    rows: Sequence[Row]
    heading: Sequence[Row] = ()
    footer: Sequence[Row] = ()
    start: int = 0  # the index of its first row in the whole text

    @property
    def span(self) -> range:
        return range(self.start, self.start + len(self.rows))

    @property
    def lines(self) -> str:
        return line_ranges(range(self.rows[0].line, self.rows[-1].line + 1))

    @cached_property
    def filled(self) -> list[Row]:
        return [row for row in self.rows if row.cards and not row.comment]

    @cached_property
    def cards(self) -> list[Face]:
        return [card for row in self.filled for card in row.cards]

    @cached_property
    def strays(self) -> set[int]:
        """A first or last line with one card, unlike the rest: the card in the player's hand."""
        starts = Counter(row.gaps[0] for row in self.filled)
        ends = {self.span[0]: self.rows[0], self.span[-1]: self.rows[-1]}
        return {at for at, row in ends.items() if len(row.cards) == 1 == starts[row.gaps[0]]}

    @property
    def is_sentences(self) -> bool:
        """A card to a line, among words. The log of a won game looks so too."""
        return sum(len(row.cards) == 1 and bool(row.words) for row in self.filled) > 40

    @cached_property
    def is_new_pack(self) -> bool:
        """Sorted by suit, or by rank with the suits always in one order: not yet shuffled."""
        suits = [card.suit for card in self.cards if not isinstance(card, int)]
        ranks = list(map(rank_of, self.cards))
        by_rank = len(list(groupby(ranks))) == 13 and suits == suits[:4] * 13
        return by_rank or (ranks == ranks[:13] * 4 and len(list(groupby(suits))) <= 4)


def find_boards(rows: Sequence[Row], suited: bool) -> list[Board]:
    """A window slides over the lines, and drops its first one whenever a card comes too often."""
    boards, most = [], 1 if suited else 4
    window: deque[int] = deque()
    held: Counter[Face] = Counter()
    total = 0
    for at, row in enumerate(rows):
        if not row.cards or row.comment:
            continue
        window.append(at)
        held.update(row.cards)
        total += len(row.cards)
        for card in row.cards:
            while held[card] > most:
                dropped = rows[window.popleft()].cards
                held.subtract(dropped)
                total -= len(dropped)
        if total == 52:
            boards.append(_board(rows, window[0], at + 1))
            window, held, total = deque(), Counter(), 0
    return boards


def _board(rows: Sequence[Row], start: int, stop: int) -> Board:
    before = rows[max(start - HEADING_ROWS, 0) : start][::-1]
    heading, footer = (
        list(takewhile(lambda row: row.comment or not row.cards, near))
        for near in (before, rows[stop : stop + 2])
    )
    return Board(rows[start:stop], heading[::-1], footer, start)
