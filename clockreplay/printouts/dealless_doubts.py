"""Why a log with no deal, which seems wrong, may only have been misread."""

import re
from bisect import bisect_left

from clockreplay.game.cards import KING
from clockreplay.game.record import LoggedResult, rank_of
from clockreplay.game.transcript import Doubt
from clockreplay.phrases import quote
from clockreplay.printouts.advice import NAME_THE_DEAL, ONE_WAY
from clockreplay.printouts.broken_deal import broken_deal
from clockreplay.printouts.gaps import is_worded_like
from clockreplay.printouts.moves.log import Log
from clockreplay.printouts.printout import Printout

_REPEATS_OF_ANOTHER_GAME = 8


def doubt_without_a_deal(
    printout: Printout, log: Log, result: LoggedResult | None, is_sure: bool
) -> Doubt | None:
    """Return the reason, if there is one, why these cards may not be all the moves of one game."""
    rows, cards = printout.rows, [move.card for move in log.moves]
    has_piles = any(move.source or move.target for move in log.moves)
    is_bare = not any(rows[at].words for at in log.rows) and not result
    if not is_sure and not has_piles and (len(cards) > 50 or is_bare):
        return Doubt(f"found {len(cards)} cards, which may be a log or a deck", NAME_THE_DEAL)
    if problem := broken_deal(printout):
        return Doubt(f"the text starts with a deal that is no pack ({problem})", "Mend the deal.")
    if not printout.is_suited:
        return Doubt("with no suits and no deal, any number may be a card", NAME_THE_DEAL)
    if not is_sure and len(cards) - len(set(cards)) > _REPEATS_OF_ANOTHER_GAME:
        return Doubt("these may be the moves of several games, with no deal", NAME_THE_DEAL)
    lacks_a_king = sum(rank_of(card) == KING for card in set(cards)) < 4
    first = max(log.rows[0] - 1, 0)
    for at, row in enumerate(rows[first : log.rows[-1] + 3], first):
        names_a_king = at not in log.roles and re.search(r"(?i)\bking\b", row.text)
        is_unread = row.misspelt or is_worded_like(row, rows[log.usual_row])
        if is_unread or (lacks_a_king and names_a_king and not _follows_a_king(log, at)):
            return Doubt(f"{quote(row.misspelt or row.text)} may be a move", ONE_WAY, row.line)
    return None


def _follows_a_king(log: Log, at: int) -> bool:
    """Tell whether a line such as `A king!` only remarks on the move above it."""
    moves_above = bisect_left(log.rows, at)
    return moves_above > 0 and rank_of(log.moves[moves_above - 1].card) == KING
