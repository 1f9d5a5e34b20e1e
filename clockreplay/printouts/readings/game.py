"""Read one game. `replay` and `test` both come here, and nothing here has a side effect."""

from clockreplay.game.transcript import Transcript
from clockreplay.printouts.headings import CODE
from clockreplay.printouts.readings.broken_deal import broken_deal
from clockreplay.printouts.readings.dealing import deal_by_habit
from clockreplay.printouts.readings.dealless import read_without_a_deal
from clockreplay.printouts.readings.habits import Habits, Prints
from clockreplay.printouts.readings.known_deal import read_against, sure_part
from clockreplay.printouts.readings.own_deal import read_with_its_own_deal, with_its_deal_in_doubt
from clockreplay.printouts.readings.printout import Printout


def read_game(printout: Printout, habits: Habits) -> Transcript | None:
    """Return the game of a text whose deal is not given apart, or None if it shows no game.

    The surest case that fits is taken:

    1. Its program prints no deals, so one is made to fit the game.
    2. Its program's other games show how to read its deal.
    3. It follows some deal that it gives.
    4. It gives no deal, not even a broken one, so one is made to fit the game.
    5. It gives a deal, and nothing shows how to read that. It then carries a doubt.
    """
    if habits.prints and not habits.prints.has_a_deal:
        return read_without_a_deal(printout, habits)
    if deal := deal_by_habit(printout, habits):
        has_no_game = habits.prints is Prints.DEAL_ALONE
        return deal if has_no_game else sure_part(read_against(printout, deal, habits))
    if record := read_if_it_follows_its_deal(printout, habits):
        return record
    usually_has_one = habits.prints and habits.prints.has_a_deal
    gives_a_deal = usually_has_one or printout.has_a_deal or broken_deal(printout)
    if not gives_a_deal and (record := read_without_a_deal(printout, habits)):
        return record
    return with_its_deal_in_doubt(printout, habits)


def read_if_it_follows_its_deal(printout: Printout, habits: Habits) -> Transcript | None:
    """Return a game that bears out its own deal. A share code is ours, so it needs no evidence."""
    record, code = read_with_its_own_deal(printout, habits), printout.named.get(CODE)
    if record or code is None or printout.layouts:
        return record
    deal = printout.ruled(code)
    return read_against(printout, deal, habits) if printout.cards else deal
