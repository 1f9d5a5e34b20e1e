"""All that is said of the ways in which a program was let off. The ids are for scripts."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from clockreplay.game.transcript import Role
from clockreplay.judge.advice import how_it_ended
from clockreplay.judge.run import Status
from clockreplay.judge.trial import Trial
from clockreplay.phrases import plural, quote, series

NOT_EXACT = "not-exact"
_WORD = re.compile(r"[^\W\d_]{2}")


class Remark(NamedTuple):
    """Hold one way in which a pass was lenient. Its `clause` goes in the report's first line."""

    id: str
    clause: str
    detail: str = ""


def remarks(trial: Trial) -> list[Remark]:
    """Return the remarks on a program that has no fault, the gravest first."""
    if not trial.has_no_fault:
        return []
    return [*_on_its_runs(trial), *_on_what_was_read(trial)]


def beside_a_fault(trial: Trial) -> Iterator[str]:
    """Say how a wrong program was let off, in the games that are not counted as wrong."""
    if trial.wrong and trial.tally.barely_read:
        others = plural(trial.tally.barely_read, "other game")
        yield f"No count and no last card could be read in {others}, which may be wrong too."
    if ways := list(map(how_it_ended, trial.lingered.values())):
        yield f"In at least one run it answered, and then {series(ways, 'or')}."


def notes_on_its_endings(trial: Trial) -> Iterator[str]:
    for then in map(how_it_ended, trial.lingered.values()):
        yield f"the program was judged on its answers, but after giving them {then}"


def _on_its_runs(trial: Trial) -> Iterator[Remark]:
    if crashed := trial.lingered.get(Status.CRASHED):
        detail = f"After its answers {how_it_ended(crashed)}."
        # A C program whose main returns nothing has any exit code, and has not crashed.
        how = (
            "crashes" if crashed.errors or crashed.code < 0 else "crashes, or exits with an error,"
        )
        yield Remark("crashes-after-answering", f"it {how} after answering", detail)
    if stopped := trial.lingered.get(Status.FLOODED) or trial.lingered.get(Status.TIMED_OUT):
        detail = f"After its answers {how_it_ended(stopped)}, so it was stopped."
        yield Remark("does-not-end", "it does not end", detail)
    if greedy := trial.lingered.get(Status.PASSED_A_LIMIT):
        yield Remark("passes-a-limit", f"{how_it_ended(greedy)} after answering")


def _on_what_was_read(trial: Trial) -> Iterator[Remark]:
    if trial.inexact:
        written, wanted = trial.inexact
        spaces = " with a space before or after it" if written != written.strip() else ""
        detail = f"It wrote {quote(written)}{spaces}, where a line of just {wanted} is wanted."
        yield Remark(NOT_EXACT, "its answers are not in the exact form", detail)
    if trial.tally.cards_not_read:
        games = _in_how_many(trial.tally.cards_not_read, trial)
        yield Remark("card-not-read", f"no last card with its suit could be read{games}")
    if trial.tally.counts_not_read:
        clause = f"no count could be read{_in_how_many(trial.tally.counts_not_read, trial)}"
        yield Remark("count-not-read", clause)
    if _may_hide_a_claim(trial):
        yield Remark("claim-not-read", "some of its lines were not understood")


def _may_hide_a_claim(trial: Trial) -> bool:
    """Tell whether a line such as `Solved!` is unchecked, where no `You win` was read instead."""
    if all(case.found and case.found.won is not None for case in trial.cases):
        return False
    lines = (seen.text.rstrip() for seen in trial.unchecked.quoted if seen.role is Role.TEXT)
    return any(_WORD.search(text) and not text.endswith((":", "?")) for text in lines)


def _in_how_many(games: int, trial: Trial) -> str:
    """Return ` in 3 games`, or nothing if that is all of them."""
    return "" if games == trial.decks else f" in {plural(games, 'game')}"
