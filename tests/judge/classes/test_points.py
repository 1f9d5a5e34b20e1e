"""Points are given only for what was shown."""

import json

import pytest
from openpyxl import load_workbook

from tests.helpers import DATA
from tests.judge.works import lay_out, right_and_then

RIGHT = "print(answer)"
ONE_HIGH = "print(f'{turned + 1:02},{card}')"
TWO_MISTAKES = "print(f'{turned + 1:02},{kings[0][1]}')"
NO_ZERO, NO_CARD = "print(f'{turned},{card}')", "print(f'Turned: {turned}')"
CRASHES_AFTER = "print(answer); start + 52 < len(cards) or 1 / 0"


@pytest.mark.parametrize(
    ("each_deck", "flags", "points"),
    [
        (RIGHT, "", 10),
        (NO_ZERO, "", 10),
        (NO_CARD, "", None),
        (CRASHES_AFTER, "", None),
        (ONE_HIGH, "", 8),
        (TWO_MISTAKES, "", 6),
        (TWO_MISTAKES, "--deduct 2.25", 5.5),
        (TWO_MISTAKES, "--deduct 7", 0),
        ("print(answer); break", "", 8),
        ("print(f'{turned + (turned % 7 == 0):02},{card}')", "", None),
        (f"{ONE_HIGH}; start + 52 < len(cards) or {ONE_HIGH}", "", None),
        (NO_ZERO, "--exact", 8),
        (CRASHES_AFTER, "--exact", 8),
        (NO_CARD, "--exact", None),
        (ONE_HIGH, "--exact", 8),
        ("print(f'{turned + 1},{card}')", "--exact", 6),
    ],
)
def test_the_rule(cli, each_deck, flags, points):
    lay_out(".", {"ann.py": right_and_then(each_deck)})
    assert cli(f"grade ann.py --points 10 --format json {flags}").json["points"] == points


def test_a_row_has_its_id_and_whether_it_was_late(cli):
    outcome = cli("grade --format json", DATA / "downloads/canvas.zip")
    rows = [(r["id"], r["late"], r["points"]) for r in map(json.loads, outcome.out.splitlines())]
    assert rows == [("110", True, None), ("112", False, None), ("111", False, None)]
    assert not outcome.err


def test_a_workbook_has_points_as_numbers(cli):
    lay_out("class", {"ann.py": right_and_then(ONE_HIGH), "bo.py": "def broken(:"})
    cli("grade class --points 8 -o marks.xlsx")
    rows = list(load_workbook("marks.xlsx").active.values)
    assert [row[-2:] for row in rows] == [("late", "points"), ("false", 6.4), ("false", None)]


def test_the_rows_to_decide_come_last_and_never_among_data(cli, golden):
    programs = {
        "ann": NO_CARD,
        "bo": RIGHT,
        "cy": NO_CARD,
        "di": "turned == 52 and 1 / 0; " + RIGHT,
    }
    lay_out("class", {f"{name}.py": right_and_then(does) for name, does in programs.items()})
    lay_out("class", {"al/essay.pdf": ""})
    assert cli("grade class --points 10").out == golden
    outcome = cli("grade class/al/essay.pdf class/bo.py --points 10 --format csv")
    assert ("You decide" in outcome.err, len(outcome.out.splitlines())) == (True, 3)


@pytest.mark.parametrize("flags", ["--points -1", "--points nan", "--points 1e9", "--deduct 2"])
def test_points_that_make_no_sense_are_refused(cli, flags):
    cli(f"grade . {flags}").refused(flags.split()[0])
