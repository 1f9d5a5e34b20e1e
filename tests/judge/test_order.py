"""`--order`, for an assignment that lists its cards in another way than UVa's."""

import sys
from pathlib import Path

import pytest

import clockreplay as cr
from clockreplay.game.order import Order

# It counts on the length of the lines, and takes the expression for its piles as an argument.
SOLUTION = """
import sys
width, dealing = int(sys.argv[1]), sys.argv[2]
rows = [line.split() for line in sys.stdin][:-1]
assert {len(row) for row in rows} == {width}
cards = sum(rows, [])
for start in range(0, len(cards), 52):
    d = cards[start : start + 52]
    piles, pile, turned = [eval(dealing) for n in range(13)], 12, 0
    while piles[pile]:
        card = piles[pile].pop(0)
        pile, turned = "A23456789TJQK".index(card[0]), turned + 1
    print(f"{turned:02},{card}")
"""
TOP_FIRST = {
    "dealt": (52, "d[n::13][::-1]"),
    "dealt-under": (52, "d[n::13]"),
    "uva": (13, "d[::-1][n::13][::-1]"),
    "uva-under": (13, "d[::-1][n::13]"),
    "piles": (4, "d[4*n:4*n+4]"),
    "piles-up": (4, "d[4*n:4*n+4][::-1]"),
}


@pytest.fixture
def trial(cli):
    return lambda flags, *program: cli(
        f"test --count 20 {flags} --", sys.executable, "-S", "-c", SOLUTION, *program
    )


@pytest.mark.parametrize("order", Order)
def test_a_program_for_each_order_passes(trial, order):
    assert trial(f"--exact --order {order}", *TOP_FIRST[order]).code == 0


def test_a_wrong_deal_is_given_as_the_order_that_passes(trial):
    program = TOP_FIRST["piles-up"]
    assert trial("--order piles --format json", *program).json["causes"] == ["order-piles-up"]
    assert "It deals as --order piles-up does," in trial("--order piles", *program).out


def test_any_other_wrong_deal_is_just_that_stage(trial):
    fields = trial("--order dealt --format json", 52, "d[(n+1)%13::13][::-1]").json
    assert (fields["causes"], fields["likely"], fields["stages"]["deal"]) == ([], [], "wrong")


def test_the_saved_deck_is_listed_as_the_program_got_it(trial):
    flags = "--order piles --save bad.in --format json"
    piles = trial(flags, *TOP_FIRST["piles-up"]).json["example"]["piles"]
    assert Path("bad.in").read_text().splitlines() == [*map(" ".join, piles.values()), "#"]
    assert list(map(str, cr.load("bad.in").deal.pile(13))) == piles["13"]


def test_grade_takes_an_order(cli):
    Path("ann.py").write_text(SOLUTION.replace("sys.argv[1]), sys.argv[2]", "52), 'd[n::13]'"))
    assert (
        cli("grade ann.py --order dealt-under").code,
        cli("grade ann.py --order dealt").code,
    ) == (0, 1)


@pytest.mark.parametrize("flags", ["--order turned", "--order up", "--order dealt --own-shuffle"])
def test_an_order_that_lists_no_deck_of_ours_is_refused(cli, flags):
    cli(f"test {flags} -- ./nothing").refused("order")
