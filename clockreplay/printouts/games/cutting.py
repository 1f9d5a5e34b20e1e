"""Step 2: cut the rows of a printout into games, as they come.

A text that prints its deals is cut at each new one. Any other is cut where its answers, or its
moves, begin again.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, takewhile

from clockreplay.formats import limits
from clockreplay.game.cards import KING, Card
from clockreplay.game.deal import Deal
from clockreplay.game.moves import WASTE
from clockreplay.game.record import Face
from clockreplay.game.rules import SHORTEST_GAME
from clockreplay.printouts.boards.finding import Board, board_at, board_spans, find_boards
from clockreplay.printouts.boards.layouts import Layout
from clockreplay.printouts.endings import counted_cards
from clockreplay.printouts.games.kinds import LineSorter
from clockreplay.printouts.moves.finder import LogFinder, is_a_log
from clockreplay.printouts.rows import Row, is_suited

_SAMPLE_ROWS, _SAMPLE_CARDS = 1000, 2000
_BOARDS_BEFORE_A_LOG = 3
_REPEATS_OF_A_NEW_GAME = 3  # its kings alone make so many, and a second chance makes just one


def cut_games(rows: Iterable[Row], decks: int = 0) -> Iterator[list[Row]]:
    """Yield the rows of each game. `decks` is 0, 1 or more, by how many were given apart."""
    rows = (one for row in rows for one in _one_answer_each(row))
    sample = _sample(rows)
    rows, kinds = chain(sample, rows), LineSorter(sample)
    boards = [board for board in find_boards(sample) if not board.is_new_pack]
    inside = {at for board in boards if not board.is_sentences for at in board.span}
    moves = [at for at, row in enumerate(sample) if at not in inside and kinds.may_be_a_move(row)]
    has_log = sum(len(sample[at].cards) for at in moves) >= SHORTEST_GAME
    if boards and _is_a_deal(boards[0], moves):
        # Some programs print all the decks that they were given, and then all their answers.
        between = sample[boards[0].span.stop : boards[1].start] if boards[1:] else sample
        if has_log or decks < 2 or any(map(kinds.of, between)):
            opening = {kinds.of(row) or row.shape for row in sample[: boards[0].start]}
            return _cut_at_deals(rows, opening, kinds, has_log)
    if has_log and decks == 1:
        return iter([list(_appending_to(rows, []))])
    return _cut_at_endings(rows, _Pattern(sample, kinds, has_log))


def _is_a_deal(board: Board, moves: Sequence[int]) -> bool:
    """Tell whether a text's first board comes before its moves, and is not those moves."""
    is_first = sum(at < board.start for at in moves) < 2 * SHORTEST_GAME
    layout = Layout(board)
    is_log = board.is_sentences and layout.may_be_a_log
    return is_first and not is_log and bool(layout.possible_deals)


def _cut_at_deals(
    rows: Iterator[Row], opening: set[str], kinds: LineSorter, has_log: bool
) -> Iterator[list[Row]]:
    """Cut before each board that is not of the game under way, and before that board's heading."""
    game: list[Row] = []
    dealt: list[Layout] = []  # the boards that may be this game's deal
    dropped = last_stop = 0
    is_played = not has_log  # a program with a log may print its pack after each of a few shuffles
    for span in board_spans(_appending_to(rows, game)):
        layout = Layout(board_at(game, span.start - dropped, span.stop - dropped))
        since, last_stop = game[last_stop : layout.board.start], layout.board.span.stop
        is_played |= bool(dealt) and any(row.cards or kinds.of(row) for row in since)
        if layout.board.is_new_pack:
            continue
        is_new = not dealt or _is_played_again(layout.board, dealt[0].board, since, kinds)
        if not is_new and _is_of_the_game(layout, dealt):
            is_played |= layout.may_be_a_log
            continue
        if dealt and (is_played or len(dealt) == _BOARDS_BEFORE_A_LOG):
            heading = takewhile(lambda row: _is_heading(row, opening, kinds), reversed(since))
            cut = layout.board.start - len(list(heading))
            yield game[:cut]
            del game[:cut]
            dropped, last_stop, dealt, is_played = dropped + cut, last_stop - cut, [], not has_log
        dealt.append(layout)
    yield game


def _is_heading(row: Row, opening: set[str], kinds: LineSorter) -> bool:
    """Tell whether a line is like one above the first deal: `Game 2`, or an answer that leads."""
    return kinds.of(row) in opening or (not row.cards and row.shape in opening)


