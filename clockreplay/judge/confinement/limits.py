"""How much one run may use, and a watch on what it does use.

Memory and processes are watched from outside. The system's own limit on memory keeps Java and Node
from starting, and its limit on processes counts all those of the user.
"""

import os
import signal
import sys
import time
from contextlib import suppress
from enum import Enum
from pathlib import Path

from clockreplay.judge.processes import members_of_group

FILE_BYTES = 64 * 1024**2
# No file may grow further than shows that it passed its limit, and no crash may dump core.
SYSTEM_LIMITS: list[tuple[int, int]] = []
if sys.platform != "win32":
    import resource

    SYSTEM_LIMITS += [(resource.RLIMIT_FSIZE, FILE_BYTES + 1), (resource.RLIMIT_CORE, 0)]

_SECONDS_BETWEEN_LOOKS, _SECONDS_BETWEEN_LOOKS_AT_FILES = 0.03, 0.1
_BYTES_OF_ANY_FILE = 4096  # even an empty one takes up room
_DEEPEST_FOLDER = 200  # Python's walk calls itself for each


class Limit(Enum):
    """Hold the most that a run may use of one thing, and what is said of a run that uses more."""

    PROCESSES = 64, "it started more than 64 processes"
    MEMORY = 1024**3, "it used more than 1 GiB of memory"
    ONE_FILE = FILE_BYTES, "it wrote more than 64 MiB to one file"
    ALL_FILES = 1024**3, "it wrote more than 1 GiB of files"

    def __init__(self, most: int, passing: str) -> None:
        self.most, self.passing = most, passing


class Watch:
    """Keep the most that a run has been seen to use. Make it before the program starts."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._given = _sizes_in(folder)
        self._peaks = dict.fromkeys(Limit, 0)
        self._looked = self._looked_at_files = time.monotonic()

    @property
    def passed(self) -> Limit | None:
        return next((limit for limit in Limit if self._peaks[limit] > limit.most), None)

    @property
    def share(self) -> float:
        """Return how much it has used of the limit that it came nearest to."""
        return max(self._peaks[limit] / limit.most for limit in Limit)

    def look(self, leader: int, has_ended: bool) -> None:
        """Look at a run's processes and files, if it is time to."""
        now = time.monotonic()
        if not has_ended and now > self._looked + _SECONDS_BETWEEN_LOOKS:
            self._looked = now
            members = members_of_group(leader)
            self._saw(Limit.PROCESSES, len(members))
            self._saw(Limit.MEMORY, sum(map(_memory_of, members[: Limit.PROCESSES.most])))
        if has_ended or now > self._looked_at_files + _SECONDS_BETWEEN_LOOKS_AT_FILES:
            sizes = _sizes_in(self._folder).items()
            written = [size for path, size in sizes if size != self._given.get(path)]
            self._saw(Limit.ONE_FILE, max(written, default=0))
            self._saw(Limit.ALL_FILES, sum(written))
            self._looked_at_files = time.monotonic()

    def _saw(self, limit: Limit, amount: int) -> None:
        self._peaks[limit] = max(self._peaks[limit], amount)


def limit_this_process() -> None:
    """Set the system's own limits, in a child that is about to start the program."""
    if sys.platform != "win32":
        for kind, most in SYSTEM_LIMITS:
            with suppress(ValueError):  # the user's own limit is lower still
                resource.setrlimit(kind, (most, most))


def died_of_a_large_file(code: int, errors: bytes) -> bool:
    """Tell whether a crash came from that limit. The file may be gone, or may never have grown."""
    return b"file too large" in errors.lower() or (
        sys.platform != "win32" and code == -signal.SIGXFSZ
    )


def _memory_of(process: int) -> int:
    import psutil

    try:
        return psutil.Process(process).memory_info().rss
    except psutil.Error:  # it has just ended
        return 0


def _sizes_in(folder: Path) -> dict[str, int]:
    sizes = {}
    for parent, folders, files in os.walk(folder):
        if parent.count(os.sep) > _DEEPEST_FOLDER:
            folders.clear()
        for path in (os.path.join(parent, name) for name in (*folders, *files)):
            with suppress(OSError):
                sizes[path] = max(os.lstat(path).st_size, _BYTES_OF_ANY_FILE)
    return sizes
