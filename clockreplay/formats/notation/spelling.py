"""Cards, as people and programs write them.

Some spellings are also words or measures: "as", "3 s", "c1". Those are read as cards only in a
text that uses the same spelling for many different cards.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.game.cards import BY_NAME, PACK, RANK_NAMES, RANKS, SUIT_NAMES, Card, not_a_card
from clockreplay.game.record import Face
from clockreplay.phrases import quote

RANK_WORDS = {"0": 10, "ONE": 1, "DEUCE": 2, "KNAVE": 11} | {
    spelling: rank
    for rank, (letter, name) in enumerate(zip(RANKS, RANK_NAMES, strict=True), 1)
    for spelling in (letter, name.upper(), str(rank), f"{rank:02}")
}
_SUITS = {
    spelling: suit
    for (suit, name), sign in zip(SUIT_NAMES.items(), "♣♦♥♠", strict=True)
    for spelling in (suit, name.upper(), name.upper()[:-1], sign)
}
# Unicode's cards put a knight between the jack and the queen.
_GLYPHS = {chr(0x1F0A0 + 16 * "SHDC".index(c.suit) + c.rank + (c.rank > 11)): c for c in PACK}
LETTERS = "A-Za-zÀ-ÖØ-öø-ɏ\u0300-\u036f"
_WORD = re.compile(rf"[0-9{LETTERS}]+|[♣♦♥♠{''.join(_GLYPHS)}]")
_RANK, _SUIT = ("|".join(sorted(names, key=len, reverse=True)) for names in (RANK_WORDS, _SUITS))
_JOINED = (
    re.compile(rf"(?P<rank>{_RANK})(?:OF)?(?P<suit>{_SUIT})", re.I | re.ASCII),
    re.compile(rf"(?!.ONE)(?P<suit>{_SUIT})(?P<rank>{_RANK})", re.I | re.ASCII),  # not "Done"
)
# Words that only join a rank to a suit, as in "Five of Hearts" or "Card(rank=5, suit='H')".
_FILLERS = frozenset(("OF", "RANK", "SUIT", "VALUE", "FACE"))
_ESCAPE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
MISSPELT = re.compile(
    r"""
    (?<![\w.])
    (?: [0-9]{1,2}[A-Z]     # 7X
      | [ATJQK]X            # JX
      | [0-9][0-9O][CDHS]   # 14S, or 1OH with a letter O
      | \w{1,2}[♣♦♥♠]       # B♥
      | (?i:joker|jk) | [🃏🂿🃟]
    )(?!\w)
    """,
    re.VERBOSE,
)
# Enough to tell how far into a file a deal reaches, before its spelling is known.
LIKE_A_CARD = re.compile(rf"(?i)\b(?:1?\d|[ATJQK])[CDHS]\b|[♣♦♥♠♧♢♡♤{''.join(_GLYPHS)}]|of.[cdhs]")

ONES_ARE_TENS = "the aces are written A and there are no tens, so each 1 was read as a ten"
_ENOUGH_TO_BE_A_SPELLING = 8
_LINE_OF_CARDS = 3  # with so many matches, a line is a list and no sentence


class _PlainForms(dict[int, str]):
    """Map characters for `translate` as they come, since NFKC is quadratic on a run of accents."""

    def __missing__(self, code: int) -> str:
        char = chr(code)
        plain = str(unicodedata.decimal(char, "")) or unicodedata.normalize("NFKC", char)
        invisible = unicodedata.category(char) == "Cf" or char in "\ufe0e\ufe0f"
        self[code] = "" if invisible else plain if plain.isascii() else char
        return self[code]


# The last four are the suits of the old IBM character set, which C programs still print.
_PLAIN_FORMS = _PlainForms(zip(map(ord, "♧♢♡♤❤\x05\x04\x03\x06"), "♣♦♥♠♥♣♦♥♠", strict=True))


def visible(text: str) -> str:
    """Return a text without colour codes or invisible marks, and with ASCII digits."""
    if text.isascii() and text.isprintable():
        return text
    return _ESCAPE.sub("", text).translate(_PLAIN_FORMS)


class Way(NamedTuple):
    """Describe one way to spell cards. A `sure` one is never anything else."""

    sure: bool
    tight: bool  # nothing stands between the rank and the suit
    rank_first: bool
    look: str


class Span(NamedTuple):
    start: int
    end: int
    card: Face


class Spelling(NamedTuple):
    """List the ways in which one text spells its cards, most likely first."""

    ways: tuple[Way, ...]
    ones_are_tens: bool
    different_cards: int

    @classmethod
    def of(cls, texts: Iterable[str], only_cards: bool = False) -> "Spelling":
        """Learn it from the text. With `only_cards`, the text is known to hold no words."""
        seen: dict[Way, set[Face]] = defaultdict(set)
        written: dict[Way, set[str]] = defaultdict(set)
        for text in set(texts):
            for way, span in _candidates(text):
                seen[way].add(span.card)
                written[way].update(_rank_as_written(text[span.start : span.end], span.card))
        ranked = sorted(seen, key=lambda way: (way.tight, len(seen[way]), way), reverse=True)
        sure = {card for way in ranked if way.sure for card in seen[way]}
        most = max((len(seen[way]) for way in ranked), default=0)
        ways = tuple(
            way
            for way in ranked
            if way.sure
            or only_cards
            or (len(seen[way]) >= _ENOUGH_TO_BE_A_SPELLING and _has_two_suits(seen[way]))
            or len(seen[way]) == most > len(sure)
        )
        marks = written[ways[0]] if ways else set()
        return cls(ways, marks == {"A", "1"}, len({card for way in ways for card in seen[way]}))

    def find(self, text: str) -> list[Span]:
        """Return the cards in a line of visible text, from left to right."""
        taken: set[int] = set()
        spans = []
        for start, end, card in self._likeliest_first(text):
            if taken.isdisjoint(range(start, end)):
                taken.update(range(start, end))
                if self.ones_are_tens and "1" in _rank_as_written(text[start:end], card):
                    card = Card(10, card.suit)  # type: ignore[union-attr]
                spans.append(Span(start, end, card))
        return sorted(spans)

    def _likeliest_first(self, text: str) -> list[Span]:
        """Return what may be cards: in this text's ways, then a sure `7H`, then a small `7h`."""
        candidates = _candidates(text)
        known = [pair for pair in candidates if pair[0] in self.ways]
        known.sort(key=lambda pair: self.ways.index(pair[0]))
        spans = [span for _, span in known]
        spans += [span for way, span in candidates if way.sure and way.tight]
        if len(spans) >= _LINE_OF_CARDS or len(text.split()) == 1:  # there, "as" is a card too
            small = (span for way, span in candidates if way.look == "small" and way.rank_first)
            spans += [span for span in small if not text.startswith(":", span.end)]  # not 2s:
        return spans


