"""What sets the games that a program gets wrong apart from those that it gets right."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from clockreplay.game.cards import KING, PACK, RANK_NAMES, SUIT_NAMES, Card
from clockreplay.game.engine import Game
from clockreplay.phrases import series

_CHANCE_OF_A_FALSE_PATTERN = 1e-5
_MOST_OPENING_RANKS = 3
_FEWEST_PASSING = 10  # a few short games lack almost any trait
_FAILURES_TO_BLAME_A_CARD = 20  # most games turn most cards, so a few share one by chance


class Trait(NamedTuple):
    """Hold something that can be true of a game, with its words for one game and for many."""

    of_one: str
    of_many: str
    holds: Callable[[Game], bool]


class Pattern(NamedTuple):
    """Hold a trait of every failing game, and the number of passing games that have it too."""

    trait: Trait
    passing: int


def find_pattern(failing: Sequence[Game], passing: Sequence[Game]) -> Pattern | None:
    """Return the trait that best sets the failing games apart, unless chance could have done it."""
    if not failing or len(passing) < _FEWEST_PASSING:
        return None
    found = [
        Pattern(trait, sum(map(trait.holds, passing)))
        for trait in _traits(failing)
        if all(map(trait.holds, failing))
    ]
    best = min(found, key=lambda pattern: pattern.passing)
    share = (best.passing + len(failing)) / (len(failing) + len(passing))
    stands_out = not best.passing or share ** len(failing) < _CHANCE_OF_A_FALSE_PATTERN
    return best if stands_out and best.passing < len(passing) / 2 else None


def _traits(failing: Sequence[Game]) -> Iterator[Trait]:
    """Yield the traits to try, the plainest first, since the first of equals is the one named."""
    lengths = [game.result.turned for game in failing]
    shortest, longest = min(lengths), max(lengths)
    openings = sorted({game.moves[0].card.rank for game in failing})
    may_blame_a_card = len(failing) > _FAILURES_TO_BLAME_A_CARD
    yield Trait("is a win", "are wins", lambda game: game.result.won)
    yield Trait("is a loss", "are losses", lambda game: not game.result.won)
    if len(openings) <= min(_MOST_OPENING_RANKS, (len(failing) + 1) // 2):
        ranks = series(map(_a_rank, openings), "or")
        yield _does("open", f"with {ranks}", lambda game: game.moves[0].card.rank in openings)
    yield _does("open", "with two kings", _opens_with_two_kings)
    yield from map(_ends_on, SUIT_NAMES)
    if may_blame_a_card:
        yield from map(_turns_rank, range(1, KING))
    yield _does("turn", f"exactly {shortest} cards", lambda game: game.result.turned == shortest)
    yield _does("turn", f"{longest} cards or fewer", lambda game: game.result.turned <= longest)
    yield _does("turn", f"{shortest} cards or more", lambda game: game.result.turned >= shortest)
    if may_blame_a_card:
        yield from map(_turns_card, PACK)


def _does(verb: str, what: str, holds: Callable[[Game], bool]) -> Trait:
    return Trait(f"{verb}s {what}", f"{verb} {what}", holds)


def _opens_with_two_kings(game: Game) -> bool:
    return all(move.card.rank == KING for move in game.moves[:2])


def _ends_on(suit: str) -> Trait:
    king = f"on the king of {SUIT_NAMES[suit]}"
    return _does("end", king, lambda game: game.result.last.suit == suit)


def _turns_rank(rank: int) -> Trait:
    return _does("turn", _a_rank(rank), lambda game: any(m.card.rank == rank for m in game.moves))


def _turns_card(card: Card) -> Trait:
    return _does("turn", str(card), lambda game: any(move.card == card for move in game.moves))


def _a_rank(rank: int) -> str:
    name = RANK_NAMES[rank - 1]
    return f"an {name}" if name in ("ace", "eight") else f"a {name}"
