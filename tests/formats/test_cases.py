"""Files as people really have them, each with its right result."""

import pytest

import clockreplay as cr
from tests.helpers import DATA, assert_what_it_says, cases_in, part_of, piles_of, rows

CASES = [
    case
    for folder in ("inputs", "reading", "printouts", "statements", "verdicts")
    for case in cases_in(folder, slow_words=["90-games-one-wrong.txt"])
]


@pytest.mark.parametrize(("folder", "case"), CASES)
def test_case(cli, monkeypatch, folder, case):
    monkeypatch.chdir(DATA / folder)
    outcome = cli("", *case["args"])
    if outcome.code == 2 and "or_refusal" in case:
        outcome.refused(*case["or_refusal"])
        return
    assert outcome.code == case["exit"], outcome.err
    if outcome.code == 2:
        outcome.refused(case["args"][1])
    for word in case.get("stderr", ()):
        assert word.lower() in outcome.err.lower().replace(case["args"][1], "")
    assert_what_it_says(outcome, case)
    if "piles_of_seed" in case:
        assert outcome.json["piles"] == piles_of(cr.Deal.from_seed(case["piles_of_seed"]))
    if "turned" in case:
        assert outcome.json["result"]["turned"] == case["turned"]
    if "json" in case:
        assert part_of(outcome.json, case["json"]) == case["json"]
    if "stdout" in case:
        assert outcome.out == case["stdout"]
    for name, wanted in case.get("compared", {}).items():
        assert (name in outcome.json["compared"]) == wanted
    if "hint" in case:
        assert case["hint"] in outcome.json["hint"]


@pytest.mark.parametrize("row", rows("peers/pysolfc.jsonl"), ids=lambda row: row["game"])
def test_pysolfc_games(row):
    deal = cr.load(f"pysol:{row['game']}").deal
    assert piles_of(deal) == row["piles"]
    assert cr.play(deal).result.turned == row["turned"]


@pytest.mark.parametrize(
    ("typed", "plain"), [("0" * 17 + "617", "617"), ("#ms617", "617"), ("1234-5678", "12345678")]
)
def test_pysolfc_numbers_are_read_as_it_shows_them(typed, plain):
    assert cr.load(f"pysol:{typed}").deal == cr.load(f"pysol:{plain}").deal


@pytest.mark.parametrize("number", ["0", "ms0", "-1", "x", "9" * 30])
def test_other_pysolfc_numbers_are_refused(number):
    with pytest.raises(cr.InputError, match="not a PySolFC game number"):
        cr.load(f"pysol:{number}")
