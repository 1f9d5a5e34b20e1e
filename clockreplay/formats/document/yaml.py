"""Parse YAML into trees.

Only PyYAML's event parser is used. It keeps `010` and `no` as typed, and it does not recurse,
so depth, aliases and tags are refused before anything is built from them.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

import yaml

from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.document.keys import GAME_KEYS, NOTE_KEYS, is_note
from clockreplay.formats.document.tree import Entries, Items, Node, Scalar
from clockreplay.formats.lines import Line, indent, is_blank

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = ("", "~", "null", "Null", "NULL")
_ODD_SPACE = re.compile(r"[^\S ]")
_MARKER = re.compile(r"\s*(?:---|\.\.\.)(?:\s+(.*))?")
_KEY = re.compile(r"""(["']?([^\s:"'#-][^:"']{0,200}?)["']?)\s*:(\s*)(.*)""")
_KEY_WITHOUT_GAP = re.compile(r"^(\s*\w+:)(?=[^\s/])")


def split_yaml(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """Yield the lines of each document that holds something."""
    document: list[Line] = []
    margin, filled = None, False
    for number, text in lines:
        if margin is None and not is_blank(text):
            margin = indent(text)
        marker = _MARKER.fullmatch(text)
        if marker and indent(text) <= (margin or 0):
            if filled:
                yield document
            document, filled, text = [], False, marker[1] or ""
        if not text.startswith("%YAML"):
            document.append((number, text))
            filled = filled or not is_blank(text)
    if filled:
        yield document


def split_list(lines: Iterable[Line]) -> Iterator[Line]:
    """Rewrite a list of deals at the margin as documents, so that it is read as it comes."""
    margin = None
    for number, text in lines:
        if margin is None and text.lstrip().startswith("- "):
            margin = indent(text)
        if (
            margin is not None
            and text[margin : margin + 2].rstrip() == "-"
            and indent(text) == margin
        ):
            yield number - 1, "---"
            text = text.replace("-", " ", 1)
        yield number, text


def parse_yaml(lines: list[Line]) -> Node:
    """Parse one document as it stands, and repair its spacing only if that fails."""
    first, texts = lines[0][0], [text for _, text in lines]
    with suppress(InputError):
        if _makes_sense(tree := _parse(texts, first)):
            return tree
    return _parse(list(_tidy(texts)), first)


def _makes_sense(tree: Node) -> bool:
    """Tell whether a tree has its keys. Odd or missing spaces can leave valid YAML without them."""
    if not isinstance(tree, Entries):
        return isinstance(tree, Items)
    odd_margin = any(key.text[:1].isspace() for key, _ in tree.pairs)
    piles = [value for key, value in tree.pairs if key.text.lower() == "piles"]
    return not odd_margin and not any(isinstance(value, Scalar) for value in piles)


def _parse(texts: list[str], first: int) -> Node:
    text = "\n".join(texts) + "\n"
    try:
        events = yaml.parse(text, Loader=_LOADER)
        root = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
        tree = _node(root, events, (first, texts), 1) if root else Scalar(first, "", null=True)
        if any(isinstance(event, yaml.NodeEvent) for event in events):
            raise InputError("a second document starts here", "Put --- on its own line.")
    except InputError:
        raise
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, first) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        raise InputError(
            f"found the control character {found[0]}" if found else "this is not valid YAML",
            "Remove it." if found else "Check its quotes and escapes.",
            line=first + (text.count("\n", 0, found.start()) if found else 0),
        ) from None
    return tree


def _tidy(lines: list[str]) -> Iterator[str]:
    """Undo what editors and web pages do to spacing, and leave the text of notes alone."""
    margin = min((indent(line) for line in lines if not is_blank(line)), default=0)
    in_note, note_margin = False, 0
    for line in lines:
        line = line[min(margin, indent(line)) :]
        if in_note and (indent(line) or not line):
            if line.strip():
                note_margin = note_margin or indent(line)
            lead = min(note_margin or len(line), indent(line))
            yield " " * lead + _respaced(line[lead:], line[:lead])
            continue
        entry = _KEY.fullmatch(line)
        in_note, note_margin = bool(entry and is_note(entry[2])), 0
        if entry and (in_note or entry[2].lower() in GAME_KEYS + NOTE_KEYS):
            value = _respaced(entry[4], entry[3]) if in_note else _ODD_SPACE.sub(" ", entry[4])
            yield f"{entry[1]}: {value}"
        elif line.lstrip().startswith("{"):
            yield line
        else:
            yield _KEY_WITHOUT_GAP.sub(r"\1 ", _ODD_SPACE.sub(" ", line.expandtabs(4)))


def _respaced(text: str, gap: str) -> str:
    """Turn back the spaces of a line, if a web page made all of them non-breaking."""
    return text.replace("\xa0", " ") if "\xa0" in gap and " " not in gap + text else text


def _node(
    event: yaml.Event, events: Iterator[yaml.Event], source: tuple[int, list[str]], depth: int
) -> Node:
    first, texts = source
    line = first + (event.start_mark.line if event.start_mark else 0)
    if isinstance(event, yaml.AliasEvent) or getattr(event, "tag", None):
        raise InputError(
            "YAML aliases and tags are not read",
            "Write the value out, in quotes if it starts with * or !.",
            line=line,
        )
    if isinstance(event, yaml.ScalarEvent):
        null = not event.style and event.value in _NULLS
        return Scalar(line, event.value, null, _comment(event, texts) if depth == 2 else "")
    if depth > limits.DEPTH:
        raise limits.too_deep(line)
    children = []
    while not isinstance(child := next(events), yaml.CollectionEndEvent):
        children.append(_node(child, events, source, depth + 1))
    if isinstance(event, yaml.SequenceStartEvent):
        return Items(line, children)
    keys = [key for key in children[::2] if isinstance(key, Scalar)]
    if len(keys) * 2 != len(children):
        raise InputError("a key is a list or a mapping", "Keys are single words.", line=line)
    return Entries(line, list(zip(keys, children[1::2], strict=True)))


def _comment(event: yaml.ScalarEvent, texts: list[str]) -> str:
    """Return the comment that cuts an unquoted value short."""
    end = event.end_mark
    if event.style or not end or end.line >= len(texts):
        return ""
    rest = texts[end.line][end.column : end.column + 200].strip()
    return rest if rest.startswith("#") else ""


def _syntax_error(error: yaml.MarkedYAMLError, first: int) -> InputError:
    if "nesting depth" in (error.problem or ""):  # libyaml reads ahead, and may object first
        return limits.too_deep(first + (error.problem_mark.line if error.problem_mark else 0))
    # An unclosed bracket or quote is noticed lines later; the context says where it opened.
    unclosed = "flow" in (error.context or "") or "scanning" in (error.context or "")
    mark = error.context_mark if unclosed else error.problem_mark
    return InputError(
        f"this is not valid YAML ({error.problem})",
        "Check the brackets and indentation, and put quotes round text that holds a colon.",
        line=first + (mark.line if mark else 0),
    )
