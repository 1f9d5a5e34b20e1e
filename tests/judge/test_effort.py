"""A wrong program is started no more often, and given no more time, than its report needs."""

import sys
from pathlib import Path

import pytest

from clockreplay.judge.runner import Program
from tests.judge import mutants
from tests.judge.works import right_and_then


@pytest.fixture
def runs_of(cli, monkeypatch):
    """Test a program, and return its JSON and each run that it had."""

    def test(source, flags=""):
        runs, run = [], Program.run
        monkeypatch.setattr(Program, "run", lambda *a, **k: runs.append(run(*a, **k)) or runs[-1])
        Path("clock.py").write_text(source)
        return cli(f"test --format json {flags} --", sys.executable, "-S", "clock.py").json, runs

    return test


def test_after_a_crash_it_goes_on_from_the_next_deck(runs_of):
    fields, runs = runs_of(right_and_then("print(answer) if turned != 33 else [][0]"))
    assert (fields["wrong"], fields["pattern"][:29]) == (20, "All 20 turn exactly 33 cards,")
    assert len(runs) < 80 < fields["decks"] / 5


def test_answers_that_die_in_its_buffer_blame_no_other_deck(runs_of):
    source = right_and_then("kept.append(answer); turned != 33 or os._exit(139)")
    fields, _ = runs_of(f"kept = []{source}print(*kept, sep='\\n')", "--count 100")
    assert "turn exactly 33 cards" in fields["pattern"]
    assert fields["example"]["expected"]["turned"] == 33


def test_a_cause_does_not_hide_a_crash_that_comes_late(runs_of):
    source = right_and_then("assert answer != '22,KS'; print(f'{turned + 1},{card}')")
    fields, _ = runs_of(source)
    assert (fields["causes"], fields["likely"]) == ([], ["count-one-high"])
    assert fields["source"]["line"] == 12


@pytest.mark.parametrize("turned", [52, 33])
def test_a_crash_just_after_some_answers_is_no_state_that_it_keeps(runs_of, turned):
    fields, _ = runs_of(right_and_then(f"print(answer); assert turned != {turned}"))
    assert (fields["passed"], fields["causes"], fields["source"]["line"]) == (False, [], 12)


@pytest.mark.parametrize("left_over", ["the count", "one answer, of the first deck"])
def test_a_fault_of_several_decks_needs_few_runs(runs_of, left_over):
    fields, runs = runs_of(mutants.edited(*mutants.LEFT_OVER[left_over]))
    assert fields["causes"] in (["keeps-state"], ["answers-one-deck"])
    assert len(runs) < 80


def test_once_it_has_hung_the_other_decks_get_less_time(monkeypatch, runs_of):
    allowed, seconds_allowed = set(), Program._seconds_allowed
    monkeypatch.setattr(
        Program, "_seconds_allowed", lambda *a: allowed.add(s := seconds_allowed(*a)) or s
    )
    monkeypatch.setattr("clockreplay.judge.runner._TIMES_THE_SLOWEST", 0)
    monkeypatch.setattr("clockreplay.judge.runner._LEAST_SECONDS", 1)
    source = right_and_then("print(answer) if turned < 52 else time.sleep(60)")
    fields, _ = runs_of(source, "--count 1 --timeout 2")
    assert (allowed, fields["example"]["expected"]["won"]) == ({2, 1}, True)
