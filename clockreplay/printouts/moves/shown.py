"""Cards that a program only shows, and has not turned: a pile, or the cards left over."""

import re
from collections.abc import Mapping

from clockreplay.printouts.columns import CardColumn, is_a_list
from clockreplay.printouts.endings.stated import LEFT_OVER
from clockreplay.printouts.rows import Row

_SEPARATOR = re.compile(r"""[\s,'"]*""")
_CARDS_OF_A_LINE_WITH_A_PILE = 3  # two may be a move and the one before it
_SHARE_IN_PILES = 1 / 3  # and no more, since a pile of face-down cards dwindles to one
_LABEL = re.compile(r"[^.!,;]*[:=]\W*$")  # the last clause of `You lose. Cards left: [`


def apart_from_piles(column: CardColumn, rows: Mapping[int, Row]) -> CardColumn:
    """Return a column without its cards that stand in piles, as AS does in `5D goes to [AS 6H QD]`.

    If many do, return none of it. The top card of each pile is the next move, so such a column
    follows the game like a log.
    """
    if is_a_list(column):
        return column
    apart = tuple(cell for cell in column if not is_in_a_pile(rows[cell.at], cell.slot))
    return apart if len(column) - len(apart) < _SHARE_IN_PILES * len(column) else ()


def is_in_a_pile(row: Row, slot: int) -> bool:
    """Tell whether nothing but a separator stands between a card and its neighbour."""
    if len(row.cards) < _CARDS_OF_A_LINE_WITH_A_PILE:
        return False
    between = row.gaps[1:-1]
    beside = between[max(slot - 1, 0) : slot + 1]
    # Text that comes again and again is a separator too, as in `Card(AS), Card(6H), Card(QD)`.
    return any(_SEPARATOR.fullmatch(gap) or between.count(gap) > 1 for gap in beside)


def rows_left_over(log: CardColumn, rows: Mapping[int, Row]) -> set[int]:
    """Return the rows, at the end of a log or below it, that show the cards never turned."""
    start = rows[log[len(log) // 2].at].gaps[0]  # of the usual move
    is_worded = any(map(str.isalpha, start))
    sure_moves = [cell.at for cell in log if is_worded and rows[cell.at].gaps[0] == start]
    below = {at: row for at, row in rows.items() if at > max(sure_moves, default=log[0].at)}
    unlike_moves = {at: row for at, row in below.items() if row.cards and row.gaps[0] != start}
    return (
        {at for at, row in unlike_moves.items() if _labels_cards_left(row)}
        | _under_a_heading(below)
        | _in_a_list_of_piles(unlike_moves, below, log)
    )


def _labels_cards_left(row: Row) -> bool:
    """Tell `Still face down: KD` from `Two cards are left. The last king: KD`."""
    label = _LABEL.search(row.gaps[0])
    return bool(label and LEFT_OVER.search(label[0]))


def _under_a_heading(below: Mapping[int, Row]) -> set[int]:
    """Return the rows that follow a line such as `Cards still face down:`."""
    headings = [at for at, row in below.items() if not row.cards and _labels_cards_left(row)]
    return {at for at in below if headings and at > headings[-1]}


def _in_a_list_of_piles(
    unlike_moves: Mapping[int, Row], below: Mapping[int, Row], log: CardColumn
) -> set[int]:
    """Return `Pile 5: KS`, if `Pile 4: 6C` or an empty `Pile 3:` is there too, and is no move."""
    moves = {cell.at for cell in log}
    labels = {row.gaps[0] for at, row in below.items() if at not in moves and row.numbers[0]}
    return {at for at, row in unlike_moves.items() if row.gaps[0] in labels}
