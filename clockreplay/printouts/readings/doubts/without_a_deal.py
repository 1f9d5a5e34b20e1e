"""Why a log with no deal, which seems wrong, may only have been misread."""

import re
from bisect import bisect_left

from clockreplay.game.kings import count_kings, is_king
from clockreplay.game.record import LoggedResult
from clockreplay.game.transcript import Doubt
from clockreplay.phrases import quote
from clockreplay.printouts.moves.log import Log
from clockreplay.printouts.readings.doubts.advice import NAME_THE_DEAL, PRINT_CARDS_ALIKE
from clockreplay.printouts.readings.doubts.missing_moves import is_worded_like
from clockreplay.printouts.readings.habits import Habits
from clockreplay.printouts.readings.printout import Printout

_REPEATS_OF_ANOTHER_GAME = 8  # a slip repeats a card or two, and a second game repeats most
_NEARLY_A_PACK = 51
_ROWS_ABOVE_A_LOG, _ROWS_BELOW_A_LOG = 1, 2  # so near to its ends, a line may be one more move
_KING = re.compile(r"(?i)\bking\b")


def doubt_without_a_deal(
    printout: Printout, log: Log, result: LoggedResult | None, habits: Habits
) -> Doubt | None:
    """Return the reason, if there is one, why these cards may not be all the moves of one game."""
    is_one_game = habits.prints is not None  # then its program's other games show what it is
    return (
        (None if is_one_game else _may_be_a_deck(printout, log, result))
        or _without_suits(printout)
        or (None if is_one_game else _may_be_several_games(log))
        or _line_that_may_be_a_move(printout, log)
    )


def needs_an_opening_card(log: Log) -> Doubt:
    """Return the doubt of a log that is right only if one more card came before it."""
    problem = (
        f"found no deal. This game of {len(log.moves)} printed moves could be right only if the "
        "program leaves out the opening card"
    )
    return Doubt(problem, f"If it prints every card, it is wrong. {NAME_THE_DEAL}")


def _may_be_a_deck(printout: Printout, log: Log, result: LoggedResult | None) -> Doubt | None:
    """Doubt nearly a whole pack, or a bare `5H TC JC`. Piles, as in `5H -> 5`, show a log."""
    if any(move.source or move.target for move in log.moves):
        return None
    is_bare = not result and not any(printout.rows[at].words for at in log.rows)
    if is_bare or len(log.moves) >= _NEARLY_A_PACK:
        return Doubt(f"found {len(log.moves)} cards, which may be a log or a deck", NAME_THE_DEAL)
    return None


def _without_suits(printout: Printout) -> Doubt | None:
    """Doubt `Turned 5 from pile 13`, in which only a deal could tell a card from a pile."""
    if printout.is_suited:
        return None
    advice = "Write each card with its suit, as in 7H or TS, or name the deal with --deal."
    return Doubt("no suit and no deal could be read, so any number may be a card", advice)


def _may_be_several_games(log: Log) -> Doubt | None:
    """Doubt a log in which `Turned 5D`, and many more of its cards, come again."""
    repeats = len(log.moves) - len({move.card for move in log.moves})
    if repeats <= _REPEATS_OF_ANOTHER_GAME:
        return None
    return Doubt("these may be the moves of several games, with no deal", NAME_THE_DEAL)


def _line_that_may_be_a_move(printout: Printout, log: Log) -> Doubt | None:
    """Doubt `Turned 1OH` or `Turned Herz Bube`, and `A king!` in a log that lacks one."""
    kings = count_kings({move.card for move in log.moves})
    usual_move = printout.rows[log.usual_row]
    start, stop = max(log.rows[0] - _ROWS_ABOVE_A_LOG, 0), log.rows[-1] + 1 + _ROWS_BELOW_A_LOG
    for at, row in enumerate(printout.rows[start:stop], start):
        speaks_of_a_king = at not in log.roles and _KING.search(row.text)
        may_be_a_king = kings < 4 and speaks_of_a_king and not _follows_a_king(log, at)
        if row.misspelt or is_worded_like(row, usual_move) or may_be_a_king:
            return Doubt(
                f"{quote(row.misspelt or row.text)} may be a move", PRINT_CARDS_ALIKE, row.line
            )
    return None


def _follows_a_king(log: Log, at: int) -> bool:
    """Tell whether a line such as `A king!` only comments on the move above it."""
    moves_above = bisect_left(log.rows, at)
    return moves_above > 0 and is_king(log.moves[moves_above - 1].card)
