"""Step 5, where the deal is known: read one game's text as a record of that deal."""

from clockreplay.formats.lines import Warn
from clockreplay.game.cards import KING
from clockreplay.game.record import rank_of, same_card
from clockreplay.game.transcript import Doubt, Transcript
from clockreplay.printouts import doubts
from clockreplay.printouts.moves.scores import following, like_any_game
from clockreplay.printouts.printout import Printout
from clockreplay.printouts.reading import Reading

_CARDS_OF_A_SURE_LOG = 20


def read_against(printout: Printout, deal: Transcript, warn: Warn) -> Transcript:
    """Read a printout whose deal is beyond doubt, so that a log counts even if it starts wrong."""
    reading = Reading(printout, deal)
    doubt = None if reading.log else _take_a_wrong_log(reading)
    doubt = doubt or doubts.find_doubt(reading) or doubts.nothing_to_check(reading)
    first = next((one for one in printout.layouts if not one.board.is_new_pack), None)
    is_its_deal = first and first.board.start in reading.hidden and first is not reading.closing
    listed = first.possible_deals if first and is_its_deal and printout.is_suited else []
    if first and listed and deal.deal not in listed:
        warn(f"the deal on {first.board.lines} differs from --deal, which was the one used")
    return reading.finished(doubt, warn)


def _take_a_wrong_log(reading: Reading) -> Doubt | None:
    """Give a reading the log that goes wrong within its first moves, if there plainly is one."""
    finder, moves, table = reading.finder, reading.game.moves, reading.table
    if table and (len(table.entries) != 52 or {"from", "to", "kind"} & set(table.columns)):
        reading.log = reading.log_of(table)
        return None
    best = reading.best_column
    is_alone = len(best) == reading.printout.cards and reading.printout.is_suited
    in_step = [same_card(cell.value, move.card) for cell, move in zip(best, moves, strict=False)]
    if reading.printout.is_suited and (sum(in_step[:4]) >= 2 or (is_alone and any(in_step[:1]))):
        reading.log = reading.log_of(best)
    elif stray := reading.stray_log:
        cells = finder.best(like_any_game, stray)
        cards = [cell.value for cell in cells]
        is_whole = len(cards) >= _CARDS_OF_A_SURE_LOG or rank_of(cards[-1]) == KING
        is_alone = len(cards) == sum(len(row.cards) for row in finder.rows.values())
        said = Reading(reading.printout, reading.deal).record.result
        if said and said.turned not in (None, len(cards)) and following(moves)(cards) < 1:
            return None  # they are something else, such as the top card of each pile
        if not (is_whole or is_alone or following(moves)(cards) >= 1):
            advice = "Check that --deal is the deal that was played, and its --order."
            return Doubt(f"{doubts.stray_moves(reading)}, but not of this deal", advice)
        reading.log = reading.log_of(cells)
    return None
