"""What `replay` found, for scripts."""

from clockreplay.formats.write import Fields, move_fields, result_fields
from clockreplay.game.moves import Move, Result
from clockreplay.game.record import LoggedMove, LoggedResult
from clockreplay.replay.causes.diagnosis import Diagnosis
from clockreplay.replay.unchecked import Unchecked
from clockreplay.replay.verdict import Verdict


def verdict_fields(verdict: Verdict) -> Fields:
    problem = verdict.problem and {
        "kind": verdict.problem.kind,
        "n": verdict.problem.n,
        "line": verdict.problem.line,
        "expected": _expected_fields(verdict),
        "found": move_or_result_fields(verdict.problem.found),
    }
    return {
        "valid": verdict.valid,
        "checked": verdict.checked,
        "problem": problem,
        "hint": verdict.hint,
        "compared": verdict.compared,
        "order": verdict.order,
        "passed_over": verdict.passed_over,
        "games": verdict.games,
        "unchecked": unchecked_fields(verdict.unchecked),
    } | diagnosis_fields(verdict.diagnosis)


def unchecked_fields(unchecked: Unchecked) -> Fields:
    return {"first": [seen.text for seen in unchecked.quoted], "count": unchecked.count}


def diagnosis_fields(diagnosis: Diagnosis) -> Fields:
    return {
        "causes": [mistake.id for mistake in diagnosis.causes],
        "likely": [mistake.id for mistake in diagnosis.likely],
        "explained": diagnosis.explained,
        "stages": diagnosis.stages,
    }


def _expected_fields(verdict: Verdict) -> Fields | None:
    """Leave out what only a deal could tell, if the text gave none."""
    expected = verdict.problem.expected if verdict.problem else None
    fields = move_or_result_fields(expected)
    if fields and isinstance(expected, Move) and expected.card in verdict.game.unseen:
        return {key: fields[key] for key in ("n", "kind", "from")}
    return None if verdict.record.dealless and verdict.record.moves is None else fields


def move_or_result_fields(item: Move | LoggedMove | Result | LoggedResult | None) -> Fields | None:
    if item is None:
        return None
    return move_fields(item) if isinstance(item, Move | LoggedMove) else result_fields(item)
