"""A spreadsheet of piles whose header names its columns, which may then come in any order."""

import csv
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from clockreplay.formats.document.moves import whole_number
from clockreplay.formats.lines import Line
from clockreplay.formats.printout.tables import DELIMITERS, column_name

_PILE_NAMES = ("pile", "stack", "hour")
_MAY_BE_HEADER = re.compile("|".join(_PILE_NAMES), re.IGNORECASE)
_DEPTH_NAMES = (
    ("top", "first", "1st", "1"),
    ("second", "2nd", "2"),
    ("third", "3rd", "3"),
    ("bottom", "fourth", "4th", "4"),
)


class _Layout(NamedTuple):
    delimiter: str
    places: list[int]  # of the pile's column, and then of its cards from the top


def by_columns(lines: Iterable[Line]) -> Iterator[Line]:
    """Under such a header, each row becomes `4: TD 4H 7C 6C`. Other columns are ignored."""
    layout = None
    for number, text in lines:
        if _MAY_BE_HEADER.search(text) and (found := _layout(text[:500])):
            layout = found
            text = "Piles, from top to bottom" if "bottom" in text.lower() else "Piles"
        elif layout and len(cells := _cells(text[:2000], layout.delimiter)) > max(layout.places):
            pile, *cards = (cells[place].strip() for place in layout.places)
            if pile and any(cards):
                text = f"{whole_number(pile) or pile}: {' '.join(cards)}"
        yield number, text


def _layout(header: str) -> _Layout | None:
    for delimiter in (mark for mark in DELIMITERS if header.count(mark) >= len(_DEPTH_NAMES)):
        names = [
            column_name(cell).replace("card", "").strip() for cell in _cells(header, delimiter)
        ]
        found = [
            [place for place, name in enumerate(names) if name in wanted]
            for wanted in (_PILE_NAMES, *_DEPTH_NAMES)
        ]
        if all(len(places) == 1 for places in found):
            return _Layout(delimiter, [place for [place] in found])
    return None


def _cells(text: str, delimiter: str) -> list[str]:
    return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
