"""Start a confined process on Linux, with no privileges.

Landlock guards files and signals. It leaves some ways out, and more on an older Linux, so a filter
of system calls (seccomp) closes those. A thread takes on both, starts the process, and ends. To
apply them in the child would need a fork of our whole process, which costs half as much again as
a short run does.
"""

import ctypes
import errno
import os
import resource
import signal
import struct
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from landlockpy import AccessFS, Ruleset, Scope
from seccompy import ArgCmp, CmpOp, Filter
from seccompy.syscalls import syscall_nr

from clockreplay.judge.confinement.limits import SYSTEM_LIMITS

assert sys.platform == "linux"

# A program could signal or trace the thread that started it, so it waits until that has ended.
_WAITS_FOR_A_LINE = 'read _ </proc/self/fd/{} && exec "$@"'

_Result = TypeVar("_Result")

_READ = AccessFS.READ_FILE | AccessFS.READ_DIR | AccessFS.EXECUTE
# No link, pipe or device may be made, since we read what is left in its folder.
_WRITE = _READ | AccessFS.WRITE_FILE | AccessFS.TRUNCATE | AccessFS.REFER
_WRITE |= AccessFS.MAKE_REG | AccessFS.MAKE_DIR | AccessFS.REMOVE_FILE | AccessFS.REMOVE_DIR
_OF_A_FILE = AccessFS.READ_FILE | AccessFS.EXECUTE | AccessFS.WRITE_FILE | AccessFS.TRUNCATE

_REFUSED = (
    "socket",  # the network, and the desktop's own services, which would run anything for it
    *("add_key", "request_key", "keyctl"),  # the user's keys
    *("shmget", "shmat", "shmctl", "msgget", "msgsnd", "msgrcv", "msgctl"),  # these outlive a run
    *("semget", "semop", "semtimedop", "semctl", "mq_open", "mq_unlink"),
)
_UNKNOWN = ("io_uring_setup", "openat2")  # a filter cannot see what these are asked to do
# These seem to succeed and do nothing, since harmless programs use them too, as in copying a file.
_IGNORED = (
    "setsid",  # with setpgid below, so that all that it starts stays in the group that we end
    *("setpriority", "ioprio_set", "sched_setaffinity"),  # these could slow other runs
    *("sched_setscheduler", "sched_setparam", "sched_setattr"),
    *("chown", "fchown", "lchown", "fchownat", "utime", "utimes", "futimesat", "utimensat"),
    *("setxattr", "lsetxattr", "fsetxattr", "setxattrat", "file_setattr"),
    *("removexattr", "lremovexattr", "fremovexattr", "removexattrat"),
)
_PLACE_OF_THE_MODE = {"chmod": 1, "fchmod": 1, "fchmodat": 2, "fchmodat2": 2}
_PLACE_OF_THE_FLAGS = {"open": 1, "openat": 2}
_PRIVATE_AND_EXECUTABLE = 0o700  # the one mode that may be set, since a linker must
_ONLY_FOR_THE_OWNER = 0o077  # the umask under which it asks for just that
_FIRST_LANDLOCK_TO_GUARD_TRUNCATION = 3  # Linux 6.2

# Root loses every privilege but that of opening any file that Landlock allows.
_CAPABILITIES_HEADER = struct.pack("Ii", 0x20080522, 0)  # from linux/capability.h
_CAP_DAC_OVERRIDE = 1 << 1
_ONE_CAPABILITY = struct.pack("6I", _CAP_DAC_OVERRIDE, _CAP_DAC_OVERRIDE, 0, 0, 0, 0)
_SET_SECCOMP, _MODE_FILTER = 22, 2  # from linux/prctl.h
_BYTES_OF_AN_INSTRUCTION = 8
_ANY_GROUP = 0x12345678  # stands in the filter for the group of each run
_AS_VFORK_DOES = 0x100 | 0x400 | 0x4000 | signal.SIGCHLD  # CLONE_VM, _FILES and _VFORK
_BYTES_OF_A_STACK = 64 * 1024
_libc = ctypes.CDLL(None, use_errno=True)


@contextmanager
def started(
    command: list[str], readable: Iterable[Path], writable: Iterable[Path], **options: Any
) -> Iterator["subprocess.Popen[bytes]"]:
    """Start a command, and end all its processes after the block. Raise OSError if that fails."""
    with _new_group() as group, _rules(readable, writable) as rules, _pipe() as (gate, opener):
        waiting = ["/bin/sh", "-c", _WAITS_FOR_A_LINE.format(gate), "clockreplay", *command]
        options |= {"process_group": group, "pass_fds": [gate], "umask": _ONLY_FOR_THE_OWNER}

        def start() -> "subprocess.Popen[bytes]":
            _restrict_this_thread(rules, group)
            return subprocess.Popen(waiting, **options)

        with _in_a_thread_that_ends(start) as process:
            try:
                for kind, most in SYSTEM_LIMITS:
                    with suppress(PermissionError):  # the user's own limit is lower still
                        resource.prlimit(process.pid, kind, (most, most))
                os.write(opener, b"\n")
                yield process
            finally:
                os.killpg(group, signal.SIGKILL)


