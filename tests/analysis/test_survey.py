"""The NumPy player, held to the engine."""

from functools import cache
from itertools import product

import numpy as np
import pytest

import clockreplay as cr
from clockreplay.analysis.survey.batch.games import play_many
from clockreplay.analysis.survey.batch.shuffle import Shuffles
from clockreplay.analysis.survey.filters import Filters
from clockreplay.analysis.survey.seeds import running_stats, search
from clockreplay.game.cards import PACK
from clockreplay.game.dealer import GAMMA, MAX_SEED, MULTIPLIERS, shuffle
from tests.helpers import rows

# Rare games: alternating wins, a four-card loss, and waste-once wins.
RARE = [7832030, 30919336, 81563966, 85046, 7043, 7444]
SEEDS = [*range(2500), *RARE, *range(2**63 - 99, 2**63 + 99), *range(MAX_SEED - 299, MAX_SEED + 1)]


@cache
def solved(seed, rules):
    return cr.solve(cr.Deal.from_seed(seed), rules)


def found(filters, start, count, limit, jobs=1):
    return [seed for finds in search(filters, start, count, limit, jobs) for seed in finds.seeds]


@pytest.mark.parametrize("rules", cr.Rules)
def test_games_equal_the_engine_seed_for_seed(rules):
    won, turned = play_many(np.array(SEEDS, np.uint64), rules)
    results = [solved(seed, rules).game.result for seed in SEEDS]
    assert won.tolist() == [result.won for result in results]
    assert turned.tolist() == [result.turned for result in results]


def unmix(z):
    for shift, multiplier in ((31, MULTIPLIERS[1]), (27, MULTIPLIERS[0]), (30, 1)):
        z ^= z >> shift ^ z >> 2 * shift
        z = z * pow(multiplier, -1, 2**64) & MAX_SEED
    return z


def test_draws_on_the_very_edge_between_two_cards():
    """The fast draw is unsure here. Such seeds are too rare to meet, so they are worked back."""
    for draw, card, nudge in product((0, 1, 11), range(1, 41), (-1, 0)):
        high_half = -(-(card << 32) // (52 - draw)) + nudge
        seed = unmix(unmix(high_half << 32) - (draw + 1) * GAMMA & MAX_SEED)
        cards = Shuffles(np.array([seed], np.uint64)).cards(12)[:, 0]
        assert [PACK[place] for place in cards] == shuffle(seed)[:12]


def passes(solution, winning, turned, loops, tricky):
    result = solution.game.result
    is_tricky = solution.winnable and not result.won
    return (
        (result.won or not winning)
        and (turned is None or result.turned in turned)
        and loops in (None, len(solution.loops))
        and (is_tricky or not tricky)
    )


@pytest.mark.parametrize("rules", cr.Rules)
def test_every_filter_finds_what_the_engine_does_and_a_refusal_loses_nothing(rules):
    ranges = (None, range(52, 53), range(51, 52), range(5, 31), range(45, 99), range(4))
    for wanted in product((False, True), ranges, (None, 0, 1, 2, 3), (False, True)):
        expected = [seed for seed in range(1500) if passes(solved(seed, rules), *wanted)]
        filters = Filters(rules, *wanted)
        assert expected == ([] if filters.clash() else found(filters, 0, 1500, 1500))


@pytest.mark.parametrize("row", rows("vectors/counts.jsonl"), ids=lambda row: row["rules"])
def test_counts_match_the_vectors(row):
    rules = cr.Rules(row["rules"])
    *_, stats = running_stats(rules, row["start"], row["games"])
    assert stats.wins == row["wins"]
    assert {str(turned): games for turned, games in stats.turned.items()} == row["turned"]
    first_wins = row["first_wins"]
    assert found(Filters(rules, winning=True), 0, len(first_wins), 10**9, None) == first_wins


def test_the_number_of_jobs_changes_nothing():
    filters = Filters(cr.Rules.CLASSIC, loops=6)
    assert found(filters, 5, 10**6, 4_000_000, jobs=2) == found(filters, 5, 10**6, 4_000_000)
    one, two = (list(running_stats(cr.Rules.CLASSIC, 5, 900_000, jobs)) for jobs in (1, 2))
    assert one == two


def test_a_search_stops_at_the_last_seed():
    last = range(MAX_SEED - 299, MAX_SEED + 1)
    wins = [seed for seed in last if solved(seed, cr.Rules.CLASSIC).winnable]
    assert found(Filters(cr.Rules.CLASSIC, winning=True), last.start, 999, 10**9) == wins


@pytest.mark.parametrize(
    ("rules", "fewest"), [("classic", 4), ("alternating", 2), ("watch", 5), ("relaxed", 5)]
)
def test_the_fewest_cards_that_a_game_can_turn(rules, fewest):
    too_few, enough = (
        Filters(cr.Rules(rules), turned=range(n, n + 1)) for n in (fewest - 1, fewest)
    )
    assert (too_few.clash().low, enough.clash()) == (fewest, None)
