"""The way into this wing: plain text, or a YAML or JSON tree that is no file of ours."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice, zip_longest

from clockreplay.analysis.transcript import Answered, Evidence, Transcript
from clockreplay.errors import InputError
from clockreplay.formats import limits, uva
from clockreplay.formats.document.keys import RESULT_KEYS, is_ours
from clockreplay.formats.document.schema import Document, result_from_tree
from clockreplay.formats.document.tree import Entries, Items, Node, by_key
from clockreplay.formats.lines import Line, ignore_note
from clockreplay.formats.notation.assemble import RecordMakers
from clockreplay.formats.notation.unseen import MARK, stand_ins
from clockreplay.formats.request import Request
from clockreplay.formats.sniff import DOCUMENTS, sniff
from clockreplay.formats.source import Source, many_error
from clockreplay.formats.split import split_documents
from clockreplay.game.cards import BY_NAME
from clockreplay.game.engine import play
from clockreplay.game.order import Order
from clockreplay.game.record import LoggedResult, Record, with_rules
from clockreplay.printouts import headings
from clockreplay.printouts.answer_lists import SAMPLE_DECKS, AnswerList
from clockreplay.printouts.contents import Printout
from clockreplay.printouts.decks import DeckCutter, tell_passed_over
from clockreplay.printouts.flatten import flatten, flatten_rows
from clockreplay.printouts.known_deal import read_against
from clockreplay.printouts.reading import GameFinder, starts_with_decks
from clockreplay.printouts.rows import Row, Scanner, all_rows
from clockreplay.printouts.turned import from_turned


def read_output(text: str, order: Order | None = None, deal: Record | None = None) -> list[Record]:
    """Read all that a program printed."""
    source = Source("", text.encode())
    request = Request(source, order=order, deal=deal)
    form, head, lines = sniff(source.stream(), ignore_note)
    if form in DOCUMENTS:
        return [read_tree(*parse(), request) for parse in split_documents(form, lines)]
    return [record for _, record in source.select(read_text(head, lines, request))]


def read_text(head: list[Line], lines: Iterator[Line], request: Request) -> RecordMakers:
    """Read one game whole. Read a file of decks, or one too long for a game, as it comes."""
    source = request.source
    source.limit = max(source.limit, limits.GAME_BYTES)
    if request.deal:
        return iter([partial(_from_log, head, lines, request.deal, request)])
    scanner = Scanner(head, source.remark)
    start = Printout(list(islice(scanner.rows(head), limits.CARDS)), scanner.suited)
    kept: list[Line] = []
    many = request.many or (source.pick is not None and not request.checking)
    if request.turned or not (many and starts_with_decks(start)):
        kept = _first_lines(lines)
        try:
            return _games(*all_rows(kept, source.remark), request)
        except limits.TooLargeError:
            if not start.layouts:
                raise
    cutter = DeckCutter(request.order, source, next(iter(start.layouts), None))
    return cutter.read(scanner.rows(chain(kept, lines)))


def read_decks(lines: Iterator[Line], request: Request) -> RecordMakers:
    """Read the rest of a file that began with clean UVa decks."""
    source, head = request.source, list(islice(lines, 8))
    scanner = Scanner([(0, " ".join(BY_NAME)), *head], source.remark)
    cutter = DeckCutter(request.order, source, None)
    return cutter.read(scanner.rows(chain(head, lines)))


def read_tree(tree: Node, comments: list[str], request: Request) -> Record:
    if isinstance(tree, Items) and tree.items:
        *moves, last = tree.items
        keys = by_key(last).keys() if isinstance(last, Entries) else set()
        if request.deal and moves and "card" not in keys and keys & set(RESULT_KEYS):
            return replace(_one_game(flatten_rows(moves), request), result=result_from_tree(last))
        return _one_game(flatten_rows(tree.items), request)
    if not isinstance(tree, Entries):
        return _one_game(flatten(tree), request)
    document, packs = Document(tree, request.source.remark, comments), keys_with_a_pack(tree)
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
    first, *more = _games(*all_rows(lines, request.source.remark), request)
    if more:
        advice = "Give each its own line of JSON, or its own YAML document."
        raise InputError("this one document holds many deals", advice)
    return first()


def _games(rows: list[Row], suited: bool, request: Request) -> RecordMakers:
    remark = request.source.remark
    if request.deal:
        rules = request.rules or headings.stated_rules(rows, remark)
        deal = with_rules(_bare(request.deal), rules)
        return iter([partial(read_against, rows, suited, deal, remark)])
    if request.turned:
        tell_passed_over([row.line for row in rows if row.comment and row.cards], remark)
        return iter([partial(from_turned, rows, remark)])
    is_strict = request.checking and request.source.pick is None
    reader = GameFinder(request.order, request.rules, request.source, is_strict)
    cards = [card for row in rows if not row.comment for card in row.cards]
    marks = sum(len(MARK.findall(row.text)) for row in rows if not row.comment)
    if not (suited and marks and cards and len(set(cards)) == len(cards) == 52 - marks):
        return reader.games(rows, suited)
    fill, unseen = stand_ins(cards)
    filled = ((row.line, row.text if row.comment else fill(row.text)) for row in rows)
    games = reader.games(*all_rows(filled, remark))
    return (lambda game=game: replace(game(), unseen=unseen) for game in games)


def _bare(deal: Record) -> Transcript:
    labelled = Transcript.of(deal).evidence.labelled
    return replace(Transcript.of(deal), answers=None, evidence=Evidence(labelled=labelled))


def _from_log(head: list[Line], lines: Iterable[Line], deal: Record, request: Request) -> Record:
    """Return the first deck with what the log says of it. Answers are read as they are checked."""
    source, rules = request.source, request.rules
    sample = [deal, *islice(request.later_deals, SAMPLE_DECKS - 1)]
    if len(sample) > 1:
        right = [play(with_rules(deck, rules)).result for deck in sample]
        answers = AnswerList(Scanner(head, source.remark).rows(lines), right, source)
        if answers.choice:
            decks = (with_rules(deck, rules) for deck in chain(sample, request.later_deals))
            pairs = _paired(answers, decks, source)
            return replace(_bare(deal), answers=pairs, evidence=Evidence(answers.lines))
        if not uva.is_spare(sample[1], source.remark):
            path = deal.source.rpartition("#")[0]
            raise many_error(path, "deal", f"and {source.name or 'the log'} has no list of answers")
        lines = ((row.line, row.text) for row in answers.sample)
    return _one_game(lines, request)


def _paired(
    answers: Iterable[LoggedResult], decks: Iterator[Record], source: Source
) -> Iterator[Answered]:
    for answer, deck in zip_longest(_blaming(answers, source), decks):
        if answer is None and deck and uva.is_spare(deck, source.remark):
            return
        yield answer, deck


def _blaming(answers: Iterable[LoggedResult], source: Source) -> Iterator[LoggedResult]:
    with source.blamed():
        yield from answers


def _first_lines(lines: Iterator[Line]) -> list[Line]:
    """Return just enough lines to tell whether they pass the limit for one game."""
    return list(islice((line for line in lines if line[1].strip()), limits.CARDS + 1))


def foreign_lines(tree: Entries) -> Iterator[Line]:
    """Everything but the notes and the settings, as plain lines."""
    pairs = [(k, v) for k, v in tree.pairs if not is_ours(k.text) or k.text in ("moves", "result")]
    return flatten(tree._replace(pairs=pairs))


def keys_with_a_pack(tree: Entries) -> list[str]:
    """The keys, none of them ours, that name cards, if between them they hold a whole pack."""
    foreign = [(key, value) for key, value in tree.pairs if not is_ours(key.text)]
    if not foreign:
        return []
    rows, _ = all_rows(flatten(tree._replace(pairs=foreign)), ignore_note)
    if sum(len(row.cards) for row in rows) < 40:
        return []
    scanner = Scanner([(row.line, row.text) for row in rows], ignore_note)
    return [
        key.text for key, value in foreign if any(row.cards for row in scanner.rows(flatten(value)))
    ]
