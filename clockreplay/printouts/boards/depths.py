"""What a text says about which way up its piles are."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from clockreplay.formats.notation.numbers import bottom_first
from clockreplay.printouts.boards.finding import Board
from clockreplay.printouts.boards.labels import Labels, column
from clockreplay.printouts.rows import Row
from clockreplay.printouts.tables import cells, delimiter_of

_NAME = re.compile(
    r"\b(?:(top)|(bottom)|(first|1(?:st)?)|(second|2(?:nd)?)|(third|3(?:rd)?)"
    r"|(fourth|last|4(?:th)?))\b"
)
_DEPTH_COLUMN = re.compile(r"\W*depth\W*", re.I)
_TOP, _BOTTOM = "top", "bottom"

Name = int | str  # a depth's number, or one of those two words


class Depths(NamedTuple):
    """Give each card's depth, from 1 at the top.

    They are `firm` if the text says which end is the top. `c1,c2,c3,c4` could count from either.
    """

    depths: list[int]
    firm: bool
    guess: str = ""


def find_depths(board: Board, labels: Labels) -> Depths | None:
    """Return the depths that are named beside the cards, or above their columns."""
    rows, found = board.filled, None
    beside = [[_name(gap) for gap in row.gaps[:-1]] for row in rows]
    if all(len(row.cards) == 1 for row in rows):
        return _of_single_cards(board, labels)
    if all(len(row.cards) == 13 for row in rows):
        named = _resolve([_row_name(row) for row in rows])
        found = named and named._replace(depths=[d for d in named.depths for _ in range(13)])
    elif (named := _resolve(beside[0]) or _from_header(board)) and len(beside[0]) % 4 == 0:
        found = named._replace(depths=named.depths * 13)
    return found if found and _fits(found.depths, labels) else None


def _row_name(row: Row) -> Name:
    return _name(" ".join([row.gaps[0], *map(str, row.numbers[0])]))


def _of_single_cards(board: Board, labels: Labels) -> Depths | None:
    stated = [_name(cell) for cell in column(board, _DEPTH_COLUMN)]
    worded = [_name(row.shape) for row in board.filled]
    numbered = [[[*row.values, 9, 9, 9][nth] for row in board.filled] for nth in range(3)]
    options: list[Sequence[object]] = [stated, worded, *numbered]
    for names in options:
        depths = [{_TOP: 1, _BOTTOM: 4}.get(str(name), name) for name in names]
        counted = [d + (0 in depths) for d in depths if isinstance(d, int)]
        if _fits(counted, labels):
            if names is stated or names is worded:
                return Depths(counted, True)
            return Depths(counted, False, "the cards of each pile were counted from the top")
    return None


def _fits(depths: list[int], labels: Labels) -> bool:
    places = set(zip(labels, depths, strict=False))
    return len(depths) == len(labels) == len(places) == 52 and set(depths) == {1, 2, 3, 4}


def _from_header(board: Board) -> Depths | None:
    for header in reversed(board.heading):
        delimiter = delimiter_of(header.text)
        named = [_name(cell) for cell in cells(header.text, delimiter) if len(cell.split()) <= 5]
        names = [name for name in named if name]
        is_header = len(named) >= 4 if delimiter else len(named) <= 5
        if len(names) == 2 and is_header and bottom_first([header.text]) is None:
            names = [names[0], 0, 0, names[1]] if set(names) == {_TOP, _BOTTOM} else []
        if depths := _resolve(names):
            return depths
    return None


def _name(text: str) -> Name:
    """Return the depth that a cell names, or 0."""
    text = re.sub(r"(?<=[a-z])(?=\d)|_", " ", text[:60].lower())
    text, from_end = re.subn(r"from (the )?top", "", text)
    text, from_bottom = re.subn(r"from (the )?bottom", "", text)
    groups = {match.lastindex or 0 for match in _NAME.finditer(text)}
    if not groups:
        return 0
    if min(groups) <= 2 and not from_end:
        return (_TOP, _BOTTOM)[min(groups) - 1]
    return 7 - min(groups) if from_bottom else min(groups) - 2


def _resolve(names: list[Name]) -> Depths | None:
    """Turn four names into depths. "Second" counts from the top, unless they run upwards."""
    if len(names) != 4:
        return None
    if names[1:3] == [2, 3] and (names[0] == _BOTTOM or names[3] == _TOP):
        guess = "the columns run bottom, second, third, top, so they were read from left to right"
        return Depths([4, 3, 2, 1], True, guess)
    depths = [1 if name == _TOP else 4 if name == _BOTTOM else int(name) for name in names]
    if depths[1:3] == [0, 0]:
        depths[1:3] = (2, 3) if depths[0] == 1 else (3, 2)
    firm = _TOP in names or _BOTTOM in names
    return Depths(depths, firm) if sorted(depths) == [1, 2, 3, 4] else None
