"""Cutting a YAML or JSON file into its documents, each of which is parsed only if it is wanted."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice

from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.document.tree import Entries, Items, Node
from clockreplay.formats.lines import Line
from clockreplay.formats.sniff import Form

Parsed = tuple[Node, list[str]]  # a tree, and the comments above it


def split_documents(
    form: Form, lines: Iterator[Line], next_deal: Callable[[], None]
) -> Iterator[Callable[[], Parsed]]:
    """Return a function that parses each YAML document or JSON object.

    `next_deal` is called before reading ahead, so that two deals do not share one limit on size.
    """
    if form is Form.JSON:
        from clockreplay.formats.document.json import parse_json, split_json

        objects = (partial(_parsed, parse_json, value) for value in split_json(lines))
        return _joining_rows(objects, next_deal)
    from clockreplay.formats.document.yaml import parse_yaml, split_list, split_yaml

    documents = split_yaml(split_list(lines) if form is Form.YAML_DEALS else lines)
    return (partial(_parsed, parse_yaml, document) for document in documents)


def _parsed(parse: Callable[[list[Line]], Node], lines: list[Line]) -> Parsed:
    return parse(lines), [text for _, text in lines if text.startswith("#")]


def _joining_rows(
    parts: Iterator[Callable[[], Parsed]], next_deal: Callable[[], None]
) -> Iterator[Callable[[], Parsed]]:
    """Join objects that each hold a card or a pile, since they are the rows of one table."""
    start = list(islice(parts, 1))
    next_deal()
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
