"""Signals, turned into exceptions at moments when the work can be put in order."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

_Handler = Callable[[int, FrameType | None], None]

_SECONDS_TO_CLEAR_UP = 1.0


class _CtrlC:
    """Keep a second Ctrl-C from breaking into the clearing up, unless that is stuck."""

    pressed_at: float | None = None

    def __call__(self, number: int, _: FrameType | None) -> None:
        now = time.monotonic()
        if self.pressed_at is None or now - self.pressed_at > _SECONDS_TO_CLEAR_UP:
            self.pressed_at = now
            raise KeyboardInterrupt


@contextmanager
def orderly_exit() -> Iterator[None]:
    """Run the `finally` blocks inside this one before a signal ends the program."""

    def leave(number: int, _: FrameType | None) -> None:
        raise SystemExit(128 + number)

    outer = signal.getsignal(signal.SIGINT)
    ctrl_c = outer if isinstance(outer, _CtrlC) else _CtrlC()
    others = ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
    with _handled(others, leave), _handled(("SIGINT",), ctrl_c):
        try:
            yield
        except Exception:
            if ctrl_c.pressed_at is None:
                raise
        if ctrl_c.pressed_at is not None:  # a library swallowed it, or made another error of it
            raise KeyboardInterrupt


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold one Ctrl-C back until the block is done. A second gets through, as it may be stuck."""
    pressed = False

    def hold(number: int, _: FrameType | None) -> None:
        nonlocal pressed
        if pressed:
            raise KeyboardInterrupt
        pressed = True

    with _handled(("SIGINT",), hold):
        yield
    if pressed:
        signal.raise_signal(signal.SIGINT)


@contextmanager
def _handled(names: tuple[str, ...], handler: _Handler) -> Iterator[None]:
    """Give signals a handler for the length of a block.

    A signal that is ignored, as under nohup, stays ignored.
    """
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    before = {
        number: signal.signal(number, handler)
        for number in numbers
        if signal.getsignal(number) != signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, earlier in before.items():
            signal.signal(number, earlier)
