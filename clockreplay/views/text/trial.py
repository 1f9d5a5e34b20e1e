"""What a test of somebody's program found, in sentences."""

import signal
from collections import Counter

from clockreplay.game.cards import RANK_NAMES, SUIT_NAMES
from clockreplay.game.record import same_card
from clockreplay.phrases import plural, series
from clockreplay.trial.cases import Case, Shared, Trait, Trial
from clockreplay.trial.runner import Ending, Run

# For one game, and for several.
_TRAITS = {
    Trait.WON: ("is a win", "are wins"),
    Trait.LOST: ("is a loss", "are losses"),
    Trait.TURNS_AT_MOST: ("turns {} cards or fewer", "turn {} cards or fewer"),
    Trait.TURNS_AT_LEAST: ("turns {} cards or more", "turn {} cards or more"),
    Trait.TURNS_EXACTLY: ("turns exactly {} cards", "turn exactly {} cards"),
    Trait.OPENS_WITH_RANK: ("opens with {}", "open with {}"),
    Trait.OPENS_WITH_TWO_KINGS: ("opens with two kings", "open with two kings"),
    Trait.ENDS_ON_SUIT: ("ends on the king of {}", "end on the king of {}"),
    Trait.TURNS_CARD: ("turns {}", "turn {}"),
}


def how_it_ran(trial: Trial) -> list[str]:
    if trial.one_deck_a_run:
        return [
            f"Your program takes one deck a run, so it was run {plural(len(trial.cases), 'time')}."
        ]
    if trial.too_slow_for_all:
        return ["Your program could not finish all the decks in one run, so each had its own."]
    return []


def headline(trial: Trial) -> str:
    noun = "game" if trial.fairness else "deck"
    if not trial.cases:
        return "Unchecked: no game could be followed, so only the odds were tested."
    if trial.failures:
        return f"Wrong on {len(trial.failures):,} of {plural(len(trial.cases), noun)}."
    return f"Right on all {plural(len(trial.cases), noun)}."


def cause(trial: Trial) -> list[str]:
    answers = plural(len(trial.cases), "answer")
    if len(trial.cause) == 1:
        return [f"Cause: {trial.cause[0].says} That one mistake explains all {answers}."]
    return [
        f"Cause: two mistakes, which together explain all {answers}.",
        *(
            f"{nth}, {mistake.says}"
            for nth, mistake in zip(("First", "Second"), trial.cause, strict=True)
        ),
    ]


def pattern(trial: Trial) -> str | None:
    """What the failing decks have in common, where no cause is known."""
    if trial.cause or not trial.failures:
        return None
    said = [_shared(trial.shared, len(trial.failures))] if trial.shared else []
    said += filter(None, [_about_answers(trial.failures)])
    return " ".join(said) or None


def _shared(shared: Shared, count: int) -> str:
    value = shared.value
    if shared.trait is Trait.OPENS_WITH_RANK and isinstance(value, int):
        value = f"{'an' if value in (1, 8) else 'a'} {RANK_NAMES[value - 1]}"
    elif shared.trait is Trait.ENDS_ON_SUIT:
        value = SUIT_NAMES[str(value)]
    one, many = (words.format(value) for words in _TRAITS[shared.trait])
    lead = f"That deck {one}" if count == 1 else f"All {count:,} {many}"
    if not shared.passing:
        return f"{lead}, unlike every deck that passes."
    return f"{lead}, like only {shared.passing:,} of the decks that pass."


def _about_answers(failures: list[Case]) -> str | None:
    if all(case.plays_rightly for case in failures):
        return "Each answer is right, but the output is not just what a judge wants, as in 04,KD."
    if not any(case.is_answered for case in failures):
        endings = Counter(ending(case.run) for case in failures if case.run)
        return f"There is no answer: {series(endings, 'or')}." if endings else "There is no answer."
    pairs = [(case.found, case.game.result) for case in failures if case.found]
    if len(pairs) < len(failures):
        return f"For {len(failures) - len(pairs):,} of them there is no answer at all."
    gaps = {found.turned - right.turned for found, right in pairs if found.turned is not None}
    last_right = all(found.last and same_card(found.last, right.last) for found, right in pairs)
    always = "always " if len(pairs) > 1 else ""
    if len(gaps) == 1 and (gap := gaps.pop()):
        count = f"the count is {always}{abs(gap)} too {'high' if gap > 0 else 'low'}."
        return f"The last card is {always}right, and {count}" if last_right else count.capitalize()
    if all(found.turned == right.turned for found, right in pairs):
        return f"The count is {always}right" + (", and so is the last card." if last_right else ".")
    return f"The last card is {always}right." if last_right else None


def ending(run: Run) -> str:
    if run.ending is Ending.CRASHED and run.code < 0:
        name = signal.Signals(-run.code).name if -run.code in list(signal.Signals) else -run.code
        return f"it crashed ({name})"
    return {
        Ending.EXITED: "it ended without one",
        Ending.CRASHED: f"it ended with exit code {run.code}",
        Ending.TIMED_OUT: "it did not end in time",
        Ending.FLOODED: "it printed more than 16 MiB",
    }[run.ending]


def notes(trial: Trial) -> list[str]:
    said = []
    if trial.lingered:
        said.append(
            f"the program was judged on its answers, but after giving them {ending(trial.lingered)}"
        )
    if trial.extra_answers:
        said.append('the program gave more answers than there are decks; "#" ends the input')
    if trial.untested:
        said.append(
            f"so many runs timed out that {plural(trial.untested, 'deck')} were left untested"
        )
    if trial.varies:
        said.append(
            "the same deck got different answers; if the program shuffles, use --own-shuffle"
        )
    return said
