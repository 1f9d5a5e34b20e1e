"""A file of decks, read as it comes. Decks are split by count, so a bad one spoils no other."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.source import Source
from clockreplay.game.order import Order
from clockreplay.game.record import Record
from clockreplay.printouts.boards.finding import HEADING_ROWS, Board
from clockreplay.printouts.boards.layouts import Layout
from clockreplay.printouts.rows import Row
from clockreplay.printouts.warnings import passed_over, told

_SKIPPED_BEFORE_TELLING = 1000


class DeckCutter:
    """Cut rows into decks. `sample` is a good board, which shows what their rows look like."""

    def __init__(self, order: Order | None, source: Source, sample: Board | None) -> None:
        self.order, self.source = order, source
        self.skipped: list[int] = []
        self._sample = sample
        self._starts = {row.gaps[0] for row in sample.filled} if sample else None

    def read(self, rows: Iterable[Row]) -> Iterator[Callable[[], Record]]:
        """Yield for each deck a function that makes its record or says what is wrong with it."""
        for board in _join_surplus(self._whole_after_end(self._split(rows))):
            yield partial(self._record, board)
        self._tell_the_skipped()

    def _split(self, rows: Iterable[Row]) -> Iterator[Board]:
        """Yield a board for each 52 cards or so, with the lines of words that head it."""
        body: list[Row] = []
        loose: list[Row] = []  # the lines since the last deck's row
        heading: list[Row] = []
        count = 0
        for row in rows:
            if not self._is_deck_row(row):
                self._set_aside(row)
                loose.append(row)
                limits.check_lines(len(loose), row.line)
                continue
            width = len(row.cards) + bool(row.misspelt)
            if body and _begins_the_next_deck(width, count):
                yield Board(body, heading)
                body, count = [], 0
            if loose:
                words = [other for other in loose if other.comment or not other.cards]
                if body:
                    body += words
                else:  # an earlier heading still holds, unless this one says otherwise
                    heading = [*heading[:HEADING_ROWS], *words[-HEADING_ROWS:]]
                loose = []
            body.append(row)
            count += width
            if count >= 52:
                yield Board(body, heading, self._footer_of(body))
                body, count = [], 0
        if body:
            yield Board(body, heading)

    def _footer_of(self, body: list[Row]) -> Sequence[Row]:
        """Return the lines below a deck. Only the sample's are known, since we read no further."""
        return self._sample.footer if self._sample and body[0] is self._sample.rows[0] else ()

    def _is_deck_row(self, row: Row) -> bool:
        if row.comment or not row.cards:
            return not row.comment and bool(row.misspelt) and len(row.text.split()) == 1
        if row.bare or self._starts is None:
            return True
        if len(row.cards) < 4:
            return row.gaps[0] in self._starts
        return row.gaps[0] in self._starts or len(row.cards) >= len(row.words)

    def _set_aside(self, row: Row) -> None:
        if row.names_a_card:
            self.skipped.append(row.line)
            if len(self.skipped) >= _SKIPPED_BEFORE_TELLING:
                self._tell_the_skipped()

    def _tell_the_skipped(self) -> None:
        for warning in passed_over(sorted(self.skipped)):
            self.source.warn(warning)
        self.skipped = []

    def _whole_after_end(self, boards: Iterator[Board]) -> Iterator[Board]:
        """Pass over what follows UVa's `#`, unless it is a whole deck."""
        for board in boards:
            ended = self.source.end_mark.is_before(board.rows[0].line)
            if ended and len(board.cards) + any(row.misspelt for row in board.rows) < 52:
                self.skipped += [row.line for row in board.filled]
            else:
                yield board

    def _record(self, board: Board) -> Record:
        self.skipped += [row.line for row in board.rows if row.misspelt and row.cards]
        record = told(Layout(board, self.order).read().as_assumed, self.source)
        return self.source.end_mark.place(record, board.rows[0].line)


def _begins_the_next_deck(width: int, count: int) -> bool:
    """Tell whether a deck of `count` cards is nearer to 52 without a row of `width` more."""
    return width >= 52 or count + width - 52 > 52 - count


def _join_surplus(boards: Iterator[Board]) -> Iterator[Board]:
    """Take a few cards after the only deck for its surplus, and not for a second deck."""
    if (first := next(boards, None)) is None:
        return
    try:
        second = next(boards, None)
    except InputError:
        yield first
        raise
    if second and len(second.cards) < 13:
        yield Board([*first.rows, *second.rows], first.heading)
    else:
        yield from filter(None, (first, second))
    yield from boards
