"""A report is for its pupil, and goes back to Moodle in one zip."""

import re
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from clockreplay.judge.classes.feedback import for_the_pupil
from tests.helpers import DATA, needs
from tests.judge import works
from tests.judge.works import lay_out, right_and_then

ONE_HIGH = right_and_then("print(f'{turned + 1:02},{card}')")
PROGRAMS = {
    "one_high.py": ONE_HIGH,
    "one_deck.py": right_and_then("print(answer); break"),
    "other_order.py": right_and_then("print(answer)").replace("[::-1]", ""),
    "silent.py": right_and_then("pass"),
    "the_same.py": "print('44,KD')",
    "in_a_library.py": right_and_then("random.choice([])"),
    "says_where.py": "import os; raise ValueError(os.getcwd())",
    "no_module.py": "import cards",
    "unreadable.py": right_and_then("print('Played', hash(turned) * 1000)"),
}


def reports_in(name):
    with zipfile.ZipFile(name) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_a_report(cli, golden):
    lay_out("class", {"ann_111_2001_clock-1.py": ONE_HIGH})
    cli("grade class --reports reports")
    assert Path("reports/ann_111_2001_clock-1.py.txt").read_text("utf-8") == golden


@pytest.mark.parametrize("name", [*PROGRAMS, pytest.param("unlinked.c", marks=needs("cc"))])
def test_a_report_has_no_flag_and_no_path_of_this_computer(cli, name):
    lay_out(".", {name: PROGRAMS.get(name, works.C_HEADER + works.C_MAIN)})
    assert cli("grade --reports all.zip", Path(name).absolute()).code == 1
    [report] = reports_in("all.zip").values()
    assert not re.search(r"--[a-z]|clockreplay|/usr/", report)
    assert [path for path in (tempfile.gettempdir(), sys.base_prefix) if path in report] == []


@pytest.mark.parametrize(("name", "flags"), [("one_high.py", "--order dealt"), ("one_deck.py", "")])
def test_the_input_of_a_report_shows_the_fault(cli, name, flags):
    lay_out(".", {name: PROGRAMS[name]})
    cli(f"grade {name} --reports all.zip {flags}")
    [report] = reports_in("all.zip").values()
    decks, answers = report.partition("this input:\n\n")[2].split("\nIt should print:\n\n")
    assert cli(f"solve-check - --format uva {flags}", stdin=decks).out == answers
    run = subprocess.run([sys.executable, name], input=decks, capture_output=True, text=True)
    assert run.stdout not in ("", answers)


@pytest.mark.parametrize(
    "line",
    [
        "  n = --count;",
        '  open("/home/a pupil of ours/decks.txt")',
        "  cards = text.split(/\\s+/)",
        "  readFileSync('/dev/stdin')",
    ],
)
def test_a_pupils_own_lines_stay_as_they_are(line):
    assert for_the_pupil(line) == line


@pytest.mark.parametrize(
    ("sample", "folders"),
    [
        ("moodle", [". Pupil_113", "Pupil A_110", "Pupil B_111", "Pupil C_112"]),
        ("moodle-blind", ["Participant_110", "Participant_111", "Participant_112"]),
        ("moodle-groups", ["Default group", "Team 1_111"]),
    ],
)
def test_moodle_gets_one_report_for_each_pupil(cli, sample, folders):
    outcome = cli("grade --reports feedback.zip --format json", DATA / f"downloads/{sample}.zip")
    reports = reports_in("feedback.zip")
    assert list(reports) == [f"{folder}_assignsubmission_file/report.txt" for folder in folders]
    assert "".join(reports.values()).count("Clock test report") == len(outcome.out.splitlines())


def test_moodle_finds_the_id_after_the_first_underscore(cli):
    lay_out("class", {"Team_7_12_assignsubmission_file/essay.pdf": ""})
    cli("grade class --reports feedback.zip")
    assert list(reports_in("feedback.zip")) == ["Team 7_12_assignsubmission_file/report.txt"]


def test_earlier_reports_are_no_pupil_and_may_be_replaced(cli):
    lay_out(".", {"ann.py": "def broken(:"})
    for reports in ("old", "old.zip", "old.zip --force", "new"):
        assert cli(f"grade . --format json --reports {reports}").json["pupil"] == "ann"
    cli("grade ann.py --reports old.zip").refused("--force")
    Path("notes.zip").write_text("It is no zip.")
    assert cli("grade ann.py --reports notes.zip --force").code == 1


def test_the_teacher_is_told_of_the_flag_that_the_pupil_is_not(cli):
    lay_out(".", {"a.py": PROGRAMS["one_deck.py"], "b.py": ONE_HIGH})
    assert ["--one-deck" in cli("grade", name).err for name in ("a.py", "b.py")] == [True, False]


def test_a_report_is_no_hidden_file_and_names_no_folder_of_ours(cli):
    lay_out("class", {". Ann_1_assignsubmission_file/clock.py": right_and_then("1 / 0")})
    cli("grade class --reports reports")
    report = Path("reports/Ann_1_assignsubmission_file-clock.py.txt").read_text("utf-8")
    assert "line 12 of clock.py:" in report
