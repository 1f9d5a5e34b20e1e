"""Filters that no deal can pass, and the reason why. It spares a search that could never end."""

from collections.abc import Iterator
from typing import NamedTuple

from clockreplay.game.deal import HOURS
from clockreplay.game.rules import SHORTEST_GAME, WITH_SECOND_CHANCE, RuleSet
from clockreplay.phrases import series
from clockreplay.survey.filters import Filters


class _Bounds(NamedTuple):
    """Hold the fewest and the most cards that a game can turn, and the reason."""

    fewest: int
    most: int
    reason: str


def why_impossible(filters: Filters, puzzle_flag: str) -> str | None:
    """Say why no deal can match, if that is plain without looking at any.

    `puzzle_flag` is what was typed to ask for a puzzle, such as `--difficulty hard`.
    """
    return (
        _too_many_loops(filters)
        or _no_such_puzzle(filters, puzzle_flag)
        or _no_such_win(filters)
        or _no_such_length(filters, puzzle_flag)
    )


def _too_many_loops(filters: Filters) -> str | None:
    if filters.loops is None or 0 <= filters.loops <= len(HOURS):
        return None
    return f"twelve hours make from 0 to 12 loops, not {filters.loops}"


def _no_such_puzzle(filters: Filters, flag: str) -> str | None:
    if not filters.tricky:
        return None
    if not filters.rules.row.second_chance:
        others = series(WITH_SECOND_CHANCE, "or")
        return f"{filters.rules} has no second chance, and a {flag} deal is a puzzle for {others}"
    if filters.winning:
        return f"{flag} needs the default choice to lose, and --winning needs a win"
    if filters.loops not in (None, 1):
        return f"a {flag} deal has exactly one loop"
    return None


def _no_such_win(filters: Filters) -> str | None:
    survived = filters.rules.row.loops_survived
    if filters.winning and survived is not None and (filters.loops or 0) > survived:
        return f"a win under {filters.rules} has {'at most one loop' if survived else 'no loop'}"
    return None


def _no_such_length(filters: Filters, puzzle_flag: str) -> str | None:
    if not filters.turned:
        return None
    for fewest, most, reason in _bounds_on_turned(filters, puzzle_flag):
        if filters.turned.start > most or filters.turned.stop <= fewest:
            return reason
    return None


def _bounds_on_turned(filters: Filters, puzzle_flag: str) -> Iterator[_Bounds]:
    rules, row, loops = filters.rules, filters.rules.row, filters.loops
    fewest = _shortest_game(row)
    yield _Bounds(fewest, 52, f"{rules} turns from {fewest} to 52 cards")
    if filters.winning:
        yield _Bounds(52, 52, "a win turns all 52 cards")
    if filters.tricky:
        yield _Bounds(fewest, 51, f"a {puzzle_flag} deal is lost, so it turns at most 51 cards")
    if loops == 0 and not row.colours:
        yield _Bounds(52, 52, f"with --loops 0, {rules} turns from 52 to 52 cards")
    if loops and row.loops_survived is not None:
        most = 52 - loops + row.loops_survived  # each loop that is left keeps a card face down
        reason = f"with --loops {loops}, {rules} turns from {fewest} to {most} cards"
        yield _Bounds(fewest, most, reason)


def _shortest_game(row: RuleSet) -> int:
    if row.colours and not row.reuses:
        return 2  # two kings of one colour
    return SHORTEST_GAME + 1 if row.second_chance else SHORTEST_GAME
