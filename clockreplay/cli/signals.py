"""Signals, turned into exceptions at moments when the work can be put in order."""

import signal
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from types import FrameType

_Handler = Callable[[int, FrameType | None], None]


def orderly_exit() -> AbstractContextManager[None]:
    """A signal that would kill the program first runs its `finally` blocks."""

    def leave(number: int, _: FrameType | None) -> None:
        raise SystemExit(128 + number)

    return _handled(("SIGTERM", "SIGHUP", "SIGQUIT"), leave)


@contextmanager
def one_ctrl_c() -> Iterator[None]:
    """After the first Ctrl-C, more cannot break into the clearing up."""

    def interrupt(number: int, _: FrameType | None) -> None:
        signal.signal(number, lambda *_: None)
        raise KeyboardInterrupt

    with _handled(("SIGINT",), interrupt):
        yield


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ctrl-C waits until the block is done."""
    pressed: list[int] = []
    with _handled(("SIGINT",), lambda number, _: pressed.append(number)):
        yield
    if pressed:
        raise KeyboardInterrupt


@contextmanager
def _handled(names: tuple[str, ...], handler: _Handler) -> Iterator[None]:
    """A signal that is ignored, as under nohup, stays ignored."""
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
