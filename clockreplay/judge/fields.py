"""What `test` found, for scripts."""

from clockreplay.formats.write import Fields, document, result_fields
from clockreplay.judge import words
from clockreplay.judge.case import Case
from clockreplay.judge.findings import Findings
from clockreplay.judge.remarks import remarks
from clockreplay.replay.fields import diagnosis_fields, move_or_result_fields, unchecked_fields
from clockreplay.survey.fields import fairness_fields


def trial_fields(findings: Findings) -> Fields:
    trial, source = findings.trial, findings.broken_run and findings.broken_run.source
    fields = {
        "passed": trial.passed,
        "remarks": [remark.id for remark in remarks(trial)],
        "decks": trial.decks,
        "wrong": trial.wrong,
        "one_deck_a_run": trial.assignment.one_deck,
        "own_shuffle": trial.own_shuffle is not None,
        **diagnosis_fields(findings.diagnosis),
        "pattern": words.pattern(findings),
        "source": source and {"file": source.file, "line": source.line},
        "example": findings.example and _example_fields(findings.example),
        "unchecked": unchecked_fields(trial.unchecked),
    }
    if trial.fairness:
        return fields | fairness_fields(trial.fairness)
    return fields | ({"plausible": False, "tests": []} if trial.own_shuffle else {})


def _example_fields(case: Case) -> Fields | None:
    if case.record.dealless:
        return None
    return {
        "piles": document(case.record)["piles"],
        "expected": result_fields(case.game.result),
        "found": move_or_result_fields(case.found if case.is_answered else None),
    }
