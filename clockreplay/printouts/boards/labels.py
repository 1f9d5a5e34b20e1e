"""What a board's labels, column names and brackets say about where its cards go."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, product
from typing import NamedTuple

from clockreplay.formats.notation.numbers import place_in
from clockreplay.game.deal import CENTRE, PILES
from clockreplay.game.moves import Place
from clockreplay.printouts.boards.finding import Board
from clockreplay.printouts.rows import Row
from clockreplay.printouts.tables import cells, delimiter_of, header_cells

_PILE_COLUMN = re.compile(r"\W*(pile|stack|hour)\W*(no|number|#)?\W*", re.I)
_FEWEST_LABELS = 11  # with so many, a missing or repeated one is a mistake, not a coincidence

Labels = list[Place | None]  # one for each card

# The pile of each card of a list that has no labels.
FOUR_AT_A_TIME = [place // 4 + 1 for place in range(52)]
ROUND_THE_CLOCK = [place % 13 + 1 for place in range(52)]


class PileLabels(NamedTuple):
    """Hold the pile of each card, as the text names it."""

    labels: Labels
    in_columns: bool = False
    from_zero: bool = False  # they were 0 to 12, and 1 was added to each
    guess: str = ""

    @property
    def scattered(self) -> bool:
        """Tell whether they go neither pile by pile nor round the clock, as in a log."""
        return len(list(groupby(self.labels))) > 14 and self.labels[:13] != self.labels[13:26]


def group_size(board: Board) -> int:
    """Return 4 or 13, if something sets the cards apart in groups of so many; else 0."""
    gaps: list[str] = []
    ending, line = "", board.filled[0].line
    for row in board.filled:
        gaps += [ending + "\n" * min(row.line - line, 2) + row.gaps[0], *row.gaps[1:-1]]
        ending, line = row.gaps[-1], row.line
    if "[" in gaps[0] and "]" in ending and not any("]" in gap for gap in gaps[1:]):
        return 0  # one list, wrapped wherever its lines were full
    for size in (4, 13):
        inside = {gap for place, gap in enumerate(gaps) if place % size}
        if len(gaps) > size and inside.isdisjoint(gaps[size::size]):
            return size
    return 0


def find_piles(board: Board) -> PileLabels | None:
    """Try each place where a label could stand, and keep the one that makes the best piles."""
    options = [labels for labels in _possible_labels(board) if _names_piles(labels)]
    if not options:
        return _from_header(board)
    best = max(map(_merit, options))
    equal = [labels for labels in options if _merit(labels) == best]
    labels, guess = equal[0], ""
    if labels != _by_column_name(board) and any(other != labels for other in equal):
        labels = next((other for other in equal if not _counts_up(other)), labels)
        guess = "two columns could name the piles, so the one that is no row count was used"
    return _renumbered(PileLabels(labels, guess=guess))


def _names_piles(labels: Labels) -> bool:
    named = set(labels)
    return len(named) <= 15 and len(named.intersection(range(14))) >= _FEWEST_LABELS


def _merit(labels: Labels) -> tuple[int, bool]:
    sizes = Counter(labels)
    return sum(sizes[pile] == 4 for pile in range(14)), 0 not in sizes


def _counts_up(labels: Labels) -> bool:
    return [label for label, _ in groupby(labels)] in (list(range(13)), list(PILES))


def _renumbered(piles: PileLabels) -> PileLabels:
    named = set(piles.labels)
    if named == {*range(1, CENTRE), None}:
        guess = "the pile with no number was taken for the centre"
        return piles._replace(labels=[label or CENTRE for label in piles.labels], guess=guess)
    if 0 not in named or not named <= set(range(13)):
        return piles
    if piles.labels[-1] == 0 and piles.labels[0] == 1:
        guess = "pile 0 comes last, so it was taken for the centre"
        return piles._replace(labels=[label or CENTRE for label in piles.labels], guess=guess)
    guess = "the piles are numbered from 0, so 0 was taken for the aces and 12 for the centre"
    labels: Labels = [int(label or 0) + 1 for label in piles.labels]
    return piles._replace(labels=labels, from_zero=True, guess=guess)


def _possible_labels(board: Board) -> Iterator[Labels]:
    if not any(any(row.numbers) for row in board.rows):
        return
    yield _by_column_name(board)
    kinds: tuple[Callable[[Row], object], ...] = (
        lambda row: row.cards,
        lambda row: True,
        lambda row: not row.cards,
    )
    for is_label_row, nth in product(kinds, (0, 1, 2, -1)):
        yield _by_row([*board.heading, *board.rows], is_label_row, nth)
    for nth in (0, 1, 2):  # a row without its number, such as a centre named in German
        yield [_nth(row.values, nth) for row in board.filled for _ in row.cards]
    for nth in (0, -1):  # several piles to a line
        yield _by_gap(board.filled, nth)


def _nth(values: Sequence[Place], nth: int) -> Place | None:
    return values[nth] if len(values) > max(nth, 0) else None


def _by_row(rows: Sequence[Row], is_label_row: Callable[[Row], object], nth: int) -> Labels:
    """Give each card the last label that stands before it."""
    labels: Labels = []
    label = None
    for row in rows:
        if is_label_row(row) and (number := _nth(row.values, nth)) is not None:
            label = number
        if not row.comment:
            labels += [label] * len(row.cards)
    return labels


def _by_gap(rows: Sequence[Row], nth: int) -> Labels:
    labels: Labels = []
    label = None
    for row in rows:
        for numbers in row.numbers[:-1]:
            label = numbers[nth] if numbers else label
            labels.append(label)
    return labels


def _by_column_name(board: Board) -> Labels:
    labels: Labels = []
    for row, cell in zip(board.filled, column(board, _PILE_COLUMN), strict=False):
        labels += [place_in(cell)] * len(row.cards)
    return labels


def column(board: Board, name: re.Pattern[str]) -> list[str]:
    """Return each row's cell in the column of that name, or nothing if there is no such column."""
    for header in reversed(board.heading):
        delimiter = delimiter_of(header.text)
        for at, cell in enumerate(
            cells(header.text, delimiter) if delimiter or "  " in header.text else ()
        ):
            if name.fullmatch(cell):
                return [[*cells(row.text, delimiter), *[""] * (at + 1)][at] for row in board.filled]
    return []


def _from_header(board: Board) -> PileLabels | None:
    """Read a pile from each column, under a line that names all thirteen."""
    for header in reversed(board.heading):
        named = [place_in(cell) for cell in header_cells(header.text)]
        for labels in ([label for label in named if label is not None], header.values):
            if len(labels) == 13 and set(labels) in (set(PILES), set(range(13))):
                in_rows_of_13 = len(board.cards) == 52 and group_size(board) == 13
                return _renumbered(PileLabels([*labels] * 4, True)) if in_rows_of_13 else None
    return None
