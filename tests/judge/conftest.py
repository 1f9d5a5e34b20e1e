import pytest


@pytest.fixture(autouse=True)
def count_of_runs(monkeypatch, tmp_path_factory):
    """Name the file in which `SEED_BY_RUN` counts."""
    monkeypatch.setenv("COUNT_OF_RUNS", str(tmp_path_factory.mktemp("count") / "runs"))
