"""Files as people really have them, each with its right result."""

import pytest

import clockreplay as cr
from tests.helpers import DATA, piles_of, rows


def part_of(whole, part):
    if isinstance(part, dict):
        return {key: part_of(whole[key], value) for key, value in part.items()}
    return whole


@pytest.mark.parametrize("case", rows("inputs/cases.jsonl"), ids=lambda case: case["args"][1])
def test_case(cli, monkeypatch, case):
    monkeypatch.chdir(DATA / "inputs")
    outcome = cli("", *case["args"])
    assert outcome.code == case["exit"]
    if outcome.code == 2:
        outcome.refused(case["args"][1])
    for word in case.get("stderr", ()):
        assert word.lower() in outcome.err.lower().replace(case["args"][1], "")
    if "piles_of_seed" in case:
        assert outcome.json["piles"] == piles_of(cr.Deal.from_seed(case["piles_of_seed"]))
    if "turned" in case:
        assert outcome.json["result"]["turned"] == case["turned"]
    if "json" in case:
        assert part_of(outcome.json, case["json"]) == case["json"]
    if "hint" in case:
        assert case["hint"] in outcome.json["hint"]


@pytest.mark.parametrize("row", rows("peers/pysolfc.jsonl"), ids=lambda row: row["game"])
def test_pysolfc_games(row):
    deal = cr.load(f"pysol:{row['game']}").deal
    assert piles_of(deal) == row["piles"]
    assert cr.play(deal).result.turned == row["turned"]


def test_pysolfc_numbers_may_be_padded():
    assert cr.load("pysol:00000000000000000617").deal == cr.load("pysol:617").deal


@pytest.mark.parametrize("number", ["0", "ms0", "-1", "x", "9" * 30])
def test_other_pysolfc_numbers_are_refused(number):
    with pytest.raises(cr.InputError, match="not a PySolFC game number"):
        cr.load(f"pysol:{number}")
