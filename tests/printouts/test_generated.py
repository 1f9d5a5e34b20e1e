"""A quick share of the two long property tests."""

import pytest

from tests.printouts import layouts, printouts


@pytest.mark.parametrize("seed", range(2))
def test_no_printout_gets_a_false_verdict(seed):
    outcomes, odd = printouts.trial(150, seed)
    assert [one for one in odd if one[0] == "false"] == []
    assert outcomes["cannot tell"] <= 3


def test_no_table_is_misread_in_silence():
    outcomes, odd = layouts.trial(400, 0)
    assert [one for one in odd if one[0] == "misread in silence"] == []
    assert outcomes["right"] >= 392
