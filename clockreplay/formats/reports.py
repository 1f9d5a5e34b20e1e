"""Answers for scripts. Keys and columns may be added here, but never changed."""

import re
from typing import TYPE_CHECKING

from clockreplay.formats.write import (
    Fields,
    csv_row,
    json_seed,
    move_fields,
    result_fields,
)
from clockreplay.game.moves import Move, Result
from clockreplay.game.record import LoggedMove, LoggedResult, Record
from clockreplay.phrases import printable

if TYPE_CHECKING:
    from clockreplay.game.diff import Difference
    from clockreplay.game.solve import Solution
    from clockreplay.replay.causes.diagnosis import Diagnosis
    from clockreplay.replay.check import Verdict
    from clockreplay.survey.fairness import Judgement
    from clockreplay.survey.odds import Stats

SOLUTION_HEADER = "source,rules,winnable,won,reason,turned,last,loops,seed\n"


def solution_fields(record: Record, solution: "Solution") -> Fields:
    return {
        "source": record.source,
        "seed": None if record.seed is None else json_seed(record.seed),
        "rules": solution.game.rules,
        "winnable": solution.winnable,
        "result": result_fields(solution.game.result),
        "loops": solution.loops,
        "swaps": solution.swaps,
        "fix": solution.fix and [(str(one), str(other)) for one, other in solution.fix],
    }


def solution_row(record: Record, solution: "Solution") -> str:
    won, reason, turned, last = solution.game.result
    truths = (str(truth).lower() for truth in (solution.winnable, won))
    rules, loops = solution.game.rules, None if solution.loops is None else len(solution.loops)
    source = text_cell(record.source)
    return csv_row([source, rules, *truths, reason, turned, last, loops, record.seed]) + "\n"


def text_cell(text: str) -> str:
    """Keep text as text in a spreadsheet.

    A spreadsheet runs a cell that starts like a formula, unless a quote mark comes first.
    """
    if re.match(r"\s*[=+@]|\s*-(?!(#\d+)?$)|[\t\r]", text):
        text = "'" + text
    return printable(text, keep="\t\r\n")


def uva_answer(result: Result) -> str:
    return f"{result.turned:02},{result.last}\n"


def difference_fields(difference: "Difference") -> Fields:
    return {
        "same": difference.same,
        "cards": [
            {"pile": pile, "depth": depth, "a": str(a), "b": str(b)}
            for pile, depth, a, b in difference.cards
        ],
        "first_difference": difference.first_move,
        "a": result_fields(difference.a.game.result),
        "b": result_fields(difference.b.game.result),
    }


def verdict_fields(verdict: "Verdict") -> Fields:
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
    } | diagnosis_fields(verdict.diagnosis)


def diagnosis_fields(diagnosis: "Diagnosis") -> Fields:
    return {
        "causes": [mistake.id for mistake in diagnosis.causes],
        "likely": [mistake.id for mistake in diagnosis.likely],
        "explained": diagnosis.explained,
        "stages": diagnosis.stages,
    }


def _expected_fields(verdict: "Verdict") -> Fields | None:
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


def stats_fields(stats: "Stats") -> Fields:
    return {
        "rules": stats.rules,
        "start": None if stats.start is None else json_seed(stats.start),
        "games": stats.games,
        "wins": stats.wins,
        "exact": stats.exact,
        "interval": stats.interval,
        "turned": stats.turned and {str(turned): games for turned, games in stats.turned.items()},
    }


def fairness_fields(judgement: "Judgement") -> Fields:
    tests = [finding._asdict() for finding in judgement.tests]
    return {"plausible": judgement.plausible, "tests": tests}


def stats_table(stats: "Stats") -> str:
    return "".join(
        csv_row(row) + "\n" for row in [("turned", "games"), *(stats.turned or {}).items()]
    )
