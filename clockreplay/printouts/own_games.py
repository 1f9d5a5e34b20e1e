"""Read a text that comes with no --deal: as games if it plays its deals, and else as decks."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from clockreplay.formats.notation.assemble import NoDealError, RecordMakers
from clockreplay.formats.request import Request
from clockreplay.game.record import Record
from clockreplay.game.transcript import Role, Transcript
from clockreplay.printouts.decks import DeckCutter
from clockreplay.printouts.games.cutting import cut_games
from clockreplay.printouts.readings.broken_deal import broken_deal
from clockreplay.printouts.readings.dealless import read_without_a_deal
from clockreplay.printouts.readings.own_deal import OwnDeal
from clockreplay.printouts.readings.printout import Printout
from clockreplay.printouts.rows import Row


def read_own_games(rows: Iterator[Row], request: Request) -> RecordMakers:
    """Return a maker for each game of a text, or for each of its decks if it plays none.

    Its first game shows which it is, and the others are taken to be like that one.
    """
    games = cut_games(rows)
    first = next(games)
    if request.checking:  # `replay` wants games, even where there are only decks
        return (partial(_read_game, game, request) for game in chain([first], games))
    own = OwnDeal(Printout(first, request.order), request.rules, request.source)
    record = None if _is_just_one_deck(own.printout) else own.game()
    if record and (record.moves or record.board):  # it plays, so the later ones are games too
        return chain([lambda: record], (partial(_read_game, game, request) for game in games))
    if (second := next(games, None)) is not None:  # many deals, and no moves
        return as_decks(chain(first, second, chain.from_iterable(games)), own.printout, request)
    return iter([lambda: record]) if record else _as_unplayed_decks(own, request)


def _read_game(rows: list[Row], request: Request) -> Record:
    """Read one game in the surest way that works.

    1. It follows a deal that the text gives: `Pile 1: TS 9D 4C 5H` and then `Turned 5D`.
    2. It has no deal, and is only `Turned 5D` and so on, or `44,KD`.
    3. It has a deal that it does not follow, so it carries a doubt.
    4. It is no game, but plain cards.
    """
    own = OwnDeal(Printout(rows, request.order), request.rules, request.source)
    if not _is_just_one_deck(own.printout):
        record = own.game() or _dealless_game(own) or own.doubted()
        if record:
            return record
    make_first_deck = next(_as_unplayed_decks(own, request))
    return make_first_deck()


def _is_just_one_deck(printout: Printout) -> bool:
    """Tell whether a text is 52 cards, under a heading such as `My deal` at most."""
    return printout.has_only_boards and len(printout.layouts) == 1


def _dealless_game(own: OwnDeal) -> Transcript | None:
    """Return the game of a text that has no deal, not even a broken one."""
    if own.printout.has_a_deal or broken_deal(own.printout):
        return None
    return read_without_a_deal(own.printout, own.rules)


def _as_unplayed_decks(own: OwnDeal, request: Request) -> RecordMakers:
    """Read the cards of one text as plain decks, since no game in it could be followed.

    If it holds more than decks, each carries the reason why that cannot be checked.
    """
    printout = own.printout
    makers = list(as_decks(iter(printout.rows), printout, request))
    if not makers:
        raise NoDealError("found no cards", "Give a deal file, 52 cards, or a share code.")
    doubted = None if printout.has_only_boards else own.doubted()
    doubt = doubted.doubt if doubted else None
    roles = {at: Role.DEAL for layout in printout.layouts for at in layout.board.span}

    def with_all_that_the_text_says(make_deck: Callable[[], Record]) -> Record:
        deck = make_deck()
        if not isinstance(deck, Transcript):
            return deck  # it is a spare deck, after UVa's end mark
        # With no game, no line is a closing line, and no card was turned.
        deck = replace(deck, doubt=doubt)
        deck = printout.account(deck, roles, closing=len(printout.rows), turned=0)
        return own.beside_named(own.ruled(deck))

    return (partial(with_all_that_the_text_says, make_deck) for make_deck in makers)


def as_decks(rows: Iterator[Row], start: Printout, request: Request) -> RecordMakers:
    """Cut rows into decks. The first board of `start` shows what the rows of a deck look like."""
    sample = start.layouts[0].board if start.layouts else None
    return DeckCutter(request.order, request.source, sample).read(rows)
