"""The mistakes that would explain a wrong record, in words for the program's author.

A hint promises that a flag makes the record right only if that flag undoes the whole cause, and
all of the text was looked into. tests/replay/test_hints.py runs each flag that is named.
"""

import re
from collections.abc import Sequence

from clockreplay.game.cards import PACK
from clockreplay.game.deal import CENTRE
from clockreplay.game.moves import WASTE
from clockreplay.game.record import LoggedMove
from clockreplay.phrases import lower_first, plural, series
from clockreplay.replay import sameness_words
from clockreplay.replay.causes.diagnosis import Diagnosis
from clockreplay.replay.causes.mistakes import FROM_ZERO, Cause, Mistake, Stage
from clockreplay.replay.causes.model import Model, Observed
from clockreplay.replay.causes.stages import State
from clockreplay.replay.numbering import counts_from_zero
from clockreplay.replay.verdict import Verdict

_HOW_MANY = ("One", "Two", "Three", "Four", "Five", "Six")
_OTHERS_NAMED = 3


def hint(verdict: Verdict) -> str | None:
    """Explain the first of the causes that fit, or else say whatever plain fact there is."""
    if verdict.wins_unanswered:
        return (
            "The program gives no answer for a win. Its answers for all the lost decks are right. "
            "A won game has an answer too: 52 cards, and the last king."
        )
    if not verdict.hints:
        return _without_a_cause(verdict)
    cause, *others = verdict.hints
    sentences = [_of_the_program(mistake.says) for mistake in cause]
    sentences += [_other_centre(cause, verdict), _what_it_explains(cause, verdict)]
    sentences += _other_causes(others, verdict)
    if len(verdict.sample.games) == 1 and verdict.record.is_an_answer:
        sentences += ["One answer can agree by chance: try more decks to be sure."]
    return " ".join(filter(None, sentences))


def beside_the_stages(verdict: Verdict) -> list[str]:
    """Return what the hint says beyond the mistakes themselves: any flag, and other causes."""
    if not verdict.hints:
        return []
    cause, *others = verdict.hints
    promise = [_what_it_explains(cause, verdict)] if _flags(cause, verdict) else []
    return promise + _other_causes(others, verdict)


def _without_a_cause(verdict: Verdict) -> str | None:
    if not verdict.problem:
        return None
    if counts_from_zero(verdict.record):
        return f"{_of_the_program(FROM_ZERO.says)} Something else is wrong as well."
    if fact := sameness_words.fact(verdict.diagnosis.sameness, verdict.record):
        return f"{fact} {sameness_words.advice(verdict.diagnosis.sameness)}"
    found = verdict.problem.found
    is_wasted = isinstance(found, LoggedMove) and found.target == WASTE
    if is_wasted and not verdict.game.rules.row.colours:
        return "The program has a waste. If it is meant to, check it with --rules waste."
    return None


def _other_centre(cause: Cause, verdict: Verdict) -> str:
    record = verdict.record
    wrong = PACK[Model(cause, record).dealt(Observed(record))[CENTRE][0]]
    right = record.deal.pile(CENTRE)[0]
    if wrong == right or not record.suited:
        return ""
    return f"In this deal its centre then has {wrong} on top, where the right card is {right}."


def _what_it_explains(cause: Cause, verdict: Verdict) -> str:
    if flags := _flags(cause, verdict):
        return f"Taken that way, as {flags}, the record is right throughout."
    subject = "That explains" if len(cause) == 1 else "Together those explain"
    if verdict.diagnosis.of_answers_alone:
        return f"{subject} the answers, but not all the moves."
    if verdict.sample.is_whole:
        return f"{subject} the whole record."
    return f"{subject} what was compared, in {plural(len(verdict.sample.games), 'game')}."


def _other_causes(others: Sequence[Cause], verdict: Verdict) -> list[str]:
    flags = {other: _flags(other, verdict) for other in others[:_OTHERS_NAMED]}
    said = would_also_fit([other for other in flags if not flags[other]])
    if named := list(filter(None, flags.values())):
        said.append(f"It would also be right as {series(named, 'or')}.")
    return said


def would_also_fit(others: Sequence[Cause]) -> list[str]:
    """Give a sentence for each other cause that explains just as much."""
    return [f"It would look the same if instead {in_words(one)}." for one in others[:_OTHERS_NAMED]]


def in_words(cause: Cause) -> str:
    """Say what a program does, as in `it deals anticlockwise, and its count is one too low`."""
    clauses = [lower_first(gist(mistake)) for mistake in cause]
    return "; and ".join(clauses) if ", " in "".join(clauses) else ", and ".join(clauses)


def gist(mistake: Mistake) -> str:
    """Return what a program with a mistake does, without the advice and the full stop."""
    return mistake.says.partition(". ")[0].rstrip(".")


def these_explain(cause: Cause) -> str:
    return f"{_HOW_MANY[len(cause) - 1]} {'mistakes explain' if cause[1:] else 'mistake explains'}"


def how_much(diagnosis: Diagnosis) -> str:
    """Say how many mistakes were found, and how many games they explain."""
    cause = diagnosis.causes or diagnosis.likely
    if not cause:
        return ""
    explain = these_explain(cause)
    games = plural(diagnosis.games, "game")
    if diagnosis.of_answers_alone:
        how_many = "all" if diagnosis.causes else f"{diagnosis.explained:,} of"
        return f"{explain} the answers of {how_many} {games}, but not all the moves that it prints."
    if diagnosis.causes:
        return f"{explain} all {games}."
    if diagnosis.explained == diagnosis.games:
        return f"{explain} what it printed of all {games}, but not why it stopped there."
    return f"{explain} {diagnosis.explained:,} of {games}, but not the rest."


def stage_rows(diagnosis: Diagnosis) -> list[tuple[Stage, str, str]]:
    """Return each stage with a word for its state and its mistakes, unless nothing is known."""
    rows = []
    for stage, state in diagnosis.stages.items():
        cause = diagnosis.causes or diagnosis.likely
        said = " ".join(m.says for m in cause if m.stage is stage and m.setting != "state")
        if said or state is not State.UNKNOWN or stage is not Stage.CLAIM:
            if said and state is State.WRONG and not diagnosis.causes:
                said = f"This is likely a part of it: {lower_first(said)}"
            rows.append((stage, "likely" if said and state is not State.WRONG else state, said))
    return rows if any(word != State.UNKNOWN for _, word, _ in rows) else []


def _of_the_program(says: str) -> str:
    return re.sub(r"^Its ", "The program's ", re.sub(r"^It ", "The program ", says))


def _flags(cause: Cause, verdict: Verdict) -> str:
    """Return the flags that would make the whole text right, or nothing if none would."""
    flags = [_flag(mistake, verdict) for mistake in cause]
    covers_all = verdict.sample.is_whole and not verdict.diagnosis.of_answers_alone
    return " ".join(flags) if all(flags) and covers_all else ""


def _flag(mistake: Mistake, verdict: Verdict) -> str:
    if mistake.setting == "dealing" and mistake.value.order and verdict.order:
        return f"--order {mistake.value.order}"
    return f"--rules {mistake.value}" if mistake.setting == "rules" else ""
