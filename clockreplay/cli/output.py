"""The two streams: data and text on stdout, and notes on stderr."""

import codecs
import errno
import io
import os
import sys
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, TextIO

from clockreplay.cli import windows
from clockreplay.formats.write import Fields, to_json
from clockreplay.phrases import printable

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

# One character for one, so that columns stay in line.
_LOOKALIKES = dict(zip("♣♦♥♠▒█▏▎▍▌▋▊▉·•→←↑↓▸◂…×−", "CDHS##   ####.*><^v><~x-", strict=True))
_PIPED_WIDTH = 80


def prepare_streams() -> None:
    """Make our own signs fall back to ASCII on a stream that cannot print suit signs."""
    if sys.platform == "win32":
        windows.switch_on_escape_codes()
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            if sys.platform == "win32" and not stream.isatty():
                stream.reconfigure(encoding=windows.redirected_encoding(), errors=stream.errors)
            if not stream.encoding.lower().startswith("utf"):
                codecs.register_error(f"clockreplay-{name}", partial(_fall_back, stream.encoding))
                stream.reconfigure(encoding="ascii", errors=f"clockreplay-{name}")


def _fall_back(encoding: str, error: UnicodeError) -> tuple[bytes, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = "".join(_LOOKALIKES.get(char, char) for char in error.object[error.start : error.end])
    return text.encode(encoding, errors="replace"), error.end


def data(text: str | bytes) -> None:
    """Print text for scripts, as UTF-8 with LF whatever the terminal."""
    sys.stdout.buffer.write(text.encode() if isinstance(text, str) else text)
    sys.stdout.buffer.flush()


def json_line(fields: Fields) -> None:
    data(to_json(fields) + "\n")


def plain(text: str, end: str = "\n") -> None:
    print(text, end=end, flush=True)


class Batch:
    """Gather many short lines and write them together, since each write is a system call."""

    def __init__(self, write: Callable[[str], object]) -> None:
        self._write = write
        self._lines: list[str] = []

    def add(self, line: str) -> None:
        self._lines.append(line)

    def flush(self) -> None:
        lines, self._lines = self._lines, []
        if lines:
            self._write("".join(lines))


def console(stream: TextIO | None = None) -> "Console":
    from rich.console import Console

    width = None if (stream or sys.stdout).isatty() else _PIPED_WIDTH
    return Console(file=stream, width=width, highlight=False)


def show(lines: "Iterable[Text]", beside_data: bool = False, wrapped: bool = True) -> None:
    """Print styled text for people. If stdout is for data, it goes to stderr."""
    with console(sys.stderr if beside_data else sys.stdout) as screen:
        for line in lines:
            for piece in line.wrap(screen, min(screen.width, 100)) if wrapped else [line]:
                piece.rstrip()
                screen.print(piece, soft_wrap=True)


def note(message: str) -> None:
    print(f"note: {printable(message)}", file=sys.stderr, flush=True)


def error(message: str, details: Iterable[str] = ()) -> None:
    lines = [f"error: {message}", *(f"  {line.expandtabs(4)[:200]}" for line in details)]
    print(*map(printable, lines), sep="\n", file=sys.stderr, flush=True)


def is_closed_pipe(error: BaseException | None) -> bool:
    """Tell whether an error means a closed pipe, which Windows calls an invalid argument."""
    closed = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
    return isinstance(error, OSError) and error.errno in closed


def discard(*descriptors: int) -> None:
    """Close streams that failed, or Python would flush them at exit and change the exit code."""
    for descriptor in descriptors:
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
