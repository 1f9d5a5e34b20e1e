"""The way into this wing: plain text, or a YAML or JSON tree that is no file of ours."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice

from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.document.keys import RESULT_KEYS
from clockreplay.formats.document.schema import Document, result_from_tree
from clockreplay.formats.document.tree import Entries, Items, Node, by_key
from clockreplay.formats.lines import Line
from clockreplay.formats.notation.assemble import NoDealError, RecordMakers
from clockreplay.formats.notation.unseen import MARK, stand_ins
from clockreplay.formats.request import Request
from clockreplay.game.cards import BY_NAME
from clockreplay.game.record import Record
from clockreplay.game.transcript import Role, Transcript
from clockreplay.printouts import headings
from clockreplay.printouts.dealless import broken_deal, read_without_a_deal
from clockreplay.printouts.decks import DeckCutter, tell_passed_over
from clockreplay.printouts.flatten import flatten, flatten_rows, foreign_lines, keys_with_a_pack
from clockreplay.printouts.games.cutting import cut_games
from clockreplay.printouts.given import read_given_games
from clockreplay.printouts.own_deal import OwnDeal
from clockreplay.printouts.printout import Printout
from clockreplay.printouts.rows import Row, Scanner, is_suited, scan
from clockreplay.printouts.turned import from_turned


def read_text(head: list[Line], lines: Iterator[Line], request: Request) -> RecordMakers:
    """Return a maker for each game or deck of a text. `head` is its first few lines, again."""
    source = request.source
    source.limit = max(source.limit, limits.GAME_BYTES)
    if request.many and not (request.checking or request.turned or request.deal):
        # A file of decks is answered as it comes, without waiting for a longer sample.
        scanner = Scanner(head, source.warn)
        start = Printout(list(islice(scanner.rows(head), 200)))
        if start.has_only_boards and len(list(cut_games(start.rows))) > 1:
            return _decks(scanner.rows(lines), start, request)
    return _from_rows(scan(lines, source.warn), request)


def read_decks(lines: Iterator[Line], request: Request) -> RecordMakers:
    """Read the rest of a file that began with clean UVa decks."""
    head = list(islice(lines, 8))
    scanner = Scanner([(0, " ".join(BY_NAME)), *head], request.source.warn)
    return _decks(scanner.rows(chain(head, lines)), Printout([]), request)


def read_tree(tree: Node, comments: list[str], request: Request) -> Record:
    """Read a YAML or JSON document as the lines that it would print as."""
    if isinstance(tree, Items) and tree.items:
        *moves, last = tree.items
        keys = by_key(last).keys() if isinstance(last, Entries) else set()
        if request.deal and moves and "card" not in keys and keys & set(RESULT_KEYS):
            return replace(_one_game(flatten_rows(moves), request), result=result_from_tree(last))
        return _one_game(flatten_rows(tree.items), request)
    if not isinstance(tree, Entries):
        return _one_game(flatten(tree), request)
    document, packs = Document(tree, request.source.warn, comments), keys_with_a_pack(tree)
    if not packs and (request.deal is None or document.has_a_game or document.get("piles")):
        return document.record(request.deal)
    record = _one_game(
        foreign_lines(tree), replace(request, rules=request.rules or document.rules())
    )
    if request.deal:
        return record
    document.check_keys(used=packs)
    return document.around(record)


def _one_game(lines: Iterable[Line], request: Request) -> Record:
    makers = _from_rows(scan(lines, request.source.warn), request)
    first, *more = makers
    if more and request.checking:  # one event to a line of JSON, for game after game
        return replace(Transcript.of(first()), later=[Transcript.of(make()) for make in more])
    if more:
        advice = "Give each its own line of JSON, or its own YAML document."
        raise InputError("this one document holds many deals", advice)
    return first()


def _from_rows(rows: Iterator[Row], request: Request) -> RecordMakers:
    warn = request.source.warn
    if request.turned:
        typed = list(islice(rows, limits.LINES))
        tell_passed_over([row.line for row in typed if row.comment and row.cards], warn)
        return iter([partial(from_turned, typed, warn)])
    start = list(islice(rows, 300))
    request = replace(request, rules=request.rules or headings.stated_rules(start, warn))
    if request.deal:
        return read_given_games(chain(start, rows), request.deal, request)
    cards = [card for row in start if not row.comment for card in row.cards]
    marks = sum(len(MARK.findall(row.text)) for row in start if not row.comment)
    if not (marks and cards and is_suited(start) and len(set(cards)) == len(cards) == 52 - marks):
        return _own_games(chain(start, rows), request)
    fill, unseen = stand_ins(cards)  # it is one deal, with XX for the cards that nobody saw
    filled = ((row.line, row.text if row.comment else fill(row.text)) for row in start)
    makers = _own_games(chain(scan(filled, warn), rows), request)
    return (lambda make=make: replace(make(), unseen=unseen) for make in makers)


def _own_games(rows: Iterator[Row], request: Request) -> RecordMakers:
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
    return _decks(chain(first, second, chain.from_iterable(games)), own.printout, request)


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
    makers = list(_decks(iter(printout.rows), printout, request))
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


def _decks(rows: Iterator[Row], start: Printout, request: Request) -> RecordMakers:
    sample = start.layouts[0].board if start.layouts else None
    return DeckCutter(request.order, request.source, sample).read(rows)
