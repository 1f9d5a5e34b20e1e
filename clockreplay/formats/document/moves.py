"""One logged move or result, from the cells of a table or the keys of a tree."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import TypeVar

from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.document.keys import MOVE_KEYS, RESULT_KEYS
from clockreplay.formats.document.tree import Entries, Items, Node, Scalar, by_key, is_null, text_of
from clockreplay.formats.spelling import parse_face, pile_number
from clockreplay.game.moves import WASTE, Kind, Place, Reason
from clockreplay.game.record import LoggedMove, LoggedResult
from clockreplay.phrases import quote, series

_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_Name = TypeVar("_Name", bound=StrEnum)


def move_from_cells(cells: Mapping[str, str], line: int) -> LoggedMove:
    n, kind, card, source, target = (cells.get(key, "").strip() for key in MOVE_KEYS)
    if not card:
        raise InputError("this move has no card", "Give every move its card.", line=line)
    return LoggedMove(
        parse_face(card, line),
        line,
        whole_number(n),
        _name(Kind, kind, line) if kind else None,
        _place(source, line) if source else None,
        _place(target, line) if target else None,
    )


def moves_from_tree(node: Node) -> tuple[LoggedMove, ...]:
    if is_null(node):
        return ()
    if not isinstance(node, Items):
        raise InputError("moves is not a list", "Start each move with a dash.", line=node.line)
    limits.check_moves(len(node.items), node.line)
    return tuple(map(move_from_tree, node.items))


def move_from_tree(node: Node) -> LoggedMove:
    if isinstance(node, Scalar):
        return move_from_cells({"card": node.text}, node.line)
    return move_from_cells(_cells(node, "a move", MOVE_KEYS), node.line)


def result_from_tree(node: Node) -> LoggedResult:
    cells, line = _cells(node, "result", RESULT_KEYS), node.line
    won, reason, turned, last = (cells.get(key, "").strip() for key in RESULT_KEYS)
    if won and won.lower() not in _TRUTH:
        raise InputError(f"won is {quote(won)}", "Write true or false.", line=line)
    if turned and whole_number(turned) is None:
        raise InputError(f"turned is {quote(turned)}", "Write a number of cards.", line=line)
    return LoggedResult(
        line,
        _TRUTH.get(won.lower()),
        _name(Reason, reason, line) if reason else None,
        whole_number(turned),
        parse_face(last, line) if last else None,
    )


def _cells(node: Node, name: str, keys: tuple[str, ...]) -> dict[str, str]:
    if not isinstance(node, Entries):
        raise InputError(f"{name} has no keys", f"Give {series(keys)}.", line=node.line)
    values = by_key(node)
    return {k: text_of(values[k], k) for k in keys if k in values and not is_null(values[k])}


def whole_number(text: str) -> int | None:
    """Spreadsheets may have made 13 into 13.0."""
    whole = re.fullmatch(r"'?([0-9]{1,9})(?:[.,]0*)?", text)
    return int(whole[1]) if whole else None


def _place(text: str, line: int) -> Place:
    """Any number is taken: a pile 0 or 14 is a wrong move, not an unreadable one."""
    if text.lower() == WASTE:
        return WASTE
    pile = None if re.search(r"[-.,]\d", text) else pile_number(text)
    place = whole_number(text) if pile is None else pile
    if place is None:
        raise InputError(f"{quote(text)} is not a pile", "Write 1 to 13, or waste.", line=line)
    return place


def _name(names: type[_Name], text: str, line: int) -> _Name:
    try:
        return names(re.sub(r"[\s_]+", "-", text.lower()))
    except ValueError:
        problem = f"{quote(text)} is not a known {names.__name__.lower()}"
        raise InputError(problem, f"Write {series(names, 'or')}.", line=line) from None
