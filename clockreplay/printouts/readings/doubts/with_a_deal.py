"""When no verdict can be given: what was found, and what would settle it."""

from collections.abc import Iterable, Sequence

from clockreplay.game.cards import KING
from clockreplay.game.faults import Fault, compare
from clockreplay.game.kings import is_king
from clockreplay.game.order import Dealing
from clockreplay.game.record import LoggedResult
from clockreplay.game.transcript import Doubt
from clockreplay.phrases import line_ranges, quote, series
from clockreplay.printouts.endings.stated import LEFT_OVER
from clockreplay.printouts.moves.log import Log
from clockreplay.printouts.readings.doubts.advice import (
    CHECK_THE_START,
    INSIST_ON_THE_DEAL,
    NAME_THE_DEAL,
    PRINT_A_GAME,
    PRINT_CARDS_ALIKE,
    PRINT_MOVES,
)
from clockreplay.printouts.readings.doubts.missing_moves import unread_move
from clockreplay.printouts.readings.logs import may_be_moves, whole_stray_log
from clockreplay.printouts.readings.reading import Reading
from clockreplay.printouts.rows import Row

_REPEATS_OF_A_NEW_GAME = 3

GAMES_RUN_TOGETHER = Doubt(
    "a game that opens with a king is printed without that card, so it is not clear where it "
    "ends, and the moves after it may be those of another game",
    "Have the program print its opening card, or end each game with a line such as 44,KD.",
)


def find_doubt(reading: Reading) -> Doubt | None:
    """Return whatever would make the verdict of a reading unsafe."""
    log, rows = reading.log, reading.printout.rows
    if log and not reading.table:  # a table's header says what is a move
        problem = compare(reading.record).problem
        if problem and problem.kind is Fault.RUNS_ON and _may_hide_another_game(log):
            return GAMES_RUN_TOGETHER
        if problem and problem.n and problem.n > _right_cards(log):
            return unread_move(log, rows, problem.n - 1)
        if not problem and not reading.closing:
            return _unsure_last_move(log, rows, reading.record.result)
    if reading.closing and reading.closing_is_a_step and not reading.is_right:
        return Doubt(
            f"the last board, on {reading.closing.board.lines}, is from before the end of the game",
            "Have the program print each card as it turns it, or the board once more at the end.",
        )
    return None


def _may_hide_another_game(log: Log) -> bool:
    """Tell whether cards come again after a game that shows three kings, and so was not cut off."""
    repeats = len(log.moves) - len({move.card for move in log.moves})
    lacks_a_king = is_king(log.moves[0].card) and not log.prints_its_opening
    return lacks_a_king and repeats >= _REPEATS_OF_A_NEW_GAME


def _right_cards(log: Log) -> int:
    """Count the moves before the first wrong card, with an opening one that was not printed."""
    return log.followed if log.prints_its_opening else log.followed + 1


def nothing_to_check(reading: Reading) -> Doubt | None:
    """Return the doubt of a printout that gives nothing to hold against its deal."""
    if reading.record.has_something_to_check:
        return None
    used, problem = reading.roles(), "found no moves and no answer to check"
    for at, row in enumerate(reading.printout.rows):
        if row.names_a_card and at not in used:
            return Doubt(
                f"{problem}; {quote(row.text)} could not be used", PRINT_CARDS_ALIKE, row.line
            )
    return Doubt(problem, PRINT_A_GAME)


def moves_of_another_deal(reading: Reading) -> Doubt | None:
    """Doubt lines that look like moves, but are not plainly a log of the deal that was given."""
    if not may_be_moves(reading, whole_stray_log(reading)):
        return None
    advice = "Check that --deal is the deal that was played, and its --order."
    return Doubt(f"{_stray_moves(reading)}, but not of this deal", advice)


def _stray_moves(reading: Reading) -> str:
    lines = (reading.printout.rows[cell.at].line for cell in reading.stray_log)
    return f"the cards on {line_ranges(lines, 2)} look like moves"


