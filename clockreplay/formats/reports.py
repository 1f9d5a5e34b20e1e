"""What `solve-check` and `diff` found, for scripts."""

import re

from clockreplay.formats.write import Fields, csv_row, json_seed, result_fields
from clockreplay.game.diff import Difference
from clockreplay.game.moves import Result
from clockreplay.game.record import Record
from clockreplay.game.solve import Solution
from clockreplay.phrases import printable

SOLUTION_HEADER = "source,rules,winnable,won,reason,turned,last,loops,seed\n"


def solution_fields(record: Record, solution: Solution) -> Fields:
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


def solution_row(record: Record, solution: Solution) -> str:
    won, reason, turned, last = solution.game.result
    truths = (None if truth is None else str(truth).lower() for truth in (solution.winnable, won))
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


def difference_fields(difference: Difference) -> Fields:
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
