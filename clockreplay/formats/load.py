"""Reading deals, from whatever names them."""

import os
import re
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from clockreplay.errors import InputError
from clockreplay.formats import share_code
from clockreplay.formats.assemble import NoDealError
from clockreplay.formats.document.schema import Document
from clockreplay.formats.document.tree import Node
from clockreplay.formats.lines import Line
from clockreplay.formats.printout.decks import DeckReader
from clockreplay.formats.printout.tables import find_header
from clockreplay.formats.sniff import Form, sniff
from clockreplay.formats.source import Source
from clockreplay.game.dealer import parse_seed
from clockreplay.game.order import Order
from clockreplay.game.record import Record, seeded, under
from clockreplay.game.rules import Rules
from clockreplay.phrases import quote, series, shorten


def load_all(
    source: str | os.PathLike[str], *, rules: Rules | str | None = None, order: str | None = None
) -> Iterator[Record]:
    """Each deal that a path, `-`, a seed, a share code or `pysol:N` holds, as it is read."""
    return _records(Source(os.fspath(source)), rules, order)


def load(
    source: str | os.PathLike[str], *, rules: Rules | str | None = None, order: str | None = None
) -> Record:
    """Like `load_all`, for exactly one deal. `FILE#3` picks the third of many."""
    opened = Source(os.fspath(source))
    return opened.only(_records(opened, rules, order), "deal")


def loads(
    text: str | bytes, *, rules: Rules | str | None = None, order: str | None = None
) -> Record:
    """Like `load`, from the contents of a file."""
    opened = Source("", text.encode(errors="replace") if isinstance(text, str) else text)
    return opened.only(_records(opened, rules, order), "deal")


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


def no_such_file(name: str, advice: str) -> InputError:
    return InputError("there is no such file", advice, source=shorten(name, 300) or '""')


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


def trees(form: Form, lines: Iterator[Line]) -> Iterator[Callable[[], Node]]:
    """For each YAML document or JSON object, a function that parses it."""
    if form is Form.JSON:
        from clockreplay.formats.document.json import parse_json, split_json

        return (partial(parse_json, value) for value in split_json(lines))
    from clockreplay.formats.document.yaml import parse_yaml, split_yaml

    return (partial(parse_yaml, document) for document in split_yaml(lines))
