"""Where two deals, or two games, part."""

from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import NamedTuple

from clockreplay.game.cards import Card, hide
from clockreplay.game.deal import PILES
from clockreplay.game.engine import Game, play
from clockreplay.game.faults import Problem, compare, gives_cards_alone
from clockreplay.game.moves import Kind, Move
from clockreplay.game.record import Face, LoggedMove, Record, rank_of
from clockreplay.game.transcript import Transcript


class CardDifference(NamedTuple):
    pile: int
    depth: int
    a: Card
    b: Card


class Side(NamedTuple):
    """Hold one of the two things compared: what its file said, and how its cards really play."""

    record: Record
    game: Game
    moves: tuple[Move | LoggedMove, ...]  # as they were recorded, or else as they were played
    problem: Problem | None  # the first place at which the record does not follow from the cards
    is_in_doubt: bool  # it is a printout that may have been misread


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
    a, b = _side(first), _side(second)
    cards = tuple(
        CardDifference(pile, depth, *pair)
        for pile in PILES
        for depth, pair in enumerate(zip(_seen(first, pile), _seen(second, pile), strict=True), 1)
        if str(pair[0]) != str(pair[1])  # by name, so that XX equals XX and nothing else
    )
    pairs = enumerate(zip_longest(a.moves, b.moves), 1)
    return Difference(a, b, cards, next((n for n, pair in pairs if not _agree(*pair)), None))


def _side(record: Record) -> Side:
    game = play(record)
    moves = game.moves if record.moves is None else _with_the_swap(record, game)
    is_recorded = record.moves is not None or record.result is not None
    is_in_doubt = Transcript.of(record).doubt is not None
    problem = compare(record).problem if is_recorded and not is_in_doubt else None
    return Side(record, game, moves, problem, is_in_doubt)


def _with_the_swap(record: Record, game: Game) -> tuple[LoggedMove, ...]:
    """Put back the king's swap, which a log of cards alone is allowed to leave out."""
    moves = record.moves or ()
    swap = next((move for move in game.moves if move.kind is Kind.SWAP), None)
    if swap is None or not gives_cards_alone(record):
        return moves
    whole = (*moves[: swap.n - 1], LoggedMove(swap.card, line=0), *moves[swap.n - 1 :])
    was_left_out = compare(replace(record, moves=whole)).checked > compare(record).checked
    return whole if was_left_out else moves


def _seen(record: Record, pile: int) -> list[Card]:
    return hide(record.deal.pile(pile), record.unseen)


def _agree(a: Move | LoggedMove | None, b: Move | LoggedMove | None) -> bool:
    """Tell whether both moves were made, and are alike in all that both state."""
    if a is None or b is None:
        return False
    facts = ((a.kind, b.kind), (a.source, b.source), (a.target, b.target))
    return _same_face(a.card, b.card) and all(x == y or None in (x, y) for x, y in facts)


def _same_face(a: Face, b: Face) -> bool:
    """Tell whether these may be one card. A rank alone equals any card of that rank."""
    return a == b if isinstance(a, Card) and isinstance(b, Card) else rank_of(a) == rank_of(b)
