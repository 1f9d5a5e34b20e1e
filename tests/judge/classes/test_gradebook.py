"""The teacher's gradebook comes back with each pupil's own points, and nothing else changed."""

import csv
import html
import io
from pathlib import Path

import pytest

from clockreplay.judge.classes import marks
from tests.helpers import DATA
from tests.judge.works import everything_in, lay_out, right_and_then, zipped

DOWNLOADS = DATA / "downloads"
MOODLE, CANVAS = (
    (DOWNLOADS / f"{name}.csv").read_text("utf-8-sig") for name in ("moodle", "canvas")
)
RIGHT = right_and_then("print(answer)")
ONE_HIGH = right_and_then("print(f'{turned + 1:02},{card}')")
A, B = (f"Pupil {who}_assignsubmission_file" for who in ("A_110", "B_111"))


def rows_of(text, delimiter=","):
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))


def saved(rows, **manner):
    stream = io.StringIO()
    csv.writer(stream, **manner).writerows(rows)
    return stream.getvalue()


def marked(*columns):
    with open("book.marked.csv", newline="", encoding="utf-8-sig") as stream:
        return [row[column] for row in csv.DictReader(stream) for column in columns]


@pytest.fixture
def fill(cli):
    def run(files, book=MOODLE, flags=""):
        lay_out(".", {"class.zip": zipped(files), "book.csv": book})
        return cli(f"grade class.zip --gradebook book.csv {flags}")

    return run


def test_the_sample_worksheet(cli, golden):
    outcome = cli("grade --gradebook", DOWNLOADS / "moodle.csv", DOWNLOADS / "moodle.zip")
    text = Path("moodle.marked.csv").read_text("utf-8-sig")
    assert [row[4] for row in rows_of(text)] == ["Grade", "20", "16", "", "20", ""]
    assert f"{outcome.out}\n{outcome.err}\n{text}" == golden


@pytest.mark.parametrize(
    ("encoding", "manner", "mark"),
    [
        ("utf-8-sig", {"lineterminator": "\n"}, "."),
        ("cp1252", {"delimiter": ";"}, ","),
        ("utf-16", {"delimiter": "\t"}, "."),
        ("utf-8", {"quoting": csv.QUOTE_ALL}, ","),
        ("utf-8", {"lineterminator": "\r"}, "."),
    ],
)
def test_a_gradebook_is_written_back_in_its_own_manner(fill, encoding, manner, mark):
    rows = [[cell.replace(".", mark) for cell in row] for row in rows_of(CANVAS)]
    rows[2][0], rows[3][4] = 'Zoë "Z" Müller; Jr', "=1+1\r\nSection 2"
    book = saved(rows, **manner).encode(encoding)
    fill({"b_111_2001_a.py": ONE_HIGH}, book, "--column clock --deduct 2.5")
    rows[3][6] = f"7{mark}5"
    assert Path("book.marked.csv").read_bytes() == saved(rows, **manner).encode(encoding)
    assert Path("book.csv").read_bytes() == book


def test_moodles_own_quotes_and_short_rows_stay(fill):
    top = 'sep=,\nIdentifier,"Full name",Grade,"Maximum grade",Status,"Feedback comments"\n'
    fill({f"{A}/a.py": RIGHT}, f'{top}"Participant 110","Pupil A",,8')
    row = '"Participant 110","Pupil A",8,8,,"<p>Right on all 1,024 decks.</p>"'
    assert Path("book.marked.csv").read_text() == top + row


def test_a_worksheet_in_another_language_needs_its_column_named(fill):
    header = "ID,Name,E-Mail,Status,Bewertung,Bestwertung,Bewertung kann,Zuletzt,Zuletzt 2,Feedback"
    book = "\n".join([header, *MOODLE.replace("Participant ", "Teilnehmer/in").splitlines()[1:]])
    fill({f"{B}/a.py": ONE_HIGH}, book).refused("--column", "Bestwertung")
    assert "no comments" in fill({f"{B}/a.py": ONE_HIGH}, book, "--column Bewertung").err
    assert marked("Bewertung") == ["", "16", "", "", ""]


@pytest.mark.parametrize(
    ("programs", "points", "said"),
    [
        ({"a.py": ONE_HIGH, "b.py": RIGHT}, "20", "Your best program is b.py."),
        ({"a.py": "def broken(:", "b.py": RIGHT}, "20", "Your best program is b.py."),
        ({"a.py": "def broken(:", "b.py": ONE_HIGH}, "", "b.py: Its count is one too high."),
    ],
)
def test_a_pupil_gets_their_best_unless_an_undecided_one_may_be_better(
    fill, programs, points, said
):
    fill({f"{A}/{name}": text for name, text in programs.items()})
    grade, comment, *_ = marked("Grade", "Feedback comments")
    assert (grade, said in comment) == (points, True)


