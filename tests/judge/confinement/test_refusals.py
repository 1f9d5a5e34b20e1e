"""A program that is refused something gets its ordinary verdict, and the report names the path."""

import sys

import pytest

from tests.helpers import needs, slow
from tests.judge.works import lay_out

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux is tried")

IN_JAVA = "class A { public static void main(String[] words) throws Exception { %s; } }"
IN_C = '#include <stdio.h>\nint main() { if (!fopen("OUT", "w")) perror("OUT"); return 1; }'
JAVA = needs("javac", "java"), slow


def case(name, source, *marks):
    return pytest.param(name, source, id=name, marks=marks)


@pytest.mark.parametrize(
    ("name", "source"),
    [
        case("a.py", "open('OUT', 'w')"),
        case("a.js", "require('fs').writeFileSync('OUT', '')", needs("node")),
        case("a.c", IN_C, needs("cc")),
        case("A.java", IN_JAVA % 'new java.io.FileWriter("OUT")', *JAVA),
        case(
            "B.java",
            IN_JAVA % 'java.nio.file.Files.createFile(java.nio.file.Path.of("OUT"))',
            *JAVA,
        ),
        case(
            "a.cs",
            'class A { static void Main() { System.IO.File.Create("OUT"); } }',
            needs("mcs", "mono"),
            slow,
        ),
    ],
)
def test_the_path_is_named_in_each_language(cli, tmp_path, name, source):
    outside = tmp_path / "my scores.txt"
    lay_out("class", {name: source.replace("OUT", str(outside))})
    row = cli("grade class --json").json
    assert row["verdict"] == "wrong"
    assert f"it crashed when it was refused {outside}." in row["summary"]
    assert not outside.exists()


def test_test_gives_the_same_verdict_and_says_what_is_allowed(cli):
    lay_out(".", {"clock.py": "import socket; socket.socket()"})
    outcome = cli("test clock.py")
    assert outcome.code == 1
    assert "refused something outside its folder" in outcome.out
    assert "has no network" in " ".join(outcome.out.split())