def chosen_by_its_answer(reading: Reading, dealing: Dealing | None) -> Doubt:
    """Return the doubt of a game that is right in only some of the orders that its board fits."""
    assert reading.closing
    order = dealing and dealing.order
    problem = (
        f"the board on {reading.closing.board.lines} fits the deal in several orders. The answer "
        f"is wrong in some, and right {f'as --order {order}' if order else 'in another'}, which "
        "may be chance"
    )
    flag = f"If the program deals so, add --order {order}. " if order else ""
    return Doubt(problem, flag + PRINT_MOVES)


def unexplained(assumed: Reading, others: Iterable[Reading]) -> Doubt:
    """Return the doubt of a printout that holds a deal, though no sure reading of it fits.

    `assumed` takes the deal as the text states or implies it, and `others` take it in other orders.
    """
    layout = assumed.boards.of_the_deal
    assert layout
    deal = f"the deal on {layout.board.lines}"
    as_read = f"{deal} when it is read as --order {assumed.deal.order}"
    does_not_fit = f"the record does not fit {as_read}"
    fitting = [other for other in others if _fits_instead(other, assumed)]
    if assumed.stray_log and not fitting:
        problem = f"{_stray_moves(assumed)}, but are not those of {as_read}"
        return Doubt(problem, f"{CHECK_THE_START} {INSIST_ON_THE_DEAL}")
    if layout.may_be_a_log and not assumed.stray_log and not _counts_a_loss(assumed):
        problem = f"the cards on {layout.board.lines} may be a won game's moves, or a deal"
        return Doubt(problem, NAME_THE_DEAL)
    if fitting:
        orders = series([f"--order {other.deal.order}" for other in fitting[:3]], "or")
        chance = "" if fitting[0].log else ", which may be chance"
        advice = f"If the program deals so, add --order {fitting[0].deal.order}."
        advice += "" if fitting[0].log else f" {PRINT_MOVES}"
        return Doubt(f"{does_not_fit}, but it fits {orders}{chance}", advice)
    if assumed.record.has_something_to_check:
        problem = f"{does_not_fit}, nor as any other --order"
        return Doubt(problem, f"{PRINT_MOVES} {INSIST_ON_THE_DEAL}")
    problem = f"found {deal} and more besides, but no moves and no answer to check"
    return Doubt(problem, f"{PRINT_A_GAME} To just play the deal, use `clockreplay play`.")


def _fits_instead(other: Reading, assumed: Reading) -> bool:
    """Tell whether the record is right in another order, and --order has a name for that."""
    if not other.deal.order:
        return False
    if not other.log and assumed.stray_log:
        return False  # where there seem to be moves, only moves can speak for another order
    return other.record.has_something_to_check and other.is_right


def _counts_a_loss(reading: Reading) -> bool:
    """Tell whether the text has an answer such as `44,KD`, so that 52 cards are not its moves."""
    return bool(reading.record.result and reading.record.result.turned not in (None, 52))


def _unsure_last_move(log: Log, rows: Sequence[Row], said: LoggedResult | None) -> Doubt | None:
    """Doubt a last card that stands only in a line unlike the moves, such as `Übrig: KS`."""
    *earlier, last = (rows[at] for at in log.rows)
    if not earlier or _is_like_the_others(last, earlier) or (said and (said.turned or said.last)):
        return None
    may_be_left_over = len(last.cards) > 1 or LEFT_OVER.search(last.shape)
    # `You lose`, or `The fourth king is KS`, shows that the game has come to its end.
    if not may_be_left_over and (said or KING in last.values):
        return None
    problem = f"it is not clear whether {log.moves[-1].card} was turned, or is only named here"
    return Doubt(problem, PRINT_CARDS_ALIKE, last.line)


def _is_like_the_others(row: Row, others: Sequence[Row]) -> bool:
    """Tell whether a line has a word of the others or, as they do, has none."""
    words = {word for other in others for word in other.words}
    return bool(words.intersection(row.words)) or (
        not row.words and not all(o.words for o in others)
    )
