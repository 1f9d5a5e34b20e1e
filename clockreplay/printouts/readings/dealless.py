"""Read a printout that gives no deal. Its moves or its answer can still be wrong on their face."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from clockreplay.game.cards import KING, PACK, Card
from clockreplay.game.deal import Deal, deal_turning
from clockreplay.game.faults import compare
from clockreplay.game.moves import Reason, Result
from clockreplay.game.opening import Opening, possible_opening, unprinted
from clockreplay.game.record import LoggedMove, LoggedResult
from clockreplay.game.rules import SHORTEST_GAME, Rules
from clockreplay.game.transcript import Account, Doubt, Origin, Transcript
from clockreplay.printouts.boards.layouts import rows_of_boards
from clockreplay.printouts.endings.finding import summary
from clockreplay.printouts.moves.log import Log, table_log
from clockreplay.printouts.moves.scores import like_any_game
from clockreplay.printouts.readings.around_a_log import ending_roles, endings_around
from clockreplay.printouts.readings.doubts.advice import NAME_THE_DEAL
from clockreplay.printouts.readings.doubts.without_a_deal import (
    doubt_without_a_deal,
    needs_an_opening_card,
)
from clockreplay.printouts.readings.habits import Habits
from clockreplay.printouts.readings.printout import Printout
from clockreplay.replay.inference import deals_behind

_ANY_DEAL = Deal.from_deck(PACK)
_ANY_KING = PACK[-1]
_LENGTH_OF_SOME_LOSS = 40


def read_without_a_deal(printout: Printout, habits: Habits) -> Transcript | None:
    """Return the game with a deal that was made to fit it, or None if the text shows no game.

    Unless the rules were stated, any rule set may excuse it.
    """
    hidden = rows_of_boards(printout.layouts)
    log = _find_log(printout, hidden)
    if log is None:
        record = _as_printed(printout, hidden, None, habits)
        return _with_any_game(record, record.result) if record.result else None
    records = [_as_printed(printout, hidden, one, habits) for one in _each_opening(log, habits)]
    record = _likeliest(records, printout.rules)
    if compare(record).problem:
        return replace(record, doubt=doubt_without_a_deal(printout, log, record.result, habits))
    is_a_guess = habits.opening is Opening.UNKNOWN and not (record.moves or log.moves)[0].is_printed
    return replace(record, doubt=needs_an_opening_card(log)) if is_a_guess else record


def _each_opening(log: Log, habits: Habits) -> list[Log]:
    """Return the log as it stands, or after an opening card, or both if either may be meant."""
    card = possible_opening(log.moves)
    if card is None or habits.opening is Opening.LOGGED:
        return [log]
    longer = replace(log, moves=(unprinted(card), *log.moves))
    return [longer] if habits.opening is Opening.LEFT_OUT else [log, longer]


def _as_printed(
    printout: Printout, hidden: frozenset[int], log: Log | None, habits: Habits
) -> Transcript:
    """Return all that a text says of its game, with a deal that does not fit it yet."""
    logged, closing = _result_of(log.moves if log else []), log.rows[-1] + 1 if log else 0
    endings = endings_around(printout.rows_but(hidden), log, closing, logged, habits.meanings)
    result, roles = summary(list(endings.values()), logged), ending_roles(endings)
    record = printout.ruled(Transcript(_ANY_DEAL, result=result, origin=Origin.ITS_MOVES))
    if log:
        account = Account(numbering=log.numbering)
        record = replace(record, moves=log.moves, suited=printout.is_suited, account=account)
        roles |= log.roles
    return printout.account(record, roles, closing, logged.turned)


def _result_of(moves: Sequence[LoggedMove]) -> Result:
    """Return the result that these moves come to, if they are a whole game."""
    last = moves[-1].card if moves and isinstance(moves[-1].card, Card) else _ANY_KING
    return Result(len(moves) == 52, Reason.FOURTH_KING, len(moves), last)


def _find_log(printout: Printout, hidden: frozenset[int]) -> Log | None:
    if printout.table and printout.table.entries[0].at not in hidden:
        return table_log(printout.table, [])
    finder = printout.finder(hidden)
    column = finder.likeliest()
    return finder.log(finder.best(like_any_game, column), []) if column else None


def _likeliest(records: Sequence[Transcript], rules: Rules | None) -> Transcript:
    """Return the first game under which one of these is right, or else the plainest."""
    games = (
        game
        for other in ([rules] if rules else Rules)
        for record in records
        if record.suited or not other.row.colours
        for game in _games_behind(replace(record, rules=other))
    )
    plainest = next(games, None) or next(_games_behind(records[0]))
    right = (game for game in chain([plainest], games) if not compare(game).problem)
    return next(right, plainest)


def _games_behind(record: Transcript) -> Iterator[Transcript]:
    """Yield the record with each deal that fits its moves."""
    first, *later = record.moves or ()
    # The deal must fit an unprinted card too, so that is given a line until the deal is made.
    whole = replace(record, moves=(first._replace(line=first.line or 1), *later))
    return (replace(game, moves=record.moves) for game in deals_behind(whole))


def _with_any_game(record: Transcript, said: LoggedResult) -> Transcript:
    """Give an answer the deal of a game that is as like it as the rules allow."""
    turned = said.turned or (52 if said.won else _LENGTH_OF_SOME_LOSS)
    turned = min(max(turned, SHORTEST_GAME), 52)
    last = said.last if isinstance(said.last, Card) and said.last.rank == KING else _ANY_KING
    other_kings = sorted(card for card in PACK if card.rank == KING and card != last)
    others = sorted(card for card in PACK if card.rank != KING)
    before_the_kings = turned - 4
    deal = deal_turning([*others[:before_the_kings], *other_kings, last], others[before_the_kings:])
    doubt = None if record.rules is Rules.CLASSIC else Doubt("found no deal", NAME_THE_DEAL)
    return replace(record, deal=deal, unseen=frozenset(PACK), doubt=doubt)
