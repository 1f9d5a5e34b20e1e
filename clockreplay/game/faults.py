"""Find the first place at which a log leaves the rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple

from clockreplay.game.cards import Card
from clockreplay.game.choice import logged_piles
from clockreplay.game.deal import Deal
from clockreplay.game.engine import Game, choice_point, play
from clockreplay.game.moves import Kind, Move, Result
from clockreplay.game.record import LoggedMove, LoggedResult, Record, same_card
from clockreplay.game.rules import Rules, SecondChance
from clockreplay.game.transcript import Transcript


class Fault(StrEnum):
    WRONG_CARD = "wrong-card"
    WRONG_PILE = "wrong-pile"
    WRONG_KIND = "wrong-kind"
    STOPS_EARLY = "stops-early"
    RUNS_ON = "runs-on"
    WRONG_RESULT = "wrong-result"


class Misplaced(NamedTuple):
    """Name a card that a closing board has in the wrong pile."""

    card: Card
    found: int
    expected: int


@dataclass(frozen=True)
class Problem:
    kind: Fault
    n: int | None
    line: int | None
    expected: Move | Result | None
    found: LoggedMove | LoggedResult | None
    misplaced: Misplaced | None = None


class Comparison(NamedTuple):
    game: Game
    checked: int
    problem: Problem | None


def compare(record: Record) -> Comparison:
    """Hold the record to the legal game that it follows furthest."""
    tried = (compare_to(record, game, moves) for game, moves in _logs_for(record))
    return max(tried, key=lambda comparison: (comparison.problem is None, comparison.checked))


def legal_logs(
    deal: Deal, rules: Rules, piles: Sequence[int] | None = None
) -> Iterator[tuple[Game, Sequence[Move]]]:
    """Yield each game of a deal with a right log of it.

    Only a second chance gives more than one: by the pile, and with or without a swap move.
    """
    record = Record(deal, rules)
    default = play(record)
    if piles is None:
        choice = choice_point(default)
        piles = sorted(choice.open_piles if choice else (), key=lambda pile: pile != default.swap)
    for game in [play(record, pile) for pile in piles] or [default]:
        yield game, game.moves
        if game.swap and rules.row.second_chance is SecondChance.SWAP:
            yield game, [move for move in game.moves if move.kind is not Kind.SWAP]


def _logs_for(record: Record) -> Iterator[tuple[Game, Sequence[Move]]]:
    piles = None
    if record.moves is not None and record.rules.row.second_chance:
        choice = choice_point(play(Record(record.deal, record.rules)))
        piles = logged_piles(record, choice) if choice else []
    for game, moves in legal_logs(record.deal, record.rules, piles):
        if moves is game.moves or gives_cards_alone(record):
            yield game, moves


def gives_cards_alone(record: Record) -> bool:
    """Tell whether no logged move states its kind or a pile."""
    return all((m.kind, m.source, m.target) == (None,) * 3 for m in record.moves or ())


def compare_to(record: Record, game: Game, moves: Sequence[Move]) -> Comparison:
    if record.moves is None:
        return Comparison(game, 0, _wrong_ending(record, game))
    for checked, (expected, found) in enumerate(zip_longest(moves, record.moves)):
        is_compared = found is None or found.is_printed
        if is_compared and (fault := _fault(expected, found, record.suited)):
            line = found.line if found else None
            return Comparison(game, checked, Problem(fault, checked + 1, line, expected, found))
    return Comparison(game, len(moves), _wrong_ending(record, game))


def _wrong_ending(record: Record, game: Game) -> Problem | None:
    if record.result and not same_result(record.result, game.result, record.suited):
        return Problem(Fault.WRONG_RESULT, None, record.result.line, game.result, record.result)
    if isinstance(record, Transcript) and (board := record.board):
        for card, pile in game.position(len(game.moves)).piles_of_cards().items():
            if board.piles.get(card, pile) != pile and card not in record.unseen:
                misplaced = Misplaced(card, board.piles[card], pile)
                return Problem(Fault.WRONG_RESULT, None, board.line, game.result, None, misplaced)
    return None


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
