"""The way into this folder: plain text, or a YAML or JSON tree that is no file of ours."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice

from clockreplay.errors import InputError
from clockreplay.formats import limits, uva
from clockreplay.formats.document.keys import RESULT_KEYS
from clockreplay.formats.document.schema import Document, result_from_tree
from clockreplay.formats.document.tree import Entries, Items, Node, by_key
from clockreplay.formats.lines import Line
from clockreplay.formats.notation.assemble import RecordMakers
from clockreplay.formats.notation.unseen import MARK, stand_ins
from clockreplay.formats.request import Request
from clockreplay.game.cards import BY_NAME
from clockreplay.game.record import Face, Record
from clockreplay.game.transcript import Transcript
from clockreplay.printouts import headings
from clockreplay.printouts.flatten import flatten, flatten_rows, foreign_lines, keys_with_a_pack
from clockreplay.printouts.games.cutting import cut_games
from clockreplay.printouts.given import read_given_games
from clockreplay.printouts.our_reports import refuse_our_json, refuse_our_reports
from clockreplay.printouts.own_games import as_decks, read_own_games
from clockreplay.printouts.readings.printout import Printout
from clockreplay.printouts.rows import Row, Scanner, is_suited, scan
from clockreplay.printouts.turned import from_turned
from clockreplay.printouts.warnings import passed_over

_ROWS_OF_A_START = 300  # these show the rules that a text states, and any unseen cards
_ROWS_OF_TWO_DECKS = 200  # even with a card to a line


def read_text(head: list[Line], lines: Iterator[Line], request: Request) -> RecordMakers:
    """Return a maker for each game or deck of a text. `head` is its first few lines, again."""
    refuse_our_reports(head)
    source = request.source
    source.limit = max(source.limit, limits.GAME_BYTES)
    if request.many and not (request.checking or request.turned or request.deal):
        # A file of decks is answered as it comes, without waiting for a longer sample.
        scanner = Scanner(head, source.warn)
        start = Printout(list(islice(scanner.rows(head), _ROWS_OF_TWO_DECKS)))
        if start.has_only_boards and len(list(cut_games(start.rows))) > 1:
            return as_decks(scanner.rows(lines), start, request)
    return _from_rows(scan(lines, source.warn), request)


def read_decks(lines: Iterator[Line], request: Request) -> RecordMakers:
    """Read the rest of a file that began with clean UVa decks."""
    head = list(islice(lines, uva.LINES_OF_TWO_DECKS))
    scanner = Scanner([(0, " ".join(BY_NAME)), *head], request.source.warn)
    return as_decks(scanner.rows(chain(head, lines)), Printout([]), request)


def read_tree(tree: Node, comments: list[str], request: Request) -> Record:
    """Read a YAML or JSON document as the lines that it would print as."""
    if isinstance(tree, Items) and tree.items:
        return _from_list(tree.items, request)
    if isinstance(tree, Entries):
        return _from_keys(tree, comments, request)
    return _one_game(flatten(tree), request)


def _from_list(items: list[Node], request: Request) -> Record:
    """Read a list of cards, piles or moves. Moves may end with a result: `{"won": false}`."""
    *moves, last = items
    keys = by_key(last).keys() if isinstance(last, Entries) else set()
    if request.deal and moves and "card" not in keys and keys & set(RESULT_KEYS):
        result = result_from_tree(last, request.source.warn)
        return replace(_one_game(flatten_rows(moves), request), result=result)
    return _one_game(flatten_rows(items), request)


def _from_keys(tree: Entries, comments: list[str], request: Request) -> Record:
    """Read a mapping with keys that are not ours, such as `{"deck": […], "title": "Hi"}`."""
    document, packs = Document(tree, request.source.warn, comments), keys_with_a_pack(tree)
    if not document.has_a_game:  # `replay` adds the game to its report on a plain deal
        refuse_our_json(tree)
    if not packs and (request.deal is None or document.has_a_game or document.get("piles")):
        return document.record(request.deal)  # it is ours after all, with some unknown keys
    rules = request.rules or document.rules()
    record = _one_game(foreign_lines(tree), replace(request, rules=rules))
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
    """Choose the reader by what was asked for, and by what the first rows hold."""
    warn = request.source.warn
    start = list(islice(rows, _ROWS_OF_A_START))
    request = replace(request, rules=request.rules or headings.stated_rules(start, warn))
    if request.turned:
        typed = [*start, *islice(rows, limits.LINES)]
        for warning in passed_over([row.line for row in typed if row.comment and row.cards]):
            warn(warning)
        return iter([partial(from_turned, typed, request)])
    if request.deal:
        return read_given_games(chain(start, rows), request.deal, request)
    if _is_a_deal_with_unseen_cards(start):
        return _with_stand_ins(start, rows, request)
    return read_own_games(chain(start, rows), request)


def _is_a_deal_with_unseen_cards(rows: list[Row]) -> bool:
    """Tell whether rows such as `1: TS 9D XX XX` make one pack, with XX for what nobody saw."""
    cards = _cards_in(rows)
    marks = sum(len(MARK.findall(row.text)) for row in rows if not row.comment)
    return bool(marks and cards) and is_suited(rows) and len(set(cards)) == len(cards) == 52 - marks


def _with_stand_ins(start: list[Row], rest: Iterator[Row], request: Request) -> RecordMakers:
    """Read the text with the missing cards written in place of XX, and mark them as unseen."""
    fill, unseen = stand_ins(_cards_in(start))
    filled = ((row.line, row.text if row.comment else fill(row.text)) for row in start)
    makers = read_own_games(chain(scan(filled, request.source.warn), rest), request)
    return (lambda make=make: replace(make(), unseen=unseen) for make in makers)


def _cards_in(rows: list[Row]) -> list[Face]:
    return [card for row in rows if not row.comment for card in row.cards]