def _has_two_suits(cards: Iterable[Face]) -> bool:
    """Tell cards from plurals such as `2s`, `3s` and `4s`, which would all be spades."""
    return len({card.suit for card in cards if isinstance(card, Card)}) > 1


def _rank_as_written(text: str, card: Face) -> set[str]:
    """Return how an ace or a ten is written, which tells whether "1" is the one or the other."""
    if isinstance(card, Card) and card.rank == 1:
        return {"1" if "1" in text else "A"}
    return {"ten"} if isinstance(card, Card) and card.rank == 10 else set()


def _candidates(text: str) -> list[tuple[Way, Span]]:
    """Return everything that could be a card in some spelling. They may overlap."""
    words = [word for word in _WORD.finditer(text) if word[0].upper() not in _FILLERS]
    found = [
        (way, Span(word.start() + start, word.start() + end, card))
        for word in words
        for way, (start, end, card) in _within(word[0])
    ]
    for left, right in pairwise(words):
        for rank, suit in ((left[0], right[0]), (right[0], left[0])):
            if suit.upper() in _SUITS and rank.upper() in RANK_WORDS:
                if (gap := text[left.end() : right.start()]) in ("'", "’"):  # the King's pile
                    continue
                sign, of = not suit.isascii(), "OF" in gap.upper()
                look = "sign" if sign else "apart" if len(suit) == 1 else "named"
                way = Way(sign or (of and len(suit) > 1), of or not gap, rank == left[0], look)
                found.append((way, Span(left.start(), right.end(), _card(rank, suit))))
    return found


