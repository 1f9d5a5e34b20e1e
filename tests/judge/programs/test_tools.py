"""What this computer lacks is named, and is never taken for a fault of the program."""

import os
import sys

import pytest

from tests.helpers import needs
from tests.judge import works
from tests.judge.works import lay_out

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="puts scripts on the PATH")
JAVA, MONO = needs("javac", "java"), needs("mcs", "mono")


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