@contextmanager
def _pipe() -> Iterator[tuple[int, int]]:
    ends = os.pipe()
    try:
        yield ends
    finally:
        for end in ends:
            os.close(end)


@contextmanager
def _new_group() -> Iterator[int]:
    """Yield a process group to join, since a process that could make one could also leave it."""
    # Its founder shares our memory and makes one call. To start a program would take far longer.
    stack = ctypes.create_string_buffer(_BYTES_OF_A_STACK)
    founder = _libc.clone(_libc.setpgrp, ctypes.byref(stack, len(stack)), _AS_VFORK_DOES, None)
    if founder < 0:
        raise _last_error()
    try:
        yield founder  # it has ended, but its group lasts until we wait for it
    finally:
        os.killpg(founder, signal.SIGKILL)
        os.waitpid(founder, 0)


@contextmanager
def _rules(readable: Iterable[Path], writable: Iterable[Path]) -> Iterator[Ruleset]:
    with Ruleset(scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET) as rules:
        for paths, of_a_folder in ((readable, _READ), (writable, _WRITE)):
            of_a_file = of_a_folder & _OF_A_FILE
            for path in map(str, paths):
                with suppress(FileNotFoundError, PermissionError):
                    rules.allow_path(path, of_a_folder if os.path.isdir(path) else of_a_file)
        yield rules


def _in_a_thread_that_ends(work: Callable[[], _Result]) -> _Result:
    outcome: list[_Result | Exception] = []

    def keep_the_outcome() -> None:
        try:
            outcome.append(work())
        except Exception as error:
            outcome.append(error)

    thread = threading.Thread(target=keep_the_outcome)
    thread.start()
    thread.join()
    with suppress(ProcessLookupError):
        while thread.native_id:  # Python is done with a thread a moment before Linux is
            os.kill(thread.native_id, 0)
            os.sched_yield()
    if isinstance(outcome[0], Exception):
        raise outcome[0]
    return outcome[0]


def _restrict_this_thread(rules: Ruleset, group: int) -> None:
    _libc.capset(_CAPABILITIES_HEADER, _ONE_CAPABILITY)  # it fails if there is none to lose
    rules.restrict()
    # A `Filter` is slow to make and can be loaded only once, so we load a copy of its code.
    code = _filter_of_calls(rules.abi_version >= _FIRST_LANDLOCK_TO_GUARD_TRUNCATION)
    code = code.replace(struct.pack("I", _ANY_GROUP), struct.pack("I", group))
    kept = ctypes.create_string_buffer(code)
    program = struct.pack("HP", len(code) // _BYTES_OF_AN_INSTRUCTION, ctypes.addressof(kept))
    if _libc.prctl(_SET_SECCOMP, _MODE_FILTER, program, 0, 0):
        raise _last_error()


def _last_error() -> OSError:
    return OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


@cache
def _filter_of_calls(guards_truncation: bool) -> bytes:
    calls = Filter()
    for names, error in ((_REFUSED, errno.EACCES), (_UNKNOWN, errno.ENOSYS), (_IGNORED, 0)):
        for name in filter(_exists, names):
            calls.errno(name, error)
    for name in filter(_exists, _PLACE_OF_THE_MODE):
        mode = ArgCmp(_PLACE_OF_THE_MODE[name], CmpOp.MASKED_EQ, _PRIVATE_AND_EXECUTABLE, 0o7777)
        calls.allow(name, args=[mode])
        calls.errno(name, 0)
    calls.errno("setpgid", 0, args=[ArgCmp(1, CmpOp.NE, _ANY_GROUP)])
    calls.errno("prlimit64", errno.EACCES, args=[ArgCmp(0, CmpOp.NE, 0)])  # of another process
    if not guards_truncation:
        calls.errno("truncate", errno.EACCES)
        for name in filter(_exists, _PLACE_OF_THE_FLAGS):
            for mode_of_no_writer in (os.O_RDONLY, os.O_ACCMODE):
                flags, mask = os.O_TRUNC | mode_of_no_writer, os.O_TRUNC | os.O_ACCMODE
                empties = ArgCmp(_PLACE_OF_THE_FLAGS[name], CmpOp.MASKED_EQ, flags, mask)
                calls.errno(name, errno.EACCES, args=[empties])
    return calls.program


def _exists(call: str) -> bool:
    """Tell whether this kind of processor has a system call. Arm lacks the older ones."""
    try:
        syscall_nr(call)
    except ValueError:
        return False
    return True
