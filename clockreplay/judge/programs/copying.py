"""Copy an author's files into a folder of ours, so that nothing is ever written among theirs."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from clockreplay.errors import InputError
from clockreplay.judge.programs.archives import Allowance, is_an_archive, unpack
from clockreplay.judge.programs.finding import can_be_run, own_files
from clockreplay.judge.programs.languages import language_of
from clockreplay.judge.programs.packings import packing_of
from clockreplay.judge.room import needing_room

_LARGEST_FILE = 32 * 1024**2  # larger data, such as a video, is no part of a program


@contextmanager
def own_folder() -> Iterator[Path]:
    """Yield a temporary folder, which is removed however the block ends."""
    with needing_room():
        folder = tempfile.TemporaryDirectory(prefix="clockreplay-", ignore_cleanup_errors=True)
    with folder as name:
        yield Path(name).resolve()


@dataclass
class Copy:
    """Hold the copy of one author's work. Each archive in it becomes a folder of the same name."""

    root: Path
    archives_round_it: int = 0
    refused: dict[Path, InputError] = field(default_factory=dict)  # by the path that it would have
    _allowance: Allowance = field(default_factory=Allowance)

    @needing_room()
    def add(self, original: Path, name: str = "") -> None:
        """Copy a file to this name below the root, or the files of a folder to below that name."""
        self.root.mkdir(parents=True, exist_ok=True)
        for file in own_files(original) if os.path.isdir(original) else [original]:
            copy = self.root / name / file.relative_to(original)
            if file.resolve().is_relative_to(original.resolve()):
                self._add_file(file, copy, self.archives_round_it)
            else:
                self._add_link(file, copy)
            _link_its_packages(file, copy)

    def _add_link(self, link: Path, copy: Path) -> None:
        """Keep a link that leads out of the work as a link, since it may lead to anybody's file."""
        copy.parent.mkdir(parents=True, exist_ok=True)
        if language_of(link) or is_an_archive(link):  # we would read these ourselves
            advice = "Put the file itself in its place."
            self.refused[copy] = InputError("this is a link that leads out of the work", advice)
        else:
            with suppress(OSError):  # Windows may not allow a link
                copy.symlink_to(link.resolve())

    def _add_file(self, file: Path, copy: Path, archives_round_it: int) -> None:
        try:
            self._write(file, copy, archives_round_it)
        except InputError as error:
            shutil.rmtree(copy, ignore_errors=True)
            self.refused[copy] = error
        except OSError as error:
            self.refused[copy] = InputError(f"this cannot be read ({error.strerror})")

    @needing_room()
    def _write(self, file: Path, copy: Path, archives_round_it: int) -> None:
        copy.parent.mkdir(parents=True, exist_ok=True)
        if is_an_archive(file):
            self._unpack(file, copy, archives_round_it + 1)
        elif file.stat().st_size <= _LARGEST_FILE or can_be_run(file):
            shutil.copyfile(file, copy)
            copy.chmod(0o700 if os.access(file, os.X_OK) else 0o600)
        else:
            copy.touch()  # so that it is still among what was handed in

    def _unpack(self, archive: Path, folder: Path, depth: int) -> None:
        unpack(archive, folder, self._allowance, depth)
        for inner in list(filter(is_an_archive, own_files(folder))):
            packed = inner.with_name(f".{depth}.{packing_of(inner.name)}")
            inner.rename(packed)  # its folder takes its name
            self._add_file(packed, inner, depth)
            packed.unlink()


def _link_its_packages(file: Path, copy: Path) -> None:
    """Let a JavaScript project find its packages, which are too many to copy."""
    packages = file.with_name("node_modules")
    if file.name == "package.json" and os.path.isdir(packages) and not packages.is_symlink():
        with suppress(OSError):  # Windows may not allow a link
            copy.with_name(packages.name).symlink_to(packages.absolute(), target_is_directory=True)


def linked_packages(root: Path) -> list[Path]:
    """Return the links to packages that we made in a copy."""
    projects = (file for file in own_files(root) if file.name == "package.json")
    return list(filter(Path.is_symlink, (file.with_name("node_modules") for file in projects)))
