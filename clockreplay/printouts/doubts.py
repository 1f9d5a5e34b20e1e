"""When no verdict can be given: what was found, and what would settle it."""

from collections.abc import Iterable

from clockreplay.analysis.transcript import Doubt
from clockreplay.phrases import line_ranges, quote, series
from clockreplay.printouts.findings import Findings

NAME_THE_DEAL = (
    "Name the deal with --deal, or have the program print its piles and then each card that it "
    "turns."
)
_PRINT_MOVES = "Have the program print each card as it turns it, such as 7H, or an answer: 44,KD."


def find_doubt(found: Findings) -> Doubt | None:
    """Whatever would make the verdict of these findings unsafe."""
    log, problem = found.log, found.compared_moves.problem
    if log and problem and problem.n and problem.n > log.followed:
        return log.doubt
    if log and not problem and not (found.record.result or found.closing):
        return log.last_is_unsure
    if not log and (stray := found.stray_log):
        lines = [found.rows[mention.at].line for mention in stray.mentions]
        problem_found = (
            f"the cards on {line_ranges(lines, 2)} look like moves, but not of this deal"
        )
        return Doubt(
            problem_found, "Check that --deal is the deal that was played, and its --order."
        )
    if found.closing and found.closing_is_a_step and not found.is_right:
        return Doubt(
            f"the last board, on {found.closing.lines}, is from before the end of the game",
            "Have the program print each card as it turns it, or the board once more at the end.",
        )
    return None


def nothing_to_check(found: Findings) -> Doubt | None:
    if found.log or found.closing or found.record.result:
        return None
    used = found.parts()
    row = next((r for at, r in enumerate(found.rows) if r.names_a_card and at not in used), None)
    if row is None:
        return Doubt("found no moves and no answer to check", _PRINT_MOVES)
    problem = f"found no moves and no answer to check; {quote(row.text)} could not be used"
    return Doubt(problem, _PRINT_MOVES, row.line)


def unexplained(assumed: Findings, others: Iterable[Findings]) -> Doubt:
    """For a printout that holds a deal, which no reading that can be trusted explains."""
    assert assumed.home
    deal = f"the deal on {assumed.home.lines}"
    is_long = assumed.stray_log is not None  # then only moves can speak for another order
    fitting = [
        f
        for f in others
        if f.deal.order and (f.log or not is_long) and f.has_evidence and f.is_right
    ]
    orders = series([f"--order {found.deal.order}" for found in fitting[:3]] or [""], "or")
    if assumed.stray_log and not any(found.log for found in fitting):
        lines = line_ranges((assumed.rows[m.at].line for m in assumed.stray_log.mentions), 2)
        problem = f"the cards on {lines} look like moves, but no reading of {deal} starts with them"
    elif assumed.home.is_sentences:
        problem = f"the cards on {assumed.home.lines} may be the moves of a won game, or a deal"
    elif len(assumed.sure_answers) > 1 or assumed.stop < len(assumed.printout.rows):
        problem = f"the cards after {deal} are not from its game"
        return Doubt(problem, f"If there are many deals, pick one with #1. {NAME_THE_DEAL}")
    elif assumed.has_evidence or fitting:
        problem = (
            f"the record does not fit {deal} when that is read as --order {assumed.deal.order}"
        )
        problem += f", but it fits {orders}" if fitting else ", nor in any other order"
        problem += ", which may be chance" if fitting and not fitting[0].log else ""
    else:
        problem = f"found {deal} and more besides, but no moves and no answer to check"
        return Doubt(problem, f"{_PRINT_MOVES} To just play the deal, use `clockreplay play`.")
    return Doubt(problem, NAME_THE_DEAL)
