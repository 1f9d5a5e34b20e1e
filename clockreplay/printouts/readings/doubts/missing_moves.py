"""Where a log seems to lack a move, ask whether that move is there in words we cannot read."""

from collections import Counter
from collections.abc import Sequence

from clockreplay.game.cards import KING, Card
from clockreplay.game.moves import Kind
from clockreplay.game.opening import printed
from clockreplay.game.record import rank_of, same_card
from clockreplay.game.transcript import Doubt
from clockreplay.phrases import quote
from clockreplay.printouts.endings.stated import stated_by
from clockreplay.printouts.moves.log import Log
from clockreplay.printouts.moves.shown import is_in_a_pile
from clockreplay.printouts.readings.doubts.advice import (
    NAME_MOVES,
    PRINT_CARDS_ALIKE,
    PRINT_THE_SWAP,
)
from clockreplay.printouts.rows import Row

_RARE_SHAPE = 4  # lines of one shape; a program may word each of its four kings in a special way
_MOST_MOVES_MISSED = 4  # a card that is due later than this is simply the wrong card
_CARDS_OF_A_MOVE = 2  # a card that stands later in its line is part of a pile or a list
_ROWS_AFTER_A_LOG = 2  # so far below its last move, a line may still be one more


class _Hole:
    """Hold the place at which a log leaves its game, after `done` right moves."""

    def __init__(self, log: Log, rows: Sequence[Row], done: int) -> None:
        self.log, self.rows, self.done = log, rows, done
        self.due = [move.card for move in log.expected[done:]]  # the rest of the right game
        self.logged = [move.card for move in log.moves[done:]]  # the rest of the log
        # The indexes of the rows round the hole. An opening card that is not printed has no row.
        row_of_move = log.rows if log.prints_its_opening else [-1, *log.rows]
        self.above = row_of_move[done - 1] if done else -1
        self.below = row_of_move[done] if self.logged else self.above + 1 + _ROWS_AFTER_A_LOG

    @property
    def missed(self) -> Card:
        return self.due[0]

    def rows_below(self, stop: int | None = None) -> list[Row]:
        """Return the rows after the last right move, but for any that list the cards left over."""
        indexes = range(len(self.rows))[self.above + 1 : stop]
        return [self.rows[at] for at in indexes if at not in self.log.left_over]

    @property
    def usual_move(self) -> Row:
        return self.rows[self.log.usual_row]


def unread_move(log: Log, rows: Sequence[Row], done: int) -> Doubt | None:
    """Return a doubt if the move after `done` right ones may be there, in words we cannot read."""
    hole = _Hole(log, rows, done)
    if doubt := _swap_in_other_words(hole):
        return doubt
    if not hole.due:
        return None  # the log runs on, so nothing is missing
    if doubt := _late_start(hole) or _only_the_kings(log):
        return doubt
    if _is_just_a_wrong_card(hole):
        return None
    return (
        _odd_line(hole) or _lost_in_a_board(hole) or _misspelt_in_a_list(hole) or _lost_rank(hole)
    )


def _late_start(hole: _Hole) -> Doubt | None:
    """Doubt a log that is the right end of its game, as when its top scrolled off the screen."""
    length = len(hole.logged)
    if hole.done or length < 2 or hole.logged != hole.due[-length:]:
        return None
    problem = f"the log starts at move {len(hole.due) - length + 1}, and is right from there on"
    return Doubt(problem, "Give the printout from its start.", hole.log.moves[0].line)


def _only_the_kings(log: Log) -> Doubt | None:
    """Doubt lines such as `The third king was KS`, which name the right kings and nothing else."""
    kings = [move.card for move in log.expected if move.card.rank == KING]
    if [move.card for move in printed(log.moves)] != kings:
        return None
    problem = "only the kings are named, in their right order, so these may be no log of moves"
    return Doubt(problem, PRINT_CARDS_ALIKE, log.moves[-1].line)


