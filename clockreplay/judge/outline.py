"""What an output shows of some decks without being cut into games.

A run of several decks may look wrong only because we cut it badly. But if the right answers are
nowhere in it, then no cutting could make it right.
"""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from clockreplay.game.engine import play
from clockreplay.game.opening import always_logged
from clockreplay.game.record import Record
from clockreplay.printouts.endings.stated import stated_by
from clockreplay.printouts.rows import Row

_NUMBERS_OF_A_HEADING = 4  # Deck 2, row 1 of 4, 13 cards:


class Outline(NamedTuple):
    """Hold what an output shows of some decks.

    `facts` has "count" if their right counts all stand somewhere in it, in order, and likewise
    "moves", "last" and "claim". `things_stated` counts its cards, numbers and endings, but not the
    numbers of a prompt or a heading.
    """

    facts: frozenset[str] = frozenset()
    things_stated: int = 0


def outline_of(rows: Iterable[Row], decks: Sequence[Record]) -> Outline:
    cards: list[object] = []
    numbers: list[object] = []
    claims: list[object] = []
    things_stated = 0
    for row in rows:
        said = stated_by(row)
        cards += row.cards
        numbers += row.without_ranks().values
        claims += [said.won] if said else []
        is_a_heading = len(row.values) <= _NUMBERS_OF_A_HEADING and not row.shape.startswith("#")
        if row.cards or said or not is_a_heading:
            things_stated += len(row.cards) + len(row.values) + bool(said)
    games = [play(Record(deck.deal, deck.rules)) for deck in decks]
    logs = ([move.card for move in game.moves] for game in games)
    holds = {
        "moves": _in_order(chain.from_iterable(map(always_logged, logs)), cards),
        "count": _in_order((game.result.turned for game in games), numbers),
        "last": _in_order((game.result.last for game in games), cards),
        "claim": _in_order((game.result.won for game in games), claims),
    }
    return Outline(frozenset(fact for fact in holds if holds[fact]), things_stated)


def _in_order(wanted: Iterable[object], found: Iterable[object]) -> bool:
    """Tell whether all that is wanted is found in that order, whatever stands between."""
    rest = iter(found)
    return all(one in rest for one in wanted)
