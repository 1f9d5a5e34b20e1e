"""Bits of English that messages are built from, and the one way to show a user's text."""

import unicodedata
from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate

# Direction overrides reorder the rest of a line; XML forbids the last two.
_UNSAFE = frozenset("\u202d\u202e\ufffe\uffff")
# Chat apps put these round names. They are invisible, and a terminal is better off without them.
DIRECTION_MARKS = "\u202a\u202b\u202c\u2066\u2067\u2068\u2069"
_JOINER = "\u200d"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def series(items: Iterable[object], joiner: str = "and") -> str:
    """Join items as a sentence would: `1, 2 and 3`."""
    *first, last = map(str, items)
    return f"{', '.join(first)} {joiner} {last}" if first else last


def upper_first(text: str) -> str:
    """Make a clause fit to start a sentence. `str.capitalize` would also turn `KD` into `kd`."""
    return text[:1].upper() + text[1:]


def lower_first(text: str) -> str:
    """Make a sentence fit to stand inside another."""
    return text[:1].lower() + text[1:]


def printable(text: str, keep: str = "") -> str:
    """Spell out whatever a terminal would obey rather than show, as `\\x1b` and the like."""
    if text.isprintable():
        return text
    return "".join(
        ascii(char)[1:-1] if _is_unsafe(char) and char not in keep else char
        for char in text
        if char in keep or char not in DIRECTION_MARKS
    )


def _is_unsafe(char: str) -> bool:
    return char in _UNSAFE or unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")


def shorten(text: str, width: int) -> str:
    """Return a user's text as one safe line, at most `width` cells of a terminal wide."""
    whole = letters(printable(" ".join(text.split()))[: 20 * width])
    ends = list(accumulate(1 + is_wide(letter) for letter in whole))
    if not ends or ends[-1] <= width:
        return "".join(whole)
    return "".join(whole[: bisect_left(ends, width)]) + "…"


def letters(text: str) -> list[str]:
    """Split a text where it may be cut: not before an accent, nor in a flag or a joined emoji."""
    found: list[str] = []
    for char in text:
        last = found[-1] if found else ""
        is_a_mark = unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf") or "🏻" <= char <= "🏿"
        ends_a_flag = len(last) == 1 and all("🇦" <= half <= "🇿" for half in (last, char))
        if last and (is_a_mark or ends_a_flag or last.endswith(_JOINER)):
            found[-1] += char
        else:
            found.append(char)
    return found


def is_wide(letter: str) -> bool:
    is_emoji = "\ufe0f" in letter or "🇦" <= letter[0] <= "🇿"
    return is_emoji or unicodedata.east_asian_width(letter[0]) in ("W", "F")


def quote(text: str) -> str:
    return f'"{shorten(text[:200], 40)}"'


def line_ranges(numbers: Iterable[int], most: int = 6) -> str:
    """Name ascending line numbers, as in `line 3` or `lines 3-9, 12 and 4 more`."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and number <= runs[-1][1] + 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    named = [str(first) if first == last else f"{first}-{last}" for first, last in runs[:most]]
    if rest := sum(last - first + 1 for first, last in runs[most:]):
        named.append(f"{rest:,} more")
    return f"{'line' if len(runs) == 1 and runs[0][0] == runs[0][1] else 'lines'} {series(named)}"
