"""The mistakes that would explain a wrong record, in words for the program's author."""

from clockreplay.game.deal import CENTRE
from clockreplay.game.moves import WASTE
from clockreplay.game.record import LoggedMove
from clockreplay.phrases import plural, series
from clockreplay.replay.causes.diagnosis import Diagnosis
from clockreplay.replay.causes.mistakes import Cause, Stage
from clockreplay.replay.causes.model import Model
from clockreplay.replay.causes.stages import State
from clockreplay.replay.verdict import Verdict

_HOW_MANY = ("One mistake", "Two mistakes", "Three mistakes", "Four mistakes", "Five mistakes")


def hint(verdict: Verdict) -> str | None:
    """Explain the first of the causes under which the whole log would be right."""
    if verdict.wins_unanswered:
        return (
            "The program gives no answer for a win. Its answers for all the lost decks are right. "
            "A won game has an answer too: 52 cards, and the last king."
        )
    if not verdict.hints:
        found = verdict.problem.found if verdict.problem else None
        is_wasted = isinstance(found, LoggedMove) and found.target == WASTE
        if is_wasted and not verdict.game.rules.row.colours:
            return "The program has a waste. If it is meant to, check it with --rules waste."
        return None
    cause, *others = verdict.hints
    sentences = [_of_the_program(mistake.says) for mistake in cause]
    misread = Model(cause, verdict.record).misread(verdict.record)
    wrong, right = (deal.pile(CENTRE)[0] for deal in (misread.deal, verdict.game.deal))
    if wrong != right:
        sentences += [f"So its centre has {wrong} on top, where the right card is {right}."]
    flags = _flags(cause, verdict)
    sentences += [f"Taken that way{flags and f', as {flags}'}, the record is right throughout."]
    if also := [_flags(other, verdict) or names(other) for other in others[:3]]:
        sentences += [f"It would also fit {series(also, 'or')}."]
    if verdict.is_lone:
        sentences += ["One answer can agree by chance: try more decks to be sure."]
    return " ".join(sentences)


def names(cause: Cause) -> str:
    return " and ".join(mistake.id for mistake in cause)


def how_much(diagnosis: Diagnosis) -> str:
    """Say how many mistakes were found, and how many answers they explain."""
    cause = diagnosis.causes or diagnosis.likely
    if not cause:
        return ""
    explain = f"{_HOW_MANY[len(cause) - 1]} explain{'s' * (len(cause) == 1)}"
    if diagnosis.causes:
        return f"{explain} all {plural(diagnosis.games, 'answer')}."
    answers = plural(diagnosis.games, "answer")
    return f"{explain} {diagnosis.explained:,} of {answers}, so there is more to find."


def stage_rows(diagnosis: Diagnosis) -> list[tuple[Stage, str, str]]:
    """Return each stage with a word for its state and its mistakes, unless nothing is known."""
    rows = []
    for stage, state in diagnosis.stages.items():
        cause = diagnosis.causes or diagnosis.likely
        said = " ".join(m.says for m in cause if m.stage is stage and m.setting != "state")
        if said or state is not State.UNKNOWN or stage is not Stage.CLAIM:
            rows.append((stage, "likely" if said and state is not State.WRONG else state, said))
    return rows if any(word != State.UNKNOWN for _, word, _ in rows) else []


def _of_the_program(says: str) -> str:
    subject = "The program's count" if says.startswith("It is") else "The program"
    return subject + says[2:] if says.startswith("It ") else says


def _flags(cause: Cause, verdict: Verdict) -> str:
    """Return the flags that would make `replay` take the deal as the program does."""
    settings = {mistake.setting: mistake.value for mistake in cause}
    order = settings["dealing"].order if "dealing" in settings and verdict.order else None
    given = {"--order": order, "--rules": settings.get("rules")}
    return " ".join(f"{flag} {value}" for flag, value in given.items() if value)
