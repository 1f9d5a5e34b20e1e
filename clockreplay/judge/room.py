"""Notice a full disk, so that it is never taken for a fault of the program under test."""

import errno
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from clockreplay.errors import FullDiskError

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_ENOUGH_TO_BLAME_A_CRASH = 64 * 1024**2
_WRITTEN_AS_A_TEST = 16 * 1024


@contextmanager
def needing_room() -> Iterator[None]:
    """Raise a `FullDiskError` if this block, which writes our temporary files, runs out of room."""
    try:
        yield
    except OSError as error:
        if error.errno not in _NO_ROOM:
            raise
        raise FullDiskError(
            f"{tempfile.tempdir}: there is no room here for temporary files ({error.strerror}). "
            "That is no fault of any program's. Make room, or set TMPDIR to another folder."
        ) from None


@needing_room()
def make_sure_of_room(folder: Path, has_crashed: bool) -> None:
    """Write a file where a run has just ended, since a program may lose its output in silence.

    A compiler removes its files when it fails, so after a crash there must be plenty of room.
    """
    if has_crashed and shutil.disk_usage(folder).free < _ENOUGH_TO_BLAME_A_CRASH:
        raise OSError(errno.ENOSPC, "less than 64 MiB is free")
    with tempfile.TemporaryFile(dir=folder) as file:
        file.write(bytes(_WRITTEN_AS_A_TEST))
