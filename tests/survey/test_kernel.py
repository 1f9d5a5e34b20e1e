"""The compiled kernel, held to the engine seed for seed, with each instruction set that we have.

KERNEL_UNDER_TEST names another build of it, such as one with sanitizers.
"""

import os
from functools import cache
from itertools import product
from pathlib import Path

import pytest

import clockreplay as cr
from clockreplay.game.dealer import GAMMA, MAX_SEED, MULTIPLIERS
from clockreplay.survey.compiled import INSTRUCTION_SETS, LIBRARY, Kernel
from clockreplay.survey.filters import Filters
from clockreplay.survey.impossible import why_impossible
from tests.helpers import needs_kernel

pytestmark = needs_kernel

# Alternating wins, a four-card loss, and waste-once wins.
RARE = [7832030, 30919336, 81563966, 85046, 7043, 7444]
RANGES = [
    range(1500),
    range(2**32 - 70, 2**32 + 70),
    range(2**63 - 99, 2**63 + 99),
    range(MAX_SEED - 299, MAX_SEED + 1),
    *(range(seed - 1, seed + 2) for seed in RARE),
]


@pytest.fixture(params=INSTRUCTION_SETS)
def kernel(request):
    kernel = Kernel(Path(os.environ.get("KERNEL_UNDER_TEST", LIBRARY)), request.param)
    if kernel.instructions != request.param:
        pytest.skip(f"this processor has no {request.param}")
    return kernel


@cache
def solved(seed, rules):
    return cr.solve(cr.Deal.from_seed(seed), rules)


def tally_of(rules, seeds):
    results = [solved(seed, rules).game.result for seed in seeds]
    turned = [result.turned for result in results]
    return sum(result.won for result in results), [turned.count(n) for n in range(53)]


@pytest.mark.parametrize("rules", cr.Rules)
def test_each_game_ends_as_the_engine_ends_it(kernel, rules):
    for seeds in RANGES:
        assert kernel.tally(rules, seeds) == tally_of(rules, seeds)
        for alone in (range(seed, seed + 1) for seed in seeds):
            assert kernel.tally(rules, alone) == tally_of(rules, alone), alone


def unmix(z):
    for shift, multiplier in ((31, MULTIPLIERS[1]), (27, MULTIPLIERS[0]), (30, 1)):
        z ^= z >> shift ^ z >> 2 * shift
        z = z * pow(multiplier, -1, 2**64) & MAX_SEED
    return z


def test_draws_on_the_very_edge_between_two_cards(kernel):
    """A short cut in the arithmetic would show only here, so such seeds are worked backwards."""
    for draw, card, nudge in product((0, 1, 11, 30), range(1, 22), (-1, 0)):
        high_half = -(-(card << 32) // (52 - draw)) + nudge
        seed = unmix(unmix(high_half << 32) - (draw + 1) * GAMMA & MAX_SEED)
        alone, classic = range(seed, seed + 1), cr.Rules.CLASSIC
        loops = len(solved(seed, classic).loops)
        assert list(kernel.matches(Filters(classic, loops=loops), alone)) == [seed]
        for rules in (classic, cr.Rules.ALTERNATING):
            assert kernel.tally(rules, alone) == tally_of(rules, alone)


@cache
def passing(filters, seeds):
    return [seed for seed in seeds if filters.passes(solved(seed, filters.rules))]


@pytest.mark.parametrize("rules", cr.Rules)
def test_each_filter_finds_what_the_engine_does_and_a_refusal_loses_nothing(kernel, rules):
    turned = (None, range(52, 53), range(51, 52), range(5, 31), range(45, 99), range(4))
    for wanted in product((False, True), turned, (None, 0, 1, 2, 3, 12), (False, True)):
        filters = Filters(rules, *wanted)
        for seeds in RANGES:
            found = (
                [] if why_impossible(filters, "--tricky") else list(kernel.matches(filters, seeds))
            )
            assert found == passing(filters, seeds), filters


@pytest.mark.parametrize("count", [1, 63, 64, 65, 127, 128, 129, 255, 256, 257, 1024, 1025])
def test_a_range_of_any_length_is_played_to_its_end(kernel, count):
    for filters in (Filters(cr.Rules.WASTE, turned=range(53)), Filters(cr.Rules.CLASSIC, True)):
        assert list(kernel.matches(filters, range(count))) == passing(filters, range(count))


def test_seeds_are_written_as_python_writes_them(kernel):
    seeds = [0, *(10**power + step for power in range(1, 20) for step in (-1, 0, 1)), MAX_SEED]
    for some in ([], [MAX_SEED], seeds, range(9_990, 30_010)):
        assert kernel.lines(some).decode() == "".join(f"{seed}\n" for seed in some)
