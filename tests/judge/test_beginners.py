"""Sixty programs, which a model wrote as beginners would, each get a true lead and no false one.

In `slips.jsonl`, the `slips` are model-labelled by the writer of each program, and the other keys
are the report that was checked against them. An endless loop may be stopped at any of its lines.
"""

import json

import pytest

from clockreplay.judge.programs.languages import language_of
from tests.helpers import DATA, needs, slow

FOLDER = DATA / "beginners"
ROWS = list(map(json.loads, (FOLDER / "slips.jsonl").read_text("utf-8").splitlines()))


def case_of(row):
    tool = language_of(FOLDER / row["program"]).toolchains[-1].tools[0]
    return pytest.param(row, marks=[slow, needs(tool)], id=row["program"])


@pytest.mark.parametrize("row", list(map(case_of, ROWS)))
def test_a_beginner_is_led_to_the_slip(cli, row):
    flags = "--no-own-shuffle --count 100 --timeout 3 --format json"
    fields = cli(f"test {flags}", FOLDER / row["program"]).json
    line = fields["source"] and ("any" if row["line"] == "any" else fields["source"]["line"])
    found = {key: fields[key] for key in ("passed", "causes", "likely")} | {"line": line}
    assert found == {key: row[key] for key in found}
