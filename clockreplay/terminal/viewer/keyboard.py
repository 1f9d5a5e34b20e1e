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
    r"""
    \x1b+
    (?: \[\[.                               # F1 to F5 on the Linux console
      | \[[0-?]*[ -\#%-/]*[$@-~]            # arrows and most other keys
      | [\]P_][^\a\x1b]+(?:\a|\x1b\\)       # a terminal's answer to a question
      | O[0-9;]*.                           # the keypad
      | [^\x1b]                             # Alt and a key
    )
    | .
    """,
    re.DOTALL | re.VERBOSE,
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
    import ctypes
    import msvcrt
    import queue
    import struct
    import threading

    # An INPUT_RECORD: its type, and for a key: pressed, repeats, key code, character, modifiers.
    _RECORD = struct.Struct("<HxxiHHxxHI")
    _KEY_EVENT, _ALT, _CTRL = 1, 0x3, 0xC
    _KEY_CODES = dict(enumerate(("end", "home", "left", "up", "right", "down"), 0x23))
    _kernel32 = ctypes.WinDLL("kernel32")

    @contextmanager
    def keyboard() -> Iterator[ReadKeys]:
        """Give a function that reads keys.

        A thread waits in a read, since Wine's console takes no key until somebody does.
        """
        keys, done = queue.SimpleQueue[str](), threading.Event()

        def read(seconds: float) -> list[str]:
            with suppress(queue.Empty):
                return [keys.get(timeout=seconds), *(keys.get() for _ in range(keys.qsize()))]
            return []

        with open("CONIN$", "r+b", buffering=0) as stream:
            console = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
            listener = threading.Thread(target=_listen, args=(console, keys.put, done), daemon=True)
            listener.start()
            try:
                yield read
            finally:
                done.set()
                no_key = _RECORD.pack(_KEY_EVENT, False, 0, 0, 0, 0)  # ends the thread's wait
                _kernel32.WriteConsoleInputW(console, no_key, 1, ctypes.byref(ctypes.c_uint32()))
                listener.join(1)

    def _listen(
        console: ctypes.c_void_p, put: Callable[[str], None], done: threading.Event
    ) -> None:
        """Read the console's own events, since `msvcrt` cannot tell an arrow from an à."""
        record, count = ctypes.create_string_buffer(_RECORD.size), ctypes.c_uint32()
        while not done.is_set():
            if not _kernel32.ReadConsoleInputW(console, record, 1, ctypes.byref(count)):
                put("escape")  # the console is gone
                return
            kind, pressed, repeats, code, character, held = _RECORD.unpack(record.raw)
            with_alt = held & _ALT and not held & _CTRL  # the two together are AltGr
            key = _NAMES.get(chr(character), chr(character)) if character else _KEY_CODES.get(code)
            if kind == _KEY_EVENT and pressed and key and key != "suspend" and not with_alt:
                for _ in range(repeats):
                    put(key)

else:
    import select
    import termios
    import tty

    @contextmanager
    def keyboard() -> Iterator[ReadKeys]:
        """Give a function that reads keys.

        It holds cbreak mode throughout, so that no key is lost between reads.
        """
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
