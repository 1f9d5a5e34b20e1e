"""Programs with the habits and the faults of public ones, each with its right result."""

import sys

import pytest

from tests.helpers import DATA, SEED_BY_RUN, assert_what_it_says, cases_in, part_of

SLOW_HABITS = "floods crashes-on-a-ten own-deck seeded-by-the-clock many-games moves-only"
CASES = [
    *cases_in("programs", SLOW_HABITS.split(), run_a_program=True),
    *cases_in("statements", ["never-removes", "waits_for_ever.py"], run_a_program=True),
    *cases_in("verdicts", ["online_judge.cpp", "slow.py", "--one-deck"], run_a_program=True),
]


@pytest.mark.parametrize(("folder", "case"), CASES)
def test_case(cli, monkeypatch, tmp_path, folder, case):
    (tmp_path / "sitecustomize.py").write_text(SEED_BY_RUN)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.chdir(DATA / folder)
    outcome = cli("", *(sys.executable if word == "python3" else word for word in case["args"]))
    assert outcome.code == case["exit"], outcome
    assert [word for word in case.get("stderr", ()) if word not in outcome.err] == []
    assert_what_it_says(outcome, case)
    if "json" in case:
        assert part_of(outcome.json, case["json"]) == case["json"]
