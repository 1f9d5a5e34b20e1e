"""Where the deals that `deal` writes come from.

Each source hands its deals to `put`, and tells whether it had as many as were asked for.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from clockreplay.cli import options, output
from clockreplay.game.dealer import MAX_SEED, parse_seed
from clockreplay.game.record import Record, seeded
from clockreplay.game.rules import Rules

if TYPE_CHECKING:
    from clockreplay.survey.filters import Filters

Put = Callable[[Record], None]
_TRIES_A_DEAL = 10_000


def from_file(put: Put, name: str, rules: str | None, order: str | None, swap: int | None) -> bool:
    from clockreplay.cli.inputs import all_deals

    for record in all_deals(name, rules, order, swap):
        put(record)
    return True


def from_seeds(put: Put, rules: Rules, seed: str | None, count: int) -> bool:
    start = _first_seed(seed)
    for one in range(start, min(start + count, MAX_SEED + 1)):
        put(seeded(one, rules))
    if (left := MAX_SEED + 1 - start) < count:
        output.note(f"wrote {left:,} of {count:,}; {MAX_SEED} is the last seed")
    return left >= count


def from_search(put: Put, filters: "Filters", seed: str | None, count: int, kept: bool) -> bool:
    from clockreplay.cli.matching import chosen_player, find

    start = options.random_seed() if seed is None else parse_seed(seed)
    is_first = True

    def put_found(seeds: Sequence[int]) -> None:
        nonlocal is_first
        if is_first and seed is None:
            output.note(f"drew seed {seeds[0]} at random, from those that match")
        elif is_first and seeds[0] != start:
            output.note(f"seed {seeds[0]} is the first from {start} that matches")
        is_first = False
        for found in seeds:
            put(seeded(found, filters.rules))

    return find(chosen_player(), filters, start, count, put_found, flag="--seed", kept=kept)


def from_opening(put: Put, text: str, filters: "Filters", seed: str | None, count: int) -> bool:
    from clockreplay.game.engine import play
    from clockreplay.game.solve import solve
    from clockreplay.survey.opening import deal_opening_with, parse_opening, possible_lengths

    opening = parse_opening(text)
    lengths, start = possible_lengths(opening, filters), _first_seed(seed)
    seeds, found = range(start, min(start + count * _TRIES_A_DEAL, MAX_SEED + 1)), 0
    for deal in (deal_opening_with(opening, lengths, one) for one in seeds):
        if filters.passes(solve(play(Record(deal, filters.rules)))):
            put(Record(deal, filters.rules))
            if (found := found + 1) == count:
                return True
    output.note(f"found {found:,} of {count:,} in {len(seeds):,} shuffles; try another --seed")
    return False


def _first_seed(seed: str | None) -> int:
    if seed is not None:
        return parse_seed(seed)
    drawn = options.random_seed()
    output.note(f"drew seed {drawn} at random")
    return drawn
