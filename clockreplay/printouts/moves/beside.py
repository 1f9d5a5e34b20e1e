"""What stands beside the moves of a log: cards that name them again, and numbers."""

from bisect import bisect_right
from collections.abc import Collection, Iterator, Mapping, Sequence
from statistics import mode

from clockreplay.game.cards import Card
from clockreplay.game.record import Face
from clockreplay.printouts.columns import CardColumn, Cell, fit, is_a_list, number_columns
from clockreplay.printouts.moves.log import NumberColumn
from clockreplay.printouts.rows import Row

Echo = tuple[int, Cell[Face]]  # the index of a move, and a card that names it again

_CARDS_OF_AN_ECHO = 3  # so many must agree with the moves, if the column has so many
_CARDS_OF_A_SHOWN_PILE = 3  # a line with so many shows a pile, and does not just name a move
_ROWS_ROUND_A_LOG = 3  # so far above or below it, a line may still be about a move
_MOST_NUMBERS_OF_A_MOVE = 3  # its own number, and its two piles


def find_echoes(
    log: CardColumn, columns: Sequence[CardColumn], rows: Mapping[int, Row]
) -> Iterator[Echo]:
    """Yield the cards that name a move again, as `Placed 5D` does after `Drew 5D`."""
    taken = set(log)
    for column in columns:
        if cells := [cell for cell in column if cell not in taken]:
            yield from _as_echoes(cells, is_a_list(column), rows[cells[0].at], log)


def _as_echoes(
    cells: list[Cell[Face]], are_listed: bool, first_row: Row, log: CardColumn
) -> Iterator[Echo]:
    """Yield each cell with the move that it names, if the cells name the moves at all."""
    if len(cells) < _CARDS_OF_AN_ECHO and first_row.shows_a_pile:
        return
    cards = [cell.value for cell in log]
    moves = _moves_beside(cells, log, are_listed)
    if moves[0] == -1 and cells[0].value == cards[0]:
        yield 0, cells[0]  # `Starting with 5D`, above the first move
    # A line may name the latest move's card, the coming one, or the one before.
    by_shift: dict[int, Sequence[object]] = {0: cards, 1: cards[1:], -1: [None, *cards]}
    named = [(n, cell.value) for n, cell in zip(moves, cells, strict=True)]
    shift, agreed = fit(named, by_shift, least=min(len(cells), _CARDS_OF_AN_ECHO))
    if shift is None:
        return
    may_be_a_pile = not are_listed and len(first_row.cards) >= _CARDS_OF_A_SHOWN_PILE
    if agreed < len(cells) and (may_be_a_pile or not _may_speak_against(agreed, cells, log)):
        return
    for n, cell in zip(moves, cells, strict=True):
        if 0 <= n + shift < len(log):
            yield n + shift, cell


def _moves_beside(cells: list[Cell[Face]], log: CardColumn, are_listed: bool) -> Sequence[int]:
    """Return the move of each cell: the latest above it, or in `Played: 5D AS TS` each in turn."""
    return range(len(cells)) if are_listed else [bisect_right(log, cell) - 1 for cell in cells]


def _may_speak_against(agreed: int, cells: list[Cell[Face]], log: CardColumn) -> bool:
    """Tell whether a line comes with most moves, so that where it differs it shows a fault."""
    return agreed > len(log) / 2 and agreed >= 3 / 4 * len(cells)


def find_numbers(
    log: CardColumn, rows: Mapping[int, Row], of_moves: Collection[int], is_suited: bool
) -> list[NumberColumn]:
    """Return the columns of numbers that may be the piles of the moves.

    `of_moves` holds the index of each row that is a move, or names one again.
    """
    if not is_a_list(log):
        return list(_numbers_down_the_page(log, rows, of_moves, is_suited))
    return _numbers_in_a_list(log, rows) if is_suited else []


def _numbers_in_a_list(log: CardColumn, rows: Mapping[int, Row]) -> list[NumberColumn]:
    """Return the numbers of `13:5D->5 5:AS->1`, or of `(5D, 13, 5), (AS, 5, 1)`, move by move.

    Those between two cards may belong to either. The two ends of the list show how they are shared.
    """
    before = [rows[cell.at].numbers[cell.slot] for cell in log]
    after = [rows[cell.at].numbers[cell.slot + 1] for cell in log]
    between = mode(len(numbers) for cell, numbers in zip(log, before, strict=True) if cell.slot)
    leading = min(len(before[0]), max(between - len(after[-1]), 0))
    places = [(before, -k) for k in range(1, leading + 1)]
    places += [(after, k) for k in range(between - leading)]
    return [
        [(n, numbers[k]) for n, numbers in enumerate(side) if -len(numbers) <= k < len(numbers)]
        for side, k in places
    ]


def _numbers_down_the_page(
    log: CardColumn, rows: Mapping[int, Row], of_moves: Collection[int], is_suited: bool
) -> Iterator[NumberColumn]:
    """Yield the numbers of `Drew 5D from pile 13`, and of `Going to pile 5` between the moves."""
    move_rows = [cell.at for cell in log]
    near = range(move_rows[0] - _ROWS_ROUND_A_LOG, move_rows[-1] + 1 + _ROWS_ROUND_A_LOG)
    # With no suits, the cards themselves are among the numbers.
    cards = set() if is_suited else {(cell.at, cell.slot) for cell in log}
    about_moves = [
        (at, row) for at, row in rows.items() if at in of_moves or (at in near and _is_brief(row))
    ]
    for cells in number_columns(about_moves).values():
        leads = cells[0].at < move_rows[0]  # as `From pile 13` does above `Drew 5D`
        column = [
            (_move_of(cell.at, move_rows, leads), cell.value)
            for cell in cells
            if (cell.at, cell.slot) not in cards
        ]
        if cells[0].at in of_moves or len(column) > len(log) / 2:
            yield [(n, number) for n, number in column if 0 <= n < len(log)]


def _is_brief(row: Row) -> bool:
    """Tell `Going to pile 5` from a line with a card, and from `Sizes: 4 4 3 4 4 4 …`."""
    names_a_card = bool(row.cards) and isinstance(row.cards[0], Card)
    return not names_a_card and len(row.values) <= _MOST_NUMBERS_OF_A_MOVE


def _move_of(at: int, move_rows: list[int], leads: bool) -> int:
    """Return the move that a row is about: the latest, or the coming one if such rows lead."""
    latest = bisect_right(move_rows, at) - 1
    return latest + 1 if leads and at not in move_rows else latest
