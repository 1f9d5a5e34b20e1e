"""Turn bytes into numbered lines as they come, however they were saved."""

import codecs
import io
import re
from collections.abc import Callable, Iterator
from itertools import chain

from clockreplay.errors import InputError
from clockreplay.formats import limits

Line = tuple[int, str]

# Takes a remark about the whole file, such as a guess that had to be made.
Remark = Callable[[str], None]

_BLOCK = 256 * 1024
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "cp1252", "iso8859-1"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
# These bytes say nothing of the encoding, and they mislead chardet. It takes the old IBM suits
# (3 to 6), Ctrl-Z and colour codes for binary, and a UTF-16 text of many brackets for Chinese.
_PLAIN_BYTES = bytes([*range(3, 14), *range(26, 127)])
_AS_LETTERS = bytes.maketrans(_PLAIN_BYTES, b"e" * len(_PLAIN_BYTES))
_SUIT_IN_UTF_16 = re.compile(rb"&(?<=\0.&)")  # the high byte of ♠, after a letter or a digit


def ignore_note(message: str) -> None:
    """Drop a remark, for a reading that is only a try or whose remarks nobody needs."""


def encoding_of(start: bytes) -> str | None:
    """Return the encoding of a text that starts with these bytes, or None if they are no text."""
    import chardet

    sample = _SUIT_IN_UTF_16.sub(b"\0", start[:_BLOCK]).translate(_AS_LETTERS)
    found = chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=_BLOCK)["encoding"]
    return "utf-8" if found == "ascii" else found  # the rest of it may hold suit signs


def read_lines(stream: io.BufferedIOBase, remark: Remark) -> Iterator[Line]:
    """Yield each line of a stream with its number, as soon as it has come."""
    number, unfinished = 0, ""
    for text in _decode(stream, remark):
        *finished, unfinished = (unfinished + text).split("\n")
        if len(unfinished) > limits.ARRAY_BYTES:  # past every limit, so the caller refuses it
            finished.append(unfinished)
        yield from enumerate(finished, number + 1)
        number += len(finished)
    if last := unfinished.removesuffix("\x1a"):  # old DOS tools end a file with Ctrl-Z
        yield number + 1, last


def _decode(stream: io.BufferedIOBase, remark: Remark) -> Iterator[str]:
    first, total = stream.read1(_BLOCK), 0
    if (encoding := encoding_of(first)) is None:
        advice = "Save it as plain text, or a spreadsheet as CSV, in UTF-8."
        raise InputError("this is not a text file", advice)
    if not encoding.lower().startswith("utf"):
        remark(f"this is not UTF-8, so it was read as {encoding}")
    characters = codecs.getincrementaldecoder(encoding)("replace")
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    later = iter(lambda: stream.read1(_BLOCK), b"") if first else ()
    for block in chain([first], later, [b""]):
        if (total := total + len(block)) > limits.STREAM_BYTES:
            raise limits.stream_too_large()
        text = decoder.decode(block, final=not block)
        if "\ufffd" in text:
            remark(f"some characters are not {encoding}, and were read as \ufffd")
        yield text.replace("\n\ufeff", "\n")  # the byte-order mark of a file that was joined on


def is_blank(text: str) -> bool:
    """Tell whether a line is empty, or only a comment."""
    return text.lstrip()[:1] in ("", "#")


def indent(text: str) -> int:
    return len(text) - len(text.lstrip())
