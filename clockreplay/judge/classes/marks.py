"""The table of marks: a row for each program of a class."""

import re
from typing import NamedTuple

from rich.text import Text

from clockreplay.errors import InputError
from clockreplay.judge import words
from clockreplay.judge.remarks import remarks
from clockreplay.judge.report import report
from clockreplay.judge.trial import Trial
from clockreplay.phrases import printable
from clockreplay.replay.causes.mistakes import Stage
from clockreplay.replay.causes.stages import State, unknown_stages

# The columns of the CSV file, and the keys of the JSON. Scripts count on their order, so a new
# one goes at the end, and gets its value in `Mark.row`. The table for people is in report.py.
COLUMNS = ("program", "verdict", *Stage, "summary")

_ERROR_LINE = re.compile(r"\berror:|\w(Error|Exception)\b")  # a compiler's, or an exception's
_LONGEST_ERROR_LINE = 200


class Mark(NamedTuple):
    """Hold how one program did. `report` is what `test` would have said of it."""

    program: str
    verdict: str  # passed, wrong or untested
    stages: dict[Stage, State]
    summary: str
    report: list[Text]
    remarks: tuple[str, ...] = ()

    @property
    def row(self) -> dict[str, str]:
        values = [self.program, self.verdict, *self.stages.values(), self.summary]
        return dict(zip(COLUMNS, values, strict=True))


def mark_of(program: str, trial: Trial) -> Mark:
    verdict = "passed" if trial.passed else "wrong"
    lines = [*report(trial, None), *(Text(f"\nNote: {note}.") for note in words.notes(trial))]
    ids = tuple(remark.id for remark in remarks(trial))
    return Mark(program, verdict, trial.diagnosis.stages, words.summary(trial), lines, ids)


def untested(program: str, error: InputError) -> Mark:
    """Return the mark of a program that could not be tested, with the reason."""
    summary = " ".join([f"{error.problem[0].upper()}{error.problem[1:]}.", *_the_error(error)])
    lines = [Text(printable(line.expandtabs(4))) for line in (str(error), *error.details)]
    return Mark(program, "untested", unknown_stages(), summary, lines)


def _the_error(error: InputError) -> list[str]:
    """Return the first line that names an error, if any does. The opening line is tried last."""
    lines = (line.strip()[:_LONGEST_ERROR_LINE] for line in error.details[1:] + error.details[:1])
    return [line for line in lines if _ERROR_LINE.search(line)][:1]
