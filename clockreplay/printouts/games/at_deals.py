"""Cut a text that prints its deals: a game begins at each new one."""

from collections.abc import Iterator, Sequence
from itertools import chain, takewhile

from clockreplay.game.deal import Deal
from clockreplay.game.kings import count_kings
from clockreplay.printouts.boards.finding import Board, board_at, board_spans
from clockreplay.printouts.boards.layouts import Layout
from clockreplay.printouts.games.kinds import LineSorter
from clockreplay.printouts.games.under_way import appending_to
from clockreplay.printouts.moves.scores import is_a_log
from clockreplay.printouts.rows import Row

_BOARDS_BEFORE_A_LOG = 3


def cut_at_deals(
    rows: Iterator[Row], heading_looks: set[str], kinds: LineSorter, has_log: bool
) -> Iterator[list[Row]]:
    """Cut before each board that is not of the game under way, and before that board's heading.

    `heading_looks` are those of the lines above the first deal.
    """
    game: list[Row] = []
    dealt: list[Layout] = []  # the boards that may be this game's deal
    dropped = 0  # the rows of earlier games, which `span` counts and `game` no longer holds
    last_stop = 0  # the index in `game` of the row after the last board
    is_played = not has_log  # a program with a log may print its pack after each of a few shuffles
    for span in board_spans(appending_to(rows, game)):
        layout = Layout(board_at(game, span.start - dropped, span.stop - dropped))
        since, last_stop = game[last_stop : layout.board.start], layout.board.span.stop
        is_played |= bool(dealt) and any(row.cards or kinds.of(row) for row in since)
        if layout.board.is_new_pack:
            continue
        is_new = not dealt or _is_played_again(layout.board, dealt[0].board, since, kinds)
        if not is_new and _is_of_the_game(layout, dealt):
            is_played |= layout.may_be_a_log or layout.board.is_sentences
            continue
        if dealt and (is_played or len(dealt) == _BOARDS_BEFORE_A_LOG):
            heading = takewhile(lambda row: _is_heading(row, heading_looks, kinds), reversed(since))
            cut = layout.board.start - len(list(heading))
            yield game[:cut]
            del game[:cut]
            dropped, last_stop = dropped + cut, last_stop - cut
            dealt, is_played = [], not has_log
        dealt.append(layout)
    yield game


def _is_heading(row: Row, heading_looks: set[str], kinds: LineSorter) -> bool:
    """Tell whether a line is like one above the first deal: `Game 2`, or an answer that leads."""
    return kinds.of(row) in heading_looks or (not row.cards and row.shape in heading_looks)


def _is_of_the_game(layout: Layout, dealt: Sequence[Layout]) -> bool:
    """Tell whether a board is the deck again, a later moment of its game, or its log."""
    board, deals = layout.board, list[Deal](chain(*(one.deals.values() for one in dealt)))
    is_unlike_the_deal = all(board.rows[-1].shape != one.board.rows[-1].shape for one in dealt)
    if layout.is_sorted or board.starts_with_moves or (board.is_sentences and is_unlike_the_deal):
        return True
    return bool(layout.as_piles_of(deals)) or any(is_a_log(board.cards, deal) for deal in deals)


def _is_played_again(board: Board, deal: Board, since: Sequence[Row], kinds: LineSorter) -> bool:
    """Tell whether a finished game is dealt again, as by a program that seeds from the clock."""
    if board.cards != deal.cards or count_kings({c for row in since for c in row.cards}) < 4:
        return False
    headings = [[row.shape for row in one.heading[-1:]] for one in (board, deal)]
    return headings[0] == headings[1] or bool(kinds.of(since[-1]))
