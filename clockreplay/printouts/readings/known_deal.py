"""Read one game's text as a record of a deal that is already known."""

from collections.abc import Sequence

from clockreplay.formats.lines import Warn
from clockreplay.game.kings import is_king
from clockreplay.game.record import Face, same_card
from clockreplay.game.transcript import Doubt, Transcript
from clockreplay.printouts.boards.layouts import Layout
from clockreplay.printouts.moves.log import Log
from clockreplay.printouts.moves.scores import following, like_any_game
from clockreplay.printouts.moves.table import MoveTable
from clockreplay.printouts.readings.doubts.with_a_deal import (
    find_doubt,
    nothing_to_check,
    stray_moves,
)
from clockreplay.printouts.readings.printout import Printout
from clockreplay.printouts.readings.reading import Reading

_CARDS_OF_A_SURE_LOG = 20
_OPENING_MOVES, _FEWEST_IN_STEP = 4, 2  # of so many first cards, so many must be the right ones
_SCORE_OF_THIS_GAME = 1  # by `following`; a run of unrelated cards scores less than nothing


def read_against(printout: Printout, deal: Transcript, warn: Warn) -> Transcript:
    """Read a printout whose deal is beyond doubt, so that a log counts even if it starts wrong."""
    reading = Reading(printout, deal)
    doubt = None
    if reading.log is None:
        reading.log, doubt = _find_a_wrong_log(reading)
    doubt = doubt or find_doubt(reading) or nothing_to_check(reading)
    if other := _another_deal(reading):
        warn(f"the deal on {other.board.lines} differs from --deal, which was the one used")
    return reading.finished(doubt, warn)


def _another_deal(reading: Reading) -> Layout | None:
    """Return the text's own deal, if it prints one that is not the given deal in any order."""
    printout = reading.printout
    first = next((layout for layout in printout.layouts if not layout.board.is_new_pack), None)
    if first is None or first.board.start not in reading.hidden or first is reading.closing:
        return None
    deals = first.possible_deals if printout.is_suited else []
    return first if deals and reading.deal.deal not in deals else None


def _find_a_wrong_log(reading: Reading) -> tuple[Log | None, Doubt | None]:
    """Return the log that goes wrong within its first moves, if there plainly is one.

    If some lines look like moves, but may be those of another deal, return a doubt instead.
    """
    if reading.table and _is_a_table_of_moves(reading.table):
        return reading.log_of(reading.table), None
    if _starts_nearly_right(reading):
        return reading.log_of(reading.best_column), None
    if not reading.stray_log:
        return None, None
    # The stray log is lines of one shape. Add those of other shapes, such as `Oh no, KS!`.
    cells = reading.finder.best(like_any_game, start=reading.stray_log)
    cards = [cell.value for cell in cells]
    if following(reading.game.moves)(cards) >= _SCORE_OF_THIS_GAME:
        return reading.log_of(cells), None
    if _answer_counts_other_cards(reading, cards):
        return None, None
    if _is_a_whole_log(cards) or reading.finder.has_every_card(cells):
        return reading.log_of(cells), None
    advice = "Check that --deal is the deal that was played, and its --order."
    return None, Doubt(f"{stray_moves(reading)}, but not of this deal", advice)


def _is_a_table_of_moves(table: MoveTable) -> bool:
    """Tell `n,card,from,to` from `pile,depth,card`, whose 52 rows are a deal."""
    return len(table.entries) != 52 or bool({"from", "to", "kind"} & set(table.columns))


def _starts_nearly_right(reading: Reading) -> bool:
    """Tell whether a column starts as `5D 7H TS` does where `5D AS TS` is due.

    If the text holds no other card, its first one is enough.
    """
    if not reading.printout.is_suited:
        return False  # bare ranks agree too often by chance
    column = reading.best_column
    opening = zip(column[:_OPENING_MOVES], reading.game.moves, strict=False)
    in_step = [same_card(cell.value, move.card) for cell, move in opening]
    is_alone = len(column) == reading.printout.cards
    return sum(in_step) >= _FEWEST_IN_STEP or (is_alone and in_step[:1] == [True])


def _answer_counts_other_cards(reading: Reading, cards: Sequence[Face]) -> bool:
    """Tell whether the answer does not count these cards, as with `44,KD` below each pile's top."""
    # `record` is cached, so ask a new reading, since this one may yet be given a log.
    said = Reading(reading.printout, reading.deal).record.result
    return said is not None and said.turned not in (None, len(cards))


def _is_a_whole_log(cards: Sequence[Face]) -> bool:
    """Tell whether the cards are many, or end on a king as a game does: `7H 2C KD KC KH KS`."""
    return len(cards) >= _CARDS_OF_A_SURE_LOG or is_king(cards[-1])
