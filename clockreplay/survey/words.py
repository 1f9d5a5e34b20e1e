"""Whether chance explains somebody's numbers, in plain words."""

from fractions import Fraction

from clockreplay.phrases import plural
from clockreplay.survey.fairness import ChanceTest, Judgement

_TESTS = {
    "wins": "the number of wins",
    "turned": "the spread of game lengths",
    "places": "where each card lies",
    "repeats": "the same deal twice",
}
_BAD_SHUFFLE = (
    "The commonest mistake swaps each card with any of the 52 places. Card k should be swapped "
    "only with one of the places from k on, k itself included."
)
_FAR_OUT = (
    "A rate so far out is seldom the shuffle's doing. Look for a mistake in the test for a win, in "
    "the deal, or in a division. `clockreplay test` finds the first two."
)
_USUAL_CAUSES = {
    "repeats": "The usual reason is a generator with too few seeds, or one that is seeded from "
    "the clock for every deal. Seed it once, from the system's own source.",
    "places": f"Some cards favour some places, so the shuffle is biased. {_BAD_SHUFFLE}",
    "wins": f"A biased shuffle is the usual reason. {_BAD_SHUFFLE} A mistake in the rules can "
    "do it too, and `clockreplay test` finds those.",
    "turned": "The usual reason is a count that is one off, a wrong rule for stopping, or a "
    "biased shuffle. `clockreplay test` finds the first two.",
}


def percent(share: float | Fraction) -> str:
    """Write a share as a percentage to four figures, however small it is."""
    if not share:
        return "0%"
    decimals = max(3 - int(f"{float(share) * 100:.3e}".partition("e")[2]), 0)
    return f"{float(share):.{decimals}%}"


def verdict(judgement: Judgement) -> str:
    if not judgement.tests:
        return "Unknown: there is nothing here that the exact odds can test."
    if judgement.plausible:
        return "Yes: chance explains these numbers."
    return "No: chance does not explain these numbers."


def describe_test(judgement: Judgement, found: ChanceTest) -> tuple[str, str]:
    """Say what was tested, and what came of it."""
    if found.name == "repeats":
        said = plural(judgement.repeats, "repeat") if judgement.repeats else "none"
    elif found.p < 1e-9:
        said = "fair games would all but never be this far off"
    elif found.p > 0.1:
        said = "as expected"
    else:
        said = f"fair games are this far off 1 time in {round(1 / found.p):,}"
    return _TESTS[found.name], said


def advice(judgement: Judgement) -> list[str]:
    failed = {name for name, _ in judgement.failed}
    said = [cause for name, cause in _USUAL_CAUSES.items() if name in failed][:1]
    if "wins" in failed and judgement.is_far_out and not failed & {"repeats", "places"}:
        said = [_FAR_OUT]
    if exact := judgement.stats.games and judgement.stats.exact:
        low, high = judgement.visible_chances
        shown = f"below {percent(low)} or above" if low > 0 else "above"
        games = plural(judgement.stats.games, "game")
        if high >= 1 or judgement.stats.games * exact < 5:
            said.append(f"With {games}, only a gross error could have shown in the wins.")
        else:
            said.append(
                f"With {games}, a true chance of winning {shown} {percent(high)} would nearly "
                "always show. A smaller bias could go unseen."
            )
    return said
