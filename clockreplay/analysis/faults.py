"""Finding the first place at which a log leaves the rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple

from clockreplay.game.choice import logged_piles
from clockreplay.game.engine import Game, choice_point, play
from clockreplay.game.moves import Kind, Move, Result
from clockreplay.game.record import LoggedMove, LoggedResult, Record, same_card


class Fault(StrEnum):
    WRONG_CARD = "wrong-card"
    WRONG_PILE = "wrong-pile"
    WRONG_KIND = "wrong-kind"
    STOPS_EARLY = "stops-early"
    RUNS_ON = "runs-on"
    WRONG_RESULT = "wrong-result"


@dataclass(frozen=True)
class Problem:
    kind: Fault
    n: int | None
    line: int | None
    expected: Move | Result | None
    found: LoggedMove | LoggedResult | None


class Comparison(NamedTuple):
    game: Game
    checked: int
    problem: Problem | None


def compare(record: Record) -> Comparison:
    """Hold the log to the legal game that it follows furthest."""
    tried = (_compare(record, game, moves) for game, moves in _legal_logs(record))
    return max(tried, key=lambda comparison: (comparison.problem is None, comparison.checked))


def _legal_logs(record: Record) -> Iterator[tuple[Game, Sequence[Move]]]:
    """Only a second chance gives more than one: by the pile, and with or without a swap move."""
    choice = choice_point(play(record.deal, record.rules))
    swaps: Sequence[int | None] = (choice and logged_piles(record, choice)) or [None]
    for swap in swaps:
        game = play(record.deal, record.rules, swap)
        yield game, game.moves
        if game.swap and cards_alone(record):
            yield game, [move for move in game.moves if move.kind is not Kind.SWAP]


def cards_alone(record: Record) -> bool:
    return all((m.kind, m.source, m.target) == (None, None, None) for m in record.moves or ())


def _compare(record: Record, game: Game, moves: Sequence[Move]) -> Comparison:
    for checked, (expected, found) in enumerate(zip_longest(moves, record.moves or ())):
        if fault := _fault(expected, found, record.suited):
            line = found.line if found else None
            return Comparison(game, checked, Problem(fault, checked + 1, line, expected, found))
    problem = None
    if record.result and not same_result(record.result, game.result, record.suited):
        problem = Problem(Fault.WRONG_RESULT, None, record.result.line, game.result, record.result)
    return Comparison(game, len(moves), problem)


def _fault(expected: Move | None, found: LoggedMove | None, suited: bool) -> Fault | None:
    if found is None:
        return Fault.STOPS_EARLY
    if expected is None:
        return Fault.RUNS_ON
    if not same_card(found.card, expected.card, suited):
        return Fault.WRONG_CARD
    if found.source not in (None, expected.source) or found.target not in (None, expected.target):
        return Fault.WRONG_PILE
    if found.kind not in (None, expected.kind):
        return Fault.WRONG_KIND
    return None


def same_result(found: LoggedResult, expected: Result, suited: bool) -> bool:
    return (
        found.won in (None, expected.won)
        and found.reason in (None, expected.reason)
        and found.turned in (None, expected.turned)
        and (found.last is None or same_card(found.last, expected.last, suited))
    )
