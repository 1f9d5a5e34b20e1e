"""The decks that a program is tested on: first the rare games, and then random ones."""

from collections.abc import Iterable, Iterator
from itertools import chain

from clockreplay.game.deal import Deal
from clockreplay.game.dealer import MAX_SEED
from clockreplay.game.order import Order
from clockreplay.game.rules import Rules
from clockreplay.game.transcript import Transcript

# Only one deck in 13 is a win, so a program can mishandle every win and pass a few hand tests.
_SEEDS_BY_TRAIT = {
    "a win on each king": (149, 10, 167, 7),
    "the shortest loss": (85046,),
    "a count below ten, and ten itself": (8824, 3453, 2655),
    "a miss by one card": (18,),
    "each opening rank": (13, 16, 2, 20, 4, 8, 11, 5, 14, 3, 28, 12, 0),
    "the one last king that those lack": (1,),
    "two opening kings": (544,),
}
EDGE_SEEDS = tuple(seed for seeds in _SEEDS_BY_TRAIT.values() for seed in seeds)
EDGES = len(EDGE_SEEDS)
DECKS, DECKS_ONE_BY_ONE = 1000, 200  # random ones, unless a count is given
SAMPLE_SEEDS = (42, 10, 8824)  # a usual loss, a win, and a count below ten


def decks(seed: int, count: int, rules: Rules, order: Order) -> Iterator[Transcript]:
    """Return the edges, and then so many random decks from this seed on."""
    seeds = chain(EDGE_SEEDS, range(seed, min(seed + count, MAX_SEED + 1)))
    return decks_of(seeds, rules, order)


def decks_of(seeds: Iterable[int], rules: Rules, order: Order) -> Iterator[Transcript]:
    return (Transcript(Deal.from_seed(seed), rules, seed, order=order) for seed in seeds)
