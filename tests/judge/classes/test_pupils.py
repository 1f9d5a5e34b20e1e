"""Every pupil has a row under their name, however the class was delivered."""

import json
import shutil
from pathlib import Path

import pytest

from clockreplay.judge.classes.pupils import list_class
from tests.helpers import DATA, needs, slow_cases
from tests.judge.works import JAVA, PYTHON, lay_out, zipped

CLASSES = DATA / "classes"
VERDICTS = json.loads((CLASSES / "verdicts.json").read_text())
DOWNLOADS = DATA / "downloads"
BEST_VERDICTS = json.loads((DOWNLOADS / "verdicts.json").read_text())
ANN = "Ann Lee_12_assignsubmission_file"


@needs("cc", "javac", "java")
@pytest.mark.parametrize("sample", ["moodle.zip", *slow_cases("moodle", "canvas")])
def test_a_sample_class_gets_just_its_verdicts(cli, sample):
    rows = map(json.loads, cli("grade --format json", CLASSES / sample).out.splitlines())
    wanted = VERDICTS[sample.removesuffix(".zip")]
    assert [(row["pupil"], row["verdict"]) for row in rows] == list(wanted.items())


@pytest.mark.parametrize("sample", BEST_VERDICTS)
def test_a_download_gives_just_its_pupils_and_their_best_verdicts(cli, sample):
    if sample == "blackboard" and not shutil.which("javac"):
        pytest.skip("needs javac")
    outcome = cli("grade --format json", DOWNLOADS / f"{sample}.zip")
    rows = sorted(map(json.loads, outcome.out.splitlines()), key=lambda r: r["verdict"] == "passed")
    assert {row["pupil"]: row["verdict"] for row in rows} == BEST_VERDICTS[sample]


@pytest.fixture
def listed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def rows(*paths):
        entries = list_class(list(map(str, paths)), tmp_path / "copies", [], {}).entries
        shutil.rmtree(tmp_path / "copies", ignore_errors=True)
        return [(entry.program, entry.pupil.name) for entry in entries]

    return rows


@pytest.mark.parametrize(
    ("files", "rows"),
    [
        ({"ann.py": "import bo", "bo.py": ""}, [("ann.py", "ann"), ("bo.py", "bo")]),
        ({"test_al.py": ""}, [("test_al.py", "test_al")]),
        ({"bo/src/Clock.java": JAVA}, [("bo/src/Clock.java", "bo")]),
        ({"cy.zip": zipped({"src/clock.py": ""})}, [("cy.zip/src/clock.py", "cy")]),
        ({f"{ANN}/clock.ipynb": ""}, [(ANN, "Ann Lee")]),
        ({f"{ANN}/.DS_Store": ""}, [(ANN, "Ann Lee")]),
        ({f"{ANN}_clock.py": ""}, [(f"{ANN}_clock.py", "Ann Lee")]),
        (
            {"lee_LATE_7_20_main-1.py": "import rules", "lee_LATE_7_21_rules-1.py": ""},
            [("lee_LATE_7_20_main-1.py", "lee")],
        ),
        (
            {"lee_7_20_main.py": "import rules", "lee_8_21_rules.py": ""},
            [("lee_7_20_main.py", "lee"), ("lee_8_21_rules.py", "lee")],
        ),
        ({f".{ANN}/a.py": "", f"._{ANN}": "", ".git/a.py": ""}, [(f".{ANN}/a.py", ".Ann Lee")]),
    ],
    ids=range(10),
)
def test_a_folder_and_its_zip_give_the_same_rows(listed, files, rows):
    assert listed(lay_out("class", files)) == rows
    Path("class.zip").write_bytes(zipped({f"Week 3/{name}": text for name, text in files.items()}))
    assert listed("class.zip") == rows


def test_a_path_that_moodle_named_is_one_pupils_work(listed):
    folder = lay_out(ANN, {"main.py": "import rules", "rules.py": ""})
    assert listed(folder) == [("main.py", "Ann Lee")]


def test_programs_of_one_name_are_given_as_they_were_typed(listed):
    lay_out(".", {"7a/clock.py": "", "7b/clock.py": ""})
    assert [program for program, _ in listed("7a", "7b")] == ["7a/clock.py", "7b/clock.py"]


def test_our_own_output_is_nobodys_work(cli):
    lay_out(".", {"ann.py": PYTHON, "notes.txt": ""})
    for _ in range(2):
        outcome = cli("grade . -o marks.csv --reports reports --force")
        assert outcome.code == 0
        assert outcome.err.splitlines()[0].endswith('so have no row: "notes.txt"')


def test_files_that_are_typed_one_by_one_are_read_as_their_folder_is(listed):
    names = [f"Lab_3_{user}_attempt_2024-03-05-14-02-11_a.py" for user in ("101", "102")]
    lay_out("class", dict.fromkeys(names, ""))
    assert listed(*(f"class/{name}" for name in names)) == listed("class")


def test_the_files_of_two_classes_never_meet(listed):
    lay_out("7a", {"Default group_assignsubmission_file_main.py": "import rules"})
    lay_out("7b", {"Default group_assignsubmission_file_rules.py": ""})
    assert len(listed("7a", "7b")) == 2


def test_files_in_doubt_stand_alone_with_a_note(cli):
    lay_out("class", {"uva_170_1_essay.pdf": "", "uva_170_2_essay.pdf": ""})
    outcome = cli("grade class --format json")
    assert len(outcome.out.splitlines()) == 2
    assert 'each stands alone: "uva_170_1_essay.pdf" and "uva_170_2_essay.pdf"' in outcome.err
