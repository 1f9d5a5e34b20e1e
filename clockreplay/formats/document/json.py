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
_DEPTH_CHANGES = {"{": 1, "[": 1, "}": -1, "]": -1}
_BETWEEN_VALUES = re.compile(r"(?:[\s,]++|---|(?:#|//).*)*+")


def split_json(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """Yield the lines of each top-level object, or of each object in a top-level array."""
    splitter = _Splitter()
    for number, text in _array_at_once(iter(lines)):
        if splitter.is_left_broken_by(text):
            yield splitter.take()
        yield from splitter.objects_ending_in(number, text)
    if splitter.lines:
        yield splitter.take()  # it is cut short, and the parser will say how
    elif splitter.is_in_array:
        raise _invalid("the array is never closed", number)


class _Splitter:
    """Count brackets from line to line, and hold the lines of the object under way."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.is_in_array = False
        self._depth = 0
        self._open_quote = ""

    def take(self) -> list[Line]:
        """Return the lines so far, and begin another object."""
        lines, self.lines, self._depth, self._open_quote = self.lines, [], 0, ""
        return lines

    def is_left_broken_by(self, text: str) -> bool:
        """Tell whether `{"seed": 2}` follows `{"seed": 1`, which must not swallow it."""
        if len(self.lines) != 1 or not text.startswith("{"):
            return False
        awaits_a_value = self.lines[0][1].rstrip().endswith(("[", ":"))
        return not awaits_a_value

    def objects_ending_in(self, number: int, text: str) -> Iterator[list[Line]]:
        if not self._open_quote and _is_comment(text, self.lines):
            text = ""
        start = at = 0
        while at < len(text):
            if not self._depth:
                start = at = self._start_of_an_object(number, text, at)
            at, bracket, self._open_quote = _next_bracket(text, at, self._open_quote)
            self._depth += _DEPTH_CHANGES.get(bracket, 0)
            if at - start > limits.DEAL_BYTES:
                raise limits.too_large(limits.DEAL_BYTES, number)
            if self._depth > limits.DEPTH:
                raise limits.too_deep(number)
            if bracket and not self._depth:
                yield [*self.take(), (number, text[start:at])]
        if self._depth:
            self.lines.append((number, text[start:]))

    def _start_of_an_object(self, number: int, text: str, at: int) -> int:
        """Pass commas, comments and the array's own brackets, up to a `{` or the line's end."""
        at = _end(_BETWEEN_VALUES, text, at)
        while text.startswith("]" if self.is_in_array else "[", at):
            self.is_in_array = not self.is_in_array
            at = _end(_BETWEEN_VALUES, text, at + 1)
        if text[at : at + 1] not in ("{", ""):
            raise _invalid(f"found {quote(text[at:])} outside any object", number)
        return at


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
