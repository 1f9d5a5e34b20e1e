"""Boards: runs of whole lines that hold each of the 52 cards once."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, islice, takewhile, tee

from clockreplay.formats import limits
from clockreplay.game.record import Face, rank_of
from clockreplay.phrases import line_ranges
from clockreplay.printouts.rows import Row

HEADING_ROWS, _FOOTER_ROWS = 12, 2
_MOVES_AT_A_START = 4


@dataclass(frozen=True, eq=False)
class Board:
    """Hold a board. `rows` runs from its first card to its last, and the others name none."""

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

    @property
    def texts(self) -> list[str]:
        """Return its lines with those just above and below, which may say how to read it."""
        return [row.text for row in (*self.heading, *self.rows, *self.footer)]

    @cached_property
    def filled(self) -> list[Row]:
        return [row for row in self.rows if row.cards and not row.comment]

    @cached_property
    def cards(self) -> list[Face]:
        return [card for row in self.filled for card in row.cards]

    @cached_property
    def outliers(self) -> set[int]:
        """Return the lines with one card that are unlike the rest, such as the card in hand."""
        starts = Counter(row.gaps[0] for row in self.filled)
        rows = enumerate(self.rows, self.start)
        return {at for at, row in rows if len(row.cards) == 1 == starts[row.gaps[0]]}

    @property
    def is_sentences(self) -> bool:
        """Tell whether it has a card to a line among words, as the log of a won game has."""
        return sum(len(row.cards) == 1 and bool(row.words) for row in self.filled) > 40

    @property
    def starts_with_moves(self) -> bool:
        """Tell whether it is only a log, `Turned 5D` and so on, and then the piles left over."""
        first = self.filled[:_MOVES_AT_A_START]
        is_worded_singly = all(len(row.cards) == 1 and row.words for row in first)
        return is_worded_singly and any(len(row.cards) > 2 for row in self.filled)

    @cached_property
    def is_new_pack(self) -> bool:
        """Tell whether it is not yet shuffled: sorted by suit, or by rank and then by suit."""
        suits = [card.suit for card in self.cards if not isinstance(card, int)]
        ranks = list(map(rank_of, self.cards))
        by_rank = len(list(groupby(ranks))) == 13 and suits == suits[:4] * 13
        return by_rank or (ranks == ranks[:13] * 4 and len(list(groupby(suits))) <= 4)


def find_boards(rows: Iterable[Row]) -> list[Board]:
    return [board for _, board in split_at_boards(rows) if board]


def split_at_boards(rows: Iterable[Row]) -> Iterator[tuple[list[Row], Board | None]]:
    """Yield each board with the rows between it and the last, and then the rest with no board."""
    ahead, behind = tee(rows)
    done = 0
    for span in _board_spans(ahead):
        above, body = list(islice(behind, span.start - done)), list(islice(behind, len(span)))
        heading = _without_cards(above[::-1][:HEADING_ROWS])[::-1]
        footer = _without_cards(islice(copy(behind), _FOOTER_ROWS))
        yield above, Board(body, heading, footer, span.start)
        done = span.stop
    yield list(behind), None


def _without_cards(rows: Iterable[Row]) -> list[Row]:
    return list(takewhile(lambda row: row.comment or not row.cards, rows))


def _board_spans(rows: Iterable[Row]) -> Iterator[range]:
    """Yield the indexes of each board's rows, as the rows come.

    A window slides over the lines, and drops its first one whenever a card comes too often. Where
    two boards overlap, as when a log's last card completes the next deck, the tidier one is kept.
    """
    window: deque[tuple[int, Row]] = deque()
    held, total = Counter[Face](), 0
    best, best_untidiness = range(0), 0
    latest = 0  # the index of the row that last completed a board
    for at, row in enumerate(rows):
        limits.check_lines(at - latest, row.line)
        if not row.cards or row.comment:
            continue
        window.append((at, row))
        held.update(row.cards)
        total += len(row.cards)
        for card in row.cards:
            while held[card] > (4 if isinstance(card, int) else 1):
                dropped = window.popleft()[1].cards
                held.subtract(dropped)
                total -= len(dropped)
        if best and (not window or window[0][0] >= best.stop):
            yield best
            best = range(0)
        if total == 52:
            span, latest = range(window[0][0], at + 1), at
            untidiness = len({row.gaps[0] for _, row in window}) + len(span) - len(window)
            if not best or untidiness < best_untidiness:
                best, best_untidiness = span, untidiness
    yield from filter(None, [best])
