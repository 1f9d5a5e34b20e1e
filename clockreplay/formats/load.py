"""Reading deals, from whatever names them."""

import os
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from clockreplay.analysis.evidence import Transcript
from clockreplay.errors import InputError, wrong_type
from clockreplay.formats import share_code
from clockreplay.formats.against import read_log
from clockreplay.formats.forms import DealReader
from clockreplay.formats.notation.assemble import NoDealError
from clockreplay.formats.source import STDIN, Source, many_error, no_such_file
from clockreplay.game.deal import Deal
from clockreplay.game.dealer import parse_seed
from clockreplay.game.order import TURNED, Order
from clockreplay.game.record import Record, seeded, with_rules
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
    or "pysol:617". The file may also be what a Clock program printed. `rules` overrules the
    file's own, and `order` says how a plain list of cards becomes piles. To read the log of a
    deal that you know, give that `deal` too: a `Deal`, or anything that `source` can be. Bad
    input raises `InputError`.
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
    opened = Source(_name(source))
    records = read_deals(opened, rules, order, many=True)
    return records if opened.path == STDIN else _with_last_remarks(records, opened)


def read_to_check(
    source: Source, rules: Rules | str | None, order: str | None, decks: Iterator[Record] | None
) -> Record:
    """A record to check: unlike `load`, it keeps its moves under other rules than its own."""
    if decks is not None:
        return read_log(source, decks, None if rules is None else Rules.parse(rules))
    try:
        return _only(read_deals(source, rules, order, checking=True), source)
    except NoDealError as error:
        advice = "If it is a log, name the deal that it is a log of, with --deal."
        raise InputError(error.problem, advice, source=error.source, line=error.line) from None


def _only(records: Iterator[Record], source: Source) -> Record:
    first, second = next(records), next(records, None)
    if second and not Transcript.of(second).evidence.after_the_end:
        raise many_error(source.path, "deal")
    if second:
        source.remark('"#" ends the decks, so those after it were left out')
        first = replace(first, source=source.name)
    return _with_remarks(first, source)


def _with_remarks(record: Record, source: Source) -> Record:
    return replace(record, warnings=record.warnings + source.take_remarks(source.name))


def _with_last_remarks(records: Iterator[Record], source: Source) -> Iterator[Record]:
    """What is only known at the end of a file goes with its last deal, so one is held back."""
    held = next(records)
    try:
        for record in records:
            yield held
            held = record
    except InputError:
        yield held
        raise
    yield _with_remarks(held, source)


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
        return _only(read_deals(source, rules, order), source)
    known = Record(deal) if isinstance(deal, Deal) else deal
    decks = [known] if isinstance(known, Record) else list(load_all(known, order=order))
    record = read_to_check(source, rules, order, iter(decks))
    warnings = tuple(warning for deck in decks for warning in deck.warnings)
    answers = Transcript.of(record).answers
    answers = answers and tuple(answers)
    return _with_remarks(replace(Transcript.of(record), answers=answers, warnings=warnings), source)


def read_deals(
    source: Source,
    rules: Rules | str | None,
    order: str | None,
    many: bool = False,
    checking: bool = False,
) -> Iterator[Record]:
    """Each deal as it is read. Remarks that come after the last one stay with the source."""
    chosen = None if rules is None else Rules.parse(rules)
    if order is not None and order not in (*Order, TURNED):
        raise InputError(
            f"{quote(order)} is not an order", f"Choose {series((*Order, TURNED), 'or')}."
        )
    if source.exists:
        many = many or (source.pick is not None and not checking)
        strict = checking and source.pick is None
        listed = Order(order) if order and order != TURNED else None
        reader = DealReader(listed, chosen, source.remark, many, strict, order == TURNED)
        records = _from_file(source, reader)
    else:
        records = iter([(source.name, _from_name(source.name))])
    for name, record in records:
        if order and not record.order and not (order == TURNED and isinstance(record, Transcript)):
            source.remark("the piles are already known, so --order was not used")
        kept = chosen if checking and chosen else record.rules
        warnings = source.take_remarks(name)
        yield with_rules(replace(record, source=name, warnings=warnings, rules=kept), chosen)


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


def _from_file(source: Source, reader: DealReader) -> Iterator[tuple[str, Record]]:
    with source.blamed():
        parts = reader.parts(source.stream())
        for name, record in source.select(parts):
            if source.pick and record.order is Order.UVA and not reader.order:
                # Only the file's last line tells whether that order was a guess.
                with suppress(InputError):
                    deque(parts, maxlen=0)
            yield name, record
