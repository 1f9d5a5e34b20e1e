"""A full disk is our failure. It ends the command, keeps the finished rows, and blames nobody."""

import errno
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from clockreplay.judge.programs import archives
from tests.helpers import needs
from tests.judge.works import PYTHON, C, lay_out, zipped

MEGABYTE = 1024**2


@pytest.fixture
def small_disk(tmp_path_factory, monkeypatch):
    """Put our temporary files on a disk of their own, where the tests may mount one."""
    folder = tmp_path_factory.mktemp("small")
    mount = ["mount", "-t", "tmpfs", "-o", "size=2m", "none", folder]
    if sys.platform != "linux" or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("only root on Linux can mount a small disk")
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


@pytest.mark.parametrize(
    ("name", "source"),
    [
        pytest.param(
            "bo.py", f"open('log', 'wb').write(bytes(3 * {MEGABYTE}))\n{PYTHON}", id="run"
        ),
        pytest.param(
            "bo.py",
            f"import tempfile; tempfile.TemporaryFile().write(bytes(3 * {MEGABYTE}))\n{PYTHON}",
            id="file that is gone",
        ),
        pytest.param("bo.c", f"char a[3 * {MEGABYTE}] = {{1}};{C}", id="build", marks=needs("cc")),
        pytest.param(
            "bo.c",
            C.replace("for (;;)", 'printf("%3000000s", ""); for (;;)'),
            id="silent loss of output",
            marks=needs("cc"),
        ),
    ],
)
def test_the_rows_before_it_are_kept(cli, small_disk, name, source):
    lay_out("class", {"ann.py": PYTHON, name: source})
    cli("grade class -o marks.csv").refused("no room", "TMPDIR")
    _, *rows = Path("marks.partial.csv").read_text().splitlines()
    assert [row.split(",")[:2] for row in rows] == [["ann.py", "passed"]]
    assert not list(small_disk.iterdir())


@pytest.mark.parametrize("files", [{"ann/clock.py": PYTHON}, {"ann.zip": zipped({"a.py": PYTHON})}])
def test_work_that_cannot_be_copied_gets_no_row(cli, monkeypatch, files):
    def fail(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(shutil, "copyfile", fail)
    monkeypatch.setattr(archives, "_write", fail)
    outcome = cli("grade", lay_out("class", files))
    outcome.refused("no room")
    assert not outcome.out


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_report_that_cannot_be_written_ends_the_class_too(cli):
    lay_out(".", {"class/ann.py": "def broken(:", "reports/.keep": ""})
    Path("reports/ann.py.txt").symlink_to("/dev/full")
    cli("grade class --reports reports -o marks.csv --force").refused("ann.py.txt", "cannot write")
    assert "ann.py,untested" in Path("marks.partial.csv").read_text()
