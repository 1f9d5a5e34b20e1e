import io
import json
import os
import signal
import sys
import sysconfig
from typing import NamedTuple

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from clockreplay.cli.main import run

# A background job ignores Ctrl-C or a hang-up, and so would every program that the tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP"):
    signal.signal(signal.SIGHUP, signal.SIG_DFL)

# Hundreds of tests start Python. It must not compile the package anew each time, nor go through
# a version manager's shim.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ["PATH"] = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    def refused(self, *words):
        """Exit 2 with one error, which holds each of these words. A program's own lines follow."""
        assert self.code == 2
        first, *quoted = [line for line in self.err.splitlines() if not line.startswith("note: ")]
        assert first.startswith("error: ")
        assert all(line.startswith("  ") for line in quoted)
        message = "\n".join([first, *quoted])
        for word in words:
            assert word in message


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Runs the program in this process, in an empty folder. The first argument is split."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def invoke(words, *more, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        code = run([*words.split(), *map(str, more)])
        return Outcome(code, *capsys.readouterr())

    return invoke


class PlainText(SingleFileSnapshotExtension):
    _write_mode = WriteMode.TEXT
    file_extension = "txt"


@pytest.fixture
def golden(snapshot):
    return snapshot.use_extension(PlainText)