def _is_of_the_game(layout: Layout, dealt: Sequence[Layout]) -> bool:
    """Tell whether a board is the deck again, a later moment of its game, or its log."""
    board, deals = layout.board, list[Deal](chain(*(one.possible_deals for one in dealt)))
    is_unlike_the_deal = all(board.rows[-1].shape != one.board.rows[-1].shape for one in dealt)
    if layout.is_sorted or (board.is_sentences and is_unlike_the_deal):
        return True
    return bool(layout.as_piles_of(deals)) or any(is_a_log(board.cards, deal) for deal in deals)


def _is_played_again(board: Board, deal: Board, since: Sequence[Row], kinds: LineSorter) -> bool:
    """Tell whether a finished game is dealt again, as by a program that seeds from the clock."""
    if board.cards != deal.cards or not _has_four_kings(c for row in since for c in row.cards):
        return False
    headings = [[row.shape for row in one.heading[-1:]] for one in (board, deal)]
    return headings[0] == headings[1] or bool(kinds.of(since[-1]))


def _has_four_kings(cards: Iterable[Face]) -> bool:
    return len({card for card in cards if isinstance(card, Card) and card.rank == KING}) == 4


class _Pattern:
    """Hold what the first game of a text with no deals shows of all its games."""

    def __init__(self, sample: Sequence[Row], kinds: LineSorter, has_log: bool) -> None:
        self.kinds, self.ending = kinds, kinds.surest(sample, has_log)
        first = list(takewhile(lambda row: kinds.of(row) != self.ending, sample))
        self.opening = {
            kinds.of(row) or row.shape for row in first if row.cards or row.values or kinds.of(row)
        }
        log = LogFinder(dict(enumerate(first)), True).likeliest() if is_suited(first) else ()
        self.move_start = first[log[0].at].gaps[0] if log else None
        # With a waste, the moves go on after the fourth king and turn cards again.
        self.ends_at_kings = not self.ending and not any(WASTE in row.values for row in sample)


def _cut_at_endings(rows: Iterator[Row], pattern: _Pattern) -> Iterator[list[Row]]:
    ahead: list[Row] = []
    while True:
        game: list[Row] = []
        cut = _next_cut(_appending_to(chain(ahead, rows), game), pattern)
        yield game[:cut]
        if cut is None:
            return
        ahead = game[cut:]


def _next_cut(rows: Iterator[Row], pattern: _Pattern) -> int | None:
    """Return where the next game begins, once a second answer or repeated cards bear that out."""
    seen: set[Face] = set()
    cut, repeats, has_ended = None, 0, False
    for at, row in enumerate(rows):
        kind = pattern.kinds.of(row)
        is_move = bool(row.cards) and not kind and row.gaps[0] == pattern.move_start
        opens = has_ended and (kind or row.shape) in pattern.opening
        goes_on = is_move and (has_ended or (pattern.ends_at_kings and _has_four_kings(seen)))
        if cut is None and (opens or goes_on):
            cut = at
        if kind == pattern.ending:
            if has_ended and (cut is not None or not seen):
                return at if cut is None else cut
            has_ended = True
        elif cut is None and (is_move or (seen and len(row.cards) == 1)):
            seen.update(row.cards)
        elif is_move:
            repeats += len(seen.intersection(row.cards))
            if repeats >= _REPEATS_OF_A_NEW_GAME:
                return cut
    return None


def _one_answer_each(row: Row) -> list[Row]:
    """Split `50,KS 35,KS 48,KS`, from a program that forgets its line breaks."""
    pairs = counted_cards(row) if len(row.cards) > 1 else []
    if 2 * sum(card.rank == KING for _, card in pairs) <= len(pairs):
        return [row]
    return [Row(row.line, f"{n},{card}", (card,), ("#,", ""), ((n,), ())) for n, card in pairs]


def _sample(rows: Iterator[Row]) -> list[Row]:
    sample, cards = [], 0
    for row in islice(rows, _SAMPLE_ROWS):
        sample.append(row)
        if (cards := cards + len(row.cards)) > _SAMPLE_CARDS:
            break
    return sample


def _appending_to(rows: Iterable[Row], game: list[Row]) -> Iterator[Row]:
    """Add each row to the game under way as it goes by, and hold that game to its limit."""
    for row in rows:
        game.append(row)
        limits.check_lines(len(game), row.line)
        yield row
