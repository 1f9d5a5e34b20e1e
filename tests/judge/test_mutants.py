"""A quick sample of the programs that `mutants.py` makes."""

import pytest

from tests.helpers import slow_cases
from tests.judge import mutants


def test_the_unchanged_program_passes_in_every_stage():
    findings = mutants.findings_of(mutants.RIGHT)
    assert (findings.trial.passed, set(findings.diagnosis.stages.values())) == (True, {"right"})


@pytest.mark.parametrize("seed", [0, 1, *slow_cases(*range(2, 12))])
def test_a_changed_program_gets_its_cause_unless_its_answers_hardly_vary(seed):
    changed, source = mutants.mutant(seed)
    findings = mutants.findings_of(source)
    assert bool(findings.diagnosis.causes) == mutants.is_evidence(findings)
    assert mutants.wrongly_blamed(findings, changed) == []


@pytest.mark.parametrize("seed", [4, *slow_cases(0, 3, 6)])
def test_a_bug_that_is_in_no_table_gets_no_cause(seed):
    changed, source = mutants.stranger(seed)
    findings = mutants.findings_of(source)
    assert (findings.trial.passed, findings.diagnosis.causes) == (False, ())
    assert mutants.wrongly_blamed(findings, changed) == []


@pytest.mark.parametrize("seed", [0, 2, 4, *slow_cases(1, 3, *range(5, 12))])
def test_a_program_that_plays_no_game_gets_no_cause(seed):
    findings = mutants.findings_of(mutants.impostor(seed)[1])
    assert not findings.trial.passed
    assert (findings.diagnosis.causes, findings.diagnosis.likely) == ((), ())


DECKS = 20
ONE_CHANGE = {
    **{f"left over: {name}": mutants.edited(*edits) for name, edits in mutants.LEFT_OVER.items()},
    **{f"no play {n}": source for n, source in enumerate(mutants.NO_PLAY)},
    **{
        f"{stage} {n}": mutants.edited(change)
        for stage, changes in mutants.CHANGES.items()
        for n, change in enumerate(changes)
    },
}
SEEDED = {
    **{f"mutant {seed}": mutants.mutant(seed)[1] for seed in range(20)},
    **{f"stranger {seed}": mutants.stranger(seed)[1] for seed in range(len(mutants.IN_NO_TABLE))},
    **{f"impostor {seed}": mutants.impostor(seed)[1] for seed in range(len(mutants.NO_GAME))},
    **{f"forgetful {seed}": mutants.forgetful(seed) for seed in range(20)},
}
PROGRAMS = ONE_CHANGE | SEEDED
QUICK = [name for name in PROGRAMS if name.startswith(("left over", "no play"))]


@pytest.mark.parametrize("name", [*QUICK, *slow_cases(*(n for n in PROGRAMS if n not in QUICK))])
def test_a_changed_program_passes_just_when_it_prints_what_the_right_one_does(name):
    source = PROGRAMS[name]
    assert mutants.findings_of(source, DECKS).trial.passed != mutants.differs(source, DECKS)
