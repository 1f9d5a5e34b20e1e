"""Deals in which some cards were never seen: `XX` in a pile, or a game typed as it was played."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from clockreplay.analysis.evidence import Evidence
from clockreplay.errors import InputError
from clockreplay.formats.lines import Remark
from clockreplay.formats.notation.assemble import NO_SUITS
from clockreplay.formats.notation.spelling import unreadable
from clockreplay.game.cards import KING, PACK, SUITS, UNSEEN, Card
from clockreplay.game.deal import CENTRE, PILES, Deal
from clockreplay.game.record import Face, Record
from clockreplay.printouts.mentions import Row

MARK = re.compile(rf"(?i)\b{UNSEEN}\b")
_AS_TURNED = "List each card once, in the order turned, and stop at the fourth king."


def stand_ins(seen: Iterable[Face]) -> tuple[Callable[[str], str], frozenset[Card]]:
    """A function that writes the missing cards in place of `XX`, and which of them are unseen."""
    missing = _missing(seen)
    spare = iter(missing)
    return lambda text: MARK.sub(lambda _: str(next(spare, PACK[0])), text), _unseen(missing)


def _missing(seen: Iterable[Face]) -> list[Card]:
    known = set(seen)
    return [card for card in PACK if card not in known]


def _unseen(missing: list[Card]) -> frozenset[Card]:
    """If only one card is missing, there is no doubt where it lies."""
    return frozenset(missing if len(missing) > 1 else ())


def from_turned(rows: Sequence[Row], remark: Remark) -> Record:
    """Each card came from the pile of the one before, and that is all that is known."""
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
        remark(NO_SUITS)
    if ranks[KING] < 4:
        remark("the cards stop before the fourth king, so this game cannot be played to its end")
    spare = iter(missing := _missing(seen))
    deal = Deal([*cards, *(next(spare) for _ in range(4 - len(cards)))] for cards in piles.values())
    return Record(deal, suited=suited, unseen=_unseen(missing), evidence=Evidence(as_turned=True))
