"""What `test` found, for scripts. Keys may be added here, but never changed."""

from clockreplay.formats.reports import fairness_fields, move_or_result_fields
from clockreplay.formats.write import Fields, document, result_fields
from clockreplay.trial.cases import Trial


def trial_fields(trial: Trial, pattern: str | None) -> Fields:
    example = trial.example and {
        "piles": document(trial.example.deck)["piles"],
        "expected": result_fields(trial.example.game.result),
        "found": move_or_result_fields(trial.example.found),
    }
    return {
        "passed": trial.passed,
        "decks": len(trial.cases),
        "wrong": len(trial.failures),
        "one_deck_a_run": trial.one_deck_a_run,
        "causes": [mistake.id for mistake in trial.cause],
        "pattern": pattern,
        "example": example,
    } | (fairness_fields(trial.fairness) if trial.fairness else {})
