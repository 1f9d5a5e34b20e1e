"""Read one logged move or result from the cells of a table or the keys of a file."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import TypeVar

from clockreplay.errors import InputError
from clockreplay.formats.notation.numbers import place_in
from clockreplay.formats.notation.spelling import read_face
from clockreplay.game.moves import Kind, Place, Reason
from clockreplay.game.record import LoggedMove, LoggedResult
from clockreplay.phrases import quote, series

_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_COLUMNS = {
    "n": "n",
    "kind": "kind",
    "card": "cards?|card(drawn|turned|played)|(drawn|turned|played)card",
    "rank": "(card)?rank",
    "suit": "(card)?suit",
    "from": "(pile)?(from|source|src|origin)(pile)?",
    "to": "(pile)?(to|target|dest|destination|dst)(pile)?",
}
# A quick test for a line that may be the header of a table of moves.
MAY_BE_A_HEADER = re.compile("|".join(_COLUMNS[name] for name in ("card", "rank", "from")))
_Name = TypeVar("_Name", bound=StrEnum)


def column_name(cell: str) -> str:
    """Return our name for a column such as `From pile` or `fromPile`, or "" if we have none."""
    letters = re.sub(r"[\W_]", "", cell[:60].lower())
    return next((name for name, names in _COLUMNS.items() if re.fullmatch(names, letters)), "")


def move_from_cells(cells: Mapping[str, str], line: int) -> LoggedMove:
    n, kind, card, rank, suit, source, target = (cells.get(name, "").strip() for name in _COLUMNS)
    if not (card or rank):
        raise InputError("this move has no card", "Give every move its card.", line=line)
    face = read_face(card or rank, line)
    return LoggedMove(
        read_face(f"{face} {suit}", line) if suit and isinstance(face, int) else face,
        line,
        _whole_number(n),
        _name(Kind, kind, line) if kind else None,
        _place(source, line) if source else None,
        _place(target, line) if target else None,
    )


def result_from_cells(cells: Mapping[str, str], line: int) -> LoggedResult:
    won, reason, turned, last = (cells.get(key, "").strip() for key in LoggedResult._fields[1:])
    if won and won.lower() not in _TRUTH:
        raise InputError(f"won is {quote(won)}", "Write true or false.", line=line)
    if turned and _whole_number(turned) is None:
        raise InputError(f"turned is {quote(turned)}", "Write a number of cards.", line=line)
    return LoggedResult(
        line,
        _TRUTH.get(won.lower()),
        _name(Reason, reason, line) if reason else None,
        _whole_number(turned),
        read_face(last, line) if last else None,
    )


def _whole_number(text: str) -> int | None:
    number = place_in(text)
    return number if isinstance(number, int) and number >= 0 else None


def _place(text: str, line: int) -> Place:
    """Read a pile. Any number is taken: a pile 0 or 14 is a wrong move, not an unreadable one."""
    place = place_in(text)
    if place is None or place == -1:
        raise InputError(f"{quote(text)} is not a pile", "Write 1 to 13, or waste.", line=line)
    return place


def _name(names: type[_Name], text: str, line: int) -> _Name:
    try:
        return names(re.sub(r"[\s_]+", "-", text.lower()))
    except ValueError:
        problem = f"{quote(text)} is not a known {names.__name__.lower()}"
        raise InputError(problem, f"Write {series(names, 'or')}.", line=line) from None
