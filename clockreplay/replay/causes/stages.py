"""Which stages of a program its games show to be right, and which wrong."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum

from clockreplay.game.engine import play
from clockreplay.game.faults import Comparison, Fault, compare
from clockreplay.game.moves import Result
from clockreplay.game.record import Record
from clockreplay.game.transcript import Transcript
from clockreplay.replay.causes.mistakes import Cause, Stage

FEWEST_GAMES = 10  # with fewer, some mix of mistakes would fit by chance

# These stages settle which cards are turned.
_TURNING_STAGES = (Stage.DEAL, Stage.PLAY, Stage.STOP)
# Each of the others gives one field of the result.
_RESULT_FIELDS = {Stage.COUNT: "turned", Stage.CARD: "last", Stage.CLAIM: "won"}


class State(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNKNOWN = "unknown"


def unknown_stages() -> dict[Stage, State]:
    return dict.fromkeys(Stage, State.UNKNOWN)


def none_called_right(stages: Mapping[Stage, State]) -> dict[Stage, State]:
    """Return the stages beside a fault that could lie in any of them, such as a crash."""
    return {
        stage: State.UNKNOWN if state is State.RIGHT else state for stage, state in stages.items()
    }


def stages_with(causes: Sequence[Cause], records: Sequence[Transcript]) -> dict[Stage, State]:
    """Call a stage wrong or right only if every one of these equal causes does."""
    stages = unknown_stages()
    # A program that plays by other rules also stops by them.
    has_other_rules = any(mistake.setting == "rules" for cause in causes for mistake in cause)
    untried = {Stage.STOP} if has_other_rules else set()
    for stage in Stage:
        blames = [any(mistake.stage is stage for mistake in cause) for cause in causes]
        if all(blames):
            stages[stage] = State.WRONG
        elif not any(blames) and _is_shown(stage, records) and stage not in untried:
            stages[stage] = State.RIGHT
    return stages


def stages_without_a_cause(records: Sequence[Transcript]) -> dict[Stage, State]:
    """Return what the games show by themselves.

    Once we know that the right cards were turned, each thing that the program says of the result
    is right or wrong on its own. Until then, a wrong count could come from any stage.
    """
    stages = unknown_stages()
    if len(records) < FEWEST_GAMES:
        return stages
    logs = [_log_compared(record) for record in records]
    faults = {log.problem.kind for log in logs if log and log.problem}
    if Fault.WRONG_PILE in faults:  # the right card went astray: `TS goes to pile 1`
        stages[Stage.PLAY] = State.WRONG
    if faults:  # any other may have several causes: a card left undealt also stops a game early
        return stages
    results = [_right_result(record, log) for record, log in zip(records, logs, strict=True)]
    said = {stage: _state_of(stage, records, results) for stage in _RESULT_FIELDS}
    has_deals = not records[0].dealless
    if all(logs) or (has_deals and _answers_show_the_right_cards(said)):
        stages |= {stage: State.RIGHT for stage in _TURNING_STAGES if _is_shown(stage, records)}
        stages |= said
    elif has_deals and said[Stage.CLAIM] is State.RIGHT:
        stages[Stage.CLAIM] = State.RIGHT
    return stages


def _log_compared(record: Transcript) -> Comparison | None:
    """Hold a game's moves and closing board to the rules, or return None if it shows neither."""
    return compare(replace(record, result=None)) if record.moves or record.board else None


def _right_result(record: Transcript, log: Comparison | None) -> Result:
    """Return how a game should end. After a second chance, that depends on the pile chosen."""
    if log:
        return log.game.result
    if record.rules.row.second_chance:
        return compare(record).game.result
    return play(Record(record.deal, record.rules)).result


def _state_of(stage: Stage, records: Sequence[Transcript], results: Sequence[Result]) -> State:
    """Tell whether one part of `44,KD You lose` is right in every game, or wrong in any."""
    agreements = [
        said == getattr(result, _RESULT_FIELDS[stage])
        for record, result in zip(records, results, strict=True)
        if (said := _said(record, stage)) is not None
    ]
    if not all(agreements):
        return State.WRONG
    # A number that we cannot place is taken only where it is right, so a few games show nothing.
    return State.RIGHT if len(agreements) == len(records) else State.UNKNOWN


def _answers_show_the_right_cards(said: Mapping[Stage, State]) -> bool:
    """Tell whether the results alone show that the right cards were turned.

    They do if the count or the last card is always right, as in `45,KD` for `44,KD`.
    """
    return State.RIGHT in (said[Stage.COUNT], said[Stage.CARD])


def shows_its_cards(record: Transcript) -> bool:
    """Tell whether a game gives more than `You lose`, which only the bottom cards decide."""
    says_more = any(_said(record, stage) is not None for stage in (Stage.COUNT, Stage.CARD))
    return bool(record.moves or record.board or says_more)


def _is_shown(stage: Stage, records: Sequence[Transcript]) -> bool:
    """Tell whether a mistake in this stage could be seen in what the program prints."""
    if stage in _RESULT_FIELDS:
        return all(_said(record, stage) is not None for record in records)
    if not records[0].dealless:
        return any(map(shows_its_cards, records))
    moves = [move for record in records for move in record.moves or ()]
    if stage is Stage.PLAY:  # with no deal, only its own pile numbers show where a card went
        return any(move.source or move.target for move in moves)
    return stage is Stage.STOP and bool(moves)


def _said(record: Transcript, stage: Stage) -> object:
    if stage is Stage.CARD and not record.suited:
        return None  # the suits of its deal are made up, and any king would do
    return getattr(record.result, _RESULT_FIELDS[stage], None)
