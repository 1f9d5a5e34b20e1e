"""The marks of a class: a row for each program, and for each pupil who has none."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from typing import NamedTuple

from clockreplay.errors import FullDiskError, InputError
from clockreplay.judge import words
from clockreplay.judge.assignment import Assignment
from clockreplay.judge.classes.feedback import report_on_a_trial, report_with_no_verdict
from clockreplay.judge.classes.points import Scheme, mistakes_in
from clockreplay.judge.classes.pupils import Entry
from clockreplay.judge.confinement.rights import Confinement
from clockreplay.judge.errors import from_the_first_error
from clockreplay.judge.findings import Findings, explain, why_no_verdict
from clockreplay.judge.programs.languages import LANGUAGES, language_of
from clockreplay.judge.programs.source import Found
from clockreplay.judge.programs.tools import MissingToolError, toolchains_of
from clockreplay.judge.remarks import remarks
from clockreplay.judge.testing import Effort, trying
from clockreplay.judge.trial import Watcher
from clockreplay.phrases import plural, printable, upper_first
from clockreplay.replay.causes.mistakes import Mistake, Stage
from clockreplay.replay.causes.stages import State, unknown_stages

# The columns of the CSV file and the workbook, and the keys of the JSON. Scripts count on their
# order, so a new one goes at the end, and gets its value in `Mark.fields`.
COLUMNS = ("program", "verdict", *Stage, "summary", "pupil", "remarks", "id", "late", "points")

_LONGEST_ERROR_LINE = 200


class Mark(NamedTuple):
    """Hold how one program did. The `summary` is for the teacher, the `report` for the pupil."""

    entry: Entry
    verdict: str  # passed, wrong or untested
    stages: dict[Stage, State]
    summary: str
    report: str
    remarks: tuple[str, ...] = ()
    points: Decimal | None = None
    causes: tuple[Mistake, ...] = ()
    lacks_a_tool: bool = False

    @property
    def pupil(self) -> str:
        return printable(self.entry.pupil.name)

    @property
    def program(self) -> str:
        return printable(self.entry.program)

    @property
    def fields(self) -> dict[str, object]:
        values: list[object] = [self.program, self.verdict, *self.stages.values(), self.summary]
        values += [self.pupil, list(self.remarks), self.entry.pupil.id, self.entry.is_late]
        return dict(zip(COLUMNS, [*values, _as_a_number(self.points)], strict=True))

    @property
    def cells(self) -> list[str]:
        return list(map(_as_a_cell, self.fields.values()))


def _as_a_number(points: Decimal | None) -> float | None:
    if points is None:
        return None
    return int(points) if points == int(points) else float(points)


def _as_a_cell(value: object) -> str:
    if isinstance(value, list):
        return " ".join(value)
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def missing_tools(entries: Iterable[Entry], confinement: Confinement) -> Iterator[str]:
    """Say, once for each language, what this computer lacks to test these programs."""
    found = (entry.found for entry in entries if isinstance(entry.found, Found))
    counts = Counter(language.name for one in found if (language := language_of(one.main)))
    for language in (language for language in LANGUAGES if counts[language.name]):
        try:
            toolchains_of(language, confinement)
        except MissingToolError as error:
            yield (
                f"{error.problem}, so {plural(counts[language.name], 'program')} cannot be tested. "
                f"That is no fault of the pupils'. {error.advice} Then mark the class again"
            )


def mark(
    entry: Entry,
    assignment: Assignment,
    effort: Effort,
    scheme: Scheme | None,
    progress: Callable[[int], object],
) -> Mark:
    """Test one program. Whatever goes wrong with it, the rest of the class is still marked."""
    if isinstance(entry.found, InputError):
        return _untested(entry, entry.found)
    try:
        with trying(entry.found, assignment, effort, Watcher(progress)) as (trial, retry):
            if doubt := why_no_verdict(trial):
                return _untested(entry, doubt.error(), assignment)
            return _mark_of(entry, explain(trial, retry=retry), scheme)
    except InputError as error:
        return _untested(entry, error)
    except FullDiskError:
        raise
    except Exception as error:
        problem = f"clockreplay itself failed on this program ({error!r})"
        return _untested(entry, InputError(problem, "That is no fault of the pupil's."))


def _mark_of(entry: Entry, findings: Findings, scheme: Scheme | None) -> Mark:
    trial, mistakes = findings.trial, mistakes_in(findings)
    return Mark(
        entry,
        "passed" if trial.passed else "wrong",
        findings.diagnosis.stages,
        words.summary(findings),
        report_on_a_trial(entry.title, findings),
        tuple(remark.id for remark in remarks(trial)),
        scheme.points_for(mistakes) if scheme and mistakes is not None else None,
        findings.diagnosis.causes,
    )


def _untested(entry: Entry, error: InputError, ran_on: Assignment | None = None) -> Mark:
    """Make a row with no verdict. Only a program that ran gets advice that is for its author."""
    lacks_a_tool = isinstance(error, MissingToolError)
    summary = [f"{upper_first(error.problem)}."]
    summary += [
        line.strip()[:_LONGEST_ERROR_LINE] for line in from_the_first_error(error.details)[:1]
    ]
    summary += ["That is no fault of the pupil's."] * lacks_a_tool
    said = f"{summary[0]} {error.advice}" if ran_on else summary[0]
    return Mark(
        entry,
        "untested",
        unknown_stages(),
        " ".join(summary),
        report_with_no_verdict(entry.title, said, error.details, ran_on),
        lacks_a_tool=lacks_a_tool,
    )
