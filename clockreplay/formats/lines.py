"""Turn bytes into numbered lines as they come, however they were saved."""

import codecs
import io
import re
from collections.abc import Callable, Iterator
from itertools import chain

from clockreplay.errors import InputError
from clockreplay.formats import limits

Line = tuple[int, str]

# Takes a warning about the whole file, such as a guess that had to be made.
Warn = Callable[[str], None]

BLOCK = 256 * 1024
_UTF_8 = "utf-8-sig"  # with or without a byte-order mark
_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# chardet takes UTF-16 for something else if it is thick with these bytes: the high byte of a suit
# sign, the escape that starts a colour code, or a non-breaking space.
_WITHOUT_DECOYS = bytes.maketrans(b"&\x1b\xa0", b"\x04  ")
# Python keeps each byte that is not UTF-8 as a lone surrogate. This gives its Windows letter.
_AS_WINDOWS_1252 = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)
}
_NOT_UTF_8 = re.compile("[\udc80-\udcff]")


def ignore_warning(message: str) -> None:
    """Drop a warning, for a reading that is only a try or whose warnings nobody needs."""


def decode(content: bytes) -> str:
    """Return the text of some bytes that are all at hand, whatever they hold."""
    if (encoding := _encoding_of(content)) is None:
        return content.decode(errors="replace")  # it is no text, so its bytes are no letters
    return _decoder(encoding).decode(content, final=True).translate(_AS_WINDOWS_1252)


def _encoding_of(start: bytes) -> str | None:
    """Return the encoding of a text that starts with these bytes, or None if they are no text.

    Windows-1252 is never chosen for a whole text, or one stray byte would hide every suit sign.
    """
    import chardet

    head = start[:BLOCK].translate(_WITHOUT_DECOYS)
    found = chardet.detect(
        head, include_encodings=("utf-8", *_WIDE), no_match_encoding="utf-8", max_bytes=BLOCK
    )["encoding"]
    if found is None and b"\0" in head:  # without a NUL, it is text with old IBM suit codes
        return None
    return found.lower() if found and found.lower() in _WIDE else _UTF_8


def _decoder(encoding: str) -> codecs.IncrementalDecoder:
    errors = "surrogateescape" if encoding == _UTF_8 else "replace"
    return codecs.getincrementaldecoder(encoding)(errors)


def read_lines(blocks: Iterator[bytes], warn: Warn) -> Iterator[Line]:
    """Yield each line of a stream with its number, as soon as it has come."""
    number, unfinished = 0, ""
    for text in _decode(blocks, warn):
        *finished, unfinished = (unfinished + text).split("\n")
        if len(unfinished) > limits.ARRAY_BYTES:  # past every limit, so the caller refuses it
            finished.append(unfinished)
        yield from enumerate(finished, number + 1)
        number += len(finished)
    if last := unfinished.removesuffix("\x1a"):  # old DOS tools end a file with Ctrl-Z
        yield number + 1, last


def _decode(blocks: Iterator[bytes], warn: Warn) -> Iterator[str]:
    first = next(blocks, b"")
    if (encoding := _encoding_of(first)) is None:
        advice = "Save it as plain text, or a spreadsheet as CSV, in UTF-8."
        raise InputError("this is not a text file", advice)
    decoder = io.IncrementalNewlineDecoder(_decoder(encoding), translate=True)
    line, is_told = 1, False
    for block in chain([first], blocks, [b""]):
        text = decoder.decode(block, final=not block)
        if not text.isascii() and (stray := _NOT_UTF_8.search(text)):
            if not is_told:
                at = line + text.count("\n", 0, stray.start())
                warn(f"line {at} is not UTF-8, so such bytes were read as Windows-1252")
            text, is_told = text.translate(_AS_WINDOWS_1252), True
        if encoding in _WIDE and "\ufffd" in text:
            warn(f"some characters are not {encoding}, and were read as \ufffd")
        line += text.count("\n")
        yield text.replace("\n\ufeff", "\n")  # the byte-order mark of a file that was joined on


def is_blank(text: str) -> bool:
    """Tell whether a line is empty, or only a comment."""
    return text.lstrip()[:1] in ("", "#")


def indent(text: str) -> int:
    return len(text) - len(text.lstrip())
