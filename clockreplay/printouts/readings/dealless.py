"""Read a printout that gives no deal. Its moves or its answer can still be wrong on their face."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from clockreplay.game.cards import KING, PACK, Card
from clockreplay.game.deal import Deal, deal_turning
from clockreplay.game.faults import compare
from clockreplay.game.moves import Reason, Result
from clockreplay.game.record import LoggedMove, LoggedResult, rank_of
from clockreplay.game.rules import SHORTEST_GAME, Rules
from clockreplay.game.transcript import Doubt, Transcript
from clockreplay.printouts.boards.layouts import rows_of_boards
from clockreplay.printouts.endings.finding import summary
from clockreplay.printouts.moves.log import Log, table_log
from clockreplay.printouts.moves.scores import like_any_game
from clockreplay.printouts.readings.doubts.advice import NAME_THE_DEAL
from clockreplay.printouts.readings.doubts.without_a_deal import doubt_without_a_deal
from clockreplay.printouts.readings.printout import Printout
from clockreplay.printouts.readings.reading import ending_roles, endings_around
from clockreplay.replay.inference import deals_behind

_ANY_DEAL = Deal.from_deck(PACK)
_ANY_KING = PACK[-1]
_LENGTH_OF_SOME_LOSS = 40


def read_without_a_deal(
    printout: Printout,
    rules: Rules | None,
    is_one_game: bool = False,
    skips_opening: bool | None = None,
) -> Transcript | None:
    """Return the game with a deal that was made to fit it, or None if the text shows no game.

    Unless `rules` are given, any rule set may excuse it. With `is_one_game`, the text is known to
    be no deck. `skips_opening` says whether its program leaves out the first card, if known.
    """
    hidden = rows_of_boards(printout.layouts)
    log = _find_log(printout, hidden)
    logged = _result_of(log.moves if log else [])
    closing = log.rows[-1] + 1 if log else 0
    endings = endings_around(printout, log, hidden, closing, logged)
    result = summary(list(endings.values()), logged)
    record = Transcript(_ANY_DEAL, rules or Rules.CLASSIC, result=result, dealless=True)
    roles = ending_roles(endings)
    if log:
        record = replace(
            record, moves=tuple(log.moves), suited=printout.is_suited, numbering=log.numbering
        )
        record = _likeliest(record, rules, skips_opening)
        if compare(record).problem:
            record = replace(record, doubt=doubt_without_a_deal(printout, log, result, is_one_game))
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


def _likeliest(record: Transcript, rules: Rules | None, skips: bool | None) -> Transcript:
    """Return the first reading under which the log is right, or else the plainest."""
    plainest = next(deals_behind(record))
    readings = (
        reading
        for other in ([rules] if rules else Rules)
        if record.suited or not other.row.colours
        for moves in _openings(record.moves or (), skips)
        for reading in deals_behind(replace(plainest, rules=other, moves=moves))
    )
    return next((reading for reading in readings if not compare(reading).problem), plainest)


def _openings(
    moves: tuple[LoggedMove, ...], skips: bool | None
) -> Iterator[tuple[LoggedMove, ...]]:
    """Yield the moves as they stand, and after an opening card that the program left out."""
    if not skips:
        yield moves
    if skips is False or moves[0].n is not None:  # numbered moves show that none is left out
        return
    logged = [move.card for move in moves]
    ranks = list(map(rank_of, logged))
    unused = [card for card in PACK if card not in logged and ranks.count(card.rank) < 4]
    if leading_there := [card for card in unused if moves[0].source in (None, card.rank)]:
        yield LoggedMove(max(leading_there), moves[0].line), *moves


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
