"""A quick share of the long property tests."""

import random

import pytest

import clockreplay as cr
from tests.printouts import layouts, printouts


@pytest.mark.parametrize("seed", range(2))
def test_no_printout_gets_a_false_verdict(seed):
    outcomes, odd = printouts.trial(120, seed)
    assert [one for one in odd if one[0] == "false"] == []
    assert outcomes["cannot tell"] <= 2


def last_verdict(text):
    """What is said of a text's last game, without the numbers that tell where it stands."""
    try:
        verdict = printouts.verdict_on(text)
    except cr.InputError:
        return "withheld"
    fault = verdict.problem and (verdict.problem.kind, verdict.problem.n)
    return verdict.game, verdict.checked, fault, verdict.compared


@pytest.mark.parametrize("seed", range(24))
def test_a_game_has_the_same_verdict_alone_and_at_any_place(seed):
    rng = random.Random(seed)
    style, is_wrong = printouts.Style(rng), seed % 3 > 0
    game = printouts.one_game(style, rng, is_wrong)[0]
    most = 2 if style.boards in ("open", "hidden") else 80 if seed < 3 else 8
    others = [printouts.one_game(style, rng, False)[0] for _ in range(most)]
    for place in (rng.randrange(most), most) if is_wrong else (most,):
        text = "".join([*others[:place], game, *others[place:]])
        assert last_verdict(text) == last_verdict(game) != "withheld"
        assert printouts.verdict_on(text).games == place + 1


def test_no_table_is_misread_in_silence():
    outcomes, odd = layouts.trial(400, 0)
    assert [one for one in odd if one[0] == "misread in silence"] == []
    assert outcomes["right"] >= 392
