"""Cut a text that prints its deals: a game begins at each new one."""

from collections.abc import Iterator, Sequence
from itertools import chain, takewhile

from clockreplay.formats import limits
from clockreplay.game.kings import count_kings
from clockreplay.printouts.boards.finding import Board, split_at_boards
from clockreplay.printouts.boards.layouts import Layout
from clockreplay.printouts.games.kinds import LineSorter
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
    # A program with a log may print its pack after each of a few shuffles, so a new board begins a
    # game only once the last has been played. With no log, there is no play to wait for.
    is_played = False
    for above, board in split_at_boards(rows):
        is_played |= bool(dealt) and any(row.cards or kinds.of(row) for row in above)
        if board and not board.is_new_pack:
            layout = Layout(board)
            if dealt and _is_of_the_game(layout, dealt, above, kinds):
                is_played |= layout.may_be_a_log or board.is_sentences
            elif dealt and (is_played or not has_log or len(dealt) == _BOARDS_BEFORE_A_LOG):
                ending, above = _parted(above, heading_looks, kinds)
                yield _joined(game, ending)
                game, dealt, is_played = [], [layout], False
            else:
                dealt.append(layout)
        game = _joined(game, above, board.rows if board else ())
    yield game


def _joined(*parts: Sequence[Row]) -> list[Row]:
    game = list(chain(*parts))
    if len(game) > limits.LINES:
        limits.check_lines(len(game), game[limits.LINES].line)
    return game


def _parted(
    between: list[Row], heading_looks: set[str], kinds: LineSorter
) -> tuple[list[Row], list[Row]]:
    """Part the rows above a new deal into the end of one game and the heading of the next."""
    heading = takewhile(lambda row: _is_heading(row, heading_looks, kinds), reversed(between))
    cut = len(between) - len(list(heading))
    return between[:cut], between[cut:]


def _is_heading(row: Row, heading_looks: set[str], kinds: LineSorter) -> bool:
    """Tell whether a line is like one above the first deal: `Game 2`, or an answer that leads."""
    return kinds.of(row) in heading_looks or (not row.cards and row.shape in heading_looks)


def _is_of_the_game(
    layout: Layout, dealt: Sequence[Layout], above: Sequence[Row], kinds: LineSorter
) -> bool:
    """Tell whether a board is the deck again, a later moment of its game, or its log."""
    board, deals = layout.board, [deal for one in dealt for deal in one.deals.values()]
    if _is_played_again(board, dealt[0].board, above, kinds):
        return False
    is_unlike_the_deal = all(board.rows[-1].shape != one.board.rows[-1].shape for one in dealt)
    if layout.is_sorted or board.starts_with_moves or (board.is_sentences and is_unlike_the_deal):
        return True
    return bool(layout.as_piles_of(deals)) or any(is_a_log(board.cards, deal) for deal in deals)


def _is_played_again(board: Board, deal: Board, since: Sequence[Row], kinds: LineSorter) -> bool:
    """Tell whether a finished game is dealt again, as by a program that seeds from the clock."""
    if board.cards != deal.cards or count_kings({c for row in since for c in row.cards}) < 4:
        return False
    # It is printed as it was the first time, or comes straight after an ending.
    headings = [[row.shape for row in one.heading[-1:]] for one in (board, deal)]
    return headings[0] == headings[1] or bool(kinds.of(since[-1]))