@lru_cache(4096)
def _within(word: str) -> tuple[tuple[Way, Span], ...]:
    """Return the cards in a word that holds nothing else: `5H`, `h5`, `FiveD` or `5HTCJC`."""
    if word in _GLYPHS:
        return ((Way(True, True, True, "glyph"), Span(0, 1, _GLYPHS[word])),)
    for pattern in _JOINED:
        parts: list[re.Match[str]] = []
        while part := pattern.match(word, parts[-1].end() if parts else 0):
            parts.append(part)
        # Two letter cards in a row are more often a word, such as "task" or "cash".
        if parts and parts[-1].end() == len(word) and (len(parts) != 2 or not word.isalpha()):
            return tuple(
                (_way(part), Span(*part.span(), _card(part["rank"], part["suit"])))
                for part in parts
            )
    return ()


def _card(rank: str, suit: str) -> Card:
    return Card(RANK_WORDS[rank.upper()], _SUITS[suit.upper()])


def _way(part: re.Match[str]) -> Way:
    rank, suit, rank_first = part["rank"], part["suit"], part.start("rank") == part.start()
    if len(suit) > 1:
        return Way(rank_first, True, rank_first, "named")
    if len(rank) > 2:  # "FiveD" is a card, but "Kings" and "EIGHTH" are words
        return Way(rank_first and rank.istitle() and suit.isupper(), True, rank_first, "worded")
    capitals = part[0].isupper()
    return Way(capitals and rank_first, True, rank_first, "capitals" if capitals else "small")


def find_ranks(text: str) -> list[Span]:
    """Return each word that could be a rank, for a text with no suits."""
    words = (word for word in _WORD.finditer(text) if word[0].upper() in RANK_WORDS)
    return [Span(*word.span(), RANK_WORDS[word[0].upper()]) for word in words]


def around(spans: list[Span], text: str) -> list[str]:
    """Return the text before, between and after the cards."""
    edges = [0, *(edge for span in spans for edge in span[:2]), len(text)]
    return [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]


def read_faces(text: str, line: int, spelling: Spelling | None = None) -> list[Face]:
    """Return the cards or ranks in a cell or a pile that should hold nothing else."""
    if text in BY_NAME:
        return [BY_NAME[text]]
    text = visible(text)
    spans = (spelling or Spelling.of([text], only_cards=True)).find(text) or find_ranks(text)
    for word in re.findall(r"[\w♣♦♥♠🃏🂿🃟]+", " ".join(around(spans, text))):
        if word.upper() not in (*_FILLERS, "THE", "CARD"):
            raise unreadable(word).at(line=line)
    return [span.card for span in spans]


def read_face(text: str, line: int) -> Face:
    found = read_faces(text, line)
    if len(found) != 1:
        raise not_a_card(text).at(line=line)
    return found[0]


def is_joker(word: str) -> bool:
    return word.lower() in ("joker", "jk", "🃏", "🂿", "🃟")


def unreadable(word: str) -> InputError:
    if is_joker(word):
        return InputError("found a joker", "Take it out: Clock uses the 52 plain cards.")
    if word.isdigit():
        return InputError(
            f"found the number {quote(word)}, but card numbers such as 0 to 51 have no agreed "
            "meaning",
            "Write each card as a rank and a suit, as in 7H.",
        )
    return not_a_card(word)
