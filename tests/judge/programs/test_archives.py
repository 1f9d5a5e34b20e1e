"""A bad archive is refused with its reason, and nothing of it is left anywhere."""

import gzip
import json
import stat
import struct
import tarfile
import tempfile
import zipfile
from pathlib import Path

import pytest

from tests.judge.works import PYTHON, everything_in, lay_out, tarred, zipped

SOUND = zipped({"clock.py": PYTHON})
FLAGS, UNPACKED_SIZE = 8, 24  # places in an entry of a zip's directory


def with_field(place, value):
    start = SOUND.rindex(b"PK\1\2") + place
    return SOUND[:start] + value + SOUND[start + len(value) :]


def with_a_link():
    link = zipfile.ZipInfo("clock.py")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    return zipped({link: "elsewhere.py"})


def damaged(content):
    return content[:100] + bytes(20) + content[120:]


def tar_entry(kind, size=0):
    entry = tarfile.TarInfo("clock.py")
    entry.type, entry.size, entry.linkname = kind, size, "/etc/passwd"
    return entry


BAD = [
    ("zip", "cut short", lambda: SOUND[:-30]),
    ("zip", "damaged", lambda: damaged(SOUND)),
    ("zip", "damaged", lambda: damaged(zipped({"clock.py": PYTHON}, zipfile.ZIP_LZMA))),
    ("zip", "damaged", lambda: damaged(zipped({"clock.py": PYTHON}, zipfile.ZIP_BZIP2))),
    ("zip", "has a password", lambda: with_field(FLAGS, b"\1")),
    ("zip", "more than 1 GiB", lambda: with_field(UNPACKED_SIZE, struct.pack("<I", 2**30 + 1))),
    ("zip", "50,000 files", lambda: zipped({zipfile.ZipInfo(str(n)): "" for n in range(50_001)})),
    ("zip", "holds a link", with_a_link),
    ("zip", "outside its folder", lambda: zipped({"../../../clock.py": PYTHON})),
    ("zip", "outside its folder", lambda: zipped({"..\\..\\..\\clock.py": PYTHON})),
    ("tar.gz", "tar is cut short", lambda: tarred({"clock.py": PYTHON})[:-200]),
    ("tar.gz", "damaged", lambda: gzip.compress(tarred({"a.py": "1"}, ""))[:-8] + bytes(8)),
    ("tar.xz", "damaged", lambda: damaged(tarred({"clock.py": PYTHON}, "xz"))),
    ("tar", "more than 1 GiB", lambda: tar_entry(tarfile.REGTYPE, 2**30 + 1).tobuf()),
    ("tgz", "damaged", lambda: tarred({"a" * 100_000: ""})),
    ("tgz", "holds a link", lambda: tarred({tar_entry(tarfile.SYMTYPE): ""})),
    ("tgz", "holds a link", lambda: tarred({tar_entry(tarfile.LNKTYPE): ""})),
    ("tgz", "outside its folder", lambda: tarred({"../../../clock.py": PYTHON})),
    ("rar", "rar archive cannot be opened", lambda: b"Rar!"),
    ("7z", "7z archive cannot be opened", lambda: b"7z"),
]


@pytest.fixture(autouse=True)
def temporary_files_go_here(monkeypatch, tmp_path):
    """Keep our temporary folder where a test sees whatever stays in it, or leaves it."""
    (tmp_path / "a/b").mkdir(parents=True)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "a/b"))


@pytest.mark.parametrize(("ending", "reason", "content"), BAD)
def test_a_bad_archive_is_its_pupils_row_or_else_an_error(cli, ending, reason, content):
    lay_out("class", {f"ann.{ending}": content()})
    before = everything_in(".")
    outcome = cli("grade --format json class")
    assert (outcome.code, outcome.json["pupil"], outcome.json["verdict"]) == (1, "ann", "untested")
    assert reason in outcome.json["summary"]
    for command in ("grade", "test"):
        cli(f"{command} class/ann.{ending}").refused(f"ann.{ending}", reason)
    assert everything_in(".") == before


def test_zips_open_three_deep_and_no_deeper(cli):
    two_deep = zipped({"b.zip": SOUND})
    pupils = {"ann.zip": two_deep, "bo.zip": zipped({"a.zip": two_deep})}
    Path("class.zip").write_bytes(zipped(pupils))
    ann, bo = map(json.loads, cli("grade --format json class.zip").out.splitlines())
    assert (ann["program"], ann["verdict"]) == ("ann.zip/b.zip/clock.py", "passed")
    assert "more than 3 archives deep" in bo["summary"]


def test_the_links_of_a_virtual_environment_are_no_fault(cli):
    link = zipfile.ZipInfo("venv/bin/python")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    Path("work.zip").write_bytes(zipped({"clock.py": PYTHON, "venv/pyvenv.cfg": "", link: "x"}))
    assert cli("test --count 5 work.zip").code == 0


@pytest.mark.parametrize(
    ("ending", "compression"),
    [("tar", ""), ("tar.bz2", "bz2"), ("TGZ", "gz"), ("tar (1).xz", "xz")],
)
def test_a_tar_is_the_folder_that_it_unpacks_to(cli, ending, compression):
    files = {"./src/clock.py": PYTHON, "./src/._clock.py": "\0\5"}
    lay_out(".", {"work.zip": zipped({f"work.{ending}": tarred(files, compression)})})
    assert cli("test --count 1 work.zip").code == 0
