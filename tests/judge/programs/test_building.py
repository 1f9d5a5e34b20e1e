"""A right program passes in every language, in the shapes in which people really have it."""

import sys
from pathlib import Path

import pytest

from tests.helpers import needs, slow
from tests.judge import works
from tests.judge.works import everything_in, lay_out, zipped

C, CPP, NODE = needs("cc"), needs("c++"), needs("node")
JAVA, C_SHARP = needs("javac", "java"), needs("mcs", "mono")
WITHOUT_RANKS = works.PYTHON.replace('RANKS, SIGNS = "A23456789TJQK",', "{}\nSIGNS =")
RANKS = 'RANKS = "A23456789TJQK"'


def python_that(imports):
    return WITHOUT_RANKS.replace("{}", imports, 1)


def shape(name, files, *marks):
    return pytest.param(files, id=name, marks=marks)


SHAPES = [
    shape("Python module", {"main.py": python_that("from rules import RANKS"), "rules.py": RANKS}),
    shape(
        "Python relative import",
        {"clock/__main__.py": python_that("from .rules import RANKS"), "clock/rules.py": RANKS},
    ),
    shape(
        "Python import from the project's top",
        {"src/main.py": python_that("from src.rules import RANKS"), "src/rules.py": RANKS},
    ),
    shape(
        "Python that reads a file beside it",
        {"clock.py": python_that("RANKS = open('ranks.txt').read()"), "ranks.txt": "A23456789TJQK"},
    ),
    shape(
        "JavaScript module",
        {"clock.js": works.JAVASCRIPT, "rules.js": 'module.exports = "A23456789TJQK";'},
        NODE,
    ),
    shape(
        "C with its header in another folder",
        {
            "src/main.c": '#include "rules.h"\n' + works.C_MAIN,
            "src/rules.c": works.C_RULES,
            "include/rules.h": works.C_HEADER,
        },
        C,
    ),
    shape(
        "C beside a spare copy",
        {
            "main.c": works.C_HEADER + works.C_MAIN,
            "rules.c": works.C_RULES,
            "rules (1).c": works.C_RULES,
        },
        C,
    ),
    shape(
        "C that includes its other file",
        {"main.c": '#include "rules.c"\n' + works.C_MAIN, "rules.c": works.C_RULES},
        C,
    ),
    shape("C in capitals", {"CLOCK.C": works.C + "int new, class;"}, C),
    shape(
        "C++20",
        {"clock.cpp": "#include <concepts>\ntemplate <std::integral T> T one();" + works.C},
        CPP,
        slow,
    ),
    shape(
        "C++ for an old judge",
        {"clock.cc": works.C + "void skip(char *line) throw(int) { gets(line); }"},
        CPP,
    ),
    shape(
        "Java package",
        {
            "src/uva/clock/Clock.java": "package uva.clock;" + works.JAVA_MAIN,
            "src/uva/clock/Rules.java": "package uva.clock;" + works.JAVA_RULES,
            "src/uva/clock/ClockTest.java": "import org.junit.Test; class ClockTest {}",
        },
        JAVA,
    ),
    shape(
        "Java in Windows-1252",
        {"Clock.java": ("// Für Zoë" + works.JAVA).encode("cp1252")},
        JAVA,
        slow,
    ),
    shape("Java renamed", {"Clock (1).java": "package clock;" + works.JAVA}, JAVA, slow),
    shape("C#", {"Program.cs": works.C_SHARP}, C_SHARP),
    shape(
        "C# in two files",
        {
            "Program.cs": works.C_SHARP.replace('"A23456789TJQK"', "Rules.Ranks"),
            "Rules.cs": 'static class Rules { public const string Ranks = "A23456789TJQK"; }',
            "obj/Debug/AssemblyInfo.cs": "this does not compile",
        },
        C_SHARP,
        slow,
    ),
]


@pytest.mark.parametrize("files", SHAPES)
def test_a_folder_passes_and_is_left_as_it_was(cli, files):
    before = everything_in(lay_out("work", files))
    outcome = cli("test --count 5 work")
    assert outcome.out.startswith("Right on all 29 decks."), outcome
    assert everything_in("work") == before


