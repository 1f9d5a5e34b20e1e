"""Step 3: gather the columns of a text, and fit each to a series that the game offers.

A column is one slot of lines of one shape, read down the page: the cards of `Turned @ from pile #`,
or its numbers. A column that agrees with a series on most rows is that series, whatever its words.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

from clockreplay.game.moves import Place
from clockreplay.game.record import Face
from clockreplay.printouts.rows import Row

_Value = TypeVar("_Value")
_Name = TypeVar("_Name")

_FIRST_SLOTS = 3  # a move's card is among the first so many of its line, or is the last


class Cell(NamedTuple, Generic[_Value]):
    at: int  # the index of its row
    slot: int
    value: _Value


CardColumn = tuple[Cell[Face], ...]
NumberSlot = tuple[str, int]  # a shape, and which of its numbers is meant


def fit(
    column: Sequence[tuple[int, object]], offered: Mapping[_Name, Sequence[object]], least: int = 3
) -> tuple[_Name | None, int]:
    """Name the series that a column agrees with on most of its rows, and count those rows.

    Each value of the column comes with its index in the series. The first of equals is taken.
    """
    best, most = None, 0
    for name, series in offered.items():
        agreed = sum(0 <= n < len(series) and series[n] == value for n, value in column)
        if agreed > most:
            best, most = name, agreed
    return (best, most) if most >= least and 2 * most > len(column) else (None, 0)


def steady_series(column: Sequence[tuple[int, object]]) -> dict[str, list[int]]:
    """Return the series that a move number, a countdown or a constant would follow."""
    n, value = column[len(column) // 2]
    start = value if isinstance(value, int) else 0
    steps = {"counts up": 1, "counts down": -1, "stays": 0}
    places = range(column[-1][0] + 1)
    return {name: [start + step * (k - n) for k in places] for name, step in steps.items()}


def number_columns(rows: Iterable[tuple[int, Row]]) -> dict[NumberSlot, list[Cell[Place]]]:
    columns = defaultdict(list)
    for at, row in rows:
        for slot, value in enumerate(row.values):
            columns[row.shape, slot].append(Cell(at, slot, value))
    return columns


def card_columns(rows: Mapping[int, Row]) -> list[CardColumn]:
    """Return every run of cards that could be a log, the longest first."""
    slots: dict[Hashable, list[Cell[Face]]] = defaultdict(list)
    for at, row in rows.items():
        last = len(row.cards) - 1
        for slot, card in enumerate(row.cards[:_FIRST_SLOTS]):
            slots[row.shape, slot].append(Cell(at, slot, card))
            slots[row.gaps[: slot + 1]].append(Cell(at, slot, card))  # Drew 5D, whatever follows
        if last > 0:  # [AS 6H] gets 5D
            slots[row.gaps[0], "last", row.gaps[last:]].append(Cell(at, last, row.cards[last]))
    columns = dict.fromkeys([*map(_once_each, slots.values()), *_lists(rows)])
    return sorted(columns, key=len, reverse=True)


def is_a_list(column: CardColumn) -> bool:
    """Tell whether a column takes several cards from one line."""
    return len({cell.at for cell in column}) < len(column)


def _once_each(cells: list[Cell[Face]]) -> CardColumn:
    """Drop the repeats, if the program prints every one of these lines twice over."""
    single = [next(same) for _, same in groupby(cells, lambda cell: cell.value)]
    is_doubled = len(single) >= 4 and 1.7 * len(single) < len(cells) <= 3 * len(single)
    return tuple(single if is_doubled else cells)


def _lists(rows: Mapping[int, Row]) -> Iterator[CardColumn]:
    """Yield the cards of `Moves: 5D AS TS`, alone and with the lines like it that follow."""
    lists = [(at, row) for at, row in rows.items() if not row.shows_a_pile]
    # A block is a run of neighbouring lines that start alike.
    blocks = groupby(enumerate(lists), lambda item: (item[1][0] - item[0], item[1][1].gaps[0]))
    for _, block in blocks:
        lines = [
            tuple(Cell(at, slot, card) for slot, card in enumerate(row.cards))
            for _, (at, row) in block
        ]
        if any(len(line) > 1 for line in lines):
            yield tuple(cell for line in lines for cell in line)
        yield from (line for line in lines if len(line) > 5)
