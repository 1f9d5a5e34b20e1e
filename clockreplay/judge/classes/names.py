"""The names that Moodle and Canvas give to what a pupil handed in."""

import re
from typing import NamedTuple

_FORMS = (
    # Ann Lee_123_assignsubmission_file, or with no folders: …_file_clock.py
    re.compile(r"(?P<pupil>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<original>.*)"),
    # leeann_LATE_111_2001_clock-1.py, or for text that was typed in: leeann_111_text.html
    re.compile(
        r"(?P<pupil>.+?)(?:_LATE)?_(?P<id>\d+)_(?:\d+_|(?=(?:text|link)\.html$))(?P<original>.+)"
    ),
)
_HANDED_IN_AGAIN = re.compile(r"-\d+(?=\.\w+$)")  # the -1 of clock-1.py


class HandedIn(NamedTuple):
    pupil: str
    id: str  # it tells two pupils of one name apart
    original: str  # the file's own name, or nothing for a folder

    @property
    def names_to_try(self) -> list[str]:
        """Return what its author may have called the file, the likeliest first."""
        return [_HANDED_IN_AGAIN.sub("", self.original), self.original]


def handed_in(name: str) -> HandedIn | None:
    """Read the name of a file or folder, or return None if no course system gave it."""
    found = next(filter(None, (form.fullmatch(name) for form in _FORMS)), None)
    return found and HandedIn(found["pupil"], found["id"], found["original"])
