"""Pupils go through each course system's naming, and come back with just their own files."""

import random
from itertools import count
from pathlib import Path
from typing import NamedTuple

import pytest

from clockreplay.judge.classes.naming import read_names
from clockreplay.judge.classes.pupils import list_class
from tests.judge.works import lay_out, zipped

PEOPLE = ["Ann Lee", "Ann Lee", ". Pupil", "Zoë O'Neil", "李 明", "Team 2", "A - B", "=1+1", "007"]
PEOPLE += ["Participant", "Lab_3_2024", "anon", "x_attempt"]
LOGINS = ["ann", "ann_lee", "20240110", "20240111", "lee_2_3", "a.b-c", "anon", "x_attempt", "李"]
AS_CANVAS_WRITES = [
    "leeann",
    "leeann",
    "team_2",
    "team_2",
    "team2",
    "lab_3_4",
    "anon",
    "zoë",
    "007",
]
TITLES = ["Lab_3", "Lab_3_2024", ".NET task", "Clock", "hw_1_2_3", "An attempt_1", "Week 3 - Clock"]
HELPERS = ["rules", "170_rules", "uva_170_2_rules", "my rules - v2", "LATE_rules", "20240305_rules"]
UUID = "3f2b8c1e-7a4d-4e0b-9c55-0d1e2f3a4b5c"


class File(NamedTuple):
    """Hold all that a system may put in a name."""

    who: str
    id: int
    number: int
    original: str
    title: str
    late: str
    again: str

    @property
    def renamed(self):
        return self.original.replace(".", f"{self.again}.")


# For each system: the names of its pupils, the name of a file, and the pupil and id that come back.
SYSTEMS = {
    "Moodle": (PEOPLE, "{who}_{id}_assignsubmission_file/{original}", "{who}", "{id}"),
    "Moodle, older": (PEOPLE, "{who}_{id}_assignsubmission_file_/{original}", "{who}", "{id}"),
    "Moodle, flat": (PEOPLE, "{who}_{id}_assignsubmission_file_{original}", "{who}", "{id}"),
    "Moodle, blind": (
        PEOPLE,
        "Participant_{id}_assignsubmission_file_{original}",
        "Participant {id}",
        "{id}",
    ),
    "Canvas": (AS_CANVAS_WRITES, "{who}_{late}{id}_{number}_{renamed}", "{who}", "{id}"),
    "Canvas, anonymous": (PEOPLE, "{late}anon_a{id}Z_{number}_{renamed}", "a{id}Z", "a{id}Z"),
    "Canvas, quiz": (AS_CANVAS_WRITES, "{who}{id}_question_5_{number}_{renamed}", "{who}", "{id}"),
    "Blackboard": (
        LOGINS,
        "{title}_{who}_attempt_2024-03-05-14-02-11_{original}",
        "{who}",
        "{who}",
    ),
    "Brightspace": (PEOPLE, "{id}-7001 - {who} - Mar 5, 2024 202 PM - {original}", "{who}", "{id}"),
    "Brightspace, in folders": (
        PEOPLE,
        "{id}-7001 - {who} - Nov 15, 2024 1102 AM/{original}",
        "{who}",
        "{id}",
    ),
}


def a_class(system, chance):
    """Return a download's files, and each pupil's. A file holds the id of its author."""
    names, form, *pupil = SYSTEMS[system]
    files, pupils, numbers = {}, {}, count(chance.choice([2001, 4_000_001]))
    title = chance.choice(TITLES)
    # Plain names show how long the numbers are, and where a title ends.
    people = ["plain", "simple", *chance.sample(names, chance.randint(1, 6))]
    for id, who in enumerate(people, chance.choice([110, 1110, 51_000])):
        late, again = chance.choice(["", "LATE_"]), chance.choice(["", "-1", f"-{UUID}"])
        originals = ["Main.java", f"{chance.choice(HELPERS)}.java"]
        for original in originals:
            file = File(who, id, next(numbers), original, title, late, again)
            main = "void main(" * (original == "Main.java")
            files[form.format(**file._asdict(), renamed=file.renamed)] = f"{id} {main}"
        key = tuple(part.format(who=who, id=id) for part in pupil)
        pupils[key] = ({(name, str(id)) for name in originals}, bool(late) and "late" in form)
    return files, pupils


