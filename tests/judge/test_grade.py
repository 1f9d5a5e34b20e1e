"""`grade`, on a small class."""

import csv
import json
from pathlib import Path

import pytest

RIGHT = Path(__file__).with_name("clock_program.py").read_text()


def with_bugs(*bugs):
    return RIGHT.replace("bugs = set(sys.argv[1:])", f"bugs = {set(bugs)}")


@pytest.fixture
def folder(cli):
    programs = {
        "ann.py": RIGHT,
        "=bo.py": with_bugs("anticlockwise", "count-one-high"),
        "cy/main.py": "def broken(:\n",
        "notes.txt": "Not a program.",
    }
    for name, text in programs.items():
        Path("class", name).parent.mkdir(parents=True, exist_ok=True)
        Path("class", name).write_text(text)
    return "class"


def test_the_table_has_a_row_for_each_program(cli, folder, golden):
    outcome = cli("grade", folder)
    assert outcome.code == 1
    assert outcome.out == golden


def test_a_spreadsheet_and_a_report_for_each_pupil(cli, folder):
    cli("grade -o marks.csv --reports reports", folder)
    with open("marks.csv", newline="", encoding="utf-8-sig") as stream:
        header, *rows = csv.reader(stream)
    stages = "deal,play,stop,count,card,claim"
    assert ",".join(header) == f"program,verdict,{stages},summary,pupil,remarks,id,late,points"
    assert [row[:6] for row in rows] == [
        ["'=bo.py", "wrong", "wrong", "right", "right", "wrong"],
        ["ann.py", "passed", "right", "right", "right", "right"],
        ["cy/main.py", "untested", *["unknown"] * 4],
    ]
    assert "It deals anticlockwise" in Path("reports/=bo.py.txt").read_text()
    assert "def broken(:" in Path("reports/cy-main.py.txt").read_text()
    cli("grade --reports reports", folder).refused("--force")


def test_a_class_that_passes_exits_with_0(cli, folder):
    outcome = cli("grade --format json class/ann.py")
    assert (outcome.code, json.loads(outcome.out)["verdict"]) == (0, "passed")


def test_a_path_with_no_programs_is_refused(cli):
    Path("empty").mkdir()
    cli("grade empty").refused("found no programs")
    cli("grade nothing").refused("no such file")


def test_programs_that_are_named_one_by_one_get_a_json_line_each(cli):
    names = ["b/di.py", "b/clock.py", "a/clock.py"]
    for path in map(Path, names):
        path.parent.mkdir(exist_ok=True)
        path.write_text(RIGHT)
    rows = map(json.loads, cli("grade --format json", *names).out.splitlines())
    assert [row["program"] for row in rows] == ["a/clock.py", "b/clock.py", "di.py"]


def test_a_class_may_be_held_to_a_judges_bytes(cli):
    Path("ann.py").write_text(with_bugs("no-zero"))
    outcome = cli("grade ann.py --exact --format json")
    assert (outcome.code, outcome.json["verdict"]) == (1, "wrong")


def test_marks_are_replaced_only_by_force(cli):
    Path("broken.py").write_text("def broken(:\n")
    Path("marks.csv").write_text("mine")
    cli("grade broken.py -o marks.csv").refused("--force")
    assert cli("grade broken.py -o marks.csv --force").code == 1
    assert Path("marks.csv").read_text("utf-8").startswith("program,")


def test_a_class_may_be_set_to_read_and_write_named_files(cli):
    files = "import sys; sys.stdin, sys.stdout = open('in.txt'), open('out.txt', 'w')\n"
    Path("ann.py").write_text(files + RIGHT)
    assert cli("grade ann.py --input-file in.txt --output-file out.txt").code == 0


def test_lenient_passes_are_counted_apart(cli):
    Path("ann.py").write_text(RIGHT)
    Path("bo.py").write_text(with_bugs("no-zero"))
    total = "2 rows: 1 passed, 1 passed leniently, 0 wrong, 0 untested"
    assert cli("grade ann.py bo.py").out.endswith(f"{total}.\n")
    assert total in cli("grade ann.py bo.py -o marks.csv").err


def test_a_loose_file_is_no_module_of_its_classmates(cli):
    Path("ann.py").write_text("import random; random.Random()\n" + RIGHT)
    Path("random.py").write_text("print('00,None')")
    rows = map(json.loads, cli("grade . --format json").out.splitlines())
    assert {row["pupil"]: row["verdict"] for row in rows} == {"ann": "passed", "random": "wrong"}
