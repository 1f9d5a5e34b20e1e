"""Where the cards lie, and the one step that moves them."""

from dataclasses import dataclass

from clockreplay.game.cards import KING, Card, hide
from clockreplay.game.deal import CENTRE, PILES, Deal, Piles
from clockreplay.game.moves import TURNS, WASTE, Kind, Move
from clockreplay.game.notebook import DrawsItself


@dataclass(frozen=True)
class Position(DrawsItself):
    """Say where every card lies after `n` moves, of which `last` is the latest (None at first).

    `down` and `up` hold the face-down and face-up cards of piles 1 to 13, at indexes 0 to 12.
    `hand` is what is left of a `waste` that was picked up to be dealt again. Face-up cards are
    listed as they were placed, and all the others top card first. A face-down card that nobody
    saw prints as "XX".
    """

    n: int
    last: Move | None
    down: Piles
    up: Piles
    waste: tuple[Card, ...]
    hand: tuple[Card, ...]
    unseen: frozenset[Card] = frozenset()  # face-down cards whose places are only stand-ins

    @property
    def face_down(self) -> int:
        """Count the cards that are still face down."""
        return sum(map(len, self.down))

    @property
    def open_piles(self) -> tuple[int, ...]:
        """Return the piles that still hold a face-down card."""
        return tuple(number for number in PILES if self.down[number - 1])

    @property
    def kings(self) -> int:
        """Count the kings that are face up."""
        return 4 - sum(card.rank == KING for pile in self.down for card in pile)

    def piles_of_cards(self) -> dict[Card, int]:
        """Return the pile of each card, face up or down, but for the waste and unseen cards."""
        rows = zip(PILES, self.down, self.up, strict=True)
        return {
            card: pile
            for pile, down, up in rows
            for card in (*down, *up)
            if card not in self.unseen
        }


class CardTable:
    """Move the cards of a game. Piles are indexed by their number, top card first if face down."""

    def __init__(self, deal: Deal, unseen: frozenset[Card] = frozenset()) -> None:
        self.unseen = unseen
        piles = (hide(pile, unseen) for pile in deal.piles) if unseen else map(list, deal.piles)
        self.down: list[list[Card]] = [[], *piles]
        self.up: list[list[Card]] = [[] for _ in self.down]
        self.waste: list[Card] = []
        self.hand: list[Card] = []
        self.moves: list[Move] = []

    def fits(self, card: Card) -> bool:
        placed = self.up[card.rank]
        return not placed or placed[-1].red != card.red

    def apply(self, move: Move) -> None:
        _, kind, card, source, target = move
        self.moves.append(move)
        if source == WASTE:
            if not self.hand:
                self.hand, self.waste = self.waste, []
            del self.hand[0]
        elif kind in TURNS:
            del self.down[source][0]
        elif kind is Kind.TAKE:
            self.down[source].pop()
        elif target != WASTE:
            self.down[target].append(self.up[CENTRE].pop())
            return
        if target == WASTE:
            self.waste.insert(0, card)
        else:
            self.up[target].append(card)

    def position(self) -> Position:
        return Position(
            n=len(self.moves),
            last=self.moves[-1] if self.moves else None,
            down=tuple(map(tuple, self.down[1:])),
            up=tuple(map(tuple, self.up[1:])),
            waste=tuple(self.waste),
            hand=tuple(self.hand),
            unseen=self.unseen,
        )
