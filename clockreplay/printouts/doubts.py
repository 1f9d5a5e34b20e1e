"""When no verdict can be given: what was found, and what would settle it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from clockreplay.game.cards import KING
from clockreplay.game.faults import compare
from clockreplay.game.record import rank_of, same_card
from clockreplay.game.transcript import Doubt
from clockreplay.phrases import line_ranges, quote, series
from clockreplay.printouts.endings import stated_by
from clockreplay.printouts.moves.finder import Log
from clockreplay.printouts.reading import Reading
from clockreplay.printouts.rows import Row

NAME_THE_DEAL = (
    "Name the deal with --deal, or have the program print its piles and then each card that it "
    "turns."
)
ONE_WAY = "Print every card in the same way, such as 7H or TS, one move to a line."
_NAME_MOVES = "Put a word before each move, as in: Turned 7H."
_PRINT_MOVES = "Have the program print each card as it turns it, such as 7H, or an answer: 44,KD."


def find_doubt(reading: Reading) -> Doubt | None:
    """Return whatever would make the verdict of a reading unsafe."""
    log, rows = reading.log, reading.printout.rows
    if log and not reading.table:
        problem = compare(reading.record).problem
        if problem and problem.n and problem.n > log.followed + (not log.moves[0].line):
            return _unread_move(log, rows, problem.n - 1)
        if not problem and not (reading.record.result or reading.closing):
            return _unsure_last_move(log, rows)
    if reading.closing and reading.closing_is_a_step and not reading.is_right:
        return Doubt(
            f"the last board, on {reading.closing.board.lines}, is from before the end of the game",
            "Have the program print each card as it turns it, or the board once more at the end.",
        )
    return None


def nothing_to_check(reading: Reading) -> Doubt | None:
    """Return the doubt of a printout that gives nothing to hold against its deal."""
    if reading.record.has_something_to_check:
        return None
    used, problem = reading.roles(), "found no moves and no answer to check"
    for at, row in enumerate(reading.printout.rows):
        if row.names_a_card and at not in used:
            return Doubt(f"{problem}; {quote(row.text)} could not be used", _PRINT_MOVES, row.line)
    return Doubt(problem, _PRINT_MOVES)


def stray_moves(reading: Reading) -> str:
    lines = (reading.printout.rows[cell.at].line for cell in reading.stray_log)
    return f"the cards on {line_ranges(lines, 2)} look like moves"


def unexplained(assumed: Reading, others: Iterable[Reading]) -> Doubt:
    """Return the doubt of a printout that holds a deal, though no sure reading of it fits."""
    assert assumed.deal_layout
    deal = f"the deal on {assumed.deal_layout.board.lines}"
    # Where there seem to be moves, only moves can speak for another order.
    fitting = [
        other
        for other in others
        if other.deal.order and (other.log or not assumed.stray_log)
        if other.record.has_something_to_check and other.is_right
    ]
    if assumed.stray_log and not fitting:
        problem = f"{stray_moves(assumed)}, but no reading of {deal} starts with them"
    elif assumed.deal_layout.may_be_a_log and not assumed.stray_log and not _has_a_count(assumed):
        problem = (
            f"the cards on {assumed.deal_layout.board.lines} may be a won game's moves, or a deal"
        )
    elif assumed.record.has_something_to_check or fitting:
        problem = f"the record does not fit {deal} when it is read as --order {assumed.deal.order}"
        if fitting:
            orders = series([f"--order {other.deal.order}" for other in fitting[:3]], "or")
            chance = "" if fitting[0].log else ", which may be chance"
            advice = f"If the program deals so, add --order {fitting[0].deal.order}."
            return Doubt(f"{problem}, but it fits {orders}{chance}", f"{advice} {NAME_THE_DEAL}")
        problem += ", nor in any other order"
    else:
        problem = f"found {deal} and more besides, but no moves and no answer to check"
        return Doubt(problem, f"{_PRINT_MOVES} To just play the deal, use `clockreplay play`.")
    return Doubt(problem, NAME_THE_DEAL)


def _has_a_count(reading: Reading) -> bool:
    return bool(reading.record.result and reading.record.result.turned not in (None, 52))


def _unread_move(log: Log, rows: Sequence[Row], done: int) -> Doubt | None:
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
            return Doubt(f"{missed} may be the next move, or part of a pile", _NAME_MOVES, row.line)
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


def _unsure_last_move(log: Log, rows: Sequence[Row]) -> Doubt | None:
    """Return a doubt if the last card stands only in a line such as `Remaining: KS`."""
    *earlier, last = (rows[at] for at in log.rows)
    usual = {word for row in earlier for word in row.words}
    if not earlier or usual.intersection(last.words) or not last.words or KING in last.values:
        return None
    problem = f"it is not clear whether {log.moves[-1].card} was turned, or is only named here"
    return Doubt(problem, ONE_WAY, last.line)
