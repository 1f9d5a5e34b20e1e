"""What YAML and JSON both become: values as typed, each with its line, duplicates and all."""

from typing import NamedTuple

from clockreplay.errors import InputError


class Scalar(NamedTuple):
    line: int
    text: str
    null: bool = False
    comment: str = ""  # what follows it on its line, after " #"


class Items(NamedTuple):
    line: int
    items: "list[Node]"


class Entries(NamedTuple):
    line: int
    pairs: "list[tuple[Scalar, Node]]"


Node = Scalar | Items | Entries


def text_of(node: Node, name: str) -> str:
    if not isinstance(node, Scalar):
        raise InputError(
            f"{name} is a list or a mapping",
            "Give a single value, in quotes if it starts with a bracket.",
            line=node.line,
        )
    return node.text


def is_null(node: Node) -> bool:
    return isinstance(node, Scalar) and node.null


def by_key(node: Entries) -> dict[str, Node]:
    """Return the values under their lower-case keys, each of which must come once."""
    lines: dict[str, int] = {}
    for key, _ in node.pairs:
        name = key.text.strip().lower()
        if name in lines:
            raise InputError(
                f"{key.text[:40]} was already given on line {lines[name]}",
                "Give each key once, and put a line of --- between deals.",
                line=key.line,
            )
        lines[name] = key.line
    return {name: value for name, (_, value) in zip(lines, node.pairs, strict=True)}
