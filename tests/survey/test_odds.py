from fractions import Fraction
from math import sqrt

import pytest

from clockreplay import Rules
from clockreplay.survey import odds
from clockreplay.survey.players import player
from clockreplay.survey.seeds import running_stats
from tests.helpers import needs_kernel


def test_the_exact_odds():
    assert {rules: odds.win_chance(rules) for rules in Rules} == {
        "classic": Fraction(1, 13),
        "waste": Fraction(1, 13),
        "waste-once": Fraction(2, 3) ** 13 / 13,
        "alternating": Fraction(1, 20_726_199),
        "watch": Fraction(418340488974691403951, 1119099404311054366200),
        "relaxed": Fraction(418340488974691403951, 1119099404311054366200),
    }
    assert odds.best_swap_chance() == Fraction(1296402446333, 3004641364725)


def test_the_law_of_cards_turned():
    law = odds.turned_law(Rules.CLASSIC)
    assert sum(law.values()) == 1
    assert sum(turned * chance for turned, chance in law.items()) == Fraction("42.4")


@needs_kernel
@pytest.mark.parametrize("rules", Rules)
def test_play_agrees_with_the_odds(rules):
    *_, stats = running_stats(player(), rules, 10**12, 300_000, jobs=1)
    expected = stats.games * stats.exact
    assert abs(stats.wins - expected) < 4.5 * sqrt(expected)


def test_the_wilson_interval():
    assert odds.wilson_interval(10, 100) == pytest.approx((0.05523, 0.17437), abs=1e-5)
    assert odds.wilson_interval(0, 100) == pytest.approx((0, 0.03699), abs=1e-5)
