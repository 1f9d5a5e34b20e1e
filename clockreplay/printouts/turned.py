"""A game that was played with real cards, and typed in the order in which they were turned."""

from collections.abc import Sequence

from clockreplay.errors import InputError
from clockreplay.formats.lines import Warn
from clockreplay.formats.notation.assemble import NO_SUITS
from clockreplay.formats.notation.spelling import unreadable
from clockreplay.formats.notation.unseen import missing_cards, unseen_among
from clockreplay.game.cards import KING, SUITS, Card
from clockreplay.game.deal import deal_turning
from clockreplay.game.record import Face
from clockreplay.game.transcript import Transcript
from clockreplay.printouts.rows import Row

_AS_TURNED = "List each card once, in the order turned, and stop at the fourth king."


def from_turned(rows: Sequence[Row], warn: Warn) -> Transcript:
    """Return the deal in which these cards come up in this order. All the others are unseen."""
    turned: list[Card] = []
    suited = True
    for row in rows:
        if row.comment:
            continue
        if row.misspelt:
            raise unreadable(row.misspelt).at(line=row.line)
        for face in row.cards:
            turned.append(_next_card(face, turned, row.line))
            suited &= isinstance(face, Card)
    if not turned:
        raise InputError("found no cards", _AS_TURNED)
    if not suited:
        warn(NO_SUITS)
    if _count_of(KING, turned) < 4:
        warn("the cards stop before the fourth king, so this game cannot be played to its end")
    missing = missing_cards(turned)
    return Transcript(deal_turning(turned, missing), suited=suited, unseen=unseen_among(missing))


def _next_card(face: Face, turned: list[Card], line: int) -> Card:
    """Return the card, with the next free suit if it has none, unless no game could turn it now."""
    card = face if isinstance(face, Card) else Card(face, SUITS[_count_of(face, turned) % 4])
    if card in turned:
        problem = f"{face} is turned again as card {len(turned) + 1}"
        raise InputError(f"{problem}, after card {turned.index(card) + 1}", _AS_TURNED, line=line)
    if _count_of(KING, turned) == 4:
        problem = f"{face} comes after the fourth king, which ends the game"
        raise InputError(problem, _AS_TURNED, line=line)
    return card


def _count_of(rank: int, cards: list[Card]) -> int:
    return sum(card.rank == rank for card in cards)