def _swap_in_other_words(hole: _Hole) -> Doubt | None:
    """Doubt a log that goes astray from its swap on, if a line such as `Moved KS` stands there.

    Without the card that was taken, the moves after it pass for those of another swap.
    """
    done = hole.log.expected[: hole.done + 1]
    take = next((at for at, move in enumerate(done) if move.kind is Kind.TAKE), None)
    if take is None:
        return None
    king, at_the_swap = done[take - 1].card, _Hole(hole.log, hole.rows, take)
    for row in at_the_swap.rows_below(at_the_swap.below + (take == hole.done)):
        if king in row.cards and row.shape != hole.usual_move.shape and not stated_by(row):
            problem = f"{quote(row.text)} may tell of the swap, but it cannot be read as one"
            return Doubt(problem, PRINT_THE_SWAP, row.line)
    return None


def _is_just_a_wrong_card(hole: _Hole) -> bool:
    """Tell whether the log goes on with a card that is not due soon: `5D AS 7H` for `5D AS TS`."""
    due_soon = hole.due[1 : 1 + _MOST_MOVES_MISSED]
    return bool(hole.logged) and not any(same_card(hole.logged[0], card) for card in due_soon)


def _odd_line(hole: _Hole) -> Doubt | None:
    """Doubt a hole that holds a line such as `Turned 1OH`, `Turned Herz Bube` or `Oh no, KS!`."""
    lines_of_shape = Counter(row.shape for row in hole.rows)
    for row in hole.rows_below(hole.below):
        is_special = lines_of_shape[row.shape] <= _RARE_SHAPE and _names_the_missed_card(row, hole)
        if row.misspelt or is_special or is_worded_like(row, hole.usual_move):
            found = quote(row.misspelt or row.text)
            problem = f"{found} may stand for {hole.missed}, which comes next"
            return Doubt(f"{problem}, but it cannot be read as a move", PRINT_CARDS_ALIKE, row.line)
    return None


def _names_the_missed_card(row: Row, hole: _Hole) -> bool:
    """Tell whether a line such as `Oh no, KS!` or `Oh, a 7` may be the missing move."""
    if row.cards:
        is_an_ending = stated_by(row) is not None  # `Last card: KS`
        named = enumerate(row.cards[:_CARDS_OF_A_MOVE])
        apart = [card for slot, card in named if not is_in_a_pile(row, slot)]
        return hole.missed in apart and not is_an_ending
    is_after_a_king = hole.done > 0 and rank_of(hole.log.moves[hole.done - 1].card) == KING
    if is_after_a_king and hole.missed.rank != KING:
        return False  # `A king! That makes 2.` only comments on the move above it
    return hole.missed.rank in row.values


def _lost_in_a_board(hole: _Hole) -> Doubt | None:
    """Doubt a log whose last move, a bare `KS`, may have been taken for part of a board."""
    if hole.logged:
        return None
    for row in hole.rows_below():
        if row.cards == (hole.missed,) and row.shape == hole.usual_move.shape:
            problem = f"{hole.missed} may be the next move, or part of a pile"
            return Doubt(problem, NAME_MOVES, row.line)
    return None


def _misspelt_in_a_list(hole: _Hole) -> Doubt | None:
    """Doubt a hole inside one line, as in `Moves: 5D AS 1OH 9C`."""
    if hole.above != hole.below or not (row := hole.rows[hole.above]).misspelt:
        return None
    return Doubt(f"{quote(row.misspelt)} may stand for {hole.missed}", PRINT_CARDS_ALIKE, row.line)


def _lost_rank(hole: _Hole) -> Doubt | None:
    """Doubt a log that is right but lacks one rank, as when its jacks are written `Bube`."""
    other_ranks = [card for card in hole.due if card.rank != hole.missed.rank]
    lacks_several = len(hole.due) - len(other_ranks) > 1
    if not (lacks_several and hole.logged and hole.logged == other_ranks):
        return None
    problem = f"the log follows the rules, but has no {hole.missed}, nor any later card of its rank"
    return Doubt(problem, PRINT_CARDS_ALIKE, hole.log.moves[hole.done].line)


def is_worded_like(row: Row, move: Row) -> bool:
    """Tell whether a line with no card is worded as a move is: `Turned Herz Bube from pile 5`."""
    start, end = move.gaps[0], move.gaps[-1]
    is_worded = any(map(str.isalpha, start + end))
    fits = row.shape.startswith(start) and row.shape.endswith(end)
    return is_worded and fits and not row.cards and not stated_by(row)
