"""Unpack an archive into a folder of ours, within limits, and with nothing written outside it."""

import os
import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath, PureWindowsPath

from clockreplay.errors import FullDiskError, InputError
from clockreplay.judge.programs.finding import (
    MARK_OF_AN_ENVIRONMENT,
    PARTS_OF_AN_ENVIRONMENT,
    is_set_aside,
)
from clockreplay.judge.programs.packings import Member, members_of, packing_of
from clockreplay.judge.room import needing_room
from clockreplay.phrases import quote

MOST_BYTES, MOST_FILES, DEEPEST = 1024**3, 50_000, 3
_FOLDERS_KEPT = 2  # a pupil's folder may lie in one that wraps them all
_PACK_AGAIN = "Have it packed again, with just the program's own files."


@dataclass
class Allowance:
    """Hold what the archives of one author may still unpack to, those within others included."""

    bytes: int = MOST_BYTES
    files: int = MOST_FILES
    folders: int = MOST_FILES  # a small tar can list millions

    def take(self, member: Member) -> Member:
        # No more of a member is read than its stated size, so that size can be trusted.
        self.bytes -= member.size
        self.files -= not member.is_a_folder
        self.folders -= member.is_a_folder
        if self.bytes < 0:
            raise InputError("unpacks to more than 1 GiB", _PACK_AGAIN)
        if min(self.files, self.folders) < 0:
            raise InputError(f"holds more than {MOST_FILES:,} files", _PACK_AGAIN)
        return member


def is_an_archive(path: Path) -> bool:
    return bool(packing_of(path.name)) and os.path.isfile(path)


def top_names(archive: Path) -> set[str]:
    """Return the names of what lies directly in an archive, or none if it does not open."""
    with suppress(Exception), members_of(archive) as members:
        return {one.name.partition("/")[0] for one in map(Allowance().take, members)}
    return set()


def unpack(
    archive: Path,
    folder: Path,
    allowance: Allowance,
    depth: int,
    is_left_out: Callable[[str], bool] = is_set_aside,
) -> None:
    """Unpack an archive that lies so deep among others, from 1, but for what is left out."""
    advice = _PACK_AGAIN
    try:
        if depth > DEEPEST:
            raise InputError(f"lies more than {DEEPEST} archives deep", _PACK_AGAIN)
        with needing_room(), members_of(archive) as members:
            return _write_all(map(allowance.take, members), folder, is_left_out)
    except FullDiskError:
        raise
    except InputError as error:
        problem, advice = error.problem, error.advice
    except Exception as error:  # each kind of compression has errors of its own
        why = error if isinstance(error, NotImplementedError) else getattr(error, "strerror", None)
        problem = f"cannot be unpacked ({why})" if why else "is cut short or damaged"
        advice = advice if why else "Download it again, or have it packed again."
    raise InputError(f"this {packing_of(archive.name)} {problem}", advice)


def _write_all(members: Iterable[Member], folder: Path, is_left_out: Callable[[str], bool]) -> None:
    paths = {member: _path_of(member) for member in members}
    wanted = _wanted(paths, is_left_out)
    for member in (member for member in paths if member in wanted):
        _refuse_if_unsafe(member, paths[member])
    folder.mkdir(parents=True, exist_ok=True)
    for member, path in paths.items():
        if member in wanted:
            _write(member, folder / path)
        else:  # its folder may be a pupil's, who must not vanish with it
            folder.joinpath(*path.parts[:-1][:_FOLDERS_KEPT]).mkdir(parents=True, exist_ok=True)


def _wanted(paths: dict[Member, PurePosixPath], is_left_out: Callable[[str], bool]) -> set[Member]:
    """Return the members to unpack. A virtual environment is large, and holds links."""
    environments = {path.parent for path in paths.values() if path.name == MARK_OF_AN_ENVIRONMENT}

    def is_wanted(path: PurePosixPath) -> bool:
        parts = (part for part in (path, *path.parents) if part.parent in environments)
        if any(part.name.lower() in PARTS_OF_AN_ENVIRONMENT for part in parts):
            return False
        if "node_modules" in path.parts:  # a JavaScript program needs its packages to run
            return ".bin" not in path.parts  # which holds only links
        return not any(map(is_left_out, path.parts))

    return {member for member, path in paths.items() if is_wanted(path)}


def _refuse_if_unsafe(member: Member, path: PurePosixPath) -> None:
    if member.has_a_password:
        raise InputError("has a password", "Have it packed again without one.")
    if member.is_a_link:
        raise InputError(f"holds a link, {quote(str(path))}", _PACK_AGAIN)


def _path_of(member: Member) -> PurePosixPath:
    path = PurePosixPath(member.name)
    has_a_drive = any(PureWindowsPath(part).drive for part in path.parts)
    if path.is_absolute() or ".." in path.parts or has_a_drive:
        raise InputError(f"holds a path outside its folder, {quote(member.name)}", _PACK_AGAIN)
    return path


def _write(member: Member, path: Path) -> None:
    (path if member.is_a_folder else path.parent).mkdir(parents=True, exist_ok=True)
    if not member.is_a_folder:
        with member.open() as packed, open(path, "wb") as file:
            shutil.copyfileobj(packed, file)
        if member.is_executable:
            path.chmod(0o700)
