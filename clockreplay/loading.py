"""Choose a reader for each source, and turn what it reads into records.

Our own forms are read by `formats`. Anything else goes to `printouts`, which is loaded only then.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from clockreplay.errors import InputError, wrong_type
from clockreplay.formats import limits, share_code, uva
from clockreplay.formats.document.schema import Document, is_our_document
from clockreplay.formats.lines import Line
from clockreplay.formats.names import named_deal, read_seeds
from clockreplay.formats.notation.assemble import RecordMakers
from clockreplay.formats.request import Request
from clockreplay.formats.sniff import DOCUMENTS, Form, sniff
from clockreplay.formats.source import STDIN, Source, many_error, no_such_file
from clockreplay.formats.split import Parsed, split_documents
from clockreplay.game.deal import Deal
from clockreplay.game.order import TURNED, Order
from clockreplay.game.record import Record, amended, with_rules
from clockreplay.game.rules import Rules
from clockreplay.game.transcript import Transcript
from clockreplay.phrases import quote, series

Named = str | int | os.PathLike[str]


def read_one(
    source: Source,
    rules: Rules | str | None,
    order: str | None,
    deal: Deal | Record | Named | None = None,
) -> Record:
    """Return the one record of a source. With a `deal`, the source is a log of that deal."""
    if deal is None:
        return only_record(read_records(source, rules, order), source)
    known = Record(deal) if isinstance(deal, Deal) else deal
    decks = (
        [known]
        if isinstance(known, Record)
        else list(read_all(Source(name_of(known)), rules, order))
    )
    first, *later = read_records(source, rules, order, deals=iter(decks))
    warnings = tuple(warning for record in (*decks, first, *later) for warning in record.warnings)
    if later:
        first = replace(Transcript.of(first), later=tuple(map(Transcript.of, later)))
    return _with_warnings(replace(first, warnings=warnings), source)


def read_all(source: Source, rules: Rules | str | None, order: str | None) -> Iterator[Record]:
    """Return the records of a file of many deals, each with the warnings on it."""
    records = read_records(source, rules, order, many=True)
    return records if source.path == STDIN else _with_last_warnings(records, source)


def read_records(
    source: Source,
    rules: Rules | str | None,
    order: str | None,
    *,
    many: bool = False,
    checking: bool = False,
    deals: Iterator[Record] | None = None,
    swap: int | None = None,
) -> Iterator[Record]:
    """Yield each record as it is read. Warnings that come after the last one stay with the source.

    With `checking`, a record keeps its moves under other rules than its own. `deals` are those
    that the source is a log of. `swap` is the pile that was chosen in a game typed as turned.
    """
    if order is not None and order not in (*Order, TURNED):
        advice = f"Choose {series((*Order, TURNED), 'or')}."
        raise InputError(f"{quote(order)} is not an order", advice)
    chosen = None if rules is None else Rules.parse(rules)
    listed = Order(order) if order and order != TURNED else None
    request = Request(source, chosen, listed, order == TURNED, many, checking, swap)
    if deals is not None:
        deal = replace(next(deals), moves=None, result=None, warnings=())
        request = Request(source, chosen, checking=True, deal=deal, later_deals=deals)
    for name, record in _named_records(request):
        if order and not (record.order or request.deal or isinstance(record, Transcript)):
            source.warn("the piles are already known, so --order was not used")
        kept = chosen if request.checking and chosen else record.rules
        place = record.source if request.deal and not Transcript.of(record).doubt else name
        record = amended(record, source=place, warnings=source.take_warnings(name), rules=kept)
        yield with_rules(record, chosen)


def only_record(records: Iterator[Record], source: Source) -> Record:
    """Return the one record of a source, with all the warnings on it."""
    first, second = next(records), next(records, None)
    if second and not uva.is_spare(second, source.warn):
        raise many_error(source.path, "deal")
    return _with_warnings(replace(first, source=source.name) if second else first, source)


def _named_records(request: Request) -> Iterator[tuple[str, Record]]:
    source = request.source
    if not source.exists:
        if request.deal:
            raise no_such_file(source.name, "Give the log's path, or - for stdin.")
        yield source.name, named_deal(source.name)
        return
    with source.blamed():
        makers = _choose_reader(source.stream(), request)
        for name, record in source.select(makers):
            if source.pick and record.order is Order.UVA and not request.order:
                with suppress(InputError):  # only the file's end tells whether that was a guess
                    for _ in makers:
                        source.next_deal()
            yield name, record


def _choose_reader(lines: Iterator[Line], request: Request) -> RecordMakers:
    source = request.source
    form, head, lines = sniff(lines, source.warn)
    if form in DOCUMENTS:
        documents = split_documents(form, lines, source.next_deal)
        return (partial(_from_tree, parse, request) for parse in documents)
    if request.deal is None:
        if form is Form.CODES:
            return (partial(share_code.decode, *found) for found in share_code.find_codes(lines))
        if form is Form.SEEDS:
            return read_seeds(lines)
        if form is Form.PAGE:
            return _from_page(lines, request)
        # A printout may begin with two decks, so they are a file of decks only if one is wanted.
        is_decks = request.many or source.pick is not None or len(head) < uva.LINES_OF_TWO_DECKS
        if is_decks and uva.is_clean(head) and not (request.turned or request.checking):
            read_rest = partial(_other_decks, request=request)
            return uva.read_clean_decks(lines, request.order, source.end_mark, read_rest)
    from clockreplay.printouts.text import read_text

    return read_text(head, lines, request)


def _from_tree(parse: Callable[[], Parsed], request: Request) -> Record:
    tree, comments = parse()
    if is_our_document(tree, has_its_deal=request.deal is None):
        return Document(tree, request.source.warn, comments).record(request.deal)
    from clockreplay.printouts.text import read_tree

    return read_tree(tree, comments, request)


def _from_page(lines: Iterator[Line], request: Request) -> RecordMakers:
    from clockreplay.formats.shared_page import read_page

    request.source.limit = limits.PAGE_BYTES
    found = read_page(lines)
    if isinstance(found, Record):
        return iter([lambda: found])
    return _choose_reader(enumerate(found.split("\n"), 1), request)


def _other_decks(lines: Iterator[Line], request: Request) -> RecordMakers:
    from clockreplay.printouts.text import read_decks

    return read_decks(lines, request)


def _with_warnings(record: Record, source: Source) -> Record:
    return replace(record, warnings=record.warnings + source.take_warnings(source.name))


def _with_last_warnings(records: Iterator[Record], source: Source) -> Iterator[Record]:
    """Give the last deal the warnings that only the end of the file calls for."""
    held = next(records)
    try:
        for record in records:
            yield held
            held = record
    except InputError:
        yield held
        raise
    yield _with_warnings(held, source)


def name_of(source: Named) -> str:
    """Return a path or a seed as it would be typed on the command line."""
    if isinstance(source, str | os.PathLike):
        return os.fspath(source)
    if hasattr(source, "__index__"):
        return f"seed:{int(source)}"
    raise wrong_type(source, "a path, a seed or a share code", "For a file's text, use loads().")
