"""Deals and games as text: YAML, JSON, CSV and UVa. The same input gives the same bytes."""

import io
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any

from clockreplay.errors import InputError, wrong_type
from clockreplay.formats import limits
from clockreplay.formats.document.keys import MOVE_KEYS, VERSION, VERSION_WITH_UNSEEN, check_note
from clockreplay.game.cards import NAMES, hide
from clockreplay.game.deal import Deal
from clockreplay.game.order import Order
from clockreplay.game.record import Record, require_seen
from clockreplay.game.rules import Rules

if TYPE_CHECKING:
    from clockreplay.game.engine import Game
    from clockreplay.game.moves import Move, Result
    from clockreplay.game.record import LoggedMove, LoggedResult

Fields = dict[str, Any]

_CARDS_TO_A_ROW = {Order.UVA: 13, Order.UVA_UNDER: 13, Order.PILES: 4, Order.PILES_UP: 4}
UVA_END = "#\n"
_HEADER = "# Clock Solitaire. Each pile is listed from top to bottom; pile 13 is the centre."
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t"}


def dumps(item: "Deal | Record | Game", format: str = "yaml") -> str:
    record = as_record(item)
    if format == "uva":
        return listed_decks([record])
    return render(document(record, None if isinstance(item, Deal | Record) else item), format)


def as_record(item: "Deal | Record | Game") -> Record:
    if isinstance(item, Deal):
        return Record(item)
    if not hasattr(item, "rules") or not hasattr(item, "deal"):
        raise wrong_type(item, "a Deal, a Record or a Game", "Make one with load() or play().")
    return item if isinstance(item, Record) else Record(item.deal, item.rules, unseen=item.unseen)


class DealWriter:
    """Write one file of deals, a deal at a time. `warn` is told what is left out."""

    def __init__(self, format: str, warn: Callable[[str], None]) -> None:
        self.format = format
        self.count = 0
        self._warn = cache(warn)  # each is made once

    def next(self, record: Record, one_of_many: bool) -> str:
        self.count += 1
        if record.moves:
            self._warn("the moves were left out; `clockreplay play` writes a game file")
        if self.format == "uva":
            if record.notes or record.rules is not Rules.CLASSIC:
                self._warn("the uva format holds cards alone, so rules and notes were left out")
            return listed_deck(record)
        fields = document(replace(record, moves=None, result=None))
        if self.format == "json":
            return render(fields, "jsonl" if one_of_many else "json")
        return ("---\n" if self.count > 1 else "") + render(fields, "yaml")

    def end(self) -> str:
        return UVA_END if self.format == "uva" and self.count else ""


def document(record: Record, game: "Game | None" = None) -> Fields:
    """Return the keys of a deal file, with the moves of `game`, or else any that were logged."""
    fields: Fields = {"version": VERSION_WITH_UNSEEN if record.unseen else VERSION}
    fields |= {key: check_note(key, text) for key, text in record.notes.items()}
    fields["rules"] = str(record.rules)
    if record.seed is not None:
        fields["seed"] = record.seed
    fields["piles"] = {
        str(n): [str(card) for card in hide(pile, record.unseen)]
        for n, pile in enumerate(record.deal.piles, 1)
    }
    played = game or record
    if played.moves is not None:
        fields["moves"] = [move_fields(move) for move in played.moves]
    if played.result is not None:
        fields["result"] = result_fields(played.result)
    return fields


def move_fields(move: "Move | LoggedMove") -> Fields:
    values = (move.n, move.kind, str(move.card), move.source, move.target)
    return {k: value for k, value in zip(MOVE_KEYS, values, strict=True) if value is not None}


def result_fields(result: "Result | LoggedResult") -> Fields:
    last = None if result.last is None else str(result.last)
    fields = {"won": result.won, "reason": result.reason, "turned": result.turned, "last": last}
    return {key: value for key, value in fields.items() if value is not None}


def json_seed(seed: int) -> int | str:
    """Return a seed as JSON keeps it. JavaScript and jq round whole numbers from 2^53 on."""
    return seed if seed < 2**53 else str(seed)


