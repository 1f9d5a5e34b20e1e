"""What one run of a program printed, and how it came to an end."""

from enum import Enum, auto
from typing import NamedTuple

from clockreplay.judge.confinement.limits import Limit

OUTPUT_BYTES = 16 * 1024**2
_BYTES_KEPT = 2000
_PLAIN_CODES = range(128)  # the others stand for a signal, or for a crash on Windows


class Status(Enum):
    """Name how a run came to an end."""

    EXITED = auto()
    CRASHED = auto()  # any exit code but 0
    TIMED_OUT = auto()
    FLOODED = auto()
    PASSED_A_LIMIT = auto()  # on its memory, its files or its processes
    CANCELLED = auto()  # our own time or patience ran out, which is no fault of this run's

    @property
    def is_a_stop(self) -> bool:
        """Tell whether we ended the run, and not the program itself."""
        return self not in (Status.EXITED, Status.CRASHED)


class SourceLine(NamedTuple):
    """Hold a line of the program's own source, and the error that its traceback names."""

    file: str
    line: int
    text: str
    error: str


class Run(NamedTuple):
    output: bytes
    errors: bytes
    status: Status
    code: int
    started: float
    ended: float
    most_bytes: int = OUTPUT_BYTES  # what it was allowed to print
    left_stdin_unread: bool = False  # though its decks were there
    limit: Limit | None = None  # the one that it passed
    share_of_a_limit: float = 0  # of the one that it came nearest to
    refused: str | None = None  # a path that it crashed for want of, or "" if that is not known
    source: SourceLine | None = None  # where it crashed, or where it was when we stopped it

    @property
    def was_stopped(self) -> bool:
        """Tell whether we had to end it, because it did not end by itself."""
        return self.status.is_a_stop

    @property
    def ended_in_peace(self) -> bool:
        """Tell whether nothing shows a crash. A C `main` that returns nothing has any exit code."""
        return not self.was_stopped and (
            not self.code or (self.code in _PLAIN_CODES and not self.errors)
        )

    @property
    def ran_out_of_input(self) -> bool:
        """Tell whether it crashed because it read on after the end of its input."""
        return b"EOFError" in self.errors or b"NoSuchElementException" in self.errors

    def trimmed(self) -> "Run":
        """Return the run with only as much of its output as a report may show."""
        return self._replace(output=self.output[:_BYTES_KEPT])

    @property
    def seconds(self) -> float:
        return self.ended - self.started
