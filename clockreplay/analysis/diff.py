"""Where two deals, or two games, part."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from clockreplay.game.cards import Card, hide
from clockreplay.game.deal import PILES
from clockreplay.game.engine import Game, play
from clockreplay.game.moves import Move
from clockreplay.game.record import LoggedMove, Record


class CardDifference(NamedTuple):
    pile: int
    depth: int
    a: Card
    b: Card


class Side(NamedTuple):
    record: Record
    game: Game

    @property
    def moves(self) -> tuple[Move | LoggedMove, ...]:
        """Return the moves as they were recorded, or else as they were played."""
        return self.game.moves if self.record.moves is None else self.record.moves


@dataclass(frozen=True)
class Difference:
    a: Side
    b: Side
    cards: tuple[CardDifference, ...]
    first_move: int | None

    @property
    def same(self) -> bool:
        return not self.cards and not self.first_move and self.a.game.rules is self.b.game.rules


def diff(first: Record, second: Record) -> Difference:
    a, b = Side(first, play(first)), Side(second, play(second))
    cards = tuple(
        CardDifference(pile, depth, *pair)
        for pile in PILES
        for depth, pair in enumerate(zip(_seen(first, pile), _seen(second, pile), strict=True), 1)
        if str(pair[0]) != str(pair[1])  # by name, so that XX equals XX and nothing else
    )
    pairs = enumerate(zip_longest(a.moves, b.moves), 1)
    return Difference(a, b, cards, next((n for n, pair in pairs if not _agree(*pair)), None))


def _seen(record: Record, pile: int) -> list[Card]:
    return hide(record.deal.pile(pile), record.unseen)


def _agree(a: Move | LoggedMove | None, b: Move | LoggedMove | None) -> bool:
    """Tell whether both moves were made, and are alike in all that both state."""
    if a is None or b is None:
        return False
    facts = ((a.card, b.card), (a.kind, b.kind), (a.source, b.source), (a.target, b.target))
    return all(one == other or None in (one, other) for one, other in facts)
