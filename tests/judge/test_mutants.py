"""A quick sample of the programs that `mutants.py` makes."""

import pytest

from tests.helpers import slow_cases
from tests.judge import mutants


def test_the_unchanged_program_passes_in_every_stage():
    trial = mutants.tested(mutants.RIGHT)
    assert (trial.passed, set(trial.diagnosis.stages.values())) == (True, {"right"})


@pytest.mark.parametrize("seed", [0, 1, *slow_cases(*range(2, 12))])
def test_a_changed_program_gets_its_cause_unless_its_answers_hardly_vary(seed):
    changed, source = mutants.mutant(seed)
    trial = mutants.tested(source)
    assert bool(trial.diagnosis.causes) == mutants.is_evidence(trial)
    assert mutants.wrongly_blamed(trial, changed) == []


@pytest.mark.parametrize("seed", [4, *slow_cases(0, 3, 6)])
def test_a_bug_that_is_in_no_table_gets_no_cause(seed):
    changed, source = mutants.stranger(seed)
    trial = mutants.tested(source)
    assert (trial.passed, trial.diagnosis.causes) == (False, ())
    assert mutants.wrongly_blamed(trial, changed) == []


@pytest.mark.parametrize("seed", [0, 2, 4, *slow_cases(1, 3, *range(5, 12))])
def test_a_program_that_plays_no_game_gets_no_cause(seed):
    trial = mutants.tested(mutants.impostor(seed)[1])
    assert (trial.passed, trial.diagnosis.causes, trial.diagnosis.likely) == (False, (), ())
