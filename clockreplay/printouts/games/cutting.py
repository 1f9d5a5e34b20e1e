"""Choose how to cut a text into games, from a sample of its first rows."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from clockreplay.formats import limits
from clockreplay.game.deal import PILES
from clockreplay.game.kings import are_mostly_kings
from clockreplay.game.rules import SHORTEST_GAME
from clockreplay.printouts.boards.finding import Board, find_boards
from clockreplay.printouts.boards.layouts import Layout
from clockreplay.printouts.endings.stated import counted_cards
from clockreplay.printouts.games.at_deals import cut_at_deals
from clockreplay.printouts.games.at_endings import FirstGame, cut_at_endings
from clockreplay.printouts.games.kinds import LineSorter
from clockreplay.printouts.rows import Row

_SAMPLE_ROWS, _SAMPLE_CARDS = 1000, 2000
_ANSWERS_TO_A_DEAL = 2  # a program may give its answer twice
_ROWS_OF_AN_EARLIER_LOG = 8  # fewer lines that name a card may be a greeting, or the rules


def cut_games(rows: Iterable[Row], decks: int = 0) -> Iterator[list[Row]]:
    """Yield the rows of each game. `decks` is 0, 1 or more, by how many were given apart."""
    rows = (one for row in rows for one in _one_answer_each(row))
    sample = _sample(rows)
    rows, kinds = chain(sample, rows), LineSorter(sample)
    boards = [board for board in find_boards(sample) if not board.is_new_pack]
    moves = _rows_like_moves(sample, boards, kinds)
    has_log = sum(len(sample[at].cards) for at in moves) >= SHORTEST_GAME
    if (
        boards
        and _is_a_deal(boards[0], moves)
        and not _are_too_few_for_deals(boards, sample, kinds)
    ):
        prints_decks_back = not has_log and decks > 1 and _has_decks_in_a_row(sample, boards, kinds)
        if not prints_decks_back:
            heading_looks = set(map(kinds.look_of, sample[: boards[0].start]))
            return cut_at_deals(rows, heading_looks, kinds, has_log)
    if has_log and decks == 1:
        return iter([_as_one_game(rows)])  # all that follows one deck is its game
    return cut_at_endings(rows, FirstGame(sample, kinds, has_log))


def _as_one_game(rows: Iterator[Row]) -> list[Row]:
    game = list(islice(rows, limits.LINES + 1))
    limits.check_lines(len(game), game[-1].line)
    return game


def _rows_like_moves(rows: Sequence[Row], boards: Sequence[Board], kinds: LineSorter) -> list[int]:
    """Return the indexes of the rows that name a card, and are no board and no ending."""
    in_boards = {at for board in boards if not board.is_sentences for at in board.span}
    return [at for at, row in enumerate(rows) if at not in in_boards and kinds.may_be_a_move(row)]


def _is_a_deal(board: Board, moves: Sequence[int]) -> bool:
    """Tell whether a text's first board comes before its moves, and is not those moves."""
    is_first = sum(at < board.start for at in moves) < _ROWS_OF_AN_EARLIER_LOG
    layout = Layout(board)
    is_log = board.is_sentences and layout.may_be_a_log
    return is_first and not is_log and layout.plain is not None


def _are_too_few_for_deals(boards: Sequence[Board], rows: Sequence[Row], kinds: LineSorter) -> bool:
    """Tell whether the boards are too few to be deals. They are then the lists of the won games."""
    # A low number may be the label of a pile that holds one card.
    answers = sum(kinds.of(row) == "answer" and row.values[-1] not in PILES for row in rows)
    return answers > _ANSWERS_TO_A_DEAL * (len(boards) + 1)


def _has_decks_in_a_row(rows: Sequence[Row], boards: Sequence[Board], kinds: LineSorter) -> bool:
    """Tell whether no answer parts the first two decks, as when all the answers come at the end."""
    between = rows[boards[0].span.stop : boards[1].start] if len(boards) > 1 else rows
    return not any(map(kinds.of, between))


def _one_answer_each(row: Row) -> list[Row]:
    """Split `50,KS 35,KS 48,KS`, from a program that forgets its line breaks."""
    pairs = counted_cards(row) if len(row.cards) > 1 else []
    if not are_mostly_kings([card for _, card in pairs]):
        return [row]
    return [Row(row.line, f"{n},{card}", (card,), ("#,", ""), ((n,), ())) for n, card in pairs]


def _sample(rows: Iterator[Row]) -> list[Row]:
    sample, cards = [], 0
    for row in islice(rows, _SAMPLE_ROWS):
        sample.append(row)
        if (cards := cards + len(row.cards)) > _SAMPLE_CARDS:
            break
    return sample
