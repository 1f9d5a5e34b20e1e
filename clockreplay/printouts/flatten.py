"""A tree that is no file of ours, written out as plain lines for the printout reader."""

from collections.abc import Iterator

from clockreplay.formats.document.keys import is_ours
from clockreplay.formats.document.tree import Entries, Items, Node, Scalar
from clockreplay.formats.lines import Line, ignore_warning
from clockreplay.printouts.rows import Scanner, scan


def flatten(node: Node, caption: str = "") -> Iterator[Line]:
    """Write keys as labels, lists in brackets, and a list of like objects as a table."""
    if isinstance(node, Entries):
        yield node.line, caption
        for key, value in node.pairs:
            yield from flatten(value, f"{key.text}: ")
    elif isinstance(node, Items) and len(node.items) > 4 and not _is_one_row(node):
        yield node.line, caption
        yield from flatten_rows(node.items)
    else:
        yield node.line, caption + _inline(node)


def flatten_rows(items: list[Node]) -> Iterator[Line]:
    columns: list[str] = []
    for item in items:
        pairs = item.pairs if isinstance(item, Entries) else []
        cells = {key.text: _inline(value) for key, value in pairs if not _holds_cards(value)}
        if (
            pairs
            and len(cells) == len(pairs)
            and (not columns or 2 * len(cells.keys() & columns) > len(columns))
        ):
            if not columns:
                columns = _all_keys(items, list(cells))
                yield item.line, "\t".join(columns) + "\t"
            yield item.line, "\t".join(cells.get(name, "") for name in columns) + "\t"
        else:
            yield item.line, _inline(item)


def _all_keys(items: list[Node], first: list[str]) -> list[str]:
    """Return the keys of the first object, and any more that objects like it have."""
    keys = [[key.text for key, _ in item.pairs] for item in items if isinstance(item, Entries)]
    alike = (own for own in keys if 2 * len(set(own).intersection(first)) > len(first))
    return list(dict.fromkeys(key for own in alike for key in own))[:40]


def _holds_cards(node: Node) -> bool:
    """Tell whether it is more than a single value, or than the rank and suit of one card."""
    return (
        len(node.items) > 2
        if isinstance(node, Items)
        else isinstance(node, Entries) and len(node.pairs) > 2
    )


def _is_one_row(node: Items) -> bool:
    return all(isinstance(item, Scalar) and item.line == node.line for item in node.items)


def _inline(node: Node) -> str:
    if isinstance(node, Scalar):
        return " ".join(node.text.replace('"', "").split())
    if isinstance(node, Items):
        return f"[{', '.join(map(_inline, node.items))}]"
    return f"{{{', '.join(f'{key.text}: {_inline(value)}' for key, value in node.pairs)}}}"


def foreign_lines(tree: Entries) -> Iterator[Line]:
    """Yield everything but the notes and the settings as plain lines."""
    pairs = [(k, v) for k, v in tree.pairs if not is_ours(k.text) or k.text in ("moves", "result")]
    return flatten(tree._replace(pairs=pairs))


def keys_with_a_pack(tree: Entries) -> list[str]:
    """Return the keys that are not ours and name cards, if between them they hold a pack."""
    foreign = [(key, value) for key, value in tree.pairs if not is_ours(key.text)]
    if not foreign:
        return []
    rows = list(scan(flatten(tree._replace(pairs=foreign)), ignore_warning))
    if sum(len(row.cards) for row in rows) < 40:
        return []
    scanner = Scanner([(row.line, row.text) for row in rows], ignore_warning)
    return [
        key.text for key, value in foreign if any(row.cards for row in scanner.rows(flatten(value)))
    ]
