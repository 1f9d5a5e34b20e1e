"""Running a program so that it can neither hang us, nor flood us, nor outlive us.

Its input and output are files, not pipes. So it may leave its input unread, and a child that
holds its output open keeps nobody waiting.
"""

import os
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from enum import Enum, auto
from itertools import count
from pathlib import Path
from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.trial.processes import adopting_orphans, process_group

OUTPUT_BYTES = 16 * 1024**2
FILE_ARGUMENT = "{}"
_ERRORS_KEPT = 2000
_SECONDS_BETWEEN_LOOKS = 0.01
_SECONDS_OF_GRACE = 0.15  # for a program that is known to linger after its answer


class Ending(Enum):
    EXITED = auto()
    CRASHED = auto()  # any exit code but 0
    TIMED_OUT = auto()
    FLOODED = auto()


class Run(NamedTuple):
    output: bytes
    errors: bytes  # the end of its stderr
    ending: Ending
    code: int

    @property
    def was_stopped(self) -> bool:
        """Whether we had to end it, because it did not end by itself."""
        return self.ending in (Ending.TIMED_OUT, Ending.FLOODED)


class Program:
    def __init__(self, command: Sequence[str], timeout: float, folder: Path) -> None:
        self.command, self.timeout, self.folder = list(command), timeout, folder
        self.cancelled = threading.Event()
        self._numbers = count(1)

    def run(self, text: bytes, has_answered: Callable[[bytes], bool] | None = None) -> Run:
        """With `has_answered`, a program that lingers after its answer is ended early."""
        number = next(self._numbers)
        paths = [self.folder / f"{number}.{name}" for name in ("in", "out", "err")]
        given, out, err = paths
        given.write_bytes(text)
        try:
            with self._started(given, out, err) as process:
                ending = self._watch(process, out, err, has_answered)
            with open(out, "rb") as output, open(err, "rb") as errors:
                errors.seek(max(os.fstat(errors.fileno()).st_size - _ERRORS_KEPT, 0))
                return Run(output.read(OUTPUT_BYTES), errors.read(), ending, process.returncode)
        finally:
            for path in paths:
                with suppress(OSError):
                    path.unlink()

    @contextmanager
    def _started(self, given: Path, out: Path, err: Path) -> Iterator["subprocess.Popen[bytes]"]:
        command = [str(given) if word == FILE_ARGUMENT else word for word in self.command]
        stdin = os.devnull if command != self.command else given
        with ExitStack() as stack:
            streams = {
                "stdin": stack.enter_context(open(stdin, "rb")),
                "stdout": stack.enter_context(open(out, "wb")),
                "stderr": stack.enter_context(open(err, "wb")),
            }
            try:
                process = stack.enter_context(process_group(command, **streams))
            except (OSError, ValueError) as error:
                raise _cannot_start(self.command[0], error) from None
            yield process

    def _watch(
        self,
        process: "subprocess.Popen[bytes]",
        out: Path,
        err: Path,
        has_answered: Callable[[bytes], bool] | None,
    ) -> Ending:
        started = time.monotonic()
        next_look = started + _SECONDS_OF_GRACE
        while True:
            with suppress(subprocess.TimeoutExpired):
                process.wait(_SECONDS_BETWEEN_LOOKS)
            if max(out.stat().st_size, err.stat().st_size) > OUTPUT_BYTES:
                return Ending.FLOODED
            if process.returncode is not None:
                return Ending.CRASHED if process.returncode else Ending.EXITED
            now = time.monotonic()
            if now - started > self.timeout or self.cancelled.is_set():
                return Ending.TIMED_OUT
            if has_answered and now > next_look:
                next_look = now + _SECONDS_OF_GRACE
                if has_answered(out.read_bytes()):
                    return Ending.TIMED_OUT


@contextmanager
def program(command: Sequence[str], timeout: float) -> Iterator[Program]:
    """When the block ends, however it ends, no process and no file of its runs is left."""
    folder = Path(tempfile.mkdtemp(prefix="clockreplay-"))
    try:
        with adopting_orphans():
            yield Program(command, timeout, folder)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _cannot_start(name: str, error: Exception) -> InputError:
    if isinstance(error, FileNotFoundError) and not os.path.exists(name):
        advice = "Give its path, such as ./a.out. No shell is used, so each word is one argument."
        return InputError("there is no such program", advice, source=name or '""')
    if isinstance(error, FileNotFoundError) and not os.path.dirname(name):
        return InputError(
            "this is not on the PATH", f"Write ./{name}, or put its interpreter first.", source=name
        )
    advice = "Compile it and make it executable, or put its interpreter first: python3 clock.py."
    why = getattr(error, "strerror", None) or error
    return InputError(f"this cannot be run ({why})", advice, source=name)
