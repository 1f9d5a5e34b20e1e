"""Read one game's text as a record of a deal that is already known."""

from collections.abc import Iterator
from dataclasses import replace

from clockreplay.game.transcript import Account, Transcript
from clockreplay.printouts.readings.doubts.with_a_deal import (
    find_doubt,
    moves_of_another_deal,
    nothing_to_check,
)
from clockreplay.printouts.readings.habits import Habits
from clockreplay.printouts.readings.logs import reading_of, with_log, wrong_log
from clockreplay.printouts.readings.printout import Printout
from clockreplay.printouts.readings.reading import Reading


def read_against(printout: Printout, deal: Transcript, habits: Habits) -> Transcript:
    """Read a printout whose deal is beyond doubt, so that a log counts even if it starts wrong."""
    reading = reading_of(printout, deal, habits)
    if not reading.log and (cells := wrong_log(reading)):
        reading = with_log(reading, cells)
    doubt = moves_of_another_deal(reading) or find_doubt(reading) or nothing_to_check(reading)
    return reading.finished(doubt, list(_on_another_deal(reading)))


def sure_part(record: Transcript) -> Transcript:
    """Return what is beyond doubt in one of a program's many games, or else call it missing.

    An answer stands by itself, even beside a log that cannot be read.
    """
    if record.doubt and record.result:
        return replace(record, moves=None, board=None, doubt=None)
    if not record.shows_a_game:
        return replace(record, account=Account()).as_missing()
    return record


def _on_another_deal(reading: Reading) -> Iterator[str]:
    """Warn if the text prints a deal of its own that is not the given one in any order."""
    printout = reading.printout
    first = next((layout for layout in printout.layouts if not layout.board.is_new_pack), None)
    if first is None or first.board.start not in reading.boards.hidden or first is reading.closing:
        return
    if printout.is_suited and first.deals and reading.deal.deal not in first.deals.values():
        yield f"the deal on {first.board.lines} differs from --deal, which was the one used"
