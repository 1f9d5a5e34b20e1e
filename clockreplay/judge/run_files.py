"""Name the files of one run, and read as much of them as is needed."""

import os
from pathlib import Path
from typing import NamedTuple

HOME = "work"  # the name of the folder that each run gets
_BYTES_ADDED = 1024**2


class RunFiles(NamedTuple):
    """Hold the paths of one run. The program's own folder lies beside its input and output."""

    root: Path

    @property
    def home(self) -> Path:
        return self.root / HOME

    @property
    def stdout(self) -> Path:
        return self.root / "out"

    @property
    def stderr(self) -> Path:
        return self.root / "err"

    def decks(self, argument: str = "{}") -> Path:
        return self.root / f"decks{argument.removeprefix('{}')}"


def start_of(path: Path, size: int) -> bytes:
    if path.is_symlink() or not path.is_file():  # a link may lead to what it cannot read itself
        return b""
    with open(path, "rb") as stream:
        return stream.read(min(size, path.stat().st_size))


def bytes_after(path: Path, place: int) -> bytes:
    with open(path, "rb") as stream:
        stream.seek(place)
        return stream.read(_BYTES_ADDED)


def both_ends_of(path: Path, size: int) -> bytes:
    if path.stat().st_size <= 2 * size:
        return path.read_bytes()
    with open(path, "rb") as stream:
        start = stream.read(size)
        stream.seek(-size, os.SEEK_END)
        return start + b"\n" + stream.read(size)
