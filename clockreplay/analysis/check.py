"""Checking a recorded game, or a judge's answers, against the rules."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import zip_longest

from clockreplay.analysis.faults import Fault, Problem, compare, same_result
from clockreplay.analysis.mistakes import Misreading, double_slips, hint, single_slips
from clockreplay.errors import InputError
from clockreplay.game.engine import Game, play
from clockreplay.game.moves import Place
from clockreplay.game.record import LoggedResult, Record

_FROM_ZERO = (
    "The program numbers its piles from 0 to 12. Add 1 to each, so that the centre is 13, "
    "and the record is right throughout."
)


@dataclass(frozen=True)
class Verdict:
    """`checked` counts what was right before the problem.

    `game` is the game as it should go, and `misread` the one that the hint says was played.
    """

    checked: int
    problem: Problem | None
    hint: str | None
    game: Game
    misread: Game | None = None

    @property
    def valid(self) -> bool:
        return self.problem is None


def check(record: Record) -> Verdict:
    if record.moves is None:
        raise InputError("there are no moves to check", "Give a game file.", source=record.source)
    game, checked, problem = compare(record)
    verdict = Verdict(checked, problem, None, game)
    return _with_hint(verdict, record) if problem else verdict


def _with_hint(verdict: Verdict, record: Record) -> Verdict:
    for slips in (single_slips(record), double_slips(record)):
        if fitting := [slip for slip in slips if not compare(slip.apply(record)).problem]:
            misread = compare(fitting[0].apply(record)).game
            return replace(verdict, hint=hint(fitting, record), misread=misread)
    renumbered = tuple(
        move._replace(source=_one_up(move.source), target=_one_up(move.target))
        for move in record.moves or ()
    )
    from_zero = not compare(replace(record, moves=renumbered)).problem
    return replace(verdict, hint=_FROM_ZERO) if from_zero else verdict


def _one_up(place: Place | None) -> Place | None:
    return place + 1 if isinstance(place, int) else place


def check_answers(answers: Iterable[LoggedResult], decks: Iterable[Record]) -> Verdict:
    """One answer for each of one or more decks. Both are read once, and neither is kept."""
    verdict: Verdict | None = None
    slips: list[Misreading] = []
    for n, (answer, deck) in enumerate(zip_longest(answers, decks), 1):
        if n == 1:
            slips = single_slips(deck)
        slips = [slip for slip in slips if answer and deck and _explains(slip, answer, deck)]
        if verdict is None or verdict.valid:
            if deck:
                judged, game = deck, play(deck)
            problem = _answer_problem(n, answer, deck, game)
            verdict = Verdict(n - 1 if problem else n, problem, None, game)
        if not verdict.valid and not slips:
            return verdict
    if verdict is None:
        raise InputError("there are no answers to check")
    if verdict.valid:
        return verdict
    doubt = " One answer can agree by chance: try more decks to be sure." if n == 1 else ""
    return replace(verdict, hint=hint(slips, judged) + doubt, misread=slips[0].play(judged))


def _explains(slip: Misreading, answer: LoggedResult, deck: Record) -> bool:
    return same_result(answer, slip.play(deck).result, deck.suited)


def _answer_problem(
    n: int, answer: LoggedResult | None, deck: Record | None, game: Game
) -> Problem | None:
    if answer is None:
        return Problem(Fault.STOPS_EARLY, n, None, game.result, None)
    if deck is None:
        return Problem(Fault.RUNS_ON, n, answer.line, None, answer)
    if not same_result(answer, game.result, deck.suited):
        return Problem(Fault.WRONG_RESULT, n, answer.line, game.result, answer)
    return None
