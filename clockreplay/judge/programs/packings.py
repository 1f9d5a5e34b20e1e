"""List what a zip or a tar holds, in one form for both."""

import io
import re
import stat
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple

from clockreplay.errors import InputError

_ENDING = re.compile(
    r"""
    \.(?: (?P<named>zip|rar|7z)
        | tar | t[gx]z | tbz2?
        | tar[^.]*\.(?:gz|bz2|xz|lzma|zst)     # a second download is called clock.tar (1).gz
    )$
    """,
    re.VERBOSE | re.IGNORECASE,
)
_HAS_A_PASSWORD, _NAME_IS_UTF_8 = 0x1, 0x800  # flags of a zip's entry
_LARGEST_HEADER, _LONGEST_PADDING = 64 * 1024, 1024**2  # of a tar


class Member(NamedTuple):
    """Hold a file or folder of an archive."""

    name: str
    size: int
    is_a_folder: bool
    is_a_link: bool
    is_executable: bool
    open: Callable[[], IO[bytes]]
    has_a_password: bool = False


def packing_of(name: str) -> str | None:
    """Return "zip", "tar", "rar" or "7z", or None if this is not the name of an archive."""
    ending = _ENDING.search(name)
    return ending and (ending["named"] or "tar").lower()


def without_ending(name: str) -> str:
    return _ENDING.sub("", name)


@contextmanager
def members_of(archive: Path) -> Iterator[Iterator[Member]]:
    """Yield the members of an archive. Each is read only when asked for, so a limit can stop it."""
    packing = packing_of(archive.name)
    if packing == "zip":
        with zipfile.ZipFile(archive) as opened:
            yield (_of_a_zip(opened, entry) for entry in opened.infolist())
    elif packing == "tar":
        with tarfile.open(archive, tarinfo=_SmallHeader) as tar:
            yield _all_of_a_tar(tar)
    else:
        problem = "archive cannot be opened, since only a zip or a tar can"
        raise InputError(problem, "Unpack it yourself, or have it packed again as a zip.")


def _of_a_zip(opened: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Member:
    name, mode = entry.filename.replace("\\", "/"), entry.external_attr >> 16  # Windows may write \
    if not entry.flag_bits & _NAME_IS_UTF_8:  # a Mac writes UTF-8 without saying so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return Member(
        name,
        entry.file_size,
        is_a_folder=name.endswith("/"),
        is_a_link=stat.S_ISLNK(mode),
        is_executable=bool(mode & stat.S_IXUSR),
        open=partial(opened.open, entry),
        has_a_password=bool(entry.flag_bits & _HAS_A_PASSWORD),
    )


def _all_of_a_tar(tar: tarfile.TarFile) -> Iterator[Member]:
    yield from (_of_a_tar(tar, entry) for entry in tar)
    assert tar.fileobj
    tar.fileobj.read(_LONGEST_PADDING)  # only its very end has the checksum


def _of_a_tar(tar: tarfile.TarFile, entry: tarfile.TarInfo) -> Member:
    if entry.size < 0:
        raise tarfile.TarError
    return Member(
        entry.name.replace("\\", "/"),
        entry.size,
        is_a_folder=entry.isdir(),
        is_a_link=entry.issym() or entry.islnk(),
        is_executable=bool(entry.mode & stat.S_IXUSR),
        open=lambda: tar.extractfile(entry) or io.BytesIO(),  # a device or a pipe has no content
    )


class _SmallHeader(tarfile.TarInfo):
    """Refuse a huge header. `tarfile` reads one whole, before any limit of ours can see it."""

    def _proc_member(self, tar: tarfile.TarFile) -> Any:
        if not (self.isfile() or 0 <= self.size <= _LARGEST_HEADER):
            raise tarfile.TarError
        return super()._proc_member(tar)  # type: ignore[misc]
