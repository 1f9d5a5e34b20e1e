"""Reading deals, from whatever names them."""

import os
import re
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain, zip_longest

from clockreplay.errors import InputError, wrong_type
from clockreplay.formats import share_code
from clockreplay.formats.assemble import NoDealError
from clockreplay.formats.document.schema import Document
from clockreplay.formats.document.tree import Node
from clockreplay.formats.lines import Line
from clockreplay.formats.printout.decks import DeckReader
from clockreplay.formats.printout.log import Log, open_log
from clockreplay.formats.printout.tables import find_header
from clockreplay.formats.sniff import Form, sniff, trees
from clockreplay.formats.source import Source, no_such_file
from clockreplay.game.deal import Deal
from clockreplay.game.dealer import parse_seed
from clockreplay.game.order import Order
from clockreplay.game.record import LoggedResult, Record, seeded, under
from clockreplay.game.rules import Rules
from clockreplay.phrases import quote, series

Named = str | int | os.PathLike[str]


def load(
    source: Named,
    *,
    rules: Rules | str | None = None,
    order: str | None = None,
    deal: Deal | Record | Named | None = None,
) -> Record:
    """Read one deal or game, and return its `Record`.

    `source` is a path, "FILE#3" for the third of many deals, "-" for stdin, a seed, a share code
    or "pysol:617". `rules` overrules the file's own, and `order` says how a plain list of cards
    becomes piles. To read the log of a deal that you know, give that `deal` too: a `Deal`, or
    anything that `source` can be. Bad input raises `InputError`.
    """
    return _load(Source(_name(source)), rules, order, deal)


def loads(
    text: str | bytes,
    *,
    rules: Rules | str | None = None,
    order: str | None = None,
    deal: Deal | Record | Named | None = None,
) -> Record:
    """Like `load`, but take the contents of a file, as text or bytes, in place of its name."""
    if not isinstance(text, str | bytes | bytearray):
        raise wrong_type(text, "text", "For a path or a seed, use load().")
    content = text.encode(errors="replace") if isinstance(text, str) else text
    return _load(Source("", content), rules, order, deal)


def load_all(
    source: Named, *, rules: Rules | str | None = None, order: str | None = None
) -> Iterator[Record]:
    """Like `load`, but yield a `Record` for each deal of a file that holds many, as it is read."""
    return _records(Source(_name(source)), rules, order)


def read_log(
    source: Source, rules: Rules | str | None, order: str | None, decks: Iterator[Record] | None
) -> Record:
    """A record to check: unlike `load`, it keeps its moves under other rules than its own."""
    chosen = None if rules is None else Rules.parse(rules)
    if decks is None:
        record = _own_deal(source, order)
        return under(replace(record, rules=chosen or record.rules), None)
    deck, log = next(decks), _log(source)
    if not isinstance(first := next(log), Log):
        answers = zip_longest(chain([first], log), (under(d, chosen) for d in chain([deck], decks)))
        return replace(under(deck, chosen), moves=None, result=None, answers=answers)  # type: ignore[arg-type]
    Source(deck.source.rpartition("#")[0]).only(chain([deck], decks), "deal")
    warnings = first.warnings
    if first.deal not in (None, deck.deal):
        warnings += ("the log holds other piles than --deal, and was checked against --deal",)
    logged = replace(deck, moves=first.moves, result=first.result, warnings=warnings)
    return under(replace(logged, rules=chosen or first.rules or deck.rules), None)


def _log(source: Source) -> Iterator[Log | LoggedResult]:
    with open_log(source) as log:
        yield from [log] if isinstance(log, Log) else log


def _own_deal(source: Source, order: str | None) -> Record:
    try:
        return source.only(_records(source, None, order), "deal")
    except NoDealError as error:
        advice = "If it is a log, name the deal that it is a log of, with --deal."
        raise InputError(error.problem, advice, source=error.source, line=error.line) from None


def _name(source: Named) -> str:
    if isinstance(source, str | os.PathLike):
        return os.fspath(source)
    if hasattr(source, "__index__"):
        return f"seed:{int(source)}"
    raise wrong_type(source, "a path, a seed or a share code", "For a file's text, use loads().")


def _load(
    source: Source, rules: Rules | str | None, order: str | None, deal: Deal | Record | Named | None
) -> Record:
    if deal is None:
        return source.only(_records(source, rules, order), "deal")
    known = Record(deal) if isinstance(deal, Deal) else deal
    decks = iter([known]) if isinstance(known, Record) else load_all(known, order=order)
    record = read_log(source, rules, order, decks)
    return replace(record, answers=record.answers and tuple(record.answers))


def _records(source: Source, rules: Rules | str | None, order: str | None) -> Iterator[Record]:
    chosen = None if rules is None else Rules.parse(rules)
    if order is not None and order not in list(Order):
        raise InputError(f"{quote(order)} is not an order", f"Choose {series(Order, 'or')}.")
    if source.exists:
        records = _from_file(source, Order(order) if order else None)
    else:
        records = iter([(source.name, _from_name(source.name))])
    for name, record in records:
        if order and not record.order:
            source.remark("the piles are already known, so --order was not used")
        yield under(replace(record, source=name, warnings=source.take_remarks(name)), chosen)


def _from_name(name: str) -> Record:
    scheme, colon, rest = name.partition(":")
    if colon and scheme.strip().lower() == "seed":
        return seeded(parse_seed(rest))
    if colon and scheme.strip().lower() == "pysol":
        from clockreplay.formats.pysol import pysol_deal

        return Record(pysol_deal(rest))
    if re.fullmatch(r"\s*-?[0-9]+\s*", name):
        return seeded(parse_seed(name))
    if share_code.is_code(name):
        return share_code.decode(name)
    raise no_such_file(name, "Give a path, - for stdin, a seed, a share code or pysol:N.")


def _from_file(source: Source, order: Order | None) -> Iterator[tuple[str, Record]]:
    with source.lines() as lines:
        parts = _parts(source, lines, order)
        for name, record in source.select(parts):
            if source.pick and record.order is Order.UVA and not order:
                # Only the file's last line tells whether that order was a guess.
                with suppress(InputError):
                    deque(parts, maxlen=0)
            yield name, record


def _parts(
    source: Source, lines: Iterator[Line], order: Order | None
) -> Iterator[Callable[[], Record]]:
    form, head, lines = sniff(lines)
    if form is Form.CODES:
        parts = (partial(share_code.decode, *found) for found in share_code.find_codes(lines))
        return _at_least_one(parts)
    if form is not Form.ROWS:
        return _at_least_one(partial(_document, tree, source) for tree in trees(form, lines))
    header = find_header(head)
    if header and {"kind", "from", "to"} & set(header.columns):
        raise NoDealError(
            "this is a move log, not a deal",
            "Check it with `clockreplay replay LOG --deal DEAL`.",
            line=header.line,
        )
    return DeckReader(order, source.remark).read(lines)


def _at_least_one(parts: Iterator[Callable[[], Record]]) -> Iterator[Callable[[], Record]]:
    if (first := next(parts, None)) is None:
        raise NoDealError("found no deal", "Give a deal file, 52 cards, or a share code.")
    yield first
    yield from parts


def _document(tree: Callable[[], Node], source: Source) -> Record:
    return Document(tree(), source.remark).record()
