"""Hold a program's answers to the very bytes that a judge of UVa 170 wants."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from clockreplay.formats.reports import uva_answer
from clockreplay.judge.case import Case
from clockreplay.judge.run import Run

_BYTES_SHOWN = 200


class Inexact(NamedTuple):
    """Hold a right answer that a judge would reject."""

    written: str
    wanted: str


def first_inexact(cases: Sequence[Case], run: Run) -> Inexact | None:
    """Return the first right answer that does not stand on a line just as a judge wants it."""
    lines = set(run.output.splitlines())
    for case in cases:
        said, wanted = case.record.result, uva_answer(case.game.result).rstrip()
        is_an_answer = said and said.turned is not None and said.last is not None
        if is_an_answer and case.plays_rightly and wanted.encode() not in lines:
            return Inexact(case.record.account.lines[0].text, wanted)
    return None


def as_a_judge_sees(cases: Sequence[Case], run: Run) -> Iterator[Case]:
    """Yield the cases of one run, each wrong unless its line is just its answer."""
    lines = run.output.replace(os.linesep.encode(), b"\n").splitlines(keepends=True)
    for n, case in enumerate(cases):
        # The last deck is given all the lines that are left, since a judge allows no more.
        printed = b"".join(lines[n : None if n == len(cases) - 1 else n + 1])
        is_exact = printed == uva_answer(case.game.result).encode()
        yield case if is_exact else replace(case, misspelt=printed[:_BYTES_SHOWN])
