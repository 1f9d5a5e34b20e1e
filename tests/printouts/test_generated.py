"""A quick share of the long property tests."""

import random

import pytest

from tests.helpers import game, slow_cases
from tests.printouts import layouts, printouts
from tests.printouts.printouts import verdict_on


@pytest.mark.parametrize(("count", "seed"), [(25, 2), *slow_cases((120, 0), (120, 1))])
def test_no_printout_gets_a_false_verdict(count, seed):
    outcomes, odd = printouts.trial(count, seed)
    assert [one for one in odd if one[0] == "false"] == []
    assert outcomes["cannot tell"] <= count // 60


def said_of_its_game(verdict):
    """Return a verdict without the numbers that tell where its game stands in the text."""
    fault = verdict.problem and (verdict.problem.kind, verdict.problem.n)
    return verdict.game, verdict.checked, fault, verdict.compared


@pytest.mark.parametrize("seed", [3, 4, 5, 6, *slow_cases(0, 1, 2, *range(7, 24))])
def test_a_game_has_the_same_verdict_alone_and_at_any_place(seed):
    rng = random.Random(seed)
    style, is_wrong = printouts.Style(rng), seed % 3 > 0
    game = printouts.one_game(style, rng, is_wrong)[0]
    alone = said_of_its_game(printouts.verdict_on(game))
    most = 2 if style.boards in ("open", "hidden") else 80 if seed < 3 else 8
    others = [printouts.one_game(style, rng, False)[0] for _ in range(most)]
    for place in (rng.randrange(most), most) if is_wrong else (most,):
        verdict = printouts.verdict_on("".join([*others[:place], game, *others[place:]]))
        assert (said_of_its_game(verdict), verdict.games) == (alone, place + 1)


@pytest.mark.parametrize("count", [50, *slow_cases(400)])
def test_no_table_is_misread_in_silence(count):
    outcomes, odd = layouts.trial(count, 0)
    assert [one for one in odd if one[0] == "misread in silence"] == []
    assert outcomes["right"] >= 0.98 * count


def test_a_log_of_51_ranks_that_a_stray_number_completes_still_ends_its_game():
    def printout(played):
        deal = [" ".join(str(card.rank) for card in pile) for pile in played.deal.piles]
        return [f"{n}: {ranks}" for n, ranks in enumerate(deal, 1)] + [
            f"Turned {move.card.rank}" for move in played.moves
        ]

    nearly_won = game(18)
    [left] = [card for pile in nearly_won.position(51).down for card in pile]
    text = "\n".join([*printout(nearly_won), f"Elapsed: {left.rank} s", *printout(game(42))])
    verdict = verdict_on(text)
    assert (verdict.valid, verdict.games) == (True, 2)
