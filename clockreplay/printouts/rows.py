"""Step 1: turn each line into its cards, the numbers beside them, and its shape."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from clockreplay.formats import limits
from clockreplay.formats.lines import Line, Warn
from clockreplay.formats.notation.numbers import mask_numbers
from clockreplay.formats.notation.spelling import (
    MISSPELT,
    ONES_ARE_TENS,
    Span,
    Spelling,
    around,
    find_ranks,
    visible,
)
from clockreplay.game.cards import BY_NAME, Card
from clockreplay.game.moves import Place
from clockreplay.game.record import Face
from clockreplay.game.rules import SHORTEST_GAME

_COMMENT = re.compile(
    r"""
    (?:^|\s)
    (?: //
      | \#(?!\s*\d|N/A\b|[A-Z/0]+[!?])  # but not #3, nor a spreadsheet's #N/A or #REF!
    )
    """,
    re.VERBOSE,
)
_BETWEEN_LISTS = re.compile(r"\]\s*,\s*(?=\[)")
_ONLY_A_SUIT = re.compile(r"\W*(?:suit\W+)?(?:[CDHS♣♦♥♠]|clubs|diamonds|hearts|spades)\W*", re.I)
# Without suits, only its place in the line tells a pile's number from a card.
_LABEL = re.compile(
    r"""
      ^[^:=]{0,60}[:=]                                                      # Pile 4:
    | ^\W*\d+[.)]\s                                                         # 4.
    | \b(?:(?:pile|stack|hour|position|move|step|from|to)\b[\s\#]*+){1,3}\w+  # to pile 4
    """,
    re.IGNORECASE | re.VERBOSE,
)


class Row(NamedTuple):
    """Hold a line that is not blank. `gaps` is the masked text round its cards."""

    line: int
    text: str
    cards: tuple[Face, ...]
    gaps: tuple[str, ...]
    numbers: tuple[tuple[Place, ...], ...]  # those of each gap
    misspelt: str = ""
    comment: bool = False

    @property
    def shape(self) -> str:
        """Return the line with its cards and numbers masked: `turned@from pile #`."""
        return "@".join(self.gaps)

    @property
    def values(self) -> list[Place]:
        return [number for numbers in self.numbers for number in numbers]

    @property
    def words(self) -> list[str]:
        return re.findall(r"[^\W\d_]+", self.shape)

    @property
    def bare(self) -> bool:
        """Tell whether it holds nothing but cards and punctuation."""
        return not any(self.gaps) or not (any(self.numbers) or self.words)

    @property
    def shows_a_pile(self) -> bool:
        """Tell whether it is a label and a few cards, as in `Pile 1: KS KC KH KD`."""
        return 3 <= len(self.cards) <= 5 and bool(self.numbers[0]) and not any(self.numbers[1:-1])

    def without_ranks(self) -> "Row":
        """Return the row with its bare ranks as plain numbers, since they may be either."""
        if self.cards and isinstance(self.cards[0], int):
            return _row(self.text, [])._replace(line=self.line, comment=self.comment)
        return self

    @property
    def names_a_card(self) -> bool:
        return bool(self.cards or self.misspelt)


class Scanner:
    """Turn lines into rows, in the spelling that a sample of the same text shows."""

    def __init__(self, sample: list[Line], warn: Warn) -> None:
        pieces = (piece for _, text in _with_suits_joined(sample) for piece in _pieces(text))
        texts = list(map(visible, limits.first_texts(pieces)))
        self.spelling = Spelling.of(texts)
        self.suited, self._first_is_label = True, False
        if self.spelling.different_cards < SHORTEST_GAME:
            counts = [len(self._ranks(text)) for text in texts]
            sure = any(way.sure for way in self.spelling.ways)
            self.suited = sum(counts) < (52 if sure else 5 * self.spelling.different_cards + 4)
            # A program may give one card as every answer: `44,KS`, `09,KS` and so on.
            self.suited |= sure and 2 * sum(map(len, map(self.spelling.find, texts))) >= sum(counts)
            self._first_is_label = counts.count(5) >= 13
        if self.spelling.ones_are_tens:
            warn(ONES_ARE_TENS)
        self._scan = lru_cache(1024)(self._scan_text)

    def rows(self, lines: Iterable[Line]) -> Iterator[Row]:
        for line, text in _with_suits_joined(lines):
            try:
                cards = tuple([BY_NAME[word] for word in text.split()]) if self.suited else ()
            except KeyError:
                cards = ()
            if 0 < len(cards) <= 52:
                yield Row(line, text, cards, *_no_gaps(len(cards)))
            elif text.strip():
                for piece in _pieces(text):
                    yield from (row._replace(line=line) for row in self._scan(piece))

    def _scan_text(self, text: str) -> list[Row]:
        """Return one row, or more if a comment names cards or the line holds several decks."""
        text = visible(text)
        spans = self.spelling.find(text) if self.suited else self._ranks(text)
        mark = _COMMENT.search(text)
        if mark and not text[: mark.start()].strip():
            return [_row(text, spans)._replace(comment=True)]
        if mark and spans and spans[0].start < mark.start() < spans[-1].start:
            return self._scan_text(text[: mark.start()]) + self._scan_text(text[mark.start() :])
        if len(spans) > 52 and len(spans) % 52 == 0:
            ends = [0, *(span.end for span in spans[51:-1:52]), len(text)]
            return [row for a, b in pairwise(ends) for row in self._scan_text(text[a:b])]
        return [_row(text, spans)]

    def _ranks(self, text: str) -> list[Span]:
        spans = find_ranks(_LABEL.sub(lambda label: " " * len(label[0]), text))
        return spans[1:] if self._first_is_label and len(spans) == 5 else spans


def is_suited(rows: Iterable[Row]) -> bool:
    """Tell whether the cards of these rows have suits, as they do if there are none."""
    return next((isinstance(row.cards[0], Card) for row in rows if row.cards), True)


def scan(lines: Iterable[Line], warn: Warn) -> Iterator[Row]:
    """Yield the rows of a text, in the spelling that its first lines show."""
    lines = (line for line in lines if line[1].strip())
    head, size = [], 0
    for line in lines:
        head.append(line)
        if (size := size + len(line[1]) + 4) > limits.LONGEST_LINE:
            break
    return Scanner(head, warn).rows(chain(head, lines))


def _with_suits_joined(lines: Iterable[Line]) -> Iterator[Line]:
    """Join a suit that stands on a line of its own to the rank on the line above."""
    held: Line | None = None
    for line, text in lines:
        if held and len(text) < 40 and _ONLY_A_SUIT.fullmatch(text):
            held = held[0], f"{held[1]} {text}"
        elif text.strip():
            yield from filter(None, [held])
            held = line, text
    yield from filter(None, [held])


def _row(text: str, spans: list[Span]) -> Row:
    between = around(spans, text)
    gaps, numbers = zip(*map(_masked, between), strict=True)
    misspelt = MISSPELT.search(" ".join(between))
    cards = tuple(span.card for span in spans)
    return Row(0, text, cards, gaps, numbers, misspelt[0] if misspelt else "")


_masked = lru_cache(1024)(mask_numbers)


@lru_cache(64)
def _no_gaps(cards: int) -> tuple[tuple[str, ...], tuple[tuple[Place, ...], ...]]:
    return ("",) * (cards + 1), ((),) * (cards + 1)


def _pieces(text: str) -> Iterator[str]:
    """Cut a JSON array on one line into its lists, since it may be longer than any deal."""
    start = 0
    if len(text) > limits.LONGEST_LINE:
        for cut in _BETWEEN_LISTS.finditer(text):
            yield limits.one_line(text[start : cut.end()])
            start = cut.end()
    yield limits.one_line(text[start:])
