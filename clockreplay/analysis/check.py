"""Checking a recorded game, or a judge's answers, against the rules."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace

from clockreplay.analysis import mistakes
from clockreplay.analysis.faults import Fault, Problem, compare, compare_to, same_result
from clockreplay.analysis.mistakes import Cause, misplay
from clockreplay.analysis.transcript import Answered, Role, Transcript
from clockreplay.errors import InputError
from clockreplay.game.cards import Card
from clockreplay.game.engine import Game, play, with_unseen
from clockreplay.game.order import Order
from clockreplay.game.record import LoggedMove, LoggedResult, Record

# With fewer, some pair of mistakes would fit by chance.
_ANSWERS_FOR_A_PAIR = 3
_MOVES_FOR_A_CAUSE = 2


@dataclass(frozen=True)
class Verdict:
    """Say whether a record follows the rules. `check` returns one.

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
    causes: tuple[Cause, ...] = ()  # each would explain the whole record; the first is likeliest
    answers: int = 0  # how many decks were looked at, if the record is a judge's answers
    compared: tuple[str, ...] = ()
    order: Order | None = None
    passed_over: tuple[int, ...] = ()
    wins_unanswered: bool = False  # the answers are right, but a won deck has none

    @property
    def valid(self) -> bool:
        """Tell whether no problem was found."""
        return self.problem is None


def judge(record: Record) -> Verdict:
    """Return the facts of the verdict on a record. Its hint is left for a view to word."""
    evidence = Transcript.of(record).evidence
    if evidence.doubt:
        raise evidence.doubt.error().at(record.source)
    if not has_something_to_check(record):
        advice = "Give a game file or a printout, or use play() for a plain deal."
        raise InputError("there are no moves to check", advice, source=record.source)
    answers = Transcript.of(record).answers
    verdict = _judge_game(record) if answers is None else _judge_answers(answers)
    passed_over = tuple(evidence.lines_of(Role.PASSED_OVER))
    return replace(verdict, compared=_compared(record), order=record.order, passed_over=passed_over)


def has_something_to_check(record: Record) -> bool:
    evidence = Transcript.of(record).evidence
    logged = (
        record.moves,
        record.result,
        Transcript.of(record).answers,
        evidence.closing,
        evidence.doubt,
    )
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
        "result": record.result or Transcript.of(record).answers is not None,
        "board": Transcript.of(record).evidence.closing,
    }
    return tuple(name for name, is_given in given.items() if is_given)


def _judge_game(record: Record) -> Verdict:
    game, checked, problem = compare(record)
    game = with_unseen(game, record)
    verdict = Verdict(checked, problem, None, game)
    if (
        record.moves is None and Transcript.of(record).evidence.answered
    ):  # then it is decks that are counted
        problem = problem and replace(problem, n=1)
        verdict = Verdict(0 if problem else 1, problem, None, game, answers=1)
    return _with_causes(verdict, record) if problem and not record.unseen else verdict


def _with_causes(verdict: Verdict, record: Record) -> Verdict:
    """Add the mistakes that explain a wrong record.

    A claim alone would fit almost any mistake, and only moves can show two at once.
    """
    has_moves = len(record.moves or ()) >= _MOVES_FOR_A_CAUSE
    if not (
        has_moves
        or Transcript.of(record).evidence.answered
        or Transcript.of(record).evidence.closing
    ):
        return verdict
    causes = mistakes.causes(mistakes.possible(record), pairs=has_moves)
    if fewest := _fewest([cause for cause in causes if explains(cause, record)]):
        return replace(verdict, causes=fewest, misread=misplay(record, fewest[0]))
    if (
        has_moves
        and not compare(replace(record, moves=tuple(map(_one_up, record.moves or ())))).problem
    ):
        return replace(verdict, causes=((mistakes.FROM_ZERO,),))
    return verdict


def explains(cause: Cause, record: Record) -> bool:
    """Tell whether a program with these mistakes would have written all of this record."""
    if mistakes.plays_by_the_rules(cause):
        return not compare(mistakes.misread(record, cause)).problem
    game = misplay(record, cause)
    return not compare_to(record, game, game.moves).problem


def _fewest(causes: list[Cause]) -> tuple[Cause, ...]:
    return tuple(cause for cause in causes if len(cause) == len(causes[0]))


def _one_up(move: LoggedMove) -> LoggedMove:
    source, target = (p + 1 if isinstance(p, int) else p for p in (move.source, move.target))
    return move._replace(source=source, target=target)


def _judge_answers(answers: Iterable[Answered]) -> Verdict:
    """Judge one answer for each deck. They are read once, and none is kept."""
    verdict: Verdict | None = None
    alive: list[Cause] = []  # the causes that explain every answer so far
    silent_wins = _SilentWins()
    for n, (answer, deck) in enumerate(answers, 1):
        if n == 1 and deck:
            alive = mistakes.causes(mistakes.possible(deck), pairs=True)
        alive = [
            cause
            for cause in alive
            if answer and deck and not deck.unseen and _gives(cause, answer, deck)
        ]
        if deck:
            game = play(deck)
        silent_wins.see(n, answer, game if deck else None)
        if verdict is None or verdict.valid:
            judged, problem = deck, _answer_problem(n, answer, deck, game)
            verdict = Verdict(n - 1 if problem else n, problem, None, game, answers=n)
        if not verdict.valid and not alive and not silent_wins.possible:
            return verdict
    if verdict is None:
        raise InputError("there are no answers to check")
    if verdict.valid or not judged:
        return verdict
    if fewest := _fewest([cause for cause in alive if len(cause) == 1 or n >= _ANSWERS_FOR_A_PAIR]):
        return replace(verdict, causes=fewest, misread=misplay(judged, fewest[0]), answers=n)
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


def _gives(cause: Cause, answer: LoggedResult, deck: Record) -> bool:
    return same_result(answer, misplay(deck, cause).result, deck.suited)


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
