"""A game that was played with real cards, and typed in the order in which they were turned."""

from collections import Counter
from collections.abc import Sequence

from clockreplay.errors import InputError
from clockreplay.formats.lines import Warn
from clockreplay.formats.notation.assemble import NO_SUITS
from clockreplay.formats.notation.spelling import unreadable
from clockreplay.formats.notation.unseen import missing_cards, unseen_among
from clockreplay.game.cards import KING, SUITS, Card
from clockreplay.game.deal import CENTRE, PILES, Deal
from clockreplay.game.transcript import Transcript
from clockreplay.printouts.rows import Row

_AS_TURNED = "List each card once, in the order turned, and stop at the fourth king."


def from_turned(rows: Sequence[Row], warn: Warn) -> Transcript:
    """Put each card in the pile of the one before it. All the others are unseen."""
    piles: dict[int, list[Card]] = {pile: [] for pile in PILES}
    pile, seen, suited = CENTRE, list[Card](), True
    ranks = Counter[int]()
    for row in (row for row in rows if not row.comment):
        if row.misspelt:
            raise unreadable(row.misspelt).at(line=row.line)
        for face in row.cards:
            card = face if isinstance(face, Card) else Card(face, SUITS[ranks[face] % 4])
            suited &= card is face
            if card in seen:
                problem = f"{face} is turned again as card {len(seen) + 1}"
                raise InputError(
                    f"{problem}, after card {seen.index(card) + 1}", _AS_TURNED, line=row.line
                )
            if ranks[KING] == 4:
                problem = f"{face} comes after the fourth king, which ends the game"
                raise InputError(problem, _AS_TURNED, line=row.line)
            piles[pile].append(card)
            seen.append(card)
            ranks[card.rank] += 1
            pile = card.rank
    if not seen:
        raise InputError("found no cards", _AS_TURNED)
    if not suited:
        warn(NO_SUITS)
    if ranks[KING] < 4:
        warn("the cards stop before the fourth king, so this game cannot be played to its end")
    spare = iter(missing := missing_cards(seen))
    deal = Deal([*cards, *(next(spare) for _ in range(4 - len(cards)))] for cards in piles.values())
    return Transcript(deal, suited=suited, unseen=unseen_among(missing))
