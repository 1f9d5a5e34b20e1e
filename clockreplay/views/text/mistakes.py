"""The hint: the mistake that would explain a wrong record, in words for the program's author."""

from clockreplay.analysis.check import Verdict
from clockreplay.analysis.mistakes import Misreading
from clockreplay.game.deal import CENTRE
from clockreplay.game.record import Record
from clockreplay.phrases import series

_FROM_ZERO = (
    "The program numbers its piles from 0 to 12. Add 1 to each, so that the centre is 13, "
    "and the record is right throughout."
)


def hint(verdict: Verdict, record: Record) -> str | None:
    """Explain the first of the misreadings under which the whole log would be right."""
    if verdict.wins_unanswered:
        return (
            "The program gives no answer for a win. Its answers for all the lost decks are right. "
            "A won game has an answer too: 52 cards, and the last king."
        )
    if not verdict.causes or not verdict.misread:
        return None
    slip, *others = verdict.causes
    if slip.from_zero:
        return _FROM_ZERO
    first_cards = (
        f"So it starts by turning {verdict.misread.deal.pile(CENTRE)[0]} from the centre, "
        f"where the right card is {verdict.game.deal.pile(CENTRE)[0]}."
    )
    sentences = []
    if slip.order and record.order:
        sentences += [
            f"The program reads the deck as --order {slip.order}: {slip.order.meaning}.",
            f"It was checked as --order {record.order}: {record.order.meaning}.",
            first_cards,
        ]
    elif slip.upside_down:
        sentences += [
            "The program reads each pile bottom card first, but piles are listed top card first.",
            first_cards,
        ]
    if slip.rules:
        sentences += [f"The program plays by --rules {slip.rules}: {slip.rules.row.help}."]
    sentences += ["Taken that way, the record is right throughout."]
    if also := [flags for other in others if (flags := _flags(other))]:
        sentences += [f"It would also be right with {series(also, 'or')}."]
    if verdict.answers == 1:
        sentences += ["One answer can agree by chance: try more decks to be sure."]
    return " ".join(sentences)


def _flags(slip: Misreading) -> str:
    given = {"--order": slip.order, "--rules": slip.rules}
    return " ".join(f"{flag} {value}" for flag, value in given.items() if value)
