"""Setting a user's text in a picture: wrapped, with its spaces, and each line its own way round."""

from collections.abc import Iterator
from re import findall
from unicodedata import bidirectional, category

from rich.cells import cell_len, split_graphemes

# SVG's own `direction` is ignored by the PNG renderer, but these marks work everywhere.
RIGHT_TO_LEFT, END = "\u202b", "\u202c"


def letters(text: str) -> list[str]:
    """Split a text where it may be cut: not before an accent, nor inside a joined emoji."""
    return [text[start:end] for start, end, _ in split_graphemes(text)[0]]


def is_emoji(letter: str) -> bool:
    is_half_a_flag = "🇦" <= letter[0] <= "🇿"
    return is_half_a_flag or (cell_len(letter) > 1 and category(letter[0]) == "So")


def ems(text: str) -> float:
    """Return a text's width in ems, taken generously since the reader's font is unknown."""
    return sum(map(_em, letters(text)))


def _em(letter: str) -> float:
    if cell_len(letter) > 1:
        return 1.3 if is_emoji(letter) else 1.1
    if (char := letter[0]) in "MWmw@%—":
        return 1.1
    return 0.4 if char in " ,.:il" else 0.68 if char.isascii() and not char.isupper() else 0.85


def wrap(text: str, width: float) -> list[str]:
    """Return lines of at most so many ems.

    Each keeps the direction of the paragraph that it is from.
    """
    return [
        f"{RIGHT_TO_LEFT}{line}{END}" if _runs_leftwards(paragraph) else line
        for paragraph in text.expandtabs(4).split("\n")
        for line in _lines(paragraph, width)
    ]


def _runs_leftwards(paragraph: str) -> bool:
    strong = (kind for kind in map(bidirectional, paragraph) if kind in ("L", "R", "AL"))
    return next(strong, "L") != "L"


def _lines(paragraph: str, width: float) -> Iterator[str]:
    line = ""
    for word in findall(r"\S+\s*|\s+", paragraph):
        for piece in [word] if ems(word) <= width else letters(word):
            if line and ems(line + piece.rstrip()) > width:
                yield line.rstrip()
                line = ""
            line += piece
    yield line.rstrip()
