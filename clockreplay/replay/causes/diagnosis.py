"""What a program's games show: the cause of its faults if one is found, and each stage's state."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from clockreplay.game.faults import compare
from clockreplay.game.transcript import Transcript
from clockreplay.replay.causes import mistakes
from clockreplay.replay.causes.mistakes import Cause, Stage
from clockreplay.replay.causes.model import Observed
from clockreplay.replay.causes.search import MOST_MISTAKES, Explanation, search
from clockreplay.replay.causes.stages import (
    FEWEST_GAMES,
    State,
    stages_with,
    stages_without_a_cause,
)

_FEWEST_CLAIMS = 200  # won or lost alone says little


@dataclass(frozen=True)
class Diagnosis:
    """Hold the `causes` that explain all `games`, or else the `likely` ones that explain most."""

    games: int = 0
    causes: Cause = ()
    likely: Cause = ()
    explained: int = 0
    stages: dict[Stage, State] = field(default_factory=lambda: dict.fromkeys(Stage, State.UNKNOWN))
    others: tuple[Cause, ...] = ()  # they are as few as the causes, and explain as much
    unexplained: frozenset[int] = frozenset()  # the indexes of games that `likely` leaves


def diagnose(records: Sequence[Transcript], wrong: Sequence[bool]) -> Diagnosis:
    """Explain the games of one program, of which those marked in `wrong` broke the rules."""
    answered = [record for record in records if not record.is_missing or record.moves]
    if len(answered) < FEWEST_GAMES:
        return Diagnosis(len(records))
    finished = [record for record in records if not record.is_missing]
    # If most games have no answer, those that have one may be just the few that went right.
    stages = stages_without_a_cause(finished if 4 * len(finished) >= 3 * len(records) else [])
    diagnosis = Diagnosis(len(records), stages=stages)
    if not any(
        is_wrong and (r.moves or not r.is_missing)
        for r, is_wrong in zip(records, wrong, strict=True)
    ):
        return diagnosis
    # Random decks say more than the rare games that come first, and wrong ones more than right.
    order = sorted(range(len(records)), key=lambda n: (not wrong[n], records[n].is_missing, -n))
    is_path_right = stages[Stage.PLAY] is State.RIGHT
    found = _explanations([records[n] for n in order], is_path_right or records[0].dealless)
    if not found or not found[0].cause:
        return diagnosis
    cause, explained = found[0].cause, {order[at] for at in found[0].games}
    if len(explained) == len(records) and not any(record.is_missing for record in records):
        ties = [
            one.cause
            for one in found
            if (len(one.games), len(one.cause)) == (len(records), len(cause))
        ]
        stages = stages_with(ties, records)
        return Diagnosis(len(records), cause, (), len(records), stages, tuple(ties[1:]))
    if 3 * sum(wrong[n] for n in explained) < sum(wrong) or len(explained) <= wrong.count(False):
        return diagnosis
    left = frozenset(range(len(records))) - explained
    return replace(diagnosis, likely=cause, explained=len(explained), unexplained=left)


def hints_for(records: Sequence[Transcript]) -> list[Cause]:
    """Return the usual causes that fit a few games, of which the first is wrong."""
    first = records[0]
    has_moves = len(first.moves or ()) >= 2
    has_a_count = first.is_an_answer and first.result and first.result.turned is not None
    if first.unseen or not (has_moves or has_a_count or first.board):
        return []  # a claim alone would fit almost any mistake

    def is_usual(mistake: mistakes.Mistake) -> bool:
        return mistake.id in mistakes.FIRST_CHOICES or mistake.setting == "rules"

    table = list(filter(is_usual, mistakes.path_mistakes(first)))
    most = 2 if has_moves or len(records) >= 3 else 1
    found = search(list(map(Observed, records)), table, most, is_usual)
    causes = [one.cause for one in found if one.cause and len(one.games) == len(records)]
    return [cause for cause in causes if len(cause) == len(causes[0])]


def _explanations(records: Sequence[Transcript], endings_only: bool) -> list[Explanation]:
    """Search by all that the program printed. Its moves must never spoil what its answers show."""
    games = list(map(Observed, records))
    says_more = any(game.log or game.turned is not None or game.last is not None for game in games)
    claims = {game.won for game in games}
    if not says_more and (len(games) < _FEWEST_CLAIMS or len(claims - {None}) < 2):
        return []
    table = [] if endings_only else mistakes.path_mistakes(records[0])
    found = search(games, table, MOST_MISTAKES)
    has_both = all(r.result or r.is_missing for r in records) and any(game.log for game in games)
    if len(found[0].games) == len(games) or not has_both:
        return found
    bare = [replace(record, moves=None, board=None) for record in records]
    by_answers = (
        _explanations(bare, endings_only) if any(compare(record).problem for record in bare) else []
    )
    return max(found, by_answers or found, key=lambda one: bool(one[0].cause) * len(one[0].games))
