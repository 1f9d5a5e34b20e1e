"""Read a text that comes with no --deal: as games if it plays its deals, and else as decks.

No habits are learnt here. Each game is read alone, so a text's length never changes a verdict.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from clockreplay.formats.notation.assemble import NoDealError, RecordMakers
from clockreplay.formats.request import Request
from clockreplay.game.record import Record
from clockreplay.game.transcript import Role, Transcript
from clockreplay.printouts import headings
from clockreplay.printouts.decks import DeckCutter
from clockreplay.printouts.games.cutting import cut_games
from clockreplay.printouts.readings.game import read_game, read_if_it_follows_its_deal
from clockreplay.printouts.readings.habits import NOTHING_KNOWN
from clockreplay.printouts.readings.own_deal import beside_the_named_deals, with_its_deal_in_doubt
from clockreplay.printouts.readings.printout import Printout
from clockreplay.printouts.rows import Row
from clockreplay.printouts.warnings import told


def read_own_games(rows: Iterator[Row], request: Request) -> RecordMakers:
    """Return a maker for each game of a text, or for each of its decks if it plays none.

    Its first game shows which it is, and the others are taken to be like that one.
    """
    later = cut_games(rows)
    first = next(later)
    if request.checking:  # `replay` wants games, even where there are only decks
        return _as_games(chain([first], later), request)
    printout = _printout_of(first, request)
    is_a_deck = _is_just_one_deck(printout)
    record = None if is_a_deck else read_if_it_follows_its_deal(printout, NOTHING_KNOWN)
    if record and (record.moves or record.board):  # it plays its deal
        return _as_games(chain([first], later), request)
    if (second := next(later, None)) is not None:  # many deals, and no moves
        return as_decks(chain(first, second, chain.from_iterable(later)), printout, request)
    if record:  # one deal, with its answer at most
        return iter([partial(told, record, request.source)])
    return _unplayed(printout, request)


def _as_games(games: Iterator[list[Row]], request: Request) -> RecordMakers:
    return (partial(_game_or_deck, game, request) for game in games)


def _printout_of(rows: list[Row], request: Request) -> Printout:
    named = dict(headings.named_deals(rows, request.source.warn))
    code = named.get(headings.CODE)
    return Printout(rows, request.order, request.rules or (code.rules if code else None), named)


def _game_or_deck(rows: list[Row], request: Request) -> Record:
    printout = _printout_of(rows, request)
    if not _is_just_one_deck(printout) and (record := read_game(printout, NOTHING_KNOWN)):
        return told(record, request.source)
    make_first_deck = next(_unplayed(printout, request))
    return make_first_deck()


def _is_just_one_deck(printout: Printout) -> bool:
    """Tell whether a text is 52 cards, under a heading such as `My deal` at most."""
    return printout.has_only_boards and len(printout.layouts) == 1


def _unplayed(printout: Printout, request: Request) -> RecordMakers:
    """Read the cards of one text as plain decks, since no game in it could be followed.

    If it holds more than decks, each carries the reason why that cannot be checked.
    """
    makers = list(as_decks(iter(printout.rows), printout, request))
    if not makers:
        raise NoDealError("found no cards", "Give a deal file, 52 cards, or a share code.")
    doubted = None if printout.has_only_boards else with_its_deal_in_doubt(printout, NOTHING_KNOWN)
    roles = {at: Role.DEAL for layout in printout.layouts for at in layout.board.span}

    def with_all_that_the_text_says(make_deck: Callable[[], Record]) -> Record:
        deck = make_deck()
        if not isinstance(deck, Transcript):
            return deck  # it is a spare deck, after UVa's end mark
        deck = replace(printout.ruled(deck), doubt=doubted.doubt if doubted else None)
        # With no game, no line is a closing line, and no card was turned.
        deck = printout.account(deck, roles, closing=len(printout.rows), turned=0)
        return told(beside_the_named_deals(deck, printout), request.source)

    return (partial(with_all_that_the_text_says, make_deck) for make_deck in makers)


def as_decks(rows: Iterator[Row], start: Printout, request: Request) -> RecordMakers:
    """Cut rows into decks. The first board of `start` shows what the rows of a deck look like."""
    sample = start.layouts[0].board if start.layouts else None
    return DeckCutter(request.order, request.source, sample).read(rows)
