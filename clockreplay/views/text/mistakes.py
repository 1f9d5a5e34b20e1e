"""The hint: the mistake that would explain a wrong record, in words for the program's author."""

from clockreplay.analysis.causes.mistakes import Cause
from clockreplay.analysis.check import Verdict
from clockreplay.game.deal import CENTRE
from clockreplay.game.moves import WASTE
from clockreplay.game.record import LoggedMove
from clockreplay.phrases import series


def hint(verdict: Verdict) -> str | None:
    """Explain the first of the causes under which the whole log would be right."""
    if verdict.wins_unanswered:
        return (
            "The program gives no answer for a win. Its answers for all the lost decks are right. "
            "A won game has an answer too: 52 cards, and the last king."
        )
    found = verdict.problem.found if verdict.problem else None
    is_wasted = isinstance(found, LoggedMove) and found.target == WASTE
    if not verdict.causes and is_wasted and not verdict.game.rules.row.colours:
        return "The program has a waste. If it is meant to, check it with --rules waste."
    if not verdict.causes:
        return None
    cause, *others = verdict.causes
    sentences = [f"The program{mistake.says.removeprefix('it')}" for mistake in cause]
    if verdict.misread and verdict.misread.deal != verdict.game.deal:
        wrong, right = (game.deal.pile(CENTRE)[0] for game in (verdict.misread, verdict.game))
        if wrong != right:
            sentences += [f"So its centre has {wrong} on top, where the right card is {right}."]
    flags = _flags(cause)
    sentences += [
        f"Taken that way{f', as {flags}' if flags else ''}, the record is right throughout."
    ]
    if also := [_flags(other) or " and ".join(m.id for m in other) for other in others[:3]]:
        sentences += [f"It would also fit {series(also, 'or')}."]
    if verdict.is_lone:
        sentences += ["One answer can agree by chance: try more decks to be sure."]
    return " ".join(sentences)


def _flags(cause: Cause) -> str:
    """Return the flags that would make `replay` take the deal as the program does."""
    given = (
        (flag, value) for m in cause for flag, value in (("--order", m.order), ("--rules", m.rules))
    )
    return " ".join(f"{flag} {value}" for flag, value in given if value)
