"""The example is the least game that shows the fault, and it is still that same fault."""

import sys
from pathlib import Path

import pytest

from tests.judge import mutants
from tests.judge.works import right_and_then

SIXES = ("pile = rank", "pile = 8 if rank == 5 else rank")
COUNT = "count = len(turned)"
TURN = "        turned.append(card)\n"


def report(cli, source, flags="--format json"):
    Path("clock.py").write_text(source)
    return cli(f"test --count 100 {flags} --", sys.executable, "-S", "clock.py")


@pytest.mark.parametrize(
    ("changes", "turned", "needs"),
    [
        ([SIXES], 5, "6"),
        ([(COUNT, f"{COUNT} + ('7H' in turned and '2S' in turned)")], 6, "7H 2S"),
        ([(COUNT, f"{COUNT} - ('QD' in turned)")], 5, "QD"),
        # The shortest game of all shows only the count, which is explained already.
        ([(COUNT, f"{COUNT} + 1 + (turned[0][0] == '3')")], 5, "3"),
        # That game crashes too, but at another line.
        (
            [(TURN, f"{TURN}        assert card != '8C'\n"), (COUNT, f"{COUNT}; assert count > 5")],
            5,
            "8C",
        ),
    ],
    ids=["a rank", "two cards", "one card", "beside a likely cause", "beside another crash"],
)
def test_only_the_cards_that_bring_the_fault_on_are_left(cli, changes, turned, needs):
    example = report(cli, mutants.edited(*changes)).json["example"]
    Path("least.yaml").write_text(f"piles: {example['piles']}".replace("'", ""))
    played = [move["card"] for move in cli("play least.yaml --format json").json["moves"]]
    assert (example["expected"]["turned"], len(played)) == (turned, turned)
    assert all(any(card.startswith(one) for card in played) for one in needs.split())


def test_a_game_that_fails_only_as_a_win_stays_whole(cli):
    outcome = report(cli, right_and_then("print(answer if turned < 52 else '51,KD')"))
    assert outcome.json["example"]["expected"]["turned"] == 52


def test_the_report_says_where_the_answer_lies(cli, golden):
    stops = "        if sum(one[0] == 'T' for one in turned) == 4: break\n"
    assert report(cli, mutants.edited((TURN, TURN + stops)), "").out == golden


def test_the_game_shows_each_of_two_mistakes(cli):
    jacks_and_queens, one_high = ("TJQK", "TQJK"), (COUNT, f"{COUNT} + 1")
    report(cli, mutants.edited(jacks_and_queens, one_high), "--save bad.in")
    for half_mended in (jacks_and_queens, one_high):
        Path("clock.py").write_text(mutants.edited(half_mended))
        assert cli("test --deal bad.in --", sys.executable, "clock.py").code == 1


def test_an_answer_is_quoted_if_we_would_spell_it_otherwise(cli):
    outcome = report(cli, right_and_then("print(f'{turned},{card}'.replace('0', ''))"), "")
    assert '01,KS, which it wrote as "1,KS"' in outcome.out
    assert "look at what it prints after them" in outcome.out


def test_a_likely_cause_claims_nothing_about_a_crash(cli):
    source = mutants.edited(
        ("TJQK", "TQJK"),
        (TURN, f"{TURN}        print(card)\n"),
        (COUNT, f"{COUNT}; 1 / (52 - count)"),
    )
    assert "The missing ones may have another cause" in report(cli, source, "").out
