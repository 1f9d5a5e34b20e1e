"""From a file's lines to its records, by whichever reader its form calls for."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice

from clockreplay.errors import InputError
from clockreplay.formats import limits, share_code
from clockreplay.formats.document.keys import is_ours
from clockreplay.formats.document.schema import Document
from clockreplay.formats.document.tree import Entries, Items, Node
from clockreplay.formats.lines import Line, Remark, ignore_note, is_blank
from clockreplay.formats.notation.assemble import NoDealError
from clockreplay.formats.notation.unseen import MARK, stand_ins
from clockreplay.formats.sniff import Form, sniff
from clockreplay.game.dealer import parse_seed
from clockreplay.game.order import Order
from clockreplay.game.record import Record, seeded
from clockreplay.game.rules import Rules
from clockreplay.printouts.contents import Printout
from clockreplay.printouts.dealt.decks import DeckCutter, tell_passed_over
from clockreplay.printouts.flatten import flatten, flatten_rows
from clockreplay.printouts.mentions import Row, Scanner, all_rows
from clockreplay.printouts.reading import GameFinder, starts_with_decks
from clockreplay.printouts.turned import from_turned

RecordMakers = Iterator[Callable[[], Record]]
Parsed = tuple[Node, list[str]]  # a tree, and the comments above it


@dataclass(frozen=True)
class DealReader:
    order: Order | None
    rules: Rules | None
    remark: Remark
    many: bool  # whether many deals are welcome
    checking: bool
    turned: bool = False  # the cards are those of a game, in the order turned

    def parts(self, lines: Iterator[Line]) -> RecordMakers:
        """For each deal, a function that makes its record or says what is wrong with it."""
        form, head, lines = sniff(lines, self.remark)
        parts: RecordMakers
        if form is Form.CODES:
            parts = (partial(share_code.decode, *found) for found in share_code.find_codes(lines))
        elif form is Form.SEEDS:
            parts = _seeds(lines)
        elif form is Form.PAGE:
            parts = iter([partial(self._page, lines)])
        elif form is Form.TEXT and self.turned:
            parts = iter([partial(self._foreign, lines)])
        elif form is Form.TEXT:
            parts = self._text(head, lines)
        else:
            parts = (partial(self._document, parse) for parse in trees(form, lines))
        if (first := next(parts, None)) is None:
            raise NoDealError("found no deal", "Give a deal file, 52 cards, or a share code.")
        yield first
        yield from parts

    def _text(self, head: list[Line], lines: Iterator[Line]) -> RecordMakers:
        """One game is read whole. A file of decks, or one too long for a game, as it comes."""
        scanner = Scanner(head, self.remark)
        start = Printout(list(islice(scanner.rows(head), limits.CARDS)), scanner.suited)
        kept: list[Line] = []
        if not (self.many and starts_with_decks(start)):
            try:
                rows, suited = all_rows(_keeping(lines, kept), self.remark)
            except limits.TooLargeError:
                if not start.layouts:
                    raise
            else:
                return self._games(rows, suited)
        reader = DeckCutter(self.order, self.remark, next(iter(start.layouts), None))
        return reader.read(scanner.rows(chain(kept, lines)))

    def _games(self, rows: list[Row], suited: bool) -> RecordMakers:
        if self.turned:
            tell_passed_over([row.line for row in rows if row.comment and row.cards], self.remark)
            return iter([partial(from_turned, rows, self.remark)])
        reader = GameFinder(self.order, self.rules, self.remark, self.checking)
        cards = [card for row in rows if not row.comment for card in row.cards]
        marks = sum(len(MARK.findall(row.text)) for row in rows if not row.comment)
        if not (suited and marks and cards and len(set(cards)) == len(cards) == 52 - marks):
            return reader.games(rows, suited)
        fill, unseen = stand_ins(cards)
        filled = ((row.line, row.text if row.comment else fill(row.text)) for row in rows)
        games = reader.games(*all_rows(filled, self.remark))
        return (lambda game=game: replace(game(), unseen=unseen) for game in games)

    def _page(self, lines: Iterator[Line]) -> Record:
        from clockreplay.formats.shared_page import deal_in

        found = deal_in(lines)
        if isinstance(found, Record):
            return found
        return next(self.parts(enumerate(found.split("\n"), 1)))()

    def _document(self, parse: Callable[[], Parsed]) -> Record:
        tree, comments = parse()
        if not isinstance(tree, Entries):
            return self._foreign(
                flatten_rows(tree.items) if isinstance(tree, Items) else flatten(tree)
            )
        document = Document(tree, self.remark, comments)
        if document.get("piles") or not (packs := keys_with_a_pack(tree)):
            return document.record()
        document.check_keys(used=packs)
        reader = replace(self, rules=self.rules or document.rules())
        return document.around(reader._foreign(foreign_lines(tree)))

    def _foreign(self, lines: Iterable[Line]) -> Record:
        first, *more = self._games(*all_rows(lines, self.remark))
        if more:
            advice = "Give each its own line of JSON, or its own YAML document."
            raise InputError("this one document holds many deals", advice)
        return first()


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


def trees(form: Form, lines: Iterator[Line]) -> Iterator[Callable[[], Parsed]]:
    """For each YAML document or JSON object, a function that parses it."""
    if form is Form.JSON:
        from clockreplay.formats.document.json import parse_json, split_json

        return _joining_rows(partial(_parsed, parse_json, value) for value in split_json(lines))
    from clockreplay.formats.document.yaml import parse_yaml, split_list, split_yaml

    documents = split_yaml(split_list(lines) if form is Form.YAML_DEALS else lines)
    return (partial(_parsed, parse_yaml, document) for document in documents)


def _parsed(parse: Callable[[list[Line]], Node], lines: list[Line]) -> Parsed:
    return parse(lines), [text for _, text in lines if text.startswith("#")]


def _joining_rows(parts: Iterator[Callable[[], Parsed]]) -> Iterator[Callable[[], Parsed]]:
    """Objects that each hold a card or a pile are the rows of one table, not a deal each."""
    start = list(islice(parts, 1))
    try:
        start += islice(parts, 1)
    except InputError:
        yield from start
        raise
    if not any(map(_is_row, start)):
        yield from chain(start, parts)
        return
    items = []
    for part in chain(start, parts):
        items.append(part()[0])
        limits.check_moves(len(items) - 1, items[-1].line)
    yield lambda: (Items(items[0].line, items), [])


def _is_row(parse: Callable[[], Parsed]) -> bool:
    with suppress(InputError):
        if isinstance(tree := parse()[0], Entries):
            keys = {key.text.lower() for key, _ in tree.pairs}
            named = any(re.search("card$|rank$|suit$|^pile$|^hour$", key) for key in keys)
            return named and not keys & {"piles", "seed", "moves", "deck"}
    return False


def _keeping(lines: Iterator[Line], kept: list[Line]) -> Iterator[Line]:
    for line in lines:
        if line[1]:
            kept.append(line)
        yield line


def _seeds(lines: Iterator[Line]) -> RecordMakers:
    """As `search` prints them. They must rise, or a list of ranks could pass for seeds."""
    last, budget = -1, limits.Budget()
    for number, text in lines:
        budget.spend(text, number)
        if is_blank(text):
            continue
        try:
            seed = parse_seed(text)
        except InputError as error:
            raise error.at(line=number) from None
        if seed <= last:
            advice = "List seeds in ascending order, one to a line."
            raise InputError(f"seed {seed} comes after seed {last}", advice, line=number)
        last = seed
        budget.reset()
        yield partial(seeded, seed)
