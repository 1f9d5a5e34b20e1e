"""A program's own words about what went wrong."""

import re
from collections.abc import Iterable
from itertools import dropwhile

from clockreplay.judge.run import Run

_MOST_LINES = 8
_BYTES_SHOWN, _LINES_SHOWN = 4000, 6
_OF_THE_LANGUAGE = re.compile(
    r"""
      node:internal | ^Node\.js\ v             # the frames of Node itself, and its version
    | ^\s+at\ (?:java\.base/|jdk\.)            # the frames of Java's own library
    | ^Traceback\ \(most\ recent
    """,
    re.VERBOSE,
)
_NAMES_AN_ERROR = re.compile(
    r"""
      \berror\b[ \w]*:                        # clock.c:3:1: error: expected ';'
    | \w(?:Error|Exception)\b                  # NameError: name 'x' is not defined
    | undefined\ (?:reference|symbol) | multiple\ definition | duplicate\ symbol   # a linker's
    | ^Undefined\ symbols | ^Error:
    """,
    re.VERBOSE,
)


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


def from_the_first_error(lines: Iterable[str]) -> list[str]:
    """Return the lines from the first that names an error on, or none if no line does."""
    return list(dropwhile(lambda line: "raise " in line or not _NAMES_AN_ERROR.search(line), lines))


def compiler_errors(said: bytes) -> list[str]:
    """Return a compiler's first errors, however many warnings come before them."""
    lines = [line.rstrip() for line in text_of(said).splitlines() if line.strip()]
    return (from_the_first_error(lines) or lines)[:_MOST_LINES]


def what_it_wrote(run: Run) -> list[str]:
    """Return the start of a run's output, and its errors, to quote below a message."""
    printed = [line for line in text_of(run.output[:_BYTES_SHOWN]).splitlines() if line.strip()]
    lines = ["It printed:", *(f"  {line}" for line in printed[:_LINES_SHOWN])] if printed else []
    if errors := error_lines(run.errors):
        lines += ["Its errors:", *(f"  {line}" for line in errors)]
    return lines
