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
from clockreplay.formats.document.tree import Entries, Items, Node, Scalar
from clockreplay.formats.lines import Line, indent, is_blank

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = ("", "~", "null", "Null", "NULL")
_MARKER = re.compile(r"\s*(?:---|\.\.\.)(?:\s+(.*))?")
_SPACING_WITH_TABS = re.compile(r"^\s*(?:\w+:\s*)?")
_SPACING_OF_A_WEB_PAGE = re.compile(
    r"""
      ^[\s-]*\xa0           # in an indent
    | ^[^:"']*:\ *\xa0      # after a key
    | [\]}]\ *\xa0$         # after a closing bracket
    """,
    re.VERBOSE,
)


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
    """Parse one document. Tabs and non-breaking spaces may stand where YAML wants plain ones."""
    first, texts = lines[0][0], [text for _, text in lines]
    if any("\xa0" in text and _SPACING_OF_A_WEB_PAGE.search(text) for text in texts):
        texts = [text.replace("\xa0", " ") for text in texts]
    with suppress(InputError):  # valid YAML keeps its tabs, which may be part of a note
        return _parse(texts, first)
    return _parse([_SPACING_WITH_TABS.sub(lambda m: m[0].expandtabs(4), t) for t in texts], first)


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
    if isinstance(tree, Scalar):  # as `rules:waste` and `seed:42` are, on two lines
        raise InputError("found no key", "Put a space after each colon.", line=tree.line)
    return tree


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
        "Check the brackets, the indents and the space after each colon, and put quotes round text "
        "that holds a colon.",
        line=first + (mark.line if mark else 0),
    )