def test_points_that_are_there_are_kept_and_no_comment_comes_twice(fill):
    files = {f"{A}/a.py": RIGHT, f"{B}/a.py": ONE_HIGH}
    outcome = fill(files, MOODLE.replace("grading,,", "grading,0.00,", 1))
    assert marked("Grade")[:2] == ["0.00", "16"]
    assert 'Pupil A keeps "0.00", though this work earns 20' in outcome.err
    once = Path("book.marked.csv").read_bytes()
    fill(files, once).refused("book.marked.csv", "--force")
    assert "Pupil B" not in fill(files, once, "--force").err
    assert Path("book.marked.csv").read_bytes() == once


def test_a_programs_words_stay_text_in_a_comment(fill):
    fill({f"{A}/a.py": 'raise ImportError("<img src=x> & \\"Zoë\\"")'})
    comment = marked("Feedback comments")[0]
    assert (comment.count("<"), comment.isascii()) == (2, True)
    assert '<img src=x> & "Zoë"' in html.unescape(comment)


def with_groups(*groups):
    return saved(
        [*row, group] for row, group in zip(rows_of(MOODLE), ["Group", *groups], strict=True)
    )


def test_a_group_is_matched_by_its_name_and_never_by_its_id(fill):
    team, default = "Team 12_111_assignsubmission_file", "Default group_assignsubmission_file"
    files = {f"{team}/a.py": ONE_HIGH, f"{default}/a.py": RIGHT}
    fill(files).refused("lists nobody")
    fill(files, with_groups("Team 1/2", "Other", "Team 1/2", "Default group", ""))
    assert marked("Grade") == ["16", "", "16", "20", ""]


def test_two_groups_of_one_name_get_no_points(fill):
    groups = ["Team_110", "Team_111", "Other_7"]
    files = {f"{group}_assignsubmission_file/a.py": RIGHT for group in groups}
    fill(files, with_groups("Team", "Team", "Other", "", ""))
    assert marked("Grade") == ["", "", "20", "", ""]


def test_blind_marking_is_matched_by_id(fill):
    blind = saved([row[0], *row[3:]] for row in rows_of(MOODLE))
    outcome = fill({"Participant_111_assignsubmission_file_a.py": RIGHT}, blind)
    assert marked("Grade") == ["", "20", "", "", ""]
    assert outcome.out.endswith("    Participant 114\n")


def test_whoever_is_in_only_one_of_the_two_is_named(fill):
    outcome = fill({f"{A}/a.py": RIGHT, "Cy_999_assignsubmission_file/a.py": RIGHT}, flags="--json")
    absent, unlisted = outcome.err.split("In the download")
    assert ("Pupil Absent" in absent, "Pupil A\n" in absent) == (True, False)
    assert unlisted.endswith("\n    Cy\n")


@pytest.mark.parametrize(
    ("book", "flags", "words"),
    [
        ("", "", "it is empty"),
        ("First name,Last name,Total\nPupil,A,3\n", "", 'no gradebook: it starts "First name'),
        (zipped({"xl/workbook.xml": "a" * 100}), "", "CSV"),
        (CANVAS, "--column Clock", "from Canvas"),
        (CANVAS, "", "2 assignments"),
        (MOODLE, "--column Points", "Maximum grade"),
        (MOODLE, "--column Last", "2 columns"),
        (MOODLE.replace("Participant 11", "Participant 21"), "", "lists nobody"),
        (MOODLE.replace("20.00", ""), "", "--points"),
        (MOODLE.replace("Pupil B", "B, Pupil"), "", "line 3: this row has 11 cells"),
        (MOODLE[: MOODLE.rindex("March")], "", "line 6: this is not valid CSV"),
        (MOODLE, "--points 21", "no more than 20"),
        (MOODLE, "-o book.csv --force", "nothing may be written"),
        (MOODLE, "-o book.marked.csv", "two outputs"),
    ],
    ids=range(14),
)
def test_a_bad_gradebook_is_refused_before_any_program_runs(cli, monkeypatch, book, flags, words):
    monkeypatch.setattr(marks, "trying", lambda *_: pytest.fail("a program was run"))
    before = everything_in(lay_out(".", {f"class/{A}/a.py": RIGHT, "book.csv": book}))
    cli(f"grade class --gradebook book.csv --reports reports {flags}").refused(words)
    assert everything_in(".") == before
