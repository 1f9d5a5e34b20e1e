"""Cards and piles, as people and programs write them."""

import re
import unicodedata
from collections.abc import Iterable

from clockreplay.errors import InputError
from clockreplay.game.cards import (
    BY_NAME,
    RANK_NAMES,
    RANKS,
    SUIT_NAMES,
    SUIT_SIGNS,
    Card,
    not_a_card,
)
from clockreplay.game.deal import CENTRE
from clockreplay.game.record import Face
from clockreplay.phrases import quote

# A card, a rank alone, or a word that is neither.
Token = Card | int | str

_RANKS = {"0": 10, "ONE": 1, "DEUCE": 2, "KNAVE": 11} | {
    spelling: rank
    for rank, (letter, name) in enumerate(zip(RANKS, RANK_NAMES, strict=True), 1)
    for spelling in (letter, name.upper(), str(rank), f"{rank:02}")
}
_SUITS = {
    spelling: suit
    for (suit, name), outline in zip(SUIT_NAMES.items(), "♧♢♡♤", strict=True)
    for spelling in (suit, name.upper(), name.upper()[:-1], SUIT_SIGNS[suit], outline)
} | {"❤": "H"}
SIGNS = "".join(sign for sign in _SUITS if not sign.isascii())

# Unicode's cards put a knight between the jack and the queen.
GLYPHS = {
    chr(0x1F0A0 + 16 * row + rank + (rank > 11)): Card(rank, suit)
    for row, suit in enumerate("SHDC")
    for rank in range(1, 14)
}

_PILES = (
    {name: rank for name, rank in _RANKS.items() if name != "0"}
    | {f"{name.upper()}S": rank for rank, name in enumerate(RANK_NAMES, 1)}
    | {"SIXES": 6, "ELEVEN": 11, "TWELVE": 12}
    | dict.fromkeys(("CENTRE", "CENTER", "MIDDLE"), CENTRE)
)
_PILE_PADDING = re.compile(r"^(PILE|STACK|HOUR)|(PILE|STACK|OCLOCK)$")

# Words that only join a rank to a suit, as in "Five of Hearts" or "Card(rank=5, suit='H')".
_FILLERS = frozenset(("OF", "THE", "CARD", "RANK", "SUIT", "VALUE"))

_RUN = re.compile(r"""[^\s,;:.|/\\'"`‘’“”«»\[\](){}<>=*_+\-–—•·→]+""")
_INVISIBLE = re.compile(r"[\ufe0e\ufe0f\u200b-\u200f\u2060\ufeff\u00ad]|\x1b\[[\d;]*m")
_RANK, _SUIT = ("|".join(sorted(names, key=len, reverse=True)) for names in (_RANKS, _SUITS))
_GLUED = (
    re.compile(rf"(?P<rank>{_RANK})(?:OF)?(?P<suit>{_SUIT})"),
    re.compile(rf"(?P<suit>{_SUIT})(?P<rank>{_RANK})"),
)


def visible(text: str) -> str:
    """Without colour codes, emoji selectors or full-width forms."""
    if text.isascii() and "\x1b" not in text:
        return text
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))


def scan(text: str) -> list[Token]:
    """The text's tokens in order. A rank and a suit that stand side by side make a card."""
    tokens: list[Token] = []
    for run in _RUN.findall(visible(text)):
        word = run.upper()
        last = tokens[-1] if tokens else None
        if word in BY_NAME:
            tokens.append(BY_NAME[word])
        elif word in _SUITS and isinstance(last, int):
            tokens[-1] = Card(last, _SUITS[word])
        elif word in _RANKS and isinstance(last, str) and last.upper() in _SUITS:
            tokens[-1] = Card(_RANKS[word], _SUITS[last.upper()])
        elif word in _RANKS:
            tokens.append(_RANKS[word])
        elif word not in _FILLERS:
            tokens += _unglue(word) or [run]
    return tokens


def _unglue(word: str) -> list[Card]:
    """The cards in a run such as `10♠`, `H5` or `5HTCJC`, if it holds nothing else."""
    if all(char in GLYPHS for char in word):
        return [GLYPHS[char] for char in word]
    for pattern in _GLUED:
        if not pattern.match(word):
            continue
        matches = list(pattern.finditer(word))
        # Two letter cards in a row are more often a word, such as "task" or "cash".
        plausible = len(matches) != 2 or not word.isalpha()
        if plausible and sum(len(match[0]) for match in matches) == len(word):
            return [Card(_RANKS[match["rank"]], _SUITS[match["suit"]]) for match in matches]
    return []


def faces(tokens: Iterable[Token], line: int) -> list[Face]:
    """The tokens, provided that each is a card or a rank."""
    found = []
    for token in tokens:
        if isinstance(token, str):
            raise _unreadable(token).at(line=line)
        found.append(token)
    return found


def parse_face(text: str, line: int) -> Face:
    found = faces(scan(text), line)
    if len(found) != 1:
        raise not_a_card(text).at(line=line)
    return found[0]


def is_joker(word: str) -> bool:
    return word.lower() in ("joker", "jk", "🃏", "🂿", "🃟")


def _unreadable(word: str) -> InputError:
    if is_joker(word):
        return InputError("found a joker", "Take it out: Clock uses the 52 plain cards.")
    if word.isdigit():
        return InputError(
            f"found the number {quote(word)}, but card numbers such as 0 to 51 have no agreed "
            "meaning",
            "Write each card as a rank and a suit, as in 7H.",
        )
    return not_a_card(word)


def pile_number(text: str) -> int | None:
    """The pile that `4`, `Pile 4`, `4 o'clock`, `Q` or `centre` names."""
    name = re.sub(r"\(.*\)|[\W_]", "", visible(text[:60]).upper())
    return _PILES.get(_PILE_PADDING.sub("", name))
