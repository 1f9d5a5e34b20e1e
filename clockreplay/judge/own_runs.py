"""Run a program that deals for itself, and cut what it prints into games."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.game.rules import Rules
from clockreplay.judge.advice import refuse_if_it_does_not_start
from clockreplay.judge.output import breaks_off, games_of, is_read_in_part
from clockreplay.judge.run import Run, Status
from clockreplay.judge.runner import Program
from clockreplay.printouts.readings.printout import Printout
from clockreplay.printouts.rows import Row

_RUNS_SAMPLED = 12
_SHARE_OF_ONE_GAME = 2 / 3
_BYTES_KEPT = 4000
_ENTER = b"\n" * 200


class FirstRun(NamedTuple):
    run: Run
    typed: bytes  # into each of the others too
    pressed_enter: bool = False
    lacks_replies: bool = False  # it asks questions that Enter does not answer


class OwnGame(NamedTuple):
    """Hold the text of one game, and its run as if that had held no later game."""

    printout: Printout | None  # None if it is past our limits, or if we cut it off
    run: Run
    too_long: str = ""  # the limit that it is past


def first_run(program: Program, typed: bytes | None) -> FirstRun:
    """Run a program once. With nothing `typed`, press Enter if it needs that."""
    run, lacks_replies = program.run(typed or b""), False
    refuse_if_it_does_not_start(run)
    if typed is None and (run.status is Status.CRASHED or breaks_off(run)):
        second = program.run(_ENTER)  # as for `Press Enter to go on`
        if not second.left_stdin_unread and second.status is Status.EXITED:
            return FirstRun(second, _ENTER, pressed_enter=True)
        lacks_replies = not second.left_stdin_unread
    if run.status is Status.TIMED_OUT:  # it may wait at its last line, after its game
        last_line = run.output.splitlines()[-1:]
        program.has_answered = lambda output: output.splitlines()[-1:] == last_line
        program.lingers = True
    return FirstRun(run, typed or b"", lacks_replies=lacks_replies)


def games_of_runs(runs: Iterator[Run], rules: Rules) -> Iterator[OwnGame]:
    """Yield the games of some runs. If nearly all the first hold one, then none is cut."""
    first = list(islice(runs, _RUNS_SAMPLED))
    single = sum(len(list(islice(games_of(run, 0), 2))) < 2 for run in first)
    has_one_game = len(first) == _RUNS_SAMPLED and single >= _SHARE_OF_ONE_GAME * len(first)
    for run in chain(first, runs):
        pieces = games_of(run, 0)
        games = iter([list(chain(*pieces))]) if has_one_game else pieces
        yield from _games_of_one_run(run, games, rules)


def _games_of_one_run(run: Run, games: Iterator[list[Row]], rules: Rules) -> Iterator[OwnGame]:
    """Yield each game. How the run ended bears only on the last."""
    rows, longest = next(games, []), 0
    for following in games:
        yield _game(rows, run._replace(status=Status.EXITED, code=0, errors=b""), rules)
        rows, longest = following, max(longest, len(rows))
    is_cut_off = is_read_in_part(run) and len(rows) <= longest  # it plays on for ever
    yield OwnGame(None, _with_both_ends(run)) if is_cut_off else _game(rows, run, rules)


def _game(rows: list[Row], run: Run, rules: Rules) -> OwnGame:
    try:
        return OwnGame(Printout(rows, rules=rules), _with_both_ends(run))
    except InputError as error:
        return OwnGame(None, _with_both_ends(run), error.problem)


def _with_both_ends(run: Run) -> Run:
    """Keep the start of an output, which may be shown, and its end, which may hold an answer."""
    if len(run.output) <= 2 * _BYTES_KEPT:
        return run
    return run._replace(output=b"\n".join([run.output[:_BYTES_KEPT], run.output[-_BYTES_KEPT:]]))
