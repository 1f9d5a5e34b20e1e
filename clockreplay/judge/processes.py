"""Starting a program so that it can be ended together with every process that it started."""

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
    import ctypes
    import struct
    import time

    _CREATE_SUSPENDED, _JOB_RIGHTS = 0x4, 0x100 | 0x1 | 0x800  # set quota, terminate, resume
    _ACCOUNTING, _EXTENDED_LIMITS = 1, 9
    _NO_CRASH_DIALOG, _END_WHEN_CLOSED = 0x400, 0x2000
    _kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel32.CreateJobObjectW.restype = _kernel32.OpenProcess.restype = ctypes.c_void_p

    @contextmanager
    def process_group(command: list[str], **streams: Any) -> Iterator["subprocess.Popen[bytes]"]:
        """Start a program, held until it is in a job, so that no child can start outside."""
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | _CREATE_SUSPENDED
        with _job() as job, subprocess.Popen(command, creationflags=flags, **streams) as process:
            try:
                with _closing(_kernel32.OpenProcess(_JOB_RIGHTS, False, process.pid)) as handle:
                    _kernel32.AssignProcessToJobObject(job, handle)
                    ctypes.WinDLL("ntdll").NtResumeProcess(handle)
                yield process
            finally:
                process.kill()

    def members_of_group(leader: int) -> list[int]:
        import psutil

        with suppress(psutil.Error):
            return [leader, *(one.pid for one in psutil.Process(leader).children(recursive=True))]
        return []

    @contextmanager
    def _job() -> Iterator[ctypes.c_void_p]:
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, in which only the flags are set.
        limits = ctypes.create_string_buffer(144 if sys.maxsize > 2**32 else 112)
        struct.pack_into("I", limits, 16, _NO_CRASH_DIALOG | _END_WHEN_CLOSED)
        with _closing(_kernel32.CreateJobObjectW(None, None)) as job:
            _kernel32.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, len(limits))
            try:
                yield job
            finally:
                _kernel32.TerminateJobObject(job, 1)
                _wait_until_empty(job)

    def _wait_until_empty(job: ctypes.c_void_p) -> None:
        """Wait for a job's processes to end, since its files cannot be removed before that."""
        counts = ctypes.create_string_buffer(48)  # JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
        for _ in range(200):
            known = _kernel32.QueryInformationJobObject(job, _ACCOUNTING, counts, len(counts), None)
            if not known or struct.unpack_from("I", counts, 40) == (0,):
                return
            time.sleep(0.005)

    @contextmanager
    def _closing(handle: int | None) -> Iterator[ctypes.c_void_p]:
        if not handle:
            raise ctypes.WinError(ctypes.get_last_error())
        try:
            yield ctypes.c_void_p(handle)
        finally:
            _kernel32.CloseHandle(ctypes.c_void_p(handle))

else:

    @contextmanager
    def process_group(command: list[str], **streams: Any) -> Iterator["subprocess.Popen[bytes]"]:
        with subprocess.Popen(command, start_new_session=True, **streams) as process:
            try:
                yield process
            finally:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)

    def members_of_group(leader: int) -> list[int]:
        import psutil

        groups = {}
        for process in psutil.pids():
            with suppress(OSError):
                groups[process] = os.getpgid(process)
        group = groups.get(leader)  # its number may be that of another process, which has ended
        return [
            leader,
            *(one for one in groups if groups[one] == group and one not in (leader, group)),
        ]


@contextmanager
def adopting_orphans() -> Iterator[None]:
    """Adopt and end any child that has left its group and lost its parent, on Linux."""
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
