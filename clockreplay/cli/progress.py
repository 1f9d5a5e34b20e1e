"""A progress bar on stderr, for runs that last, and only in a terminal."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from clockreplay.cli.signals import orderly_exit

if TYPE_CHECKING:
    from rich.progress import Progress

_SECONDS_BEFORE_SHOWING = 0.5
_SECONDS_BETWEEN_DRAWINGS = 0.1


class Bar:
    def __init__(self) -> None:
        self._progress: Progress | None = None
        self._due = time.monotonic() + _SECONDS_BEFORE_SHOWING

    def update(self, share_done: float, said: str) -> None:
        if time.monotonic() < self._due or not _is_watched():
            return
        self._due = time.monotonic() + _SECONDS_BETWEEN_DRAWINGS
        progress = self._progress = self._progress or _new_progress()
        progress.update(progress.task_ids[0], completed=share_done, description=said)
        progress.start()
        progress.refresh()

    def hide(self) -> None:
        """Hide the bar until the next update, so that a line can be printed where it was."""
        if self._progress and self._progress.live.is_started:
            self._progress.stop()


@contextmanager
def progress_bar() -> Iterator[Bar]:
    bar = Bar()
    with orderly_exit():
        try:
            yield bar
        finally:
            bar.hide()


@contextmanager
def progress_of_a_search() -> Iterator[Callable[[float], None]]:
    """Yield what the search for a cause calls with the share of it that is done."""
    with progress_bar() as bar:
        yield lambda share: bar.update(share, "Looking for the cause")


def _is_watched() -> bool:
    """Tell whether the job is in a terminal's foreground, where it may draw."""
    if sys.platform != "win32":
        with suppress(OSError):
            return os.tcgetpgrp(sys.stderr.fileno()) == os.getpgrp()
    return sys.stderr.isatty()


def _new_progress() -> "Progress":
    from rich.console import Console
    from rich.progress import Progress

    class KeepingTheCursor(Console):
        """Never hide the cursor, since it would stay hidden after Ctrl-Z or a kill."""

        def show_cursor(self, show: bool = True) -> bool:
            return False

    console = KeepingTheCursor(stderr=True)
    console.width -= 3  # room for the terminal to echo ^C without wrapping
    progress = Progress(
        console=console,
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
        disable=console.is_dumb_terminal,
    )
    progress.add_task("", total=1)
    return progress
