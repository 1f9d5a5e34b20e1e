"""Which form some lines are in. Content decides, never a file's name."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import chain

from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.document.keys import is_note, is_ours
from clockreplay.formats.lines import Line, Warn, ignore_warning, indent, is_blank
from clockreplay.formats.notation.spelling import LIKE_A_CARD
from clockreplay.formats.share_code import holds_code

_LOOK_AHEAD_LINES = 300
_KEY = re.compile(r"""[\s-]*+["']?([^\s:"'{\[][^:"']{0,100}?)["']?\s{0,9}:(.*)""")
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
                cards += len(LIKE_A_CARD.findall(text[:2000]))
                filled, size = filled + 1, size + len(text)
                if cards >= 104 or filled >= _LOOK_AHEAD_LINES or size > 20_000:
                    break
        elif len(head) < limits.NOTE_CHARACTERS:  # a note may hold blank lines, but never so many
            head.append((number, text))
    return head


def _form(head: Iterable[Line]) -> Form:
    lines = [text[:2000] for _, text in head if _is_content(text)]
    start = "".join("".join(lines[:40]).split()).lower()
    if re.match(r"\[?\{[^{}]{0,200}:", start) and all(map(_is_structural, lines)):
        return Form.JSON
    if start.startswith("---{"):
        return Form.YAML
    if lines and all(line.strip().isdecimal() and len(line) < 40 for line in lines):
        numbers = [int(line.strip()) for line in lines]  # `int` knows fewer kinds of space
        return Form.SEEDS if numbers == sorted(set(numbers)) else Form.TEXT
    if form := _yaml_form(lines, start):
        return form
    codes = sum(map(holds_code, lines))
    has_cards = any(LIKE_A_CARD.search(line) for line in lines if len(line.split()) > 1)
    return Form.CODES if codes > 1 or (codes and not has_cards) else Form.TEXT


def _is_structural(line: str) -> bool:
    return line[:1].isspace() or bool(
        re.match(r"""[\[\]{}"',]|\w+:\s*[\[{"'\d]|\w+:.*[,}]$""", line)
    )


def _yaml_form(lines: list[str], start: str) -> Form | None:
    """Return the form of lines that are YAML, or None.

    A program may print "Seed: 7" or "Piles:" too, so the cards must stand where ours would.
    """
    margin = min(map(indent, lines), default=0)
    keyed = [(line, _KEY.fullmatch(line)) for line in lines]
    if re.match(r"-\{?[a-z_-]+:", start) and all(
        line.lstrip()[0] == "-" or indent(line) > margin for line in lines
    ):
        is_deals = any(re.search(r"(?i)\b(piles|seed)\s*:", line) for line in lines)
        return Form.YAML_DEALS if is_deals else Form.YAML
    own = {key[1]: key[2].strip() for _, key in keyed if key and is_ours(key[1])}
    names = {name.lower() for name in own}
    if not own or (any(map(holds_code, lines)) and not names & {"seed", "piles"}):
        return None
    if "version" in own or ("version" in names and names & {"piles", "seed"}):
        return Form.YAML
    if not any(LIKE_A_CARD.search(line) for line in lines):
        return Form.YAML if names & {"piles", "seed"} or all(key for _, key in keyed) else None
    in_prose = (
        own.get(name, "")[:1] not in ("", "[", "{")
        for name in own
        if name.lower() in ("moves", "result")
    )
    if any(in_prose) or "Moves" in own:
        return None
    foreign = 0
    in_note = False
    for line, key in keyed:
        at_margin = indent(line) == margin and not line.lstrip().startswith("-")
        in_note = bool(key and is_note(key[1])) if at_margin else in_note
        has_cards = not in_note and bool(LIKE_A_CARD.search(line))
        if (
            at_margin
            and not key
            and (has_cards or "piles" not in own)
            and line.strip()[0] not in "]}"
        ):
            return None
        if has_cards and not at_margin and not _is_nested_value(line):
            return None
        foreign += bool(at_margin and key and has_cards and not is_ours(key[1]))
    return Form.YAML if foreign <= 1 else None


def _is_nested_value(line: str) -> bool:
    return bool(re.search(r"^\s*-|[\[\]{}]|,\s*$", line)) or line.count(":") == 1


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
        key = _KEY.match(text[:200])
        note_indent = indent(text) if key and is_note(key[1]) else None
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
