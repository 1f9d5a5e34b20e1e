"""A program's own words about what went wrong."""

import re
from collections.abc import Sequence

from clockreplay.errors import InputError

_MOST_LINES = 8
_OF_THE_LANGUAGE = re.compile(
    r"""
      node:internal | ^Node\.js\ v             # the frames of Node itself, and its version
    | ^\s+at\ (?:java\.base/|jdk\.)            # the frames of Java's own library
    | ^Traceback\ \(most\ recent
    """,
    re.VERBOSE,
)


class ProgramError(InputError):
    """Report a program that cannot be tested, with some lines that it or its compiler wrote."""

    def __init__(self, problem: str, advice: str, lines: Sequence[str]) -> None:
        super().__init__(problem, advice)
        self.details = list(lines)


def text_of(output: bytes) -> str:
    """Decode what a program printed, as UTF-8. A stray byte spoils only itself."""
    return output.decode("utf-8-sig", "replace").replace("\0", "")


def error_lines(errors: bytes, from_start: bool = False) -> list[str]:
    """Return the lines that say what and where. Python puts them last, and most others first."""
    lines = [line.rstrip() for line in text_of(errors).splitlines()] if errors else []
    lines = [line for line in lines if line and not _OF_THE_LANGUAGE.search(line)]
    if len(lines) <= _MOST_LINES or from_start:
        return lines[:_MOST_LINES]
    return [*lines[: _MOST_LINES // 2], "…", *lines[-_MOST_LINES // 2 :]]
