"""Ending a program together with every process that it started."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

_SET_CHILD_SUBREAPER = 36  # from linux/prctl.h

if sys.platform == "win32":
    OWN_GROUP: dict[str, Any] = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}

    def end_group(process: "subprocess.Popen[bytes]") -> None:
        process.kill()
        process.wait()

else:
    OWN_GROUP: dict[str, Any] = {"start_new_session": True}

    def end_group(process: "subprocess.Popen[bytes]") -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@contextmanager
def adopting_orphans() -> Iterator[None]:
    """On Linux, a child that leaves its group becomes ours when its parent ends, and is ended."""
    if sys.platform != "linux":
        yield
        return
    import ctypes

    prctl, before = ctypes.CDLL(None).prctl, _children()
    prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    try:
        yield
    finally:
        while orphans := _children() - before:
            for orphan in orphans:
                with suppress(OSError):
                    os.kill(orphan, signal.SIGKILL)
                    os.waitpid(orphan, 0)
            before |= orphans
        prctl(_SET_CHILD_SUBREAPER, 0, 0, 0, 0)


def _children() -> set[int]:
    found = set()
    for status in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if int(status.read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                found.add(int(status.parent.name))
    return found
