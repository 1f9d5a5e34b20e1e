"""Programs with the habits and the faults of public ones, each with its right result."""

import sys

import pytest

from tests.formats.test_cases import part_of
from tests.helpers import DATA, SEED_BY_RUN, cases_in

SLOW_HABITS = "floods crashes-on-a-ten own-deck seeded-by-the-clock many-games moves-only"


@pytest.mark.parametrize(("folder", "case"), cases_in("programs", SLOW_HABITS.split()))
def test_case(cli, monkeypatch, tmp_path, folder, case):
    (tmp_path / "sitecustomize.py").write_text(SEED_BY_RUN)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.chdir(DATA / folder)
    outcome = cli("", *(sys.executable if word == "python3" else word for word in case["args"]))
    assert outcome.code == case["exit"], outcome
    assert [word for word in case.get("stderr", ()) if word not in outcome.err] == []
    if "json" in case:
        assert part_of(outcome.json, case["json"]) == case["json"]
