"""Unpack a zip into a folder of ours, within limits, and with nothing written outside it."""

import os
import shutil
import stat
import zipfile
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath, PureWindowsPath

from clockreplay.errors import InputError
from clockreplay.judge.programs.finding import (
    MARK_OF_AN_ENVIRONMENT,
    PARTS_OF_AN_ENVIRONMENT,
    is_set_aside,
)
from clockreplay.judge.room import needing_room
from clockreplay.phrases import quote

MOST_BYTES, MOST_FILES, DEEPEST = 1024**3, 50_000, 3
_HAS_A_PASSWORD, _NAME_IS_UTF_8 = 0x1, 0x800  # flags of an entry
_FOLDERS_KEPT = 2  # a pupil's folder may lie in one that wraps them all
_PACK_AGAIN = "Have it packed again, with just the program's own files."


@dataclass
class Allowance:
    """Hold what the zips of one author may still unpack to, those within others included."""

    bytes: int = MOST_BYTES
    files: int = MOST_FILES

    def take(self, entries: list[zipfile.ZipInfo]) -> None:
        # `zipfile` reads no more of an entry than its stated size, so that size can be trusted.
        self.bytes -= sum(entry.file_size for entry in entries)
        self.files -= sum(not entry.is_dir() for entry in entries)
        if self.bytes < 0:
            raise InputError("this zip unpacks to more than 1 GiB", _PACK_AGAIN)
        if self.files < 0:
            raise InputError(f"this zip holds more than {MOST_FILES:,} files", _PACK_AGAIN)


def is_an_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)


def top_names(archive: Path) -> set[str]:
    """Return the names of what lies directly in a zip, or none if it is no zip that opens."""
    with suppress(OSError, zipfile.BadZipFile, UnicodeError), zipfile.ZipFile(archive) as opened:
        return {name.partition("/")[0] for name in opened.namelist()}
    return set()


def unpack(archive: Path, folder: Path, allowance: Allowance, depth: int) -> None:
    """Unpack a zip that lies so deep among others, from 1. Leave out what is nobody's own work."""
    if depth > DEEPEST:
        raise InputError(f"this zip lies more than {DEEPEST} zips deep", _PACK_AGAIN)
    try:
        with needing_room(), zipfile.ZipFile(archive) as opened:
            allowance.take(opened.infolist())
            paths = {entry: _path_of(entry) for entry in opened.infolist()}
            wanted = _wanted(paths)
            for entry in wanted:
                _refuse_if_unsafe(entry, paths[entry])
            folder.mkdir(parents=True, exist_ok=True)
            for entry, path in paths.items():
                if entry in wanted:
                    _write(opened, entry, folder / path)
                else:  # its folder may be a pupil's, who must not vanish with it
                    folder.joinpath(*path.parts[:-1][:_FOLDERS_KEPT]).mkdir(
                        parents=True, exist_ok=True
                    )
    except (zipfile.BadZipFile, zlib.error, EOFError, UnicodeError):
        advice = "Download it again, or have it packed again."
        raise InputError("this zip is cut short or damaged", advice) from None
    except (NotImplementedError, OSError) as error:
        why = getattr(error, "strerror", None) or error
        raise InputError(f"this zip cannot be unpacked ({why})", _PACK_AGAIN) from None


def _wanted(paths: dict[zipfile.ZipInfo, PurePosixPath]) -> set[zipfile.ZipInfo]:
    """Return the entries to unpack. A virtual environment is large, and holds links."""
    environments = {path.parent for path in paths.values() if path.name == MARK_OF_AN_ENVIRONMENT}

    def is_in_an_environment(path: PurePosixPath) -> bool:
        parts = (part for part in (path, *path.parents) if part.parent in environments)
        return any(part.name.lower() in PARTS_OF_AN_ENVIRONMENT for part in parts)

    return {
        entry
        for entry, path in paths.items()
        if not (_is_left_out(path) or is_in_an_environment(path))
    }


def _refuse_if_unsafe(entry: zipfile.ZipInfo, path: PurePosixPath) -> None:
    if entry.flag_bits & _HAS_A_PASSWORD:
        raise InputError("this zip has a password", "Have it packed again without one.")
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise InputError(f"this zip holds a link, {quote(str(path))}", _PACK_AGAIN)


def _is_left_out(path: PurePosixPath) -> bool:
    """Tell whether an entry is set aside. A JavaScript program does need its packages to run."""
    if "node_modules" in path.parts:
        return ".bin" in path.parts  # which holds only links
    return any(map(is_set_aside, path.parts))


def _path_of(entry: zipfile.ZipInfo) -> PurePosixPath:
    name = entry.filename
    if not entry.flag_bits & _NAME_IS_UTF_8:  # a Mac writes UTF-8 without saying so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    path = PurePosixPath(name.replace("\\", "/"))  # as some tools for Windows write it
    has_a_drive = any(PureWindowsPath(part).drive for part in path.parts)
    if path.is_absolute() or ".." in path.parts or has_a_drive:
        raise InputError(f"this zip holds a path outside its folder, {quote(name)}", _PACK_AGAIN)
    return path


def _write(opened: zipfile.ZipFile, entry: zipfile.ZipInfo, path: Path) -> None:
    is_a_folder = entry.filename.endswith(("/", "\\"))
    (path if is_a_folder else path.parent).mkdir(parents=True, exist_ok=True)
    if not is_a_folder:
        with opened.open(entry) as packed, open(path, "wb") as file:
            shutil.copyfileobj(packed, file)
        if entry.external_attr >> 16 & stat.S_IXUSR:
            path.chmod(0o700)
