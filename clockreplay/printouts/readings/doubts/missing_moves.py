"""Where a log seems to lack a move, ask whether that move is there in words we cannot read."""

from collections import Counter
from collections.abc import Sequence

from clockreplay.game.cards import KING, Card
from clockreplay.game.record import rank_of, same_card
from clockreplay.game.transcript import Doubt
from clockreplay.phrases import quote
from clockreplay.printouts.endings.stated import stated_by
from clockreplay.printouts.moves.log import Log
from clockreplay.printouts.readings.doubts.advice import NAME_MOVES, ONE_WAY
from clockreplay.printouts.rows import Row

_RARE_SHAPE = 4  # lines of one shape; a program may word each of its four kings in a special way
_MOST_MOVES_MISSED = 4  # a card that is due later than this is simply the wrong card
_ROWS_AFTER_A_LOG = 2  # so far below its last move, a line may still be one more


class _Gap:
    """Hold the place at which a log leaves its game, after `done` right moves."""

    def __init__(self, log: Log, rows: Sequence[Row], done: int) -> None:
        self.log, self.rows, self.done = log, rows, done
        self.due = [move.card for move in log.expected[done:]]  # the rest of the right game
        self.logged = [move.card for move in log.moves[done:]]  # the rest of the log
        # The indexes of the rows round the gap. An opening card that is not printed has no row.
        row_of_move = log.rows if log.moves[0].line else [-1, *log.rows]
        self.above = row_of_move[done - 1] if done else -1
        self.below = row_of_move[done] if self.logged else self.above + 1 + _ROWS_AFTER_A_LOG

    @property
    def missed(self) -> Card:
        return self.due[0]

    @property
    def usual_move(self) -> Row:
        return self.rows[self.log.usual_row]


def unread_move(log: Log, rows: Sequence[Row], done: int) -> Doubt | None:
    """Return a doubt if the move after `done` right ones may be there, in words we cannot read."""
    gap = _Gap(log, rows, done)
    if not gap.due:
        return None  # the log runs on, so nothing is missing
    if doubt := _late_start(gap):
        return doubt
    if _is_just_a_wrong_card(gap):
        return None
    return _odd_line(gap) or _lost_in_a_board(gap) or _misspelt_in_a_list(gap) or _lost_rank(gap)


def _late_start(gap: _Gap) -> Doubt | None:
    """Doubt a log that is the right end of its game, as when its top scrolled off the screen."""
    length = len(gap.logged)
    if gap.done or length < 2 or gap.logged != gap.due[-length:]:
        return None
    problem = f"the log starts at move {len(gap.due) - length + 1}, and is right from there on"
    return Doubt(problem, "Give the printout from its start.", gap.log.moves[0].line)


def _is_just_a_wrong_card(gap: _Gap) -> bool:
    """Tell whether the log goes on with a card that is not due soon: `5D AS 7H` for `5D AS TS`."""
    due_soon = gap.due[1 : 1 + _MOST_MOVES_MISSED]
    return bool(gap.logged) and not any(same_card(gap.logged[0], card) for card in due_soon)


def _odd_line(gap: _Gap) -> Doubt | None:
    """Doubt a gap that holds a line such as `Turned 1OH`, `Turned Herz Bube` or `Oh no, KS!`."""
    lines_of_shape = Counter(row.shape for row in gap.rows)
    for row in gap.rows[gap.above + 1 : gap.below]:
        is_special = lines_of_shape[row.shape] <= _RARE_SHAPE and _names_the_missed_card(row, gap)
        if row.misspelt or is_special or is_worded_like(row, gap.usual_move):
            found = quote(row.misspelt or row.text)
            problem = f"{found} may stand for {gap.missed}, which comes next"
            return Doubt(f"{problem}, but it cannot be read as a move", ONE_WAY, row.line)
    return None


def _names_the_missed_card(row: Row, gap: _Gap) -> bool:
    """Tell whether a line such as `Oh no, KS!` or `Oh, a 7` may be the missing move."""
    is_after_a_king = gap.done > 0 and rank_of(gap.log.moves[gap.done - 1].card) == KING
    if is_after_a_king and gap.missed.rank != KING:
        return False  # `A king! That makes 2.` only comments on the move above it
    if row.cards:
        return gap.missed in row.cards[:2] and not stated_by(row)  # `Last card: KS` is an answer
    return gap.missed.rank in row.values


def _lost_in_a_board(gap: _Gap) -> Doubt | None:
    """Doubt a log whose last move, a bare `KS`, may have been taken for part of a board."""
    if gap.logged:
        return None
    for row in gap.rows[gap.above + 1 :]:
        if row.cards == (gap.missed,) and row.shape == gap.usual_move.shape:
            problem = f"{gap.missed} may be the next move, or part of a pile"
            return Doubt(problem, NAME_MOVES, row.line)
    return None


def _misspelt_in_a_list(gap: _Gap) -> Doubt | None:
    """Doubt a gap inside one line, as in `Moves: 5D AS 1OH 9C`."""
    if gap.above != gap.below or not (row := gap.rows[gap.above]).misspelt:
        return None
    return Doubt(f"{quote(row.misspelt)} may stand for {gap.missed}", ONE_WAY, row.line)


def _lost_rank(gap: _Gap) -> Doubt | None:
    """Doubt a log that is right but lacks one rank, as when its jacks are written `Bube`."""
    other_ranks = [card for card in gap.due if card.rank != gap.missed.rank]
    lacks_several = len(gap.due) - len(other_ranks) > 1
    if not (lacks_several and gap.logged and gap.logged == other_ranks):
        return None
    problem = f"the log follows the rules, but has no {gap.missed}, nor any later card of its rank"
    return Doubt(problem, ONE_WAY, gap.log.moves[gap.done].line)


def is_worded_like(row: Row, move: Row) -> bool:
    """Tell whether a line with no card is worded as a move is: `Turned Herz Bube from pile 5`."""
    start, end = move.gaps[0], move.gaps[-1]
    is_worded = any(map(str.isalpha, start + end))
    fits = row.shape.startswith(start) and row.shape.endswith(end)
    return is_worded and fits and not row.cards and not stated_by(row)
