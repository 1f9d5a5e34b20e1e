"""Turn bytes into numbered lines as they come, however they were saved."""

import codecs
import io
from collections.abc import Callable, Iterator
from itertools import chain

from clockreplay.errors import InputError
from clockreplay.formats import limits

Line = tuple[int, str]

# Takes a warning about the whole file, such as a guess that had to be made.
Warn = Callable[[str], None]

BLOCK = 256 * 1024
WINDOWS_1252 = "Windows-1252"
# UTF-32 is listed only because its mark starts as that of UTF-16 does.
_ASCII_AND_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = (*_ASCII_AND_UNICODE, WINDOWS_1252)


def ignore_warning(message: str) -> None:
    """Drop a warning, for a reading that is only a try or whose warnings nobody needs."""


def encoding_of(start: bytes) -> str | None:
    """Return the encoding of a text that starts with these bytes, or None for a zip or the like."""
    import chardet

    found = chardet.detect(start, include_encodings=_ENCODINGS, no_match_encoding="utf-8")
    # ASCII may go on in UTF-8, and chardet cannot place ASCII that is thick with colour codes.
    is_plain = found["encoding"] == "ascii" or found["mime_type"] == "application/octet-stream"
    return "utf-8" if is_plain else found["encoding"]


def read_lines(blocks: Iterator[bytes], encoding: str) -> Iterator[Line]:
    """Yield each line of a stream with its number, as soon as it has come.

    A byte that is no letter of the encoding becomes a lone surrogate, which no note may hold.
    """
    number, unfinished = 0, ""
    for text in _decode(blocks, encoding):
        *finished, unfinished = (unfinished + text).split("\n")
        if len(unfinished) > limits.ARRAY_BYTES:  # past every limit, so the caller refuses it
            finished.append(unfinished)
        yield from enumerate(finished, number + 1)
        number += len(finished)
    if last := unfinished.removesuffix("\x1a"):  # old DOS tools end a file with Ctrl-Z
        yield number + 1, last


def _decode(blocks: Iterator[bytes], encoding: str) -> Iterator[str]:
    letters = codecs.getincrementaldecoder(encoding)("surrogateescape")
    decoder = io.IncrementalNewlineDecoder(letters, translate=True)
    for block in chain(blocks, [b""]):
        try:
            text = decoder.decode(block, final=not block)
        except UnicodeDecodeError:
            raise InputError(f"this {encoding} text is damaged", "Save it again.") from None
        yield text.replace("\n\ufeff", "\n")  # the byte-order mark of a file that was joined on


def is_blank(text: str) -> bool:
    """Tell whether a line is empty, or only a comment."""
    return text.lstrip()[:1] in ("", "#")


def indent(text: str) -> int:
    return len(text) - len(text.lstrip())
