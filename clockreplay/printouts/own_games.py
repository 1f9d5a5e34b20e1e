"""Read a text that comes with no --deal: as games if it plays its deals, and else as decks."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from clockreplay.formats.notation.assemble import NoDealError, RecordMakers
from clockreplay.formats.request import Request
from clockreplay.game.record import Record
from clockreplay.game.transcript import Role, Transcript
from clockreplay.printouts.broken_deal import broken_deal
from clockreplay.printouts.dealless import read_without_a_deal
from clockreplay.printouts.decks import DeckCutter
from clockreplay.printouts.games.cutting import cut_games
from clockreplay.printouts.own_deal import OwnDeal
from clockreplay.printouts.printout import Printout
from clockreplay.printouts.rows import Row


def read_own_games(rows: Iterator[Row], request: Request) -> RecordMakers:
    """Read a text that gives its own deals, as games if it plays them and else as decks."""
    games = cut_games(rows)
    first = next(games)
    if request.checking:
        return (partial(_game, game, request) for game in chain([first], games))
    own = OwnDeal(Printout(first, request.order), request.rules, request.source)
    record = None if own.printout.has_only_boards and len(own.printout.layouts) == 1 else own.game()
    if record and (record.moves or record.board):
        return chain([lambda: record], (partial(_game, game, request) for game in games))
    if (second := next(games, None)) is None:
        return iter([lambda: record]) if record else _unplayed(own, request)
    return as_decks(chain(first, second, chain.from_iterable(games)), own.printout, request)


def _game(rows: list[Row], request: Request) -> Record:
    printout = Printout(rows, request.order)
    own = OwnDeal(printout, request.rules, request.source)
    if not (printout.has_only_boards and len(printout.layouts) == 1):
        record = own.game()
        if not record and not printout.has_a_deal and not broken_deal(printout):
            record = read_without_a_deal(printout, own.rules)
        if record := record or own.doubted():
            return record
    return next(_unplayed(own, request))()


def _unplayed(own: OwnDeal, request: Request) -> RecordMakers:
    """Read the cards of one text as plain decks, since no game in it could be followed."""
    printout = own.printout
    makers = list(as_decks(iter(printout.rows), printout, request))
    if not makers:
        raise NoDealError("found no cards", "Give a deal file, 52 cards, or a share code.")
    doubted = None if printout.has_only_boards else own.doubted()
    roles = {at: Role.DEAL for layout in printout.layouts for at in layout.board.span}

    def with_account(record: Record) -> Record:
        if not isinstance(record, Transcript):
            return record
        record = replace(record, doubt=doubted.doubt if doubted else None)
        return own.beside_named(own.ruled(printout.account(record, roles, len(printout.rows), 0)))

    return (lambda make=make: with_account(make()) for make in makers)


def as_decks(rows: Iterator[Row], start: Printout, request: Request) -> RecordMakers:
    sample = start.layouts[0].board if start.layouts else None
    return DeckCutter(request.order, request.source, sample).read(rows)
