"""What scripts and programs written against the second release rely on.

This file and tests/data/release-2/ are never edited. A later release may add keys and columns.
"""

import json
import sys
from pathlib import Path

import pytest

import clockreplay as cr
from tests.test_release import assert_keeps, parsed

RECORDED = Path(__file__).parent / "data" / "release-2"
RUNS = [json.loads(line) for line in (RECORDED / "commands.jsonl").read_text("utf-8").splitlines()]
CLOCK = [sys.executable, "-S", RECORDED / "clock_program.py"]
TEST_KEYS = {"passed", "decks", "wrong", "one_deck_a_run", "causes", "pattern", "example"}
SHUFFLER = """
import random
pack = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]
random.shuffle(pack)
piles, pile = [pack[k::13] for k in range(13)], 12
input("Deal? ")
print()
for number, cards in enumerate(piles, 1):
    print(f"Pile {number}:", *cards)
while piles[pile]:
    card = piles[pile].pop(0)
    print("Drew", card)
    pile = "A23456789TJQK".index(card[0])
"""


@pytest.mark.parametrize("run", RUNS, ids=lambda run: run["command"])
def test_a_command_answers_as_it_did(cli, run):
    for name, text in run["files"].items():
        Path(name).write_text(text, "utf-8")
    outcome = cli(run["command"])
    assert outcome.code == run["exit"]
    assert_keeps(parsed(outcome.out, run["form"]), parsed(run["stdout"], run["form"]))


@pytest.mark.parametrize(
    "arguments", ["--exact --", "--seed 7 --timeout 30 --jobs 2 --", "-- {}", "-- one-deck prompts"]
)
def test_a_right_program_passes(cli, arguments):
    flags, _, habits = f" {arguments} ".partition(" -- ")
    outcome = cli(f"test --count 5 --format json {flags} --", *CLOCK, *habits.split())
    assert (outcome.code, outcome.json["passed"], outcome.json["causes"]) == (0, True, [])
    assert outcome.json.keys() >= TEST_KEYS


@pytest.mark.parametrize(
    "causes",
    [
        *("order-dealt", "order-dealt-under", "order-uva-under", "order-piles", "order-piles-up"),
        *("anticlockwise", "deals-from-centre", "deals-from-12", "starts-at-1"),
        *("stops-at-empty-pile", "stops-at-third-king"),
        *("count-one-high", "count-one-low", "counts-cards-left", "keeps-state"),
        *("order-dealt count-one-low", "deals-from-12 stops-at-third-king"),
        "count-one-high keeps-state",
    ],
)
def test_a_wrong_program_gets_the_same_causes(cli, causes):
    outcome = cli("test --count 20 --save bad.in --force --format json --", *CLOCK, *causes.split())
    fields = outcome.json
    assert (outcome.code, fields["passed"], fields["causes"]) == (1, False, causes.split())
    assert fields.keys() >= TEST_KEYS
    assert fields["example"].keys() >= {"piles", "expected", "found"}
    assert Path("bad.in").exists()


def test_a_program_that_cannot_be_tested_is_exit_2(cli):
    assert cli("test -- ./nothing").code == 2
    assert cli("test --", sys.executable, "-c", "print('Hello')").code == 2


def test_a_program_that_shuffles_for_itself(cli):
    Path("keys").write_text("y\n")
    command = "test --own-shuffle --count 2 --stdin keys --format json --"
    outcome = cli(command, sys.executable, "-c", SHUFFLER)
    assert outcome.json.keys() >= TEST_KEYS | {"plausible", "tests"}
    assert (outcome.code, outcome.json["passed"]) == (0, True)


@pytest.mark.parametrize("name", ["deal.html", "deal.svg"])
def test_what_it_shared_opens_whole(name):
    record = cr.load(RECORDED / name)
    assert (record.deal, record.seed, record.rules) == (cr.Deal.from_seed(19), 19, "relaxed")
    assert record.notes == {"title": "Which", "author": "Ann", "notes": "Hello"}


def test_unseen_cards():
    record = cr.load(RECORDED / "unseen.html")
    assert len(record.unseen) == 17
    assert cr.play(record).moves == cr.play(cr.Deal.from_seed(43)).moves
    solution = cr.solve(record)
    assert (solution.loops, solution.swaps, solution.fix) == (None, None, None)


def test_what_the_library_gained(tmp_path):
    deal = cr.Deal.from_seed(42)
    assert cr.Deal([" ".join(map(str, pile)) for pile in deal.piles]) == deal
    assert cr.check(cr.play(deal, "relaxed", "6")).valid
    verdict = cr.check(cr.loads("5D AS TS 7C", deal=deal))
    assert (verdict.problem.n, verdict.compared) == (4, ("card",))
    assert (verdict.order, verdict.passed_over) == (None, ())
    (tmp_path / "decks").write_text("seed: 42\n---\nseed: 43\n")
    (tmp_path / "answers").write_text("50,KS\n35,KS\n")
    record = cr.load(tmp_path / "answers", deal=tmp_path / "decks")
    assert isinstance(record, cr.Record)
    assert cr.check(record).checked == cr.check(record).checked == 2
