"""Name and pack the files of the reports, and know them when they turn up again."""

import io
import os
import re
import unicodedata
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from clockreplay.judge.classes.names import MOODLE, Pupil
from clockreplay.judge.programs.archives import is_an_archive
from clockreplay.judge.programs.finding import own_files
from clockreplay.judge.programs.packings import members_of
from clockreplay.phrases import printable

HEADING = "Clock test report: "  # every report starts so
_FORBIDDEN = re.compile(r'[/\\:*?"<>|]')  # by Windows, at least
_BYTES_FROM_EACH_END = 90  # most systems allow a name 255 bytes


def report_names(programs: Iterable[str]) -> Iterator[str]:
    """Yield `bo-src-Main.java.txt` for `bo/src/Main.java`, and so on. No two names clash."""
    taken: set[str] = set()
    for program in programs:
        stem = _shortened(_FORBIDDEN.sub("-", printable(program)).lstrip(". "))  # or it is hidden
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


def zip_of(pupils: Sequence[Pupil], names: Iterable[str], reports: Iterable[str]) -> bytes:
    """Pack the reports under these names, or each Moodle pupil's as Moodle takes them back."""
    files: dict[str, list[str]] = defaultdict(list)
    for pupil, name, report in zip(pupils, names, reports, strict=True):
        files[_for_moodle(pupil) if pupil.system == MOODLE else name].append(report)
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, texts in files.items():
            archive.writestr(name, "\n\n".join(texts))
    return stream.getvalue()


def _for_moodle(pupil: Pupil) -> str:
    """Name a pupil's report. Moodle takes whatever follows the first `_` for the id."""
    name = "Participant" if pupil.name == f"Participant {pupil.id}" else pupil.name
    parts = [_FORBIDDEN.sub("-", printable(name)).replace("_", " "), pupil.id]
    return f"{'_'.join(filter(None, parts))}_assignsubmission_file/report.txt"


def holds_only_reports(path: Path) -> bool:
    """Tell whether a folder or an archive is what `--reports` once wrote."""
    with suppress(Exception):  # then it is at least no report of ours
        starts = _starts_of_files(path)
        return next(starts) == HEADING.encode() and all(one == HEADING.encode() for one in starts)
    return False


def _starts_of_files(path: Path) -> Iterator[bytes]:
    if os.path.isdir(path):
        for file in own_files(path):
            with open(file, "rb") as stream:
                yield stream.read(len(HEADING))
    elif is_an_archive(path):
        with members_of(path) as members:
            for member in members:
                with member.open() as packed:
                    yield packed.read(len(HEADING))
