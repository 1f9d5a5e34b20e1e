"""The one rule for points. They are given only for what was shown."""

import re
from decimal import Decimal
from typing import NamedTuple

from clockreplay.formats.reports import uva_answer
from clockreplay.game.cards import Card
from clockreplay.judge.case import Case
from clockreplay.judge.findings import Findings
from clockreplay.judge.remarks import NOT_EXACT, remarks
from clockreplay.judge.trial import Trial

_SHARE_DEDUCTED = 5  # a fifth


class Scheme(NamedTuple):
    """Hold the points of a right program, and what each mistake costs."""

    full: Decimal
    deduction: Decimal

    def points_for(self, mistakes: int) -> Decimal:
        return max(self.full - mistakes * self.deduction, Decimal(0))


def scheme_of(full: Decimal, deduction: Decimal | None) -> Scheme:
    return Scheme(full, full / _SHARE_DEDUCTED if deduction is None else deduction)


def read_points(text: str) -> Decimal | None:
    """Read a number such as `20`, `2.5` or `20,00`, or return None if this is none."""
    is_a_number = re.fullmatch(r"[0-9]{1,6}([.,][0-9]{1,2}|\.[0-9]{3,5})?", text)
    return Decimal(text.replace(",", ".")) if is_a_number else None


def written(points: Decimal) -> str:
    """Write `16` for 16.00, and `6.4` for 6.40."""
    return f"{points.normalize():f}"


def mistakes_in(findings: Findings) -> int | None:
    """Count a program's mistakes, or return None if a person has to decide."""
    trial, causes = findings.trial, findings.diagnosis.causes
    if trial.passed:
        return 0 if all(remark.id == NOT_EXACT for remark in remarks(trial)) else None
    if trial.flaw or trial.doubt or (trial.spoilt and not trial.spoilt.mistake):
        return None  # no cause covers these
    if causes or _shows_every_answer_right(trial):
        return len(causes) + _has_a_fault_for_a_judge(trial) or None
    return None


def _shows_every_answer_right(trial: Trial) -> bool:
    is_all_read = not (trial.tally.cards_not_read or trial.tally.counts_not_read)
    return is_all_read and all(case.plays_rightly for case in trial.cases)


def _has_a_fault_for_a_judge(trial: Trial) -> bool:
    """Tell whether --exact would still reject it if its answers were right."""
    return trial.assignment.exact and bool(trial.lingered or any(map(_is_misspelt, trial.cases)))


def _is_misspelt(case: Case) -> bool:
    """Tell whether its bytes are not those of its own answer, be that right or wrong."""
    if case.misspelt is None or case.plays_rightly:
        return case.misspelt is not None
    said = case.found
    if not (said and said.turned is not None and isinstance(said.last, Card)):
        return False
    its_own = case.game.result._replace(turned=said.turned, last=said.last)
    return case.misspelt != uva_answer(its_own).encode()
