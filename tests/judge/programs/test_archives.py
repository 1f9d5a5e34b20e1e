"""A bad zip is refused with its reason, and nothing of it is left anywhere."""

import json
import stat
import struct
import tempfile
import zipfile
from pathlib import Path

import pytest

from tests.judge.works import PYTHON, everything_in, lay_out, zipped

SOUND = zipped({"clock.py": PYTHON})
FLAGS, UNPACKED_SIZE = 8, 24  # places in an entry of a zip's directory


def with_field(place, value):
    start = SOUND.rindex(b"PK\1\2") + place
    return SOUND[:start] + value + SOUND[start + len(value) :]


def with_a_link():
    link = zipfile.ZipInfo("clock.py")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    return zipped({link: "elsewhere.py"})


BAD = {
    "cut short": lambda: SOUND[:-30],
    "damaged": lambda: SOUND[:100] + bytes(20) + SOUND[120:],
    "has a password": lambda: with_field(FLAGS, b"\1"),
    "more than 1 GiB": lambda: with_field(UNPACKED_SIZE, struct.pack("<I", 2**30 + 1)),
    "more than 50,000 files": lambda: zipped({zipfile.ZipInfo(str(n)): "" for n in range(50_001)}),
    "holds a link": with_a_link,
    "outside its folder": lambda: zipped({"../../../clock.py": PYTHON}),
    "a path outside": lambda: zipped({"..\\..\\..\\clock.py": PYTHON}),
}


@pytest.fixture(autouse=True)
def temporary_files_go_here(monkeypatch, tmp_path):
    """Keep our temporary folder where a test sees whatever stays in it, or leaves it."""
    (tmp_path / "a/b").mkdir(parents=True)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "a/b"))


@pytest.mark.parametrize("reason", BAD)
def test_a_bad_zip_is_its_pupils_row_or_else_an_error(cli, reason):
    lay_out("class", {"ann.zip": BAD[reason]()})
    before = everything_in(".")
    outcome = cli("grade --format json class")
    assert (outcome.code, outcome.json["pupil"], outcome.json["verdict"]) == (1, "ann", "untested")
    assert reason in outcome.json["summary"]
    cli("grade class/ann.zip").refused("ann.zip", reason)
    cli("test class/ann.zip").refused("ann.zip", reason)
    assert everything_in(".") == before


def test_zips_open_three_deep_and_no_deeper(cli):
    two_deep = zipped({"b.zip": SOUND})
    pupils = {"ann.zip": two_deep, "bo.zip": zipped({"a.zip": two_deep})}
    Path("class.zip").write_bytes(zipped(pupils))
    ann, bo = map(json.loads, cli("grade --format json class.zip").out.splitlines())
    assert (ann["program"], ann["verdict"]) == ("ann.zip/b.zip/clock.py", "passed")
    assert "more than 3 zips deep" in bo["summary"]


def test_the_links_of_a_virtual_environment_are_no_fault(cli):
    link = zipfile.ZipInfo("venv/bin/python")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    Path("work.zip").write_bytes(zipped({"clock.py": PYTHON, "venv/pyvenv.cfg": "", link: "x"}))
    assert cli("test --count 5 work.zip").code == 0
