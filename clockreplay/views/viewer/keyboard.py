"""Keys from the terminal itself, so that stdin stays free for the deal."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

# Waits at most so many seconds, and gives the keys that came.
ReadKeys = Callable[[float], list[str]]

# A whole sequence is one key, so that an unknown one is ignored whole. Escape alone quits, but
# before anything else it means Alt.
_KEY = re.compile(
    r"\x1b+(?:\[\[.|\[[0-?]*[ -#%-/]*[$@-~]|[\]P_][^\a\x1b]+(?:\a|\x1b\\)|O[0-9;]*.|[^\x1b])|.",
    re.DOTALL,
)
_UNFINISHED = re.compile(rb"\x1b(\[\[?[0-?]*|O[0-9;]*)?\Z")
_CURSOR_KEYS = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end"}
_NAMES = (
    {f"\x1b{lead}{letter}": name for lead in "[O" for letter, name in _CURSOR_KEYS.items()}
    | {"\x1b[1~": "home", "\x1b[4~": "end", "\x1b": "escape", "\x04": "escape", "\x1a": "suspend"}
    | {"\x1b[7~": "home", "\x1b[8~": "end"}  # rxvt
    | {"\r": "enter", "\n": "enter", "\x7f": "backspace", "\b": "backspace"}
)


def keys_in(typed: str) -> list[str]:
    return [_NAMES.get(key, key) for key in _KEY.findall(typed)]


def has_keyboard() -> bool:
    try:
        os.close(os.open("CONIN$" if sys.platform == "win32" else "/dev/tty", os.O_RDONLY))
    except OSError:
        return False
    return True


if sys.platform == "win32":
    import msvcrt
    import time

    _SCAN_CODES = {"H": "up", "P": "down", "M": "right", "K": "left", "G": "home", "O": "end"}

    @contextmanager
    def keyboard() -> Iterator[ReadKeys]:
        def read(seconds: float) -> list[str]:
            from typer import getchar

            if not msvcrt.kbhit():
                time.sleep(min(seconds, 0.02))
                return []
            key = getchar()
            return [_SCAN_CODES.get(key[1], "") if len(key) == 2 else _NAMES.get(key, key)]

        yield read

else:
    import select
    import termios
    import tty

    @contextmanager
    def keyboard() -> Iterator[ReadKeys]:
        """Holds cbreak mode throughout, so that no key is lost between reads."""
        with open("/dev/tty", "rb", buffering=0) as terminal:
            saved = termios.tcgetattr(terminal)
            try:
                tty.setcbreak(terminal.fileno(), termios.TCSANOW)
                mode = termios.tcgetattr(terminal)
                # Ctrl-Z comes as a key, so that the screen can be put back before stopping.
                mode[6][termios.VSUSP] = os.fpathconf(terminal.fileno(), "PC_VDISABLE")
                termios.tcsetattr(terminal, termios.TCSANOW, mode)
                yield lambda seconds: _read(terminal.fileno(), seconds)
            finally:
                with suppress(termios.error):  # the terminal may be gone
                    termios.tcsetattr(terminal, termios.TCSAFLUSH, saved)

    def _read(terminal: int, seconds: float) -> list[str]:
        typed = b""
        while select.select([terminal], [], [], seconds)[0]:
            if not (more := os.read(terminal, 1024)):
                return ["escape"]
            typed += more
            if not _UNFINISHED.search(typed):
                break
            seconds = 0.1  # the rest of an arrow key may still be on its way
        return keys_in(typed.decode(errors="replace"))
