"""Bytes to numbered lines, however they were saved, and as they come."""

import codecs
import io
from collections.abc import Callable, Iterator

from clockreplay.errors import InputError
from clockreplay.formats import limits

Line = tuple[int, str]

# Takes a remark about the whole file, such as a guess that had to be made.
Remark = Callable[[str], None]

_BLOCK = 64 * 1024
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def ignore_note(message: str) -> None:
    """The `Remark` of a reading that is only a try, or whose remarks nobody needs."""


def read_lines(stream: io.BufferedIOBase, remark: Remark) -> Iterator[Line]:
    number = 1
    unfinished: list[str] = []
    for block in _decode(_blocks(stream)):
        text, binary, _ = block.partition("\0")
        *finished, rest = text.split("\n")
        if finished:
            finished[0] = "".join([*unfinished, finished[0]])
            unfinished = []
        for line in finished:
            yield number, line if line.isascii() else _mend(line, remark)
            number += 1
        if binary:
            raise _not_text()
        unfinished.append(rest)
        _check_length(unfinished, number)
    # Old DOS tools end a file with Ctrl-Z.
    if last := "".join(unfinished).removesuffix("\x1a"):
        yield number, _mend(last, remark)


def _blocks(stream: io.BufferedIOBase) -> Iterator[bytes]:
    """The first block is long enough to show the encoding. The last is empty."""
    total, held = 0, b""
    while block := stream.read1(_BLOCK):
        total += len(block)
        if total > limits.STREAM_BYTES:
            raise limits.stream_too_large()
        held += block
        if total >= 4:
            yield held
            held = b""
    yield held
    yield b""


def _decode(blocks: Iterator[bytes]) -> Iterator[str]:
    decoder = None
    for block in blocks:
        if decoder is None:
            encoding = _encoding(block)
            errors = "surrogateescape" if encoding == "utf-8" else "strict"
            characters = codecs.getincrementaldecoder(encoding)(errors)
            decoder = io.IncrementalNewlineDecoder(characters, translate=True)
        try:
            yield decoder.decode(block, final=not block)
        except UnicodeError:
            raise _not_text() from None


def _encoding(start: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows itself by the zero half of each Latin letter.
    even, odd = start[0:64:2].count(0), start[1:64:2].count(0)
    if abs(even - odd) > len(start[:64]) / 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _mend(line: str, remark: Remark) -> str:
    """Drop a byte-order mark, even that of a file joined on, and read what UTF-8 could not."""
    line = line.lstrip("\ufeff")
    try:
        line.encode()
    except UnicodeEncodeError:
        remark("this is not UTF-8, so it was read as Windows-1252")
        try:
            return line.encode(errors="surrogateescape").decode("cp1252")
        except UnicodeDecodeError:
            raise _not_text() from None
    return line


def _check_length(pieces: list[str], number: int) -> None:
    """Only a JSON array may have a line longer than one deal."""
    length = sum(map(len, pieces))
    if length > limits.DEAL_BYTES and not pieces[0].lstrip("\ufeff \t").startswith(("[", "{")):
        raise limits.deal_too_large(number)
    if length > limits.ARRAY_BYTES:
        is_array = pieces[0].lstrip("\ufeff \t").startswith("[") or number > 1
        raise limits.array_too_large(number) if is_array else limits.deal_too_large(number)


def _not_text() -> InputError:
    return InputError(
        "this is not a text file", "Save it as plain text, or a spreadsheet as CSV, in UTF-8."
    )


def is_blank(text: str) -> bool:
    """Empty, or only a comment."""
    return text.lstrip()[:1] in ("", "#")


def indent(text: str) -> int:
    return len(text) - len(text.lstrip())
