"""Checking a recorded game, or a judge's answers, against the rules."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from clockreplay.errors import InputError
from clockreplay.game.cards import Card
from clockreplay.game.engine import Game, play, with_unseen
from clockreplay.game.faults import Fault, Problem, compare, same_result
from clockreplay.game.opening import printed
from clockreplay.game.record import LoggedMove, LoggedResult, Record
from clockreplay.game.rules import Rules
from clockreplay.game.transcript import Account, Doubt, Pairing, Role, Transcript
from clockreplay.replay.causes.diagnosis import diagnose, hints_for
from clockreplay.replay.causes.search import Progress, ignore_progress
from clockreplay.replay.causes.stages import FEWEST_GAMES
from clockreplay.replay.hints import hint
from clockreplay.replay.unchecked import Unchecked
from clockreplay.replay.verdict import Sample, Verdict

_GAMES_BEFORE_A_FAULT, _GAMES_AFTER_A_FAULT = 50, 1000  # those in which a cause is looked for


def check_games(records: Iterable[Record]) -> Verdict:
    """Return the verdict on the first wrong game of many, or else on the last, with its cause."""
    return with_its_cause(first_wrong_or_last(records))


def with_its_cause(verdict: Verdict, progress: Progress = ignore_progress) -> Verdict:
    """Add whatever explains a fault. That takes a search, so the verdict can be shown first."""
    games, wrong, _ = verdict.sample
    if len(games) >= FEWEST_GAMES:
        diagnosis = diagnose(games, wrong, progress)
        causes = [diagnosis.causes, *diagnosis.others] if diagnosis.causes else []
        verdict = replace(verdict, diagnosis=diagnosis, hints=tuple(causes))
    elif games:
        at = wrong.index(True)
        hints = hints_for([games[at], *games[:at], *games[at + 1 :]])
        verdict = replace(verdict, hints=tuple(hints))
    return replace(verdict, hint=hint(verdict))


def as_logged(game: Game) -> Record:
    """Return the record that a game file of this game would give."""
    moves = tuple(LoggedMove(m.card, m.n, m.n, m.kind, m.source, m.target) for m in game.moves)
    result = LoggedResult(len(moves), *game.result)
    return Record(game.deal, game.rules, unseen=game.unseen, moves=moves, result=result)


def first_wrong_or_last(records: Iterable[Record]) -> Verdict:
    """Return the verdict on the first wrong game of many, or else on the last."""
    games = (game for one in map(Transcript.of, records) for game in (one, *one.later))
    recent = deque[Transcript]()
    doubt, passed_over, unchecked = None, list[int](), Unchecked()
    for count, record in enumerate(games, 1):
        passed_over = passed_over if record.is_an_answer else []
        passed_over += record.lines_of(Role.PASSED_OVER)
        verdict = _judge_game(record, count)
        if isinstance(verdict, Doubt):
            doubt = doubt or verdict.error().at(record.source)
            continue
        # "Right" is said of all the games so far, and "wrong" of this one.
        unchecked = (unchecked if verdict.valid else Unchecked()).with_game(
            record.account.unchecked
        )
        if passed_over or unchecked.count:
            verdict = replace(verdict, passed_over=tuple(passed_over), unchecked=unchecked)
        recent.append(
            replace(record, account=Account(record.account.lines[:1])) if record.moves else record
        )
        if len(recent) > (_GAMES_BEFORE_A_FAULT if record.moves else _GAMES_AFTER_A_FAULT):
            recent.popleft()
        if not verdict.valid:
            later = list(islice(games, _GAMES_AFTER_A_FAULT))
            is_whole = len(recent) == count and len(later) < _GAMES_AFTER_A_FAULT
            near = [*recent, *later]
            return _silent_win(verdict, near, len(recent)) or _with_a_sample(
                verdict, near, is_whole
            )
    if doubt:
        raise doubt
    assert isinstance(verdict, Verdict)
    return replace(verdict, diagnosis=diagnose(recent, [False] * len(recent)))


def _judge_game(record: Transcript, count: int) -> Verdict | Doubt:
    """Judge the last of `count` games. Where it is only an answer, decks are counted for moves."""
    if record.doubt:
        return record.doubt
    if not (record.has_something_to_check or record.is_missing):
        advice = "Give a game file or a printout, or use play() for a plain deal."
        raise InputError("there are no moves to check", advice, source=record.source)
    game, checked, problem = compare(record)
    game = replace(game, unseen=record.unseen) if record.dealless else with_unseen(game, record)
    if record.dealless and not problem:
        return _no_deal(record)
    if record.is_missing:
        problem = Problem(Fault.STOPS_EARLY, count, None, game.result, None)
    elif record.pairing is Pairing.EXTRA and record.result:
        problem = Problem(Fault.RUNS_ON, count, record.result.line, None, record.result)
    is_a_move = problem and problem.n and record.moves
    if record.is_an_answer or (record.pairing is Pairing.LISTED and not is_a_move):
        checked, problem = count - bool(problem), problem and replace(problem, n=count)
    compared = _compared(record)
    return Verdict(
        checked, problem, None, game, record, count, compared=compared, order=record.order
    )


def _no_deal(record: Transcript) -> Doubt:
    checked = "its answer is one that a game can have"
    if record.moves:
        rules = "" if record.rules is Rules.CLASSIC else f" under --rules {record.rules}"
        checked = f"its {len(record.moves)} moves could be a whole game{rules}"
    return Doubt(
        f"found no deal. Nothing is wrong on its face: {checked}",
        "Only the deal shows whether each card was the right one. Have the program print its "
        "piles first, or name the deal with --deal.",
    )


def _compared(record: Transcript) -> tuple[str, ...]:
    moves = printed(record.moves)
    suits = record.suited and any(isinstance(move.card, Card) for move in moves)
    given = {
        "card": suits,
        "rank": moves and not suits,
        "kind": any(move.kind for move in moves),
        "from": any(move.source is not None for move in moves),
        "to": any(move.target is not None for move in moves),
        "result": record.result or record.is_missing,
        "board": record.board,
    }
    return tuple(name for name, is_given in given.items() if is_given)


def _with_a_sample(verdict: Verdict, near: list[Transcript], is_whole: bool) -> Verdict:
    """Keep the games near a fault, unless they may be paired with the wrong decks."""
    games = [game for game in near if not game.doubt]
    if any(game.pairing in (Pairing.MISSING, Pairing.EXTRA) for game in games):
        return verdict
    wrong = [bool(compare(game).problem) for game in games]
    is_whole = is_whole and len(games) == len(near) and not any(map(_may_hide_a_log, games))
    return replace(verdict, sample=Sample(games, wrong, is_whole))


def _may_hide_a_log(record: Transcript) -> bool:
    """Tell whether cards were passed over beside an answer. Under a flag, they may be its moves."""
    return record.moves is None and bool(record.lines_of(Role.PASSED_OVER))


def _silent_win(verdict: Verdict, games: list[Transcript], wrong: int) -> Verdict | None:
    """Return the verdict on a list of answers that is right but for leaving out the won decks."""
    if not all(game.is_an_answer and game.pairing is not Pairing.EXTRA for game in games):
        return None
    played = [play(Record(game.deal, game.rules)) for game in games]
    if not _answers_just_the_losses(games, played):
        return None
    at, game = next((at, game) for at, game in enumerate(played, 1) if game.result.won)
    n = verdict.games - wrong + at
    problem = Problem(Fault.WRONG_RESULT, n, None, game.result, None)
    return replace(
        verdict, checked=n - 1, problem=problem, game=game, games=n, wins_unanswered=True
    )


def _answers_just_the_losses(games: list[Transcript], played: list[Game]) -> bool:
    """Tell whether some decks are won and some lost, and the answers are those of the lost."""
    answers = [game.result for game in games if game.result]
    losses = [game.result for game in played if not game.result.won]
    if not 0 < len(losses) < len(games):
        return False
    is_only_the_start = len(games) >= _GAMES_AFTER_A_FAULT  # then some answers are to spare
    if len(answers) != len(losses) and not is_only_the_start:
        return False
    return all(same_result(*pair, suited=True) for pair in zip(answers, losses, strict=False))
