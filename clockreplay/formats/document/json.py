"""Parse JSON into trees: one value, JSON Lines, or an array of objects."""

import json
import re
from collections.abc import Iterable, Iterator

from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.document.tree import Entries, Items, Node, Scalar
from clockreplay.formats.lines import Line
from clockreplay.phrases import quote

_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
# Braces may also hold YAML or Python, in which single quotes and comments can hide a bracket.
_BRACKET_OR_OPEN_QUOTE = re.compile(
    r"""
      "(?:[^"\\]++|\\.)*+"                   # "a } b"
    | (?<![^\s\[{,:])'(?:[^']++|'')*+'       # 'a } b', but not the apostrophe of it's
    | (?<!\S)\#.*                            # a comment
    | (?P<quote>"|(?<![^\s\[{,:])').*        # a quote that goes on in the next line
    | (?P<bracket>[\[\]{}])
    """,
    re.VERBOSE,
)
# After such a line, // starts a comment. After any other, it goes on with a note in YAML.
_ENDS_A_VALUE = re.compile(r"""(?:^|[\[\]{},"']|:\s*(?:-?[\d.]+|true|false|null)?)\s*$""")
_TOKEN = re.compile(rf'{_STRING}|[\[\]{{}}\n]|[^\s,:"\[\]{{}}]+')
_STRING_OR_ODD_SPACE = re.compile(rf"({_STRING})|[^\S \n]")
_BETWEEN_VALUES = re.compile(r"(?:[\s,]++|---|(?:#|//).*)*+")


def split_json(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """Yield the lines of each top-level object, or of each object in a top-level array."""
    value: list[Line] = []
    depth, in_array, open_quote = 0, False, ""
    for number, text in _array_at_once(iter(lines)):
        # A broken line of JSON Lines must not swallow the lines after it.
        if len(value) == 1 and text[:1] == "{" and value[0][1].rstrip()[-1] not in "[:":
            yield value
            value, depth, open_quote = [], 0, ""
        if not open_quote and _is_comment(text, value):
            text = ""
        start = at = 0
        while at < len(text):
            if not depth:
                start = at = _end(_BETWEEN_VALUES, text, at)
                if text[at : at + 1] == "[]"[in_array]:
                    in_array, at = not in_array, at + 1
                    continue
                if text[at : at + 1] not in ("{", ""):
                    raise _invalid(f"found {quote(text[at:])} outside any object", number)
            at, bracket, open_quote = _next_bracket(text, at, open_quote)
            depth += {"{": 1, "[": 1, "}": -1, "]": -1}.get(bracket, 0)
            if at - start > limits.DEAL_BYTES:
                raise limits.too_large(limits.DEAL_BYTES, number)
            if depth > limits.DEPTH:
                raise limits.too_deep(number)
            if bracket and not depth:
                yield [*value, (number, text[start:at])]
                value = []
        if depth:
            value.append((number, text[start:]))
    if value:
        yield value
    elif in_array:
        raise _invalid("the array is never closed", number)


def _is_comment(text: str, before: list[Line]) -> bool:
    if not text.lstrip().startswith("//"):
        return False
    return bool(_ENDS_A_VALUE.search(before[-1][1][-100:] if before else ""))


def _next_bracket(text: str, start: int, open_quote: str) -> tuple[int, str, str]:
    """Return the end of the next bracket, that bracket, and any quote that the line leaves open."""
    for found in _BRACKET_OR_OPEN_QUOTE.finditer(open_quote + text, start):
        if found["bracket"] or found["quote"]:
            return found.end() - len(open_quote), found["bracket"] or "", found["quote"] or ""
    return len(text), "", ""


def _end(pattern: re.Pattern[str], text: str, start: int) -> int:
    match = pattern.match(text, start)
    return match.end() if match else start


def _array_at_once(lines: Iterator[Line]) -> Iterator[Line]:
    """Read an array whole, so that one too large is refused before any of it is used."""
    for line in lines:
        start = line[1][_end(_BETWEEN_VALUES, line[1], 0) :][:1]
        yield from [line, *lines] if start == "[" else [line]
        if start:
            break
    yield from lines


def parse_json(lines: list[Line]) -> Node:
    first, text = lines[0][0], "\n".join(text for _, text in lines)
    if limits.size(text) > limits.DEAL_BYTES:  # in an array, whose own limit is higher
        raise limits.too_large(limits.DEAL_BYTES, first)
    if not text.isascii():
        text = _STRING_OR_ODD_SPACE.sub(lambda match: match[1] or " ", text)
    try:
        value = json.loads(
            text,
            object_pairs_hook=tuple,
            parse_int=str,
            parse_float=str,
            parse_constant=str,
        )
    except RecursionError:
        raise limits.too_deep(first) from None
    except json.JSONDecodeError as error:
        from clockreplay.formats.document.yaml import parse_yaml

        try:  # Python's printed dictionaries, and JSON with a spare comma, are good YAML.
            return parse_yaml(lines)
        except InputError:
            raise _invalid(error.msg.removesuffix(" at"), first + error.lineno - 1) from None
    return _node(value, iter(_value_lines(text, first)))


def _value_lines(text: str, line: int) -> list[int]:
    """Return the line on which each key and value starts, which `json` does not tell."""
    lines, depth = [], 0
    for token in _TOKEN.findall(text):
        if token == "\n":
            line += 1
        elif token in ("]", "}"):
            depth -= 1
        else:
            lines.append(line)
            depth += token in ("[", "{")
            if depth > limits.DEPTH:
                raise limits.too_deep(line)
    return lines


def _node(value: object, lines: Iterator[int]) -> Node:
    line = next(lines)
    if isinstance(value, str):
        return Scalar(line, value)
    if isinstance(value, list):
        return Items(line, [_node(item, lines) for item in value])
    if isinstance(value, tuple):
        return Entries(line, [(Scalar(next(lines), k), _node(v, lines)) for k, v in value])
    return Scalar(line, "" if value is None else json.dumps(value), null=value is None)


def _invalid(why: str, line: int) -> InputError:
    return InputError(
        f"this is not valid JSON ({why})", "Check its brackets, commas and quotes.", line=line
    )
