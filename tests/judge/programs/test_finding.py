"""Which of an author's files are programs."""

import pytest

from clockreplay.judge.programs.finding import programs_in
from tests.judge.works import lay_out, zipped

MAIN = "int main() {}"
JAVA_MAIN = "class A { public static void main(String[] words) {} }"


@pytest.mark.parametrize(
    ("files", "programs"),
    [
        ({"main.py": "import rules", "rules.py": ""}, ["main.py"]),
        ({"main.py": "from game import rules", "game/rules.py": ""}, ["main.py"]),
        ({"a.py": "import b", "b.py": "import a"}, ["a.py", "b.py"]),
        ({"clock.py": "", "test_clock.py": "import clock", "tests/more.py": ""}, ["clock.py"]),
        ({"clock.py": "", "e/pyvenv.cfg": "", "e/bin/activate_this.py": ""}, ["clock.py"]),
        ({"clock.py": "", "pyvenv.cfg": "", "Lib/site.py": ""}, ["clock.py"]),
        ({"clock.py": "", ".hidden.py": "", "build/lib/clock.py": ""}, ["clock.py"]),
        ({"a.mjs": "import x from './b.js'", "b.js": "", "node_modules/c/c.js": ""}, ["a.mjs"]),
        ({"main.c": MAIN, "rules.c": f"// {MAIN}", "old.c": MAIN}, ["main.c", "old.c"]),
        ({"Clock.java": JAVA_MAIN, "ClockTest.java": JAVA_MAIN}, ["Clock.java"]),
        ({"Clock.java": "class Clock {}", "ClockTest.java": JAVA_MAIN}, ["ClockTest.java"]),
        ({"clock_test.py": ""}, ["clock_test.py"]),
        ({"test_clock.py": "import clock"}, []),
        ({"clock.ipynb": "{}", "README": ""}, []),
    ],
    ids=lambda value: " ".join(value),
)
def test_programs_are_told_from_their_helpers_and_tools(tmp_path, files, programs):
    found = programs_in(lay_out(tmp_path, files))
    assert [one.main.relative_to(tmp_path).as_posix() for one in found] == programs


def test_several_programs_are_listed_and_none_is_chosen(cli):
    lay_out("work", {"new.py": "", "old.py": ""})
    cli("test work").refused("2 programs", "new.py", "old.py")
    lay_out(".", {"work.zip": zipped({"new.py": "", "old.py": ""})})
    cli("test work.zip").refused("2 programs", "Unpack it")


def test_a_folder_with_no_program_is_told_what_it_holds(cli):
    lay_out("work", {"clock.ipynb": "{}"})
    cli("test work").refused("no program here", "clock.ipynb")
