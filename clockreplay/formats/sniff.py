"""Which form some lines are in. Content decides, never a file's name."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import chain

from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.document.keys import is_note
from clockreplay.formats.like_yaml import KEY, is_a_list_of_mappings, is_our_mapping, names_a_deal
from clockreplay.formats.lines import Line, Warn, ignore_warning, indent, is_blank
from clockreplay.formats.notation.spelling import LIKE_A_CARD
from clockreplay.formats.share_code import holds_code

# We look ahead until the first of these is reached.
_LOOK_AHEAD_CARDS, _LOOK_AHEAD_LINES, _LOOK_AHEAD_SIZE = 2 * 52, 300, 20_000
_CHARACTERS_LOOKED_AT = 2000  # of each line
_LINES_OF_A_START = 40
_LONGEST_LINE_OF_A_SEED = 40
_OPENS_AN_OBJECT = re.compile(r"\[?\{[^{}]{0,200}:")  # {"seed": or [{"seed":
_LINE_OF_JSON = re.compile(
    r"""
      [\[\]{}"',]           # "seed": 42,
    | \w+:\s*[\[{"'\d]      # piles: [
    | \w+:.*[,}]$           # rules: watch,
    """,
    re.VERBOSE,
)
_FENCE = re.compile(r"\s*+(?:```+|~~~+)\s*+([\w-]*+)\s*+")
_MARKUP = re.compile(r"(?is)\s*(?:<[!?].*)?<(?:!doctype\s+html|html|svg)")
_SHELLS = ("sh", "bash", "zsh", "shell", "console", "powershell")
_SURELY_A_CARD = re.compile(r"\b(?:1?\d|[ATJQK])[CDHS]\b|[♣♦♥♠]")


class Form(Enum):
    YAML = auto()
    YAML_DEALS = auto()  # a list of them
    JSON = auto()
    CODES = auto()
    SEEDS = auto()
    PAGE = auto()  # or an SVG
    TEXT = auto()


DOCUMENTS = (Form.YAML, Form.YAML_DEALS, Form.JSON)


def sniff(lines: Iterator[Line], warn: Warn) -> tuple[Form, list[Line], Iterator[Line]]:
    """Return the form, the first few lines, and all the lines.

    A file of ours loses its Markdown fence.
    """
    head = _look_ahead(lines)
    if not any(_is_content(text) for _, text in head):
        raise InputError("this is empty", "Give a deal file, 52 cards, or a share code.")
    if _MARKUP.match("".join(text[:200] for _, text in head[:5])):
        return Form.PAGE, head, chain(head, lines)
    if any(fence for _, fence in _fences(head)):
        form = _form(_inside_fences(head, ignore_warning))
        if form not in (Form.TEXT, Form.CODES):
            return form, head, _inside_fences(chain(head, lines), warn)
    return _form(head), head, chain(head, lines)


def _is_content(text: str) -> bool:
    if text.strip() == "---" or text.lstrip().startswith("//"):
        return False
    return not is_blank(text) or bool(re.match(r"\s*+#\s?\d", text))


def _look_ahead(lines: Iterator[Line]) -> list[Line]:
    """Read no more than it takes to see two deals, so that a slow pipe is answered as it comes."""
    head, cards, filled, size = [], 0, 0, 0
    for number, text in lines:
        if text:
            head.append((number, text))
            if _is_content(text):
                cards += len(LIKE_A_CARD.findall(text[:_CHARACTERS_LOOKED_AT]))
                filled, size = filled + 1, size + len(text)
                if (
                    cards >= _LOOK_AHEAD_CARDS
                    or filled >= _LOOK_AHEAD_LINES
                    or size > _LOOK_AHEAD_SIZE
                ):
                    break
        elif len(head) < limits.NOTE_CHARACTERS:  # a note may hold blank lines, but never so many
            head.append((number, text))
    return head


def _form(head: Iterable[Line]) -> Form:
    lines = [text[:_CHARACTERS_LOOKED_AT] for _, text in head if _is_content(text)]
    start = "".join("".join(lines[:_LINES_OF_A_START]).split()).lower()
    if _OPENS_AN_OBJECT.match(start) and all(map(_may_be_json, lines)):
        return Form.JSON
    if start.startswith("---{"):
        return Form.YAML
    if lines and all(map(_is_a_number, lines)):
        return Form.SEEDS if _rise_like_seeds(lines) else Form.TEXT
    if is_a_list_of_mappings(lines, start):
        return Form.YAML_DEALS if names_a_deal(lines) else Form.YAML
    if is_our_mapping(lines):
        return Form.YAML
    return Form.CODES if _is_about_codes(lines) else Form.TEXT


def _may_be_json(line: str) -> bool:
    return line[:1].isspace() or bool(_LINE_OF_JSON.match(line))


def _is_a_number(line: str) -> bool:
    return line.strip().isdecimal() and len(line) < _LONGEST_LINE_OF_A_SEED


def _rise_like_seeds(lines: list[str]) -> bool:
    """Tell `7`, `10`, `149`, as `search` prints them, from the ranks or counts of a program."""
    numbers = [int(line.strip()) for line in lines]  # `int` knows fewer kinds of space
    return numbers == sorted(set(numbers))


def _is_about_codes(lines: list[str]) -> bool:
    """Tell `Try clock1-aabhe…` from a printout that gives its deal's code, and then its moves."""
    codes = sum(map(holds_code, lines))
    has_cards = any(LIKE_A_CARD.search(line) for line in lines if len(line.split()) > 1)
    return codes > 1 or (codes == 1 and not has_cards)


def _fences(lines: Iterable[Line]) -> Iterator[tuple[Line, re.Match[str] | None]]:
    """Yield each line, and whether it is a Markdown fence.

    One inside a note is part of the note.
    """
    note_indent = None
    for line in lines:
        text = line[1]
        if not text or (note_indent is not None and (indent(text) > note_indent or text.isspace())):
            yield line, None
            continue
        key = KEY.match(text[:200])
        note_indent = indent(text) if key and is_note(key["name"]) else None
        yield line, _FENCE.fullmatch(text)


def _inside_fences(lines: Iterable[Line], warn: Warn) -> Iterator[Line]:
    """Yield the lines, with those outside Markdown fences made blank."""
    inside = wanted = False
    for (number, text), fence in _fences(lines):
        if fence:
            inside = not inside
            wanted = inside and fence[1].lower() not in _SHELLS
            yield number, "---"
            continue
        if not wanted and _SURELY_A_CARD.search(text):
            warn(f"passed over line {number}, which names a card outside the fenced text")
        yield number, text if wanted else " " * len(text)
