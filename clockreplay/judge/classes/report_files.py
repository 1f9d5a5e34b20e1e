"""Name the file of each full report, so that any system takes it and no two clash."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import count

from clockreplay.phrases import printable

_FORBIDDEN = re.compile(r'[/\\:*?"<>|]')  # by Windows, at least
_BYTES_FROM_EACH_END = 90  # most systems allow a name 255 bytes


def report_names(programs: Iterable[str]) -> Iterator[str]:
    """Yield `bo-src-Main.java.txt` for `bo/src/Main.java`, and so on."""
    taken: set[str] = set()
    for program in programs:
        stem = _shortened(_FORBIDDEN.sub("-", printable(program)))
        names = (f"{stem}.txt" if n == 1 else f"{stem}-{n}.txt" for n in count(1))
        name = next(name for name in names if _as_compared(name) not in taken)
        taken.add(_as_compared(name))
        yield name


def _shortened(name: str) -> str:
    """Keep both ends of a long name, since the pupil is at one and the file at the other."""
    whole = name.encode()
    if len(whole) <= 2 * _BYTES_FROM_EACH_END:
        return name
    ends = whole[:_BYTES_FROM_EACH_END], whole[-_BYTES_FROM_EACH_END:]
    return "-".join(end.decode(errors="ignore") for end in ends)


def _as_compared(name: str) -> str:
    """Return a name as a Mac compares it, which ignores the case and how accents are written."""
    return unicodedata.normalize("NFD", name).casefold()
