"""What this computer lacks is named, and is never taken for a fault of the program."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from clockreplay.judge.programs.dotnet import compiler_words
from clockreplay.judge.programs.java import preview_flags
from tests.helpers import needs
from tests.judge import works
from tests.judge.works import lay_out

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="puts scripts on the PATH")
CPP, JAVA, MONO = needs("c++"), needs("javac", "java"), needs("mcs", "mono")


@pytest.fixture
def first_on_the_path(cli, monkeypatch):
    def put(name, script):
        tool = lay_out("tools/bin", {name: f"#!/bin/sh\n{script}\n"}).absolute() / name
        tool.chmod(0o755)
        monkeypatch.setenv("PATH", f"{tool.parent}{os.pathsep}{os.environ['PATH']}")

    return put


def row_of(cli, files):
    return cli("grade --format json", lay_out("class/ann", files).parent).json


@JAVA
def test_an_older_java_ahead_of_the_compiler_is_passed_over(cli, first_on_the_path):
    first_on_the_path("java", '[ "$1" = -version ]')
    assert row_of(cli, {"Clock.java": works.JAVA})["verdict"] == "passed"


@MONO
def test_a_dotnet_with_no_sdk_gives_way_to_mono(cli, first_on_the_path):
    first_on_the_path("dotnet", "true")
    assert row_of(cli, {"Program.cs": works.C_SHARP})["verdict"] == "passed"


def test_a_dotnet_with_no_sdk_is_told_to_get_one(cli, first_on_the_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    first_on_the_path("dotnet", "true")
    row = row_of(cli, {"Program.cs": works.C_SHARP})
    assert (row["verdict"], row["summary"][:24]) == ("untested", "C# needs the SDK of .NET")


NO_CLASS = works.JAVA.replace("public class Clock {", "").replace("}\n}\n", "}\n")
NEWER_MAINS = {
    "no class": NO_CLASS.replace("public static void main(String[] words)", "void main()"),
    "not static": works.JAVA.replace("public static void", "public void"),
}


@JAVA
@pytest.mark.parametrize("kind", NEWER_MAINS)
def test_a_newer_main_passes_or_else_its_jdk_is_named(cli, kind):
    row = row_of(cli, {"Clock.java": NEWER_MAINS[kind]})
    said = subprocess.run(["javac", "-version"], capture_output=True, text=True)
    if int(re.search(r"\d+", said.stdout + said.stderr)[0]) >= 21:
        assert row["verdict"] == "passed"
    else:
        assert (row["verdict"], "needs JDK 21 or later" in row["summary"]) == ("untested", True)


@pytest.mark.parametrize(
    ("jdk", "flags"), [(21, "--enable-preview --release 21"), (24, "--enable-preview --release 24")]
)
def test_only_a_newer_main_on_a_jdk_that_previews_it_gets_flags(tmp_path, jdk, flags):
    lay_out(tmp_path, {"New.java": NEWER_MAINS["no class"], "Old.java": works.JAVA})
    assert preview_flags(tmp_path / "New.java", jdk) == flags.split()
    assert (
        preview_flags(tmp_path / "New.java", 25) == preview_flags(tmp_path / "Old.java", jdk) == []
    )


BODY = "\n".join(line[8:] for line in works.C_SHARP.splitlines()[3:-2])
NEWER_C_SHARP = {
    "top-level statements": f"using System;\n{BODY}",
    "top-level statements with no var": BODY.replace("var cards", "string[] cards"),
    "implicit usings": works.C_SHARP.replace("using System;", ""),
    "a namespace for the file": works.C_SHARP.replace("class", "namespace Clock;\nclass"),
}


@MONO
@pytest.mark.parametrize("kind", NEWER_C_SHARP)
def test_newer_c_sharp_passes_or_else_dotnet_is_named(cli, kind):
    row = row_of(cli, {"Program.cs": NEWER_C_SHARP[kind]})
    if (dotnet := shutil.which("dotnet")) and compiler_words(dotnet):
        assert row["verdict"] == "passed"
    else:
        assert row["summary"].startswith("This seems to need the SDK of .NET (dotnet)")


WARNINGS = "".join(f"#warning number {n}\n" for n in range(9))


@pytest.mark.parametrize(
    ("name", "source", "said"),
    [
        pytest.param("a.c", works.C_HEADER + works.C_MAIN, "pile_of", marks=needs("cc")),
        pytest.param("a.c", f"{WARNINGS}int main() {{ x; }}", "a.c:10:", marks=needs("cc")),
        pytest.param("a.cpp", works.C.encode("utf-16"), '"a.cpp" is saved as UTF-16', marks=CPP),
        pytest.param("A.java", works.JAVA + "}", "compile with javac", marks=JAVA),
        pytest.param("a.cs", works.C_SHARP + "}", "does not compile with", marks=MONO),
    ],
    ids=["a linker's", "after warnings", "UTF-16", "Java", "C#"],
)
def test_an_untested_row_gives_the_first_error(cli, name, source, said):
    assert said in row_of(cli, {name: source})["summary"]
