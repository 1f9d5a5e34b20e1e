"""Programs with the habits and the faults of public ones, each with its right result."""

import sys

import pytest

from tests.formats.test_cases import part_of
from tests.helpers import DATA, rows


@pytest.mark.parametrize(
    "case", rows("programs/cases.jsonl"), ids=lambda case: " ".join(case["args"][1:])
)
def test_case(cli, monkeypatch, case):
    monkeypatch.chdir(DATA / "programs")
    outcome = cli("", *(sys.executable if word == "python3" else word for word in case["args"]))
    is_bad_luck = outcome.code == 1 and not outcome.json["wrong"] and case["exit"] == 0
    if is_bad_luck:  # one fair shuffle in a thousand is called unfair
        outcome = cli("", *(sys.executable if word == "python3" else word for word in case["args"]))
    assert outcome.code == case["exit"], outcome
    assert [word for word in case.get("stderr", ()) if word not in outcome.err] == []
    if "json" in case:
        assert part_of(outcome.json, case["json"]) == case["json"]
