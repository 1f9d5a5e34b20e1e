"""The one error that bad input raises, and one that is no input's fault."""

from collections.abc import Sequence

from clockreplay.phrases import printable


class InputError(ValueError):
    """Report input that cannot be used. It is a `ValueError`.

    `problem` says what was found and `advice` what to do about it. `source` names the file, or
    is empty, and `line` is the line in it, or None. `str(error)` joins them into one message.
    """

    def __init__(
        self,
        problem: str,
        advice: str = "",
        *,
        source: str = "",
        line: int | None = None,
        details: Sequence[str] = (),
    ) -> None:
        super().__init__(problem, advice)
        self.problem = problem
        self.advice = advice
        self.source = source
        self.line = line
        self.details = details  # somebody else's lines, to show below the message

    def at(self, source: str = "", line: int | None = None) -> "InputError":
        """Fill in the place, which the code that found the problem may not have known."""
        self.source = self.source or source
        self.line = self.line or line
        return self

    def __str__(self) -> str:
        return located(f"{self.problem}. {self.advice}".rstrip(), self.source, self.line)


class FullDiskError(Exception):
    """Report that our temporary files have no room. It ends a command, and is nobody's verdict."""


def located(message: str, source: str = "", line: int | None = None) -> str:
    """Put a message on one line behind its place, as in `deal.yaml, line 3: message`."""
    place = ", ".join(filter(None, [source_name(source), f"line {line}" if line else ""]))
    return printable(f"{place}: {message}" if place else message)


def source_name(source: str) -> str:
    return "stdin" + source[1:] if source.partition("#")[0] == "-" else source


def wrong_type(value: object, wanted: str, advice: str) -> InputError:
    """Return the error for a call from Python that was handed the wrong kind of thing."""
    return InputError(f"found {type(value).__name__} where {wanted} was wanted", advice)
