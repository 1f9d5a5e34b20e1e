"""Read a printout that gives no deal. Its moves or its answer can still be wrong on their face."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from clockreplay.game.cards import KING, PACK, Card
from clockreplay.game.deal import Deal, deal_turning
from clockreplay.game.faults import compare
from clockreplay.game.moves import Reason, Result
from clockreplay.game.opening import Opening, possible_opening, printed, unprinted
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
    rules, opening = printout.rules, habits.opening
    hidden = rows_of_boards(printout.layouts)
    log = _find_log(printout, hidden)
    logged = _result_of(log.moves if log else [])
    closing = log.rows[-1] + 1 if log else 0
    endings = endings_around(printout.rows_but(hidden), log, closing, logged, habits.meanings)
    result = summary(list(endings.values()), logged)
    record = Transcript(_ANY_DEAL, rules or Rules.CLASSIC, result=result, origin=Origin.ITS_MOVES)
    roles = ending_roles(endings)
    if log:
        record = replace(
            record,
            moves=log.moves,
            suited=printout.is_suited,
            account=Account(numbering=log.numbering),
        )
        record = _likeliest(record, rules, opening)
        if compare(record).problem:
            record = replace(record, doubt=doubt_without_a_deal(printout, log, result, habits))
        elif opening is Opening.UNKNOWN and record.moves != printed(record.moves):
            record = replace(record, doubt=needs_an_opening_card(log))
        roles |= log.roles
    elif result:
        record = _with_any_game(record, result)
    else:
        return None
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


def _likeliest(record: Transcript, rules: Rules | None, opening: Opening) -> Transcript:
    """Return the first game under which the log is right, or else the plainest."""
    moves = record.moves or ()
    card = None if opening is Opening.LOGGED else possible_opening(moves)
    first_cards = [card] if opening is Opening.LEFT_OUT else dict.fromkeys([None, card])
    games = (
        game
        for other in ([rules] if rules else Rules)
        if record.suited or not other.row.colours
        for first_card in first_cards
        for game in _games_behind(replace(record, rules=other), first_card)
    )
    plainest = next(games)
    right = (game for game in chain([plainest], games) if not compare(game).problem)
    return next(right, plainest)


def _games_behind(record: Transcript, first_card: Card | None) -> Iterator[Transcript]:
    """Yield the record with each deal that fits it, if this card came before its printed moves."""
    if first_card is None:
        return deals_behind(record)
    moves = record.moves or ()
    # The deal must fit that card too, so it counts as printed until the deal is made.
    whole = replace(record, moves=(LoggedMove(first_card, moves[0].line), *moves))
    return (replace(game, moves=(unprinted(first_card), *moves)) for game in deals_behind(whole))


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
