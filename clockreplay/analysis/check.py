"""Checking a recorded game, or a judge's answers, against the rules."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace

from clockreplay.analysis.faults import Fault, Problem, compare, same_result
from clockreplay.analysis.mistakes import Misreading, double_slips, single_slips
from clockreplay.errors import InputError
from clockreplay.game.cards import Card
from clockreplay.game.engine import Game, play
from clockreplay.game.evidence import Part
from clockreplay.game.order import Order
from clockreplay.game.record import Answered, LoggedResult, Record


@dataclass(frozen=True)
class Verdict:
    """Whether a record follows the rules. `check` returns one.

    `checked` counts the moves (or a judge's answers) that were right, and `game` is the game as
    it should go. If the record is wrong, `problem` gives the `kind` of fault, its move `n`, its
    `line`, and what was `expected` and `found`; and `hint` may name the cause in a sentence.
    `compared` names what was held against the rules, `order` says how the cards became piles, and
    `passed_over` lists the lines that name a card but were not used.
    """

    checked: int
    problem: Problem | None
    hint: str | None
    game: Game
    misread: Game | None = None  # the game that the first of the causes would play
    causes: tuple[Misreading, ...] = ()
    answers: int = 0  # how many decks were looked at, if the record is a judge's answers
    compared: tuple[str, ...] = ()
    order: Order | None = None
    passed_over: tuple[int, ...] = ()
    wins_unanswered: bool = False  # the answers are right, but a won deck has none

    @property
    def valid(self) -> bool:
        """Whether no problem was found."""
        return self.problem is None


def judge(record: Record) -> Verdict:
    """The facts of the verdict. Its hint is left for a view to word."""
    evidence = record.evidence
    if evidence.doubt:
        raise evidence.doubt.error().at(record.source)
    if not has_something_to_check(record):
        advice = "Give a game file or a printout, or use play() for a plain deal."
        raise InputError("there are no moves to check", advice, source=record.source)
    verdict = _judge_game(record) if record.answers is None else _judge_answers(record.answers)
    passed_over = tuple(evidence.lines_of(Part.PASSED_OVER))
    return replace(verdict, compared=_compared(record), order=record.order, passed_over=passed_over)


def has_something_to_check(record: Record) -> bool:
    evidence = record.evidence
    logged = (record.moves, record.result, record.answers, evidence.closing, evidence.doubt)
    return any(part is not None for part in logged)


def _compared(record: Record) -> tuple[str, ...]:
    moves = [move for move in record.moves or () if move.line]
    suits = record.suited and any(isinstance(move.card, Card) for move in moves)
    given = {
        "card": suits,
        "rank": moves and not suits,
        "kind": any(move.kind for move in moves),
        "from": any(move.source is not None for move in moves),
        "to": any(move.target is not None for move in moves),
        "result": record.result or record.answers is not None,
        "board": record.evidence.closing,
    }
    return tuple(name for name, is_given in given.items() if is_given)


def _judge_game(record: Record) -> Verdict:
    game, checked, problem = compare(record)
    verdict = Verdict(checked, problem, None, game)
    if record.moves is None and record.evidence.answered:  # then it is decks that are counted
        problem = problem and replace(problem, n=1)
        verdict = Verdict(0 if problem else 1, problem, None, game, answers=1)
    return _with_causes(verdict, record) if problem else verdict


def _with_causes(verdict: Verdict, record: Record) -> Verdict:
    """A claim alone would fit almost any mistake, and only moves can show two at once."""
    tiers = [single_slips(record)] if record.evidence.answered or record.evidence.closing else []
    if record.moves:
        tiers = [single_slips(record), double_slips(record), [Misreading(from_zero=True)]]
    for slips in tiers:
        if fitting := tuple(slip for slip in slips if not compare(slip.apply(record)).problem):
            return replace(verdict, causes=fitting, misread=compare(fitting[0].apply(record)).game)
    return verdict


def _judge_answers(answers: Iterable[Answered]) -> Verdict:
    """One answer for each of one or more decks. They are read once, and none is kept."""
    verdict: Verdict | None = None
    slips: list[Misreading] = []
    silent_wins = _SilentWins()
    for n, (answer, deck) in enumerate(answers, 1):
        if n == 1 and deck:
            slips = single_slips(deck)
        slips = [slip for slip in slips if answer and deck and _explains(slip, answer, deck)]
        if deck:
            game = play(deck)
        silent_wins.see(n, answer, game if deck else None)
        if verdict is None or verdict.valid:
            judged, problem = deck, _answer_problem(n, answer, deck, game)
            verdict = Verdict(n - 1 if problem else n, problem, None, game, answers=n)
        if not verdict.valid and not slips and not silent_wins.possible:
            return verdict
    if verdict is None:
        raise InputError("there are no answers to check")
    if verdict.valid or not judged:
        return verdict
    if slips:
        return replace(verdict, causes=tuple(slips), misread=slips[0].play(judged), answers=n)
    return silent_wins.verdict() or verdict


class _SilentWins:
    """Follows the idea that the answers are right, and only those of the won decks are missing."""

    def __init__(self) -> None:
        self.possible = True
        self._waiting: deque[LoggedResult] = deque()
        self._first: tuple[int, Game] | None = None

    def see(self, n: int, answer: LoggedResult | None, game: Game | None) -> None:
        if not self.possible:
            return
        self._waiting.extend(filter(None, [answer]))
        if game and game.result.won:
            self._first = self._first or (n, game)
        elif game and self._waiting:
            self.possible = same_result(self._waiting.popleft(), game.result, suited=True)
        else:
            self.possible = False

    def verdict(self) -> Verdict | None:
        if not self.possible or self._waiting or not self._first:
            return None
        n, game = self._first
        problem = Problem(Fault.WRONG_RESULT, n, None, game.result, None)
        return Verdict(n - 1, problem, None, game, answers=n, wins_unanswered=True)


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
