"""What sets the games that a program gets wrong apart from those that it gets right."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

from clockreplay.game.cards import KING, PACK, RANK_NAMES, SUITS
from clockreplay.game.engine import Game

_CHANCE_OF_A_FALSE_PATTERN = 1e-5


class Trait(Enum):
    """Name something that can be true of a game."""

    WON = auto()
    LOST = auto()
    OPENS_WITH_RANKS = auto()
    OPENS_WITH_TWO_KINGS = auto()
    ENDS_ON_SUIT = auto()
    TURNS_EXACTLY = auto()
    TURNS_AT_MOST = auto()
    TURNS_AT_LEAST = auto()
    TURNS_RANK = auto()
    TURNS_CARD = auto()


_HOLDS: dict[Trait, Callable[[Any, Game], bool]] = {
    Trait.WON: lambda _, game: game.result.won,
    Trait.LOST: lambda _, game: not game.result.won,
    Trait.OPENS_WITH_RANKS: lambda ranks, game: game.moves[0].card.rank in ranks,
    Trait.OPENS_WITH_TWO_KINGS: lambda _, game: all(m.card.rank == KING for m in game.moves[:2]),
    Trait.ENDS_ON_SUIT: lambda suit, game: game.result.last.suit == suit,
    Trait.TURNS_EXACTLY: lambda count, game: game.result.turned == count,
    Trait.TURNS_AT_MOST: lambda count, game: game.result.turned <= count,
    Trait.TURNS_AT_LEAST: lambda count, game: game.result.turned >= count,
    Trait.TURNS_RANK: lambda ranks, game: any(move.card.rank in ranks for move in game.moves),
    Trait.TURNS_CARD: lambda card, game: any(move.card == card for move in game.moves),
}


class Shared(NamedTuple):
    """Hold a trait of every failing game, and the number of passing games that have it too."""

    trait: Trait
    value: Any
    passing: int


def shared_trait(failing: Sequence[Game], passing: Sequence[Game]) -> Shared | None:
    """Return the trait that best sets the failing games apart, unless chance could have done it."""
    if not failing or not passing:
        return None
    found = [
        Shared(trait, value, sum(map(holds, passing)))
        for trait, value in _traits(failing)
        for holds in [partial(_HOLDS[trait], value)]
        if all(map(holds, failing))
    ]
    best = min(found, key=lambda shared: shared.passing)
    share = (best.passing + len(failing)) / (len(failing) + len(passing))
    stands_out = not best.passing or share ** len(failing) < _CHANCE_OF_A_FALSE_PATTERN
    return best if stands_out and 2 * best.passing < len(passing) else None


def _traits(failing: Sequence[Game]) -> Iterator[tuple[Trait, Any]]:
    """Yield the traits to try, the plainest first, since the first of equals is the one named."""
    lengths = sorted(game.result.turned for game in failing)
    openings = sorted({game.moves[0].card.rank for game in failing})
    yield from ((Trait.WON, None), (Trait.LOST, None))
    if len(openings) <= min(3, (len(failing) + 1) // 2):
        yield Trait.OPENS_WITH_RANKS, openings
    yield Trait.OPENS_WITH_TWO_KINGS, None
    yield from ((Trait.ENDS_ON_SUIT, suit) for suit in SUITS)
    if len(failing) > 20:
        yield from ((Trait.TURNS_RANK, [rank]) for rank in range(1, len(RANK_NAMES)))
    yield from ((Trait.TURNS_EXACTLY, lengths[0]), (Trait.TURNS_AT_MOST, lengths[-1]))
    yield Trait.TURNS_AT_LEAST, lengths[0]
    yield from ((Trait.TURNS_CARD, card) for card in PACK if len(failing) > 20)
