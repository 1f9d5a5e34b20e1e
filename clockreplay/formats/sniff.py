"""Which form some lines are in. Content decides, never a file's name."""

import re
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from functools import partial
from itertools import chain

from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.document.keys import is_note
from clockreplay.formats.document.tree import Node
from clockreplay.formats.lines import Line, indent, is_blank
from clockreplay.formats.share_code import holds_code
from clockreplay.formats.spelling import GLYPHS, SIGNS

_LOOK_AHEAD_LINES = 200
_CARD = re.compile(rf"(?i)\b(?:1?\d|[ATJQK])[CDHS]\b|[{SIGNS}{''.join(GLYPHS)}]")
_KEY = re.compile(r"""\s*["']?([\w-]+)["']?\s*:""")
_FENCE = re.compile(r"\s*(?:```+|~~~+)\s*([\w-]*)\s*")
# A list of objects that are cards, or an array in C or Java, which has no keys.
_CARDS_IN_BRACES = re.compile(r"""\[?\{["']?(rank|suit|value)\b|\{[^:]{52,}$""")
_SHELLS = ("sh", "bash", "zsh", "shell", "console", "powershell")

# These make a deal file. The weak ones may instead head a program's printout, as in "Seed: 7".
_STRONG_KEYS = frozenset(("version", "rules", "rule", "piles", "pile", "moves", "notes"))
_WEAK_KEYS = frozenset(("seed", "title", "author", "date"))


class Form(Enum):
    YAML = auto()
    JSON = auto()
    CODES = auto()
    ROWS = auto()


def sniff(lines: Iterator[Line]) -> tuple[Form, list[Line], Iterator[Line]]:
    """The form, the first few lines, and all the lines, out of their Markdown fence if any."""
    head = _look_ahead(lines)
    if any(fence for _, fence in _fences(head)):
        lines = _inside_fences(chain(head, lines))
        head = _look_ahead(lines)
    if not any(_is_content(text) for _, text in head):
        raise InputError("this is empty", "Give a deal file, 52 cards, or a share code.")
    return _form([text[:2000] for _, text in head if _is_content(text)]), head, chain(head, lines)


def _is_content(text: str) -> bool:
    if text.strip() == "---" or text.lstrip().startswith("//"):
        return False
    return not is_blank(text) or bool(re.match(r"\s*#\d", text))


def _look_ahead(lines: Iterator[Line]) -> list[Line]:
    """No more than it takes to see one deal, so that a slow pipe is answered as it comes."""
    head, cards, filled, budget = [], 0, 0, limits.Budget()
    for number, text in lines:
        head.append((number, text))
        if _is_content(text):
            cards += len(_CARD.findall(text[:2000]))
            filled += 1
            if cards >= 52 or filled >= _LOOK_AHEAD_LINES or len(text) > 2000:
                break
        budget.spend(text, number)
    return head


def _form(lines: list[str]) -> Form:
    start = "".join("".join(lines[:40]).split()).lower()
    if start.startswith(("{", "[{")) and not _CARDS_IN_BRACES.match(start):
        return Form.JSON
    keys = _keys(lines)
    if keys & _STRONG_KEYS and not _is_printout(lines, keys):
        return Form.YAML
    if any(map(holds_code, lines)) and "seed" not in keys:
        return Form.CODES
    cards = sum(len(_CARD.findall(line)) for line in lines if not _KEY.match(line))
    piles = sum(key.isdigit() for key in keys)
    weak = keys & _WEAK_KEYS or any(map(is_note, keys))
    listed_keys = re.match(r"-\{?(card|n|kind|from|to):", start)
    return Form.YAML if listed_keys or (weak and cards < 4 and not piles) else Form.ROWS


def _keys(lines: Iterable[str]) -> set[str]:
    return {match[1].lower() for line in lines if (match := _KEY.match(line))}


def _is_printout(lines: list[str], keys: set[str]) -> bool:
    """A log in prose may close with "Moves: 50"."""
    return keys & _STRONG_KEYS == {"moves"} and any(
        re.fullmatch(r"\s*moves\s*:\s*\d+\s*", line, re.IGNORECASE) for line in lines
    )


def is_printed_log(head: list[Line]) -> bool:
    """Cards at the margin, where YAML never has them, under a heading such as "Rules: mine"."""
    keys = _keys(text for _, text in head)
    at_margin = (text for _, text in head if text[:1].isalnum() and not _KEY.match(text))
    return "piles" not in keys and sum(len(_CARD.findall(text[:2000])) for text in at_margin) >= 4


def _fences(lines: Iterable[Line]) -> Iterator[tuple[Line, re.Match[str] | None]]:
    """Each line, and whether it is a fence. One inside a note is only part of the note."""
    note_indent = None
    for line in lines:
        text = line[1]
        if note_indent is not None and (indent(text) > note_indent or not text.strip()):
            yield line, None
            continue
        key = _KEY.match(text)
        note_indent = indent(text) if key and is_note(key[1]) else None
        yield line, _FENCE.fullmatch(text)


def _inside_fences(lines: Iterable[Line]) -> Iterator[Line]:
    """The prose is blanked rather than dropped, so that it still counts towards the limits."""
    inside = wanted = False
    for (number, text), fence in _fences(lines):
        if fence:
            inside = not inside
            wanted = inside and fence[1].lower() not in _SHELLS
            yield number, "---"
        else:
            yield number, text if wanted else " " * len(text)


def trees(form: Form, lines: Iterator[Line]) -> Iterator[Callable[[], Node]]:
    """For each YAML document or JSON object, a function that parses it."""
    if form is Form.JSON:
        from clockreplay.formats.document.json import parse_json, split_json

        return (partial(parse_json, value) for value in split_json(lines))
    from clockreplay.formats.document.yaml import parse_yaml, split_yaml

    return (partial(parse_yaml, document) for document in split_yaml(lines))
