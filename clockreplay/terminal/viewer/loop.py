"""Running the viewer on a real terminal, which is put back as it was on every way out."""

import os
import signal
import sys
import time

from rich.console import Console
from rich.control import Control
from rich.text import Text

from clockreplay.terminal.viewer.keyboard import ReadKeys, has_keyboard, keyboard
from clockreplay.terminal.viewer.screen import screen
from clockreplay.terminal.viewer.stepper import Stepper

_SECONDS_A_MOVE = 0.6
_SECONDS_BETWEEN_SIZE_CHECKS = 0.1


def is_usable(console: Console) -> bool:
    return console.file.isatty() and not console.is_dumb_terminal and has_keyboard()


def run(stepper: Stepper, console: Console) -> None:
    while True:
        with keyboard() as read_keys, console.screen():
            leaving = _follow_keys(stepper, console, read_keys)
        if console.legacy_windows:  # it has no second screen, so the last frame stays
            console.line()
        if leaving != "suspend":
            return
        if sys.platform != "win32":  # where the keyboard never gives that key
            os.kill(0, signal.SIGTSTP)  # the whole job, as the terminal would


def _follow_keys(stepper: Stepper, console: Console, read_keys: ReadKeys) -> str:
    """Obey keys until one leaves the viewer, and return that one."""
    drawn_at, next_move = None, 0.0
    while True:
        size = os.get_terminal_size(console.file.fileno())
        if size != drawn_at:
            _draw(stepper, console, size.columns or 80, size.lines or 24)
            drawn_at = size
        for key in read_keys(_SECONDS_BETWEEN_SIZE_CHECKS):
            if key in ("q", "Q", "suspend") or (key == "escape" and not stepper.helping):
                return key
            stepper.press(key)
            drawn_at = None
        if stepper.autoplay and time.monotonic() >= next_move:
            stepper.step()
            drawn_at, next_move = None, time.monotonic() + _SECONDS_A_MOVE


def _draw(stepper: Stepper, console: Console, width: int, height: int) -> None:
    """Write over every cell in one go, so that nothing flickers."""
    console.size = (width, height)
    lines = screen(stepper, width, height)
    width -= console.legacy_windows  # an old console wraps as soon as its last column is written
    with console:
        console.control(Control.home())
        for row in range(height):
            line = lines[row] if row < len(lines) else Text()
            end = "\n" if row < height - 1 else ""
            console.print(line + " " * (width - line.cell_len), end=end, soft_wrap=True)
