"""Find the line of the author's own source that a traceback points to."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from clockreplay.errors import InputError
from clockreplay.judge.programs import java
from clockreplay.judge.programs.finding import nearby_files
from clockreplay.judge.programs.languages import JAVA, language_of
from clockreplay.judge.programs.source import text_of_source
from clockreplay.judge.run import SourceLine

_PYTHON_FRAME = re.compile(r' +File "(?P<file>.+)", line (?P<line>\d+), in ')
_JAVA_FRAME = re.compile(  # at clock.Game.play(Game.java:22)
    r"\s+at (?:\S*/)?(?P<package>(?:\w+\.)*)[\w$]+\.[\w$<>]+\((?P<file>[^:]+):(?P<line>\d+)\)"
)
_NODE_OR_C_SHARP_FRAME = re.compile(
    r"""
    \s+at\ (?: .*[\])]\ in\   # C#: at Game.Play() in /a/Game.cs:line 22
             | [^(]*\(        # Node: at play (/a/clock.js:22:5)
             | (?:async\ )?   # Node: at /a/clock.js:22:5
           )
    (?P<url>file://)? (?P<file>.+?) :(?:line\ )? (?P<line>\d+) (?::\d+)? \)? \s*$
    """,
    re.VERBOSE,
)
_OF_A_LIBRARY = re.compile(r"(?:site|dist)-packages|node_modules|lib/(?:python|pypy)\d")
_LINE_BREAK = re.compile(r"\r\n?|\n")
_LONGEST_FRAME = 1000


class OwnSource(NamedTuple):
    """Say where an author's source files lie.

    A program can print any traceback that it likes, so no file outside `root` is ever quoted.
    """

    root: Path
    start: Path  # the folder from which a traceback names them
    main: Path | None = None  # if we built it, and so may have renamed its Java files

    def line_in(self, traceback: str) -> SourceLine | None:
        """Return the innermost frame that is the author's."""
        for name, number, error in _frames(traceback):
            with suppress(OSError, ValueError, InputError):
                if file := self._file_named(name):
                    text = _LINE_BREAK.split(text_of_source(file))[number - 1 : number]
                    folder = self.start if self.main else self.root
                    shown = Path(os.path.relpath(file, folder.resolve())).as_posix()
                    return SourceLine(shown, number, text[0].strip(), error) if text else None
        return None

    def _file_named(self, name: str) -> Path | None:
        files: Iterator[Path] = iter([self.start / name, self.root / name])
        if self.main and language_of(self.main) is JAVA:
            nearby = [one for one in nearby_files(self.root) if language_of(one) is JAVA]
            files = (one for one in (self.main, *nearby) if java.due_path(one) == Path(name))
        return next((file.resolve() for file in files if self._is_own(file.resolve())), None)

    def _is_own(self, file: Path) -> bool:
        root = self.root.resolve()
        if not (file.is_relative_to(root) and language_of(file) and file.is_file()):
            return False
        return not _OF_A_LIBRARY.search(file.relative_to(root).as_posix())


def _frames(traceback: str) -> Iterator[tuple[str, int, str]]:
    """Yield the file, the line and the error of each frame, the innermost first.

    Python prints that frame last, and then its error. The others start with the error.
    """
    lines = [line[:_LONGEST_FRAME] for line in traceback.splitlines() if line.strip()]
    for frame, error in _with_errors(reversed(lines), _PYTHON_FRAME):
        yield frame["file"], int(frame["line"]), error
    for frame, error in _with_errors(lines, _JAVA_FRAME):
        yield frame["package"].replace(".", "/") + frame["file"], int(frame["line"]), error
    for frame, error in _with_errors(lines, _NODE_OR_C_SHARP_FRAME):
        yield unquote(frame["file"]) if frame["url"] else frame["file"], int(frame["line"]), error


def _with_errors(
    lines: Iterable[str], frame: re.Pattern[str]
) -> Iterator[tuple[re.Match[str], str]]:
    """Yield each frame with the last line before it that is not indented."""
    error = ""
    for line in lines:
        if found := frame.match(line):
            yield found, error
        elif not line[0].isspace():
            error = line.removeprefix('Exception in thread "main" ')
