"""Where new deals come from, for `deal` and `share`: seeds, a search, or an opening.

Each source hands its deals to `put`, and tells whether it had as many as were asked for.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import TYPE_CHECKING

from clockreplay.cli import options, output
from clockreplay.errors import InputError
from clockreplay.game.dealer import MAX_SEED, parse_seed
from clockreplay.game.record import Record, seeded
from clockreplay.game.rules import Rules, rules_or_classic

if TYPE_CHECKING:
    from clockreplay.survey.filters import Filters

Put = Callable[[Record], None]
_TRIES_A_DEAL = 10_000
_FILTERS = ("--winning", "--turned", "--loops", "--tricky", "--difficulty")
# Some options, what each of them does, and the others that this rules out.
_CANNOT_GO_TOGETHER = (
    (("--opening",), "makes a new deal", ("a DEAL", "--fix", "--exchange")),
    (_FILTERS, "searches for a deal", ("a DEAL", "--fix", "--exchange")),
    (("--seed", "--count"), "is for new deals", ("a DEAL",)),
)


@dataclass(frozen=True)
class NewDeals:
    """Hold the options that ask for new deals, as they were typed. Each has its flag's name."""

    seed: str | None
    count: int | None
    winning: bool
    turned: str | None
    loops: int | None
    tricky: bool
    difficulty: str | None
    opening: str | None = None

    @property
    def flags(self) -> list[str]:
        return options.given({f"--{name}": value for name, value in vars(self).items()})

    def refuse_beside(self, others: Mapping[str, object]) -> None:
        """Refuse any of these options that cannot go with a DEAL, --fix or --exchange."""
        given = [*self.flags, *options.given(others)]
        for names, does, ruled_out in _CANNOT_GO_TOGETHER:
            for name, other in product(names, ruled_out):
                if name in given and other in given:
                    problem = f"{name} {does}, so it cannot go with {other}"
                    raise InputError(problem, "Leave one out.")

    def make(self, put: Put, rules: str | None, kept: bool, puzzle_flag: str = "--tricky") -> bool:
        """Hand each deal to `put`. `kept` is whether those handed over outlast Ctrl-C."""
        count = self.count or 1
        if self.opening is None and not set(self.flags).intersection(_FILTERS):
            return _from_seeds(put, rules_or_classic(rules), self.seed, count)
        from clockreplay.survey.arguments import parse_filters

        filters = parse_filters(
            rules, self.winning, self.turned, self.loops, self.tricky, self.difficulty, puzzle_flag
        )
        if self.opening is not None:
            return _from_opening(put, self.opening, filters, self.seed, count)
        return _from_search(put, filters, self.seed, count, kept)


def _from_seeds(put: Put, rules: Rules, seed: str | None, count: int) -> bool:
    start = _first_seed(seed)
    for one in range(start, min(start + count, MAX_SEED + 1)):
        put(seeded(one, rules))
    if (left := MAX_SEED + 1 - start) < count:
        output.note(f"wrote {left:,} of {count:,}; {MAX_SEED} is the last seed")
    return left >= count


def _from_search(put: Put, filters: "Filters", seed: str | None, count: int, kept: bool) -> bool:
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


def _from_opening(put: Put, text: str, filters: "Filters", seed: str | None, count: int) -> bool:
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
