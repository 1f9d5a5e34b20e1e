"""Where a log seems to lack a move, ask whether that move is there in words we cannot read."""

from collections import Counter
from collections.abc import Sequence

from clockreplay.game.cards import KING
from clockreplay.game.record import rank_of, same_card
from clockreplay.game.transcript import Doubt
from clockreplay.phrases import quote
from clockreplay.printouts.advice import NAME_MOVES, ONE_WAY
from clockreplay.printouts.moves.log import Log
from clockreplay.printouts.rows import Row
from clockreplay.printouts.stated import stated_by


def unread_move(log: Log, rows: Sequence[Row], done: int) -> Doubt | None:
    """Return a doubt if a move that seems to be missing may be there, in words we cannot read."""
    left = [move.card for move in log.expected[done:]]
    later = [move.card for move in log.moves[done:]]
    places = log.rows if log.moves[0].line else [-1, *log.rows]
    if not left:
        return None
    if not done and len(later) > 1 and later == left[-len(later) :]:
        problem = f"the log starts at move {len(left) - len(later) + 1}, and is right from there on"
        return Doubt(problem, "Give the printout from its start.", log.moves[0].line)
    if later and not any(same_card(later[0], card) for card in left[1:5]):
        return None  # it is a wrong card, and no gap
    missed, before = left[0], places[done - 1] if done else -1
    gap = rows[before + 1 : places[done] if later else before + 3]
    shapes = Counter(row.shape for row in rows)
    for row in gap:
        is_remark = done and rank_of(log.moves[done - 1].card) == KING != missed.rank  # A king!
        is_odd = shapes[row.shape] <= 4 and not (is_remark or (row.cards and stated_by(row)))
        names_it = missed in row.cards[:2] or (not row.cards and missed.rank in row.values)
        if row.misspelt or (is_odd and names_it) or is_worded_like(row, rows[log.usual_row]):
            problem = f"{quote(row.misspelt or row.text)} may stand for {missed}, which comes next"
            return Doubt(f"{problem}, but it cannot be read as a move", ONE_WAY, row.line)
    for row in () if later else rows[before + 1 :]:  # a bare card may have joined a board
        if row.cards == (missed,) and row.shape == rows[log.usual_row].shape:
            return Doubt(f"{missed} may be the next move, or part of a pile", NAME_MOVES, row.line)
    if later and before == places[done] and (misspelt := rows[before].misspelt):
        return Doubt(f"{quote(misspelt)} may stand for {missed}", ONE_WAY, rows[before].line)
    others = [card for card in left if card.rank != missed.rank]
    if len(left) > len(others) + 1 and others == later != []:
        problem = f"the log follows the rules, but has no {missed}, nor any later card of its rank"
        return Doubt(problem, ONE_WAY, log.moves[done].line)
    return None


def is_worded_like(row: Row, move: Row) -> bool:
    """Tell whether a line with no card is worded as a move is: `Turned Herz Bube from pile 5`."""
    start, end = move.gaps[0], move.gaps[-1]
    is_worded = any(map(str.isalpha, start + end))
    fits = row.shape.startswith(start) and row.shape.endswith(end)
    return is_worded and fits and not row.cards and not stated_by(row)