def test_a_zip_is_the_folder_that_it_unpacks_to(cli):
    files = {"a/main.py": python_that("from rules import RANKS"), "a/rules.py": RANKS}
    Path("work.zip").write_bytes(zipped(files | {"__MACOSX/a/._main.py": b"\0\5"}))
    assert cli("test --count 5 work.zip").code == 0


@C
def test_a_file_that_does_not_build_alone_is_built_with_those_beside_it(cli):
    lay_out(".", {"main.c": works.C_HEADER + works.C_MAIN, "rules.c": works.C_RULES})
    assert cli("test --count 5 main.c").code == 0


@C
def test_an_error_in_a_helper_is_shown_as_the_compiler_wrote_it(cli):
    lay_out("work", {"main.c": works.C_HEADER + works.C_MAIN, "rules.c": "int pile_of(char {"})
    cli("test work").refused("does not compile", "rules.c:1:")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no #! line")
@pytest.mark.parametrize(
    "first_line", ["#!/Users/ann/venv/bin/python\n", "#!/usr/bin/env python3\r\n", "#!/bin/sh\n"]
)
def test_a_first_line_does_not_choose_the_tool(cli, first_line):
    lay_out(".", {"clock.py": first_line + works.PYTHON})
    Path("clock.py").chmod(0o755)
    assert cli("test --count 5 clock.py").code == 0


def test_a_missing_compiler_is_named(cli, monkeypatch):
    monkeypatch.setenv("PATH", "")
    lay_out(".", {"Clock.java": works.JAVA})
    cli("test Clock.java").refused("Java needs javac with java, which this computer does not have")


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("clock.py", python_that("RANKS = open('data/ranks.txt').read()")),
        (
            "clock.py",
            works.right_and_then("turned == 52 and open('data/ranks.txt'); print(answer)"),
        ),
        pytest.param(
            "clock.c",
            works.C.replace("for (;;)", 'fgetc(fopen("data/ranks.txt", "r")); for (;;)'),
            marks=C,
        ),
    ],
    ids=["at once", "on a win", "with no word of why"],
)
def test_a_lone_file_that_opens_its_data_is_told_to_test_the_folder(cli, name, source):
    lay_out("work", {name: source, "data/ranks.txt": "A23456789TJQK"})
    outcome = cli(f"test --count 1 work/{name}")
    assert outcome.code != 0
    assert '"data/ranks.txt", but a lone source file starts in an empty folder' in outcome.err
    assert cli("test --count 1 work").code == 0


@pytest.mark.parametrize(
    ("files", "main"),
    [
        pytest.param(SHAPES[1].values[0], "clock/__main__.py", id="Python package"),
        pytest.param(
            {
                "uva/clock/Clock.java": "package uva.clock; import uva.cards.Rules;"
                + works.JAVA_MAIN,
                "uva/cards/Rules.java": "package uva.cards;"
                + works.JAVA_RULES.replace("class", "public class").replace(
                    "static", "public static"
                ),
            },
            "uva/clock/Clock.java",
            id="Java package",
            marks=[JAVA, slow],
        ),
        pytest.param(
            {
                "src/clock.js": works.JAVASCRIPT.replace("./rules", "rules"),
                "node_modules/rules/index.js": 'module.exports = "A23456789TJQK";',
                "package.json": "{}",
            },
            "src/clock.js",
            id="JavaScript package",
            marks=NODE,
        ),
    ],
)
def test_a_file_finds_its_packages_alone_and_in_its_folder_and_zip(cli, files, main):
    lay_out(".", files)
    assert [cli("test --count 1", name).code for name in (main, ".")] == [0, 0]
    Path("work.zip").write_bytes(zipped(files))
    assert cli("test --count 1 work.zip").code == 0


def test_a_folder_may_itself_be_a_package(cli):
    lay_out("clock", {"main.py": python_that("from .rules import RANKS"), "rules.py": RANKS})
    assert cli("test --count 1 clock").code == 0


def test_the_files_of_its_authors_last_run_are_not_taken_for_ours(cli):
    files = "import sys; sys.stdin, sys.stdout = open('in.txt'), open('out.txt', 'a')\n"
    lay_out("work", {"src/a.py": files + works.PYTHON, "src/in.txt": "#", "src/out.txt": "04,KD\n"})
    assert cli("test work --count 1 --input-file in.txt --output-file out.txt").code == 0
