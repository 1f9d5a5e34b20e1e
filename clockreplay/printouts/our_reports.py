"""Know our own reports, so that none is mistaken for a deal or a log.

They name many cards, in an order that suits the eye. Only the move log of `play` is meant to be
read back. A test prints each of the others, so these patterns cannot fall behind their wording.
"""

import re
from collections.abc import Iterable

from clockreplay.errors import InputError
from clockreplay.formats.document.tree import Entries
from clockreplay.formats.lines import Line
from clockreplay.formats.notation.spelling import visible

_CHARACTERS_LOOKED_AT = 300
# Each report is known by one of its lines. Where `·` cannot be printed, it is a full stop.
_REPORTS = {
    "a drawing of the clock": r"""
          \bmove\ \d+\ [·.]\ \d+\ face\ down$       # Seed 7 · classic    move 0 · 52 face down
        | [·.]\ \ [·.]\ 12\ \ [·.]\ \ [·.]          # the top of the dial
    """,
    "a report of solve-check": r"""
        ^(?:Yes,\ it\ can|No,\ it\ cannot|Cannot\ tell\ whether\ it\ can)\ be\ won[.,:]
        | \ \ (?:can\ be\ won(?:$|:)|cannot\ tell:\ a\ |lost:\ cards\ stay)   # one line of many
        | \ \ lost\ after\ \d+\ cards(?::\ \d+\ loop|\ on\ \S+\ \([a-z-]+\)$)
        | ^source,rules,winnable,
    """,
    "a report of stats": r"^cards\ turned\ +\w+\ +exact$ | ^turned,games$",
    "a report of diff": r"""
          ^The\ games\ part\ at\ move\ \d+:$
        | ^The\ (?:moves\ are\ the\ same|same:\ cards,\ rules\ and\ moves)\b
    """,
    "a report of replay or test": r"""
          ^Compared:\ (?:each|the)\b                # Compared: each card and the result.
        | ^\ \ found\ {5}\S                         # below the line of what was expected
        | ^Wrong\ on\ [\d,]+\ of\ [\d,]+\ (?:deck|game)s?\.$
        | ^\ line\ \ taken\ for\ +text$             # the header of --explain
    """,
    "a summary of a game": r"^[a-z-]+:\ (?:won|lost\ \([a-z-]+\))\ after\ \d+\ cards,\ on\ \w\w\b",
}
_FIRST_KEYS: dict[tuple[str, ...], str] = {
    ("same", "cards", "first_difference"): "diff",
    ("valid", "checked", "problem"): "replay",
    ("passed", "remarks", "decks"): "test",
}
_PATTERNS = {name: re.compile(pattern, re.VERBOSE) for name, pattern in _REPORTS.items()}


def refuse_our_reports(lines: Iterable[Line]) -> None:
    for number, text in lines:
        shown = visible(text[:_CHARACTERS_LOOKED_AT]).rstrip()
        for name, pattern in _PATTERNS.items():
            if pattern.search(shown):
                raise _refusal(name, number)


def refuse_our_json(tree: Entries) -> None:
    if command := _FIRST_KEYS.get(tuple(key.text for key, _ in tree.pairs[:3])):
        raise _refusal(f"a report of {command}", tree.line)


def _refusal(report: str, line: int) -> InputError:
    problem = f"this is {report}, which clockreplay does not read back"
    return InputError(problem, "Give the deal itself: its file, its seed or its code.", line=line)
