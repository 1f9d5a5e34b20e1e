"""Marks are never lost, a name stays text, and no pupil is blamed for this computer."""

import csv
import signal
import subprocess
import sys
import time
from glob import glob
from pathlib import Path

import pytest
from openpyxl import load_workbook

from clockreplay.judge.classes import marks
from clockreplay.judge.classes.report_files import report_names
from clockreplay.judge.testing import trying
from tests.helpers import PROGRAM, environment
from tests.judge.works import JAVA, PYTHON, lay_out


def rows_of(name):
    with open(name, newline="", encoding="utf-8-sig") as stream:
        return list(csv.DictReader(stream))


def test_a_name_stays_text_and_whole_everywhere(cli):
    names = ["007", "=1+1", "[bold]Zoë " + "Featherstonehaugh-" * 6]
    lay_out("class", {f"{name}/essay.docx": "" for name in names})
    assert all(name in cli("grade class").out for name in names)
    cli("grade class -o marks.csv")
    assert [row["pupil"] for row in rows_of("marks.csv")] == ["007", "'=1+1", names[2]]
    cli("grade class -o marks.xlsx")
    header, *rows = load_workbook("marks.xlsx").active.rows
    assert [cell.value for cell in header] == list(rows_of("marks.csv")[0])
    assert [(row[9].value, row[9].data_type) for row in rows] == [(name, "s") for name in names]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no such name")
def test_a_name_cannot_steer_the_terminal(cli):
    lay_out("class", {"ann\x1b[2J/essay.docx": ""})
    out = cli("grade class").out
    assert "ann\\x1b[2J" in out
    assert "\x1b" not in out


def test_a_workbook_needs_a_file(cli):
    cli("grade --format xlsx .").refused("-o marks.xlsx")


def test_a_lenient_pass_says_why(cli):
    lay_out("class", {"ann.py": PYTHON.replace("set(sys.argv[1:])", "{'no-leading-zero'}")})
    assert cli("grade --format json class").json["remarks"] == ["not-exact"]
    outcome = cli("grade class")
    assert outcome.code == 0
    assert "not in the exact form" in outcome.out
    assert "0 passed, 1 passed leniently" in outcome.out


def test_a_missing_compiler_is_said_once_and_blames_nobody(cli, monkeypatch):
    monkeypatch.setenv("PATH", "")
    lay_out("class", {"ann/Clock.java": JAVA, "bo/Clock.java": JAVA})
    outcome = cli("grade class")
    assert (outcome.err + outcome.out).count("javac") == 1
    assert "2 programs cannot be tested. That is no fault of the pupils'" in outcome.err
    assert "0 wrong, 2 untested" in outcome.out
    assert outcome.out.splitlines()[0].split() == ["pupil", "verdict"]


def test_a_failure_of_our_own_costs_one_row(cli, monkeypatch):
    monkeypatch.setattr(marks, "trying", lambda *_: 1 / 0)
    lay_out("class", {"ann.py": PYTHON, "bo.py": PYTHON})
    cli("grade class -o marks.csv")
    assert ["itself failed" in row["summary"] for row in rows_of("marks.csv")] == [True, True]


def test_the_rows_of_an_earlier_unfinished_class_are_never_replaced(cli, monkeypatch):
    def stop_at_bo(found, *others):
        if found.main.stem == "bo":
            raise KeyboardInterrupt
        trying(found, *others)

    monkeypatch.setattr(marks, "trying", stop_at_bo)
    earlier = {"marks.partial.csv": "first", "marks.partial.2.csv": "second"}
    lay_out(".", {"ann.py": "def broken(:", "bo.py": "", **earlier})
    outcome = cli("grade . -o marks.csv --force")
    assert outcome.code == 130
    assert {name: Path(name).read_text() for name in earlier} == earlier
    assert [row["pupil"] for row in rows_of("marks.partial.3.csv")] == ["ann"]
    assert outcome.err == "note: the table of 1 finished row is kept as marks.partial.3.csv\n"


def test_no_two_reports_have_one_name_on_any_system():
    long = "é" * 300
    programs = ["a/b.py", "a-b.py", "A-B.py", "a-b.py-2", f"{long}1{long}", f"{long}2{long}"]
    names = list(report_names(programs))
    assert names[0] == "a-b.py.txt"
    assert len({name.lower() for name in names}) == len(programs)
    assert max(len(name.encode()) for name in names) <= 255


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal")
def test_ctrl_c_keeps_the_finished_rows_and_no_temporary_file(tmp_path):
    temporary = tmp_path / "temporary"
    waits = "import time; open('started', 'w'); time.sleep(60)"
    lay_out(tmp_path / "class", {"ann.py": PYTHON, "bo/clock.py": waits})
    temporary.mkdir()
    with subprocess.Popen(
        [*PROGRAM, "grade", "class", "-o", "marks.csv"],
        cwd=tmp_path,
        env=environment(TMPDIR=str(temporary)),
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        while not glob(f"{temporary}/*/*/work/*/started"):
            assert process.poll() is None
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        assert "kept as marks.partial.csv" in process.communicate()[1]
    assert process.returncode == 130
    assert [row["verdict"] for row in rows_of(tmp_path / "marks.partial.csv")] == ["passed"]
    assert not (tmp_path / "marks.csv").exists()
    assert not list(temporary.iterdir())
