"""No output of `test` or `grade` lies on what it was given, even with --force."""

import sys
from pathlib import Path

import pytest

from tests.judge.works import PYTHON, everything_in, lay_out, zipped

WRONG = PYTHON.replace("set(sys.argv[1:])", "{'no-leading-zero'}")
FILES = {
    "mine.py": WRONG,
    "rules.h": "",
    "script": WRONG,
    "work.zip": zipped({"ann.py": WRONG}),
    "class/ann.py": WRONG,
    "class/bo/clock.py": WRONG,
    "class/bo/ranks.txt": "A23456789TJQK",
    "class/cy_111_2001_essay.txt": "An essay.",
}


@pytest.mark.parametrize(
    "words",
    [
        "test --save mine.py mine.py",
        "test --save ./class/../mine.py -- python3 mine.py",
        "test --save script -- python3 script",
        "test --save rules.h mine.py",
        "test --save work.zip work.zip",
        "test --save class/bo/clock.py class/bo",
        "grade work.zip -o work.zip",
        "grade mine.py -o mine.py",
        "grade class -o class/ann.py",
        "grade class -o class/bo/ranks.txt",
        "grade class -o class/bo/marks.csv",
        "grade class -o class/cy_111_2001_essay.txt",
        "grade class --reports class/bo",
        "grade class --reports class/bo/reports",
        "grade class --reports class",
        "grade work.zip --reports work.zip",
    ],
)
def test_an_output_on_the_input_is_refused(cli, words):
    before = everything_in(lay_out(".", FILES))
    command, others = words.split(maxsplit=1)
    cli(f"{command} --force --exact {others}").refused("nothing may be written there")
    assert everything_in(".") == before


@pytest.mark.skipif(sys.platform == "win32", reason="makes a link")
def test_a_link_to_the_input_is_the_input(cli):
    lay_out(".", FILES)
    Path("marks.csv").symlink_to("class/ann.py")
    cli("grade class -o marks.csv --force").refused("nothing may be written there")


def test_a_class_may_hold_its_own_marks_and_reports(cli):
    lay_out(".", {"ann.py": "def broken(:"})
    for _ in range(2):
        outcome = cli("grade . -o marks.csv --reports reports --force")
        assert outcome.err.startswith("note: 1 row: ")


def test_a_deck_that_is_saved_in_the_folder_under_test_keeps_the_file_that_it_replaces(cli):
    lay_out(".", {"mine.py": WRONG, "data.txt": "mine"})
    assert cli("test . --count 1 --exact --save data.txt --force").code == 1
    assert Path("data.txt.bak").read_text() == "mine"
