"""Confine a process on Linux, with no privileges.

Landlock guards files and signals. It leaves some ways out, and more on an older Linux, so a seccomp
filter closes those. Both are made here, and applied in the child before it becomes the program.
"""

import ctypes
import errno
import os
import struct
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from landlockpy import AccessFS, Ruleset, Scope
from seccompy import ArgCmp, CmpOp, Filter
from seccompy.syscalls import syscall_nr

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
    *("setsid", "setpgid"),  # so all that it starts stays in the group that we end
    *("setpriority", "ioprio_set", "sched_setaffinity"),  # these could slow other runs
    *("sched_setscheduler", "sched_setparam", "sched_setattr"),
    *("chown", "fchown", "lchown", "fchownat", "utime", "utimes", "futimesat", "utimensat"),
    *("setxattr", "lsetxattr", "fsetxattr", "setxattrat", "file_setattr"),
    *("removexattr", "lremovexattr", "fremovexattr", "removexattrat"),
)
_PLACE_OF_THE_MODE = {"chmod": 1, "fchmod": 1, "fchmodat": 2, "fchmodat2": 2}
_PLACE_OF_THE_FLAGS = {"open": 1, "openat": 2}
_PRIVATE_AND_EXECUTABLE = 0o700  # the one mode that may be set, since a linker must
_FIRST_LANDLOCK_TO_GUARD_TRUNCATION = 3  # Linux 6.2

# Root loses every privilege but that of opening any file that Landlock allows.
_CAPABILITIES_HEADER = struct.pack("Ii", 0x20080522, 0)  # from linux/capability.h
_CAP_DAC_OVERRIDE = 1 << 1
_ONE_CAPABILITY = struct.pack("6I", _CAP_DAC_OVERRIDE, _CAP_DAC_OVERRIDE, 0, 0, 0, 0)
_capset = ctypes.CDLL(None).capset


@contextmanager
def restriction(readable: Iterable[Path], writable: Iterable[Path]) -> Iterator[Callable[[], None]]:
    """Yield the function with which a child confines itself. Raise OSError if nothing can."""
    with Ruleset(scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET) as rules:
        for paths, access in ((readable, _READ), (writable, _WRITE)):
            for path in paths:
                with suppress(FileNotFoundError, PermissionError):
                    rules.allow_path(path, access if path.is_dir() else access & _OF_A_FILE)
        calls = _filter_of_calls(rules.abi_version >= _FIRST_LANDLOCK_TO_GUARD_TRUNCATION)

        def restrict() -> None:
            os.umask(0o777 - _PRIVATE_AND_EXECUTABLE)
            _capset(_CAPABILITIES_HEADER, _ONE_CAPABILITY)  # it fails if there is none to lose
            rules.restrict()
            calls.load()

        yield restrict


@cache
def _filter_of_calls(guards_truncation: bool) -> Filter:
    calls = Filter()
    for names, error in ((_REFUSED, errno.EACCES), (_UNKNOWN, errno.ENOSYS), (_IGNORED, 0)):
        for name in filter(_exists, names):
            calls.errno(name, error)
    for name in filter(_exists, _PLACE_OF_THE_MODE):
        mode = ArgCmp(_PLACE_OF_THE_MODE[name], CmpOp.MASKED_EQ, _PRIVATE_AND_EXECUTABLE, 0o7777)
        calls.allow(name, args=[mode])
        calls.errno(name, 0)
    calls.errno("prlimit64", errno.EACCES, args=[ArgCmp(0, CmpOp.NE, 0)])  # of another process
    if not guards_truncation:
        calls.errno("truncate", errno.EACCES)
        for name in filter(_exists, _PLACE_OF_THE_FLAGS):
            for mode_of_no_writer in (os.O_RDONLY, os.O_ACCMODE):
                flags, mask = os.O_TRUNC | mode_of_no_writer, os.O_TRUNC | os.O_ACCMODE
                empties = ArgCmp(_PLACE_OF_THE_FLAGS[name], CmpOp.MASKED_EQ, flags, mask)
                calls.errno(name, errno.EACCES, args=[empties])
    assert calls.program  # so it is compiled once, and not in each child
    return calls


def _exists(call: str) -> bool:
    """Tell whether this kind of processor has a system call. Arm lacks the older ones."""
    try:
        syscall_nr(call)
    except ValueError:
        return False
    return True
