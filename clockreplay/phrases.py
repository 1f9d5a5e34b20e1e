"""Bits of English that messages are built from, and the one way to show a user's text."""

import unicodedata
from collections.abc import Iterable

# Direction overrides reorder the rest of a line; XML forbids the last two.
_UNSAFE = frozenset("\u202d\u202e\ufffe\uffff")
# Chat apps put these round names. They are invisible, and a terminal is better off without them.
DIRECTION_MARKS = "\u202a\u202b\u202c\u2066\u2067\u2068\u2069"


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
    from rich.cells import cell_len, set_cell_size

    line = printable(" ".join(text.split()))[: 20 * width]  # accents take no cell of their own
    return line if cell_len(line) <= width else set_cell_size(line, width - 1).rstrip() + "…"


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