@pytest.mark.parametrize("system", SYSTEMS)
def test_awkward_pupils_come_back_with_just_their_own_files(tmp_path, system):
    for seed in range(25):
        files, pupils = a_class(system, random.Random(seed))
        path = lay_out(tmp_path / f"class-{seed}", files) if seed % 2 else tmp_path / "class.zip"
        (tmp_path / "class.zip").write_bytes(zipped(files))
        # If most names end in a digit, only the gradebook shows where a quiz's ids begin.
        roster = {id: who for who, id in pupils} if seed % 3 == 0 or "quiz" in system else {}
        listed = list_class([str(path)], tmp_path / f"copies-{seed}", [], roster)
        found = {
            entry.pupil[:2]: (files_below(entry.found.root), entry.is_late)
            for entry in listed.entries
        }
        assert (found, len(listed.entries), listed.in_doubt) == (pupils, len(pupils), []), seed


def files_below(folder):
    return {(file.name, file.read_text().split()[0]) for file in Path(folder).rglob("*.java")}


def pupils_of(*names, roster=None):
    works, in_doubt = read_names(names, [], roster or {})
    return [(next(iter(work.values())).pupil[:2], len(work)) for work in works], in_doubt


@pytest.mark.parametrize(
    ("name", "roster", "pupil"),
    [
        ("team_2_111_2010_a.py", {}, ("team_2", "111")),
        ("team_2_111_2010_a.py", {"2": "Team"}, ("team", "2")),
        ("lee_111_2001_20240305_a.py", {"111": "Ann Lee"}, ("lee", "111")),
        ("team2111_question_5_2001_a.py", {"111": "Ann Lee"}, ("team2", "111")),
        ("leeann111_question_5_2001_a.py", {"11": "Fox, Bo", "111": "Lee, Ann"}, ("leeann", "111")),
    ],
)
def test_the_gradebook_decides_where_a_name_is_cut(name, roster, pupil):
    assert pupils_of(name, roster=roster) == ([(pupil, 1)], [])


def test_with_no_gradebook_an_id_is_as_long_as_the_others():
    works, _ = pupils_of(*(f"{who}_question_5_20_a.py" for who in ("al110", "bo111", "team2112")))
    assert [pupil for pupil, _ in works] == [("al", "110"), ("bo", "111"), ("team2", "112")]


def test_a_file_that_may_be_either_of_two_in_the_gradebook_is_neithers():
    name = "team_2_111_2010_a.py"
    assert pupils_of(name, roster={"2": "Fox, Bo", "111": "Lee, Ann"}) == ([], [name])


def test_files_that_may_be_of_two_pupils_stand_alone():
    names = ["lab_111_2001_31_a.py", "lab_111_2002_32_b.py"]
    assert pupils_of(*names) == ([], names)


def test_a_stray_file_does_not_make_blackboard_look_like_canvas():
    names = [f"Lab_3_{user}_attempt_2024-03-05-14-02-11_{user}.py" for user in ("101", "102")]
    works, _ = pupils_of(*names, "Lab_3_2024_notes.txt")
    assert works == [(("101", "101"), 1), (("102", "102"), 1)]


def test_attempts_are_apart_only_if_a_file_was_handed_in_again():
    first, later = (f"1-7 - Ann - Mar {day}, 2024 202 PM - " for day in (5, 6))
    assert pupils_of(f"{first}a.py", f"{later}b.py")[0] == [(("Ann", "1"), 2)]
    assert pupils_of(f"{first}a.py", f"{later}a.py")[0] == [(("Ann", "1"), 1)] * 2
