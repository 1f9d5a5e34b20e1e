"""When no verdict can be given: what was found, and what would settle it."""

from collections.abc import Iterable, Sequence

from clockreplay.game.cards import KING
from clockreplay.game.faults import compare
from clockreplay.game.transcript import Doubt
from clockreplay.phrases import line_ranges, quote, series
from clockreplay.printouts.advice import NAME_THE_DEAL, ONE_WAY, PRINT_MOVES
from clockreplay.printouts.gaps import unread_move
from clockreplay.printouts.moves.log import Log
from clockreplay.printouts.reading import Reading
from clockreplay.printouts.rows import Row


def find_doubt(reading: Reading) -> Doubt | None:
    """Return whatever would make the verdict of a reading unsafe."""
    log, rows = reading.log, reading.printout.rows
    if log and not reading.table:
        problem = compare(reading.record).problem
        if problem and problem.n and problem.n > log.followed + (not log.moves[0].line):
            return unread_move(log, rows, problem.n - 1)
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
            return Doubt(f"{problem}; {quote(row.text)} could not be used", PRINT_MOVES, row.line)
    return Doubt(problem, PRINT_MOVES)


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
        return Doubt(problem, f"{PRINT_MOVES} To just play the deal, use `clockreplay play`.")
    return Doubt(problem, NAME_THE_DEAL)


def _has_a_count(reading: Reading) -> bool:
    return bool(reading.record.result and reading.record.result.turned not in (None, 52))


def _unsure_last_move(log: Log, rows: Sequence[Row]) -> Doubt | None:
    """Return a doubt if the last card stands only in a line such as `Remaining: KS`."""
    *earlier, last = (rows[at] for at in log.rows)
    usual = {word for row in earlier for word in row.words}
    if not earlier or usual.intersection(last.words) or not last.words or KING in last.values:
        return None
    problem = f"it is not clear whether {log.moves[-1].card} was turned, or is only named here"
    return Doubt(problem, ONE_WAY, last.line)
