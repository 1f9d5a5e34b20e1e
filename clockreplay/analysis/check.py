"""Checking a recorded game, or a judge's answers, against the rules."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from clockreplay.analysis.faults import Fault, Problem, compare, same_result
from clockreplay.analysis.mistakes import Misreading, double_slips, single_slips
from clockreplay.errors import InputError
from clockreplay.game.engine import Game, play
from clockreplay.game.record import Answered, LoggedResult, Record


@dataclass(frozen=True)
class Verdict:
    """Whether a record follows the rules. `check` returns one.

    `checked` counts the moves (or a judge's answers) that were right, and `game` is the game as
    it should go. If the record is wrong, `problem` gives the `kind` of fault, its move `n`, its
    `line`, and what was `expected` and `found`; and `hint` may name the cause in a sentence.
    """

    checked: int
    problem: Problem | None
    hint: str | None
    game: Game
    misread: Game | None = None  # the game that the first of the causes would play
    causes: tuple[Misreading, ...] = ()
    answers: int = 0  # how many decks were looked at, if the record is a judge's answers

    @property
    def valid(self) -> bool:
        """Whether no problem was found."""
        return self.problem is None


def judge(record: Record) -> Verdict:
    """The facts of the verdict. Its hint is left for a view to word."""
    if record.answers is not None:
        return _judge_answers(record.answers)
    if record.moves is None:
        raise InputError("there are no moves to check", "Give a game file.", source=record.source)
    game, checked, problem = compare(record)
    verdict = Verdict(checked, problem, None, game)
    return _with_causes(verdict, record) if problem else verdict


def _with_causes(verdict: Verdict, record: Record) -> Verdict:
    for slips in (single_slips(record), double_slips(record), [Misreading(from_zero=True)]):
        if fitting := tuple(slip for slip in slips if not compare(slip.apply(record)).problem):
            return replace(verdict, causes=fitting, misread=compare(fitting[0].apply(record)).game)
    return verdict


def _judge_answers(answers: Iterable[Answered]) -> Verdict:
    """One answer for each of one or more decks. They are read once, and none is kept."""
    verdict: Verdict | None = None
    slips: list[Misreading] = []
    for n, (answer, deck) in enumerate(answers, 1):
        if n == 1 and deck:
            slips = single_slips(deck)
        slips = [slip for slip in slips if answer and deck and _explains(slip, answer, deck)]
        if verdict is None or verdict.valid:
            if deck:
                judged, game = deck, play(deck)
            problem = _answer_problem(n, answer, deck, game)
            verdict = Verdict(n - 1 if problem else n, problem, None, game, answers=n)
        if not verdict.valid and not slips:
            return verdict
    if verdict is None:
        raise InputError("there are no answers to check")
    if verdict.valid:
        return verdict
    return replace(verdict, causes=tuple(slips), misread=slips[0].play(judged), answers=n)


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
