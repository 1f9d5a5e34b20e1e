"""Numbers, the names of piles, and which way up a pile is, as people and programs write them."""

import re
from collections.abc import Iterable

from clockreplay.formats.notation.spelling import LETTERS, RANK_WORDS, visible
from clockreplay.game.cards import RANK_NAMES, RANKS
from clockreplay.game.deal import CENTRE
from clockreplay.game.moves import WASTE, Place

_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII", "XIII")
_PLACES: dict[str, Place] = {
    **{name: rank for name, rank in RANK_WORDS.items() if name.isalpha()},
    **{f"{name.upper()}S": rank for rank, name in enumerate(RANK_NAMES, 1)},
    **{numeral: hour for hour, numeral in enumerate(_ROMAN, 1)},
    **dict.fromkeys(("CENTRE", "CENTER", "MIDDLE"), CENTRE),
    "SIXES": 6,
    "ELEVEN": 11,
    "TWELVE": 12,
    "THIRTEEN": 13,
    "WASTE": WASTE,
}

_NUMBER = re.compile(
    rf"""
    (?:(?<=[\s=(])-)?[0-9]+                 # 13, or the -1 of pile=-1
    (?:
        (?:\.[0-9]+)?E[+-][0-9]{{1,2}}      # 1.3E+01, as a spreadsheet writes it
      | \.[0-9]+                            # 13.0
      | (?:st|nd|rd|th)\b                   # 13th
    )?
    | [{LETTERS}]+                          # a word, which may name a pile
    """,
    re.VERBOSE,
)
_PRONOUN = re.compile(r"(?:(?<=last )|(?<=next )|(?<=final ))one\b")  # and the last one was KD
_DIRECTION = re.compile(
    r"""
      (?<!not\ )\b(top|bottom)(?:\W{1,3}cards?)?(?:\ is|\ comes)?
      \W{1,3}(first|last)\b                                     # bottom card first
    | \b(top|bottom)\W{0,3}(?:to|->|→)\W{0,3}(?:top|bottom)\b   # bottom to top
    """,
    re.VERBOSE,
)


def mask_numbers(text: str) -> tuple[str, tuple[Place, ...]]:
    """Return the text's shape, with `#` for each number or name of a pile, and their values."""
    values: list[Place] = []

    def masked(match: re.Match[str]) -> str:
        word = match[0]
        if word[0] in "-0123456789":
            number = float(word.rstrip("stndrh"))
            values.append(int(number) if number.is_integer() and number >= 0 else -1)
        elif word.upper() in _PLACES and (word.isupper() or word.upper() not in (*RANKS, *_ROMAN)):
            values.append(_PLACES[word.upper()])
        else:
            return word
        return "#"

    shape = _NUMBER.sub(masked, _PRONOUN.sub("card", re.sub("[#@]", " ", text)))
    return " ".join(shape.lower().split()), tuple(values)


def place_in(text: str) -> Place | None:
    """Return the one place that a cell names, as `4`, `Pile 4`, `4 o'clock` or `centre` does."""
    name = re.sub(
        r"(?i)\(.*\)|:00\b|(?<=\d),0+\b|o\W?clock|pile|stack|hour", " ", visible(text[:60])
    )
    shape, values = mask_numbers("CENTRE" if name.strip() == "C" else name.upper())
    return values[0] if re.fullmatch(r"[^\w#-]*_?#[^\w#]*", shape.replace("_", " ")) else None


def bottom_first(texts: Iterable[str]) -> bool | None:
    """Return what plain phrases such as "bottom card first" say, or None unless they all agree."""
    said = {
        (end or start) == "bottom" if when != "last" else end == "top"
        for text in texts
        for end, when, start in _DIRECTION.findall(text.lower().replace("_", " "))
    }
    return said.pop() if len(said) == 1 else None
