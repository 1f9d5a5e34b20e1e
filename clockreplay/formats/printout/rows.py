"""Lines to rows of cards, each with its label if it has one."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from clockreplay.formats import limits
from clockreplay.formats.lines import Line
from clockreplay.formats.spelling import Token, is_joker, pile_number, scan, visible
from clockreplay.game.cards import BY_NAME, Card

_COMMENT = re.compile(r"(^|\s)(#(?!\d)|//).*")
_BRACKETS = re.compile(r"[\[\]]")
_ANY_BRACKET = re.compile(r"[\[\]({]")
_BETWEEN_LISTS = re.compile(r"(?<=[\])}])(?=[\s,;]*+[\[({])")
_CAPTIONED = re.compile(r"([^:=]{1,60})[:=](.*)")
_NAMED = re.compile(
    r"\W*((?:pile|stack|hour)[\s_#]*\w+|\w+\s*o\W?clock|cent(?:re|er)|middle)\b(.*)", re.IGNORECASE
)
_NUMBERED = re.compile(r"""[\s"'|(\[#,;]*(\w+)\W(.*)""")
_CARD_LIKE = re.compile(r"\d+.?|.\d+|[ATJQK].|\W+", re.IGNORECASE)


class Row(NamedTuple):
    """`label` is a pile, or only a count of the rows. Which it is shows in the whole deck."""

    line: int
    tokens: list[Token]
    label: int | None = None
    plain: bool = False  # nothing but cards with their suits

    @property
    def cards(self) -> list[Card]:
        return [token for token in self.tokens if isinstance(token, Card)]

    @property
    def is_prose(self) -> bool:
        """More words than cards, where a mistyped card does not count as a word."""
        others = [token for token in self.tokens if isinstance(token, str)]
        words = sum(not _CARD_LIKE.fullmatch(word) and not is_joker(word) for word in others)
        cards = len(self.cards)
        ranks = len(self.tokens) - len(others) - cards
        return words > 0 and cards <= words and ranks <= words + 3


def read_row(line: int, text: str) -> Row:
    try:
        return Row(line, [BY_NAME[word] for word in text.split()], None, True)
    except KeyError:
        text = _COMMENT.sub("", visible(text))
    whole = _row(line, text)
    return whole if whole.plain else _labelled(line, text) or whole


def _row(line: int, text: str, label: int | None = None) -> Row:
    tokens = scan(text)
    return Row(line, tokens, label, all(isinstance(token, Card) for token in tokens))


def _labelled(line: int, text: str) -> Row | None:
    for pattern in (_CAPTIONED, _NAMED):
        if (match := pattern.match(text)) and (pile := _label(match[1])) is not None:
            row = _row(line, match[2], pile)
            if not row.is_prose:
                return row
    if (match := _NUMBERED.match(text)) and (number := _label(match[1])) is not None:
        row = _row(line, match[2], number)
        if row.cards and not isinstance(row.tokens[0], int) and not row.is_prose:
            return row
    if match := _CAPTIONED.match(text):  # "Deck 3: ...", which names no pile
        row, caption = _row(line, match[2]), _row(line, match[1])
        if caption.is_prose and not row.is_prose and (row.cards or len(row.tokens) >= 4):
            return row
    return None


def _label(text: str) -> int | None:
    number = re.fullmatch(r"\W*(?:pile|card)?\W*([0-9]{1,7})\W*", text, re.IGNORECASE)
    return int(number[1]) if number else pile_number(text)


def by_brackets(lines: Iterable[Line]) -> Iterator[Line]:
    """Make each list that a program printed one line, however it was wrapped or nested."""
    pending: list[Line] = []
    depth, budget = 0, limits.Budget()
    for number, text in lines:
        if not pending and not _ANY_BRACKET.search(text):
            yield number, text
            continue
        text = _COMMENT.sub("", visible(text))
        is_open = bool(pending)
        for bracket in _BRACKETS.finditer(text):
            is_open = bracket[0] == "["
            depth = depth + 1 if is_open else max(depth - 1, 0)
            if depth > limits.DEPTH:
                raise limits.too_deep(number)
        pending.append((number, text))
        if is_open:
            budget.spend(text, number)
        else:
            yield from _split_lists(pending)
            pending = []
            budget.reset()
    yield from pending


def _split_lists(lines: list[Line]) -> list[Line]:
    """`[[a, b], [c, d]]` is two rows, but `[a] [b]` is one row of bracketed cards."""
    text = " ".join(text for _, text in lines)
    lists = _BETWEEN_LISTS.split(text)
    number = next((number for number, text in lines if text.strip("[ \t")), lines[0][0])
    if len(lists) > 1 and len(scan(lists[0][:2000])) >= 4:
        return [(number, one) for one in lists]
    return [(number, text)]
