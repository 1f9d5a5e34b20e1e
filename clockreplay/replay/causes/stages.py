"""Which stages of a program its games show to be right, and which wrong."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from clockreplay.game.engine import play
from clockreplay.game.faults import Fault, compare
from clockreplay.game.moves import Result
from clockreplay.game.record import Record
from clockreplay.game.transcript import Transcript
from clockreplay.replay.causes.mistakes import Cause, Stage

FEWEST_GAMES = 10  # with fewer, some mix of mistakes would fit by chance
_PATH = (Stage.DEAL, Stage.PLAY, Stage.STOP)
_FIELDS = {Stage.COUNT: "turned", Stage.CARD: "last", Stage.CLAIM: "won"}


class State(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNKNOWN = "unknown"


def stages_with(causes: Sequence[Cause], records: Sequence[Transcript]) -> dict[Stage, State]:
    """Call a stage wrong or right only if every one of these equal causes does."""
    stages = {}
    for stage in Stage:
        blames = {any(mistake.stage is stage for mistake in cause) for cause in causes}
        is_seen = _is_stated(stage, records) and not (stage is Stage.DEAL and records[0].dealless)
        if blames == {True}:
            stages[stage] = State.WRONG
        else:
            stages[stage] = State.RIGHT if is_seen and blames == {False} else State.UNKNOWN
    return stages


def _is_stated(stage: Stage, records: Sequence[Transcript]) -> bool:
    return stage in _PATH or any(_said(record, stage) is not None for record in records)


def _said(record: Transcript, stage: Stage) -> object:
    return getattr(record.result, _FIELDS[stage], None)


def stages_without_a_cause(records: Sequence[Transcript]) -> dict[Stage, State]:
    """Return what the games show by themselves.

    If the moves, the count or the last card are right in every game, the right cards were turned.
    Each other thing that the program says is then right or wrong on its own.
    """
    stages = dict.fromkeys(Stage, State.UNKNOWN)
    if len(records) < FEWEST_GAMES:
        return stages
    compared = [compare(replace(r, result=None)) if r.moves or r.board else None for r in records]
    faults = {one.problem.kind for one in compared if one and one.problem}
    results = [
        one.game.result if one else _result(r) for one, r in zip(compared, records, strict=True)
    ]
    agrees = {stage: _agreement(stage, records, results) for stage in _FIELDS}
    moves_rightly = not faults and (
        all(compared) or agrees[Stage.COUNT] == {True} or agrees[Stage.CARD] == {True}
    )
    is_all_right = not faults and False not in set().union(*agrees.values())
    if records[0].dealless:
        moves_rightly = is_all_right = not faults and all(compared)
    if moves_rightly or is_all_right:
        stages |= dict.fromkeys(_PATH[records[0].dealless :], State.RIGHT)
        stages |= {s: State.RIGHT if all(agrees[s]) else State.WRONG for s in agrees if agrees[s]}
    elif Fault.WRONG_PILE in faults:
        stages[Stage.PLAY] = State.WRONG
    return stages


def _result(record: Transcript) -> Result:
    return (
        compare(record).game.result
        if record.rules.row.second_chance
        else play(Record(record.deal, record.rules)).result
    )


def _agreement(stage: Stage, records: Sequence[Transcript], results: Sequence[Result]) -> set[bool]:
    """Tell for each game that states this stage's answer whether it is right."""
    said = ((_said(record, stage), result) for record, result in zip(records, results, strict=True))
    return {value == getattr(right, _FIELDS[stage]) for value, right in said if value is not None}