def render(fields: Fields, format: str) -> str:
    writers = {"yaml": _yaml, "json": _json, "jsonl": _json_line, "csv": _csv}
    text = "\n".join(writers[format](fields)) + "\n"
    if limits.size(text) > limits.DEAL_BYTES:
        raise InputError("the file would pass the limit of 256 KiB", "Shorten its notes.")
    return text


def _yaml(fields: Fields) -> Iterable[str]:
    """Yield the lines of a YAML file.

    PyYAML would give neither a fixed layout nor a quick start.
    """
    yield _HEADER
    for key, value in fields.items():
        if key == "piles":
            yield "piles:"
            yield from (f"  {number}: [{', '.join(pile)}]" for number, pile in value.items())
        elif key == "moves":
            yield "moves:" if value else "moves: []"
            yield from (f"  - {_flow(move)}" for move in value)
        elif key == "result":
            yield f"result: {_flow(value)}"
        elif key in ("version", "rules", "seed"):
            yield f"{key}: {value}"
        else:
            name = key if re.fullmatch("[-A-Za-z0-9_]+", key) else _quoted(key)
            yield f"{name}: {_quoted(value)}"


def _flow(fields: Fields) -> str:
    pairs = (f"{k}: {str(v).lower() if isinstance(v, bool) else v}" for k, v in fields.items())
    return f"{{{', '.join(pairs)}}}"


def _quoted(text: str) -> str:
    """Put text in quotes, so that no reader takes `no` or `12:30` for anything else."""
    return f'"{"".join(map(_escaped, text))}"'


def _escaped(char: str) -> str:
    if char in _ESCAPES or char.isprintable() or char > "\uffff":
        return _ESCAPES.get(char, char)
    return f"\\u{ord(char):04X}"


def _json(fields: Fields) -> Iterable[str]:
    """Write JSON with a pile or a move to a line, so that a line number means something."""

    def block(opener: str, rows: Iterable[str], closer: str) -> str:
        return opener + ",".join(f"\n    {row}" for row in rows) + f"\n  {closer}"

    entries = []
    for key, value in _with_json_seed(fields).items():
        if key == "piles":
            text = block("{", (f'"{n}": {to_json(pile)}' for n, pile in value.items()), "}")
        elif key == "moves":
            text = block("[", map(to_json, value), "]")
        else:
            text = to_json(value)
        entries.append(f"  {to_json(key)}: {text}")
    return ["{", ",\n".join(entries), "}"]


def _json_line(fields: Fields) -> Iterable[str]:
    return [to_json(_with_json_seed(fields))]


def _with_json_seed(fields: Fields) -> Fields:
    return fields | {"seed": json_seed(fields["seed"])} if "seed" in fields else fields


def to_json(value: object) -> str:
    import json

    text = json.dumps(value, ensure_ascii=False)
    # What is left unescaped could split a line of JSON Lines, or drive a terminal.
    return text if text.isprintable() else json.dumps(value)


def _csv(fields: Fields) -> Iterable[str]:
    if "moves" not in fields:
        raise InputError("CSV holds moves, and a deal has none", "Choose yaml, json or uva.")
    yield csv_row(MOVE_KEYS)
    for move in fields["moves"]:
        yield csv_row(move.get(column) for column in MOVE_KEYS)


def csv_row(cells: Iterable[object]) -> str:
    """Return one row, without its line break."""
    import csv

    # `csv` quotes any cell that holds a character of the terminator, and some spreadsheets
    # split at each of these.
    terminator, row = ";\t\r\n", io.StringIO()
    csv.writer(row, lineterminator=terminator).writerow(cells)
    return row.getvalue().removesuffix(terminator)


def listed_decks(records: Iterable[Record], order: Order = Order.UVA) -> str:
    """Return a whole file of decks, as a judge gives it."""
    return "".join(listed_deck(record, order) for record in records) + UVA_END


def listed_deck(record: Record, order: Order = Order.UVA) -> str:
    """List a deck in rows whose length is the usual one for its order."""
    require_seen(record, "a UVa deck")
    cards = list(map(NAMES.__getitem__, order.listing(record.deal)))
    width = _CARDS_TO_A_ROW.get(order, 52)
    return "".join(" ".join(cards[start : start + width]) + "\n" for start in range(0, 52, width))
