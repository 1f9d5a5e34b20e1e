"""Opening what an argument names, and picking one of the many things that it may hold."""

import io
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import TypeVar, cast

from clockreplay.errors import InputError, located
from clockreplay.formats import limits
from clockreplay.formats.lines import BLOCK, WINDOWS_1252, Line, encoding_of, is_blank, read_lines
from clockreplay.formats.notation.assemble import NoDealError
from clockreplay.formats.uva import EndMark
from clockreplay.phrases import plural, shorten

STDIN = "-"
_MOST_WARNINGS = 20
_STRAY_BYTE = re.compile("[\udc80-\udcff]")

_Part = TypeVar("_Part")


class Source:
    """Read a path or `-`, perhaps with `#k`, and keep the warnings that reading it calls for.

    `before_reading` is called whenever more bytes are needed, which on a pipe may mean a wait.
    """

    def __init__(
        self,
        name: str,
        content: bytes | None = None,
        before_reading: Callable[[], None] = lambda: None,
    ) -> None:
        self._before_reading = before_reading
        self.name = self.path = name
        self.content = content
        self.pick: int | None = None
        picked = re.fullmatch(r"(.+)#([0-9]{1,18})", name, re.DOTALL)
        if picked and not os.path.exists(name):
            self.path, self.pick = picked[1], int(picked[2])
        self.limit = limits.DEAL_BYTES
        self._size = 0  # of the text since the last deal ended
        self.end_mark = EndMark(self.warn)
        self._odd_letters = ""  # why some may be misread, which can be the real cause of an error
        self._warnings: list[str] = []
        self._said: dict[str, None] = {}

    @property
    def exists(self) -> bool:
        return self.content is not None or self.path == STDIN or os.path.exists(self.path)

    def warn(self, message: str) -> None:
        """Keep a warning for the user: once, however many of the file's deals call for it."""
        if message in self._said:
            return
        if len(self._warnings) == _MOST_WARNINGS:
            self._warnings.append(f"only the first {_MOST_WARNINGS} notes are shown")
        elif len(self._warnings) < _MOST_WARNINGS:
            if len(self._said) > 10 * _MOST_WARNINGS:
                self._said.clear()
            self._said[message] = None
            self._warnings.append(message)

    def take_warnings(self, name: str) -> tuple[str, ...]:
        if not self._warnings:
            return ()
        warnings, self._warnings = self._warnings, []
        return tuple(located(warning, name) for warning in warnings)

    def stream(self) -> Iterator[Line]:
        """Yield the lines, and refuse any deal whose text is longer than `limit`."""
        with self.blamed(), self._open() as stream:
            is_first = True
            for line in self.end_mark.follow(self._lines(stream), stream.isatty()):
                number, text = line
                if is_first and not is_blank(text):
                    is_first = False
                    self.limit = limits.ARRAY_BYTES if text.lstrip()[0] == "[" else self.limit
                self._size += limits.size(text) + 1
                if self._size > self.limit:
                    raise limits.too_large(self.limit, number)
                yield line

    def _lines(self, stream: io.BufferedIOBase) -> Iterator[Line]:
        blocks = self._blocks(stream)
        first = next(blocks, b"")
        if (encoding := encoding_of(first)) is None:
            advice = "Save it as plain text, or a spreadsheet as CSV, in UTF-8."
            raise InputError("this is not a text file", advice)
        if encoding == WINDOWS_1252:
            self._doubt_the_letters(f"the text is not UTF-8, and was read as {WINDOWS_1252}")
        for number, text in read_lines(chain([first], blocks), encoding):
            if not text.isascii() and _STRAY_BYTE.search(text):
                self._doubt_the_letters(f"line {number} holds a byte that is not UTF-8")
            yield number, text

    def _doubt_the_letters(self, why: str) -> None:
        if not self._odd_letters:
            self._odd_letters = why
            self.warn(why)

    def _blocks(self, stream: io.BufferedIOBase) -> Iterator[bytes]:
        """Yield the bytes as they come, without waiting for a block to fill."""
        total = 0
        while block := self._next_block(stream):
            if (total := total + len(block)) > limits.STREAM_BYTES:
                raise limits.stream_too_large()
            yield block
            self._before_reading()

    def _next_block(self, stream: io.BufferedIOBase) -> bytes:
        with _reading(self.path):
            return stream.read1(BLOCK)

    def next_deal(self) -> None:
        """Count the text that follows as that of another deal."""
        self._size = 0

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Put this source's name on any error inside the block that names no file."""
        try:
            yield
        except InputError as error:
            advice = f" Or save the file as UTF-8: {self._odd_letters}."
            is_ours = error.at(self.path).source.startswith(self.path)
            if self._odd_letters and is_ours and not error.advice.endswith(advice):  # blocks nest
                error.advice += advice
            raise

    @contextmanager
    def _open(self) -> Iterator[io.BufferedIOBase]:
        if self.content is not None:
            yield io.BytesIO(self.content)
        elif self.path == STDIN:
            if sys.stdin is None:
                raise InputError("stdin is closed", "Give a file instead.")
            yield cast(io.BufferedIOBase, sys.stdin.buffer)
        else:
            with _reading(self.path):
                stream = open(self.path, "rb")  # noqa: SIM115
            with stream:
                if os.fstat(stream.fileno()).st_size > limits.STREAM_BYTES:
                    raise limits.stream_too_large()
                yield stream

    def select(self, parts: Iterator[Callable[[], _Part]]) -> Iterator[tuple[str, _Part]]:
        """Build each part, or just the one picked, and give it with its name."""
        parts = self._counted(parts)
        chosen = self._numbered(parts) if self.pick is None else self._picked(parts, self.pick)
        for name, build in chosen:
            try:
                part = build()
            except InputError as error:
                raise error.at(name) from None
            yield name, part

    def _counted(self, parts: Iterator[_Part]) -> Iterator[_Part]:
        for part in parts:
            self.next_deal()
            yield part

    def _numbered(self, parts: Iterator[_Part]) -> Iterator[tuple[str, _Part]]:
        """Yield each part with its name.

        The first is held back, since it is `FILE#1` only if there is a second.
        """
        if (first := next(parts, None)) is None:
            raise NoDealError("found no deal", "Give a deal file, 52 cards, or a share code.")
        number = 1
        try:
            for number, part in enumerate(parts, 2):
                if number == 2:
                    yield f"{self.path}#1", first
                yield f"{self.path}#{number}", part
        except InputError as error:
            if number == 1:
                yield f"{self.path}#1", first
            raise error.at(f"{self.path}#{number + 1}") from None
        if number == 1:
            yield self.path, first

    def _picked(self, parts: Iterator[_Part], pick: int) -> Iterator[tuple[str, _Part]]:
        count = 0
        for count, part in enumerate(parts, 1):
            if count == pick:
                yield self.name, part
                return
        raise InputError(
            f"there is no #{pick}: the file holds {plural(count, 'deal')}", "Count from #1."
        )


@contextmanager
def _reading(path: str) -> Iterator[None]:
    """Blame a file for a failure to read it. Keep the block small: a write can fail as well."""
    try:
        yield
    except OSError as error:
        raise cannot_read(path, error) from None


def cannot_read(path: str, error: OSError) -> InputError:
    problem = f"cannot read this ({error.strerror})"
    return InputError(problem, "Give a file that you can open.", source=path)


def no_such_file(name: str, advice: str) -> InputError:
    return InputError("there is no such file", advice, source=shorten(name, 300) or '""')


def many_error(path: str, noun: str, more: str = "") -> InputError:
    advice = f"Pick one, as in {path}#1 or {path}#2."
    if path == STDIN:  # without the "--", it would be taken for an option
        advice = "Pick one by ending the command with -- '-#1', or save them to a file."
    problem = f"this holds many {noun}s" + (f", {more}" if more else "")
    return InputError(problem, advice if path else "Use load_all() on a file.", source=path)
