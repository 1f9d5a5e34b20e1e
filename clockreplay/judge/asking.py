"""Find out which line an endless program is at. Python and Java answer with a traceback."""

import re
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from clockreplay.judge.run_files import RunFiles, bytes_after

_PYTHON = re.compile(r"(?:python|pypy)[\d.]*")
_JAVAS_MAIN_THREAD = re.compile(rb'(?s)"main" .*?\n\n')
_SECONDS_TO_ANSWER, _SECONDS_BETWEEN_LOOKS = 0.5, 0.01


def ask_where_it_is(process: "subprocess.Popen[bytes]", tool: str, place: RunFiles) -> bytes:
    """Return the traceback that a signal brings, or nothing if this `tool` gives none."""
    name = Path(tool).name
    if sys.platform == "win32" or not (name == "java" or _PYTHON.fullmatch(name)):
        return b""
    # Java lists its threads among its output, and goes on. Python takes it for Ctrl-C, and ends.
    stream = place.stdout if name == "java" else place.stderr
    size, deadline = stream.stat().st_size, time.monotonic() + _SECONDS_TO_ANSWER
    process.send_signal(signal.SIGQUIT if name == "java" else signal.SIGINT)
    while process.poll() is None and time.monotonic() < deadline:
        time.sleep(_SECONDS_BETWEEN_LOOKS)
        if thread := _JAVAS_MAIN_THREAD.search(bytes_after(stream, size)):
            return thread[0]
    return bytes_after(stream, size)


@contextmanager
def programs_hearing_ctrl_c() -> Iterator[None]:
    """Let programs hear Ctrl-C even if we ignore it, as we do in the background of a script."""
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        yield
        return
    signal.signal(signal.SIGINT, lambda *_: None)  # unlike SIG_IGN, this is not handed down
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
