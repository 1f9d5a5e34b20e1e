import sys
from pathlib import Path

import pytest

from tests.judge.works import right_and_then


@pytest.fixture(autouse=True)
def count_of_runs(monkeypatch, tmp_path_factory):
    """Name the file in which `SEED_BY_RUN` counts."""
    monkeypatch.setenv("COUNT_OF_RUNS", str(tmp_path_factory.mktemp("count") / "runs"))


@pytest.fixture
def answering(cli):
    """Test a program that plays each deck rightly, and then does as a line of Python says."""

    def run(each_deck, flags="--count 1"):
        Path("clock.py").write_text(right_and_then(each_deck))
        return cli(f"test {flags} --", sys.executable, "-S", "clock.py")

    return run
