"""Sort the boards of one game's text, by what they would be in a game of one deal."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from clockreplay.game.deal import Deal
from clockreplay.game.record import Face
from clockreplay.printouts.boards.layouts import Layout
from clockreplay.printouts.moves.scores import is_a_log
from clockreplay.printouts.readings.printout import Printout

PileOfEachCard = Mapping[Face, int]


class GameBoards(NamedTuple):
    of_the_deal: Layout | None  # the one that the deal was read from, unless that was named apart
    moments: Mapping[Layout, PileOfEachCard]  # the others that show the piles of this game
    logs: frozenset[Layout]  # those that may be its moves, as the 52 cards of a win are
    hidden: frozenset[int]  # the rows of all but those, in which no move is looked for


def sort_boards(printout: Printout, deal: Deal, of_the_deal: Layout | None) -> GameBoards:
    moments = {
        layout: dict(piles)
        for layout in printout.layouts
        if layout is not of_the_deal and (piles := layout.as_piles_of([deal]))
    }
    logs = frozenset(
        layout
        for layout in printout.layouts
        if not of_the_deal or layout.board.start > of_the_deal.board.start
        if _may_be_its_log(layout, deal, shows_its_piles=layout in moments)
    )
    hidden = frozenset(
        at
        for layout in printout.layouts
        if layout not in logs
        for at in (layout.board.span if layout is of_the_deal else _own_rows(layout, printout))
    )
    return GameBoards(of_the_deal, moments, logs, hidden)


def _may_be_its_log(layout: Layout, deal: Deal, shows_its_piles: bool) -> bool:
    board = layout.board
    if board.is_new_pack:
        return False
    is_dealing = layout.piles and not layout.piles.scattered  # Dealt 5H to pile 1
    looks_like_one = layout.may_be_a_log or (board.is_sentences and not is_dealing)
    if board.starts_with_moves or (looks_like_one and not shows_its_piles):
        return True
    return is_a_log(board.cards, deal)


def _own_rows(layout: Layout, printout: Printout) -> Iterator[int]:
    """Yield a board's rows, but not the line of a move that only completes its 52 cards."""
    board = layout.board
    if printout.is_suited:
        return (at for at in board.span if at not in board.outliers)
    rows = enumerate(board.rows, board.start)
    return (at for at, row in rows if len(row.cards) > 2 or not row.words)
