"""The names that course systems give to what a pupil handed in. Each system is a row of data.

A form has the groups `pupil` and `original`, which is the file's own name, or nothing for a folder.
It may also have the pupil's `id`, the system's `number` for the file, the `attempt`, and `late`.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

MOODLE, CANVAS = "Moodle", "Canvas"


@dataclass(frozen=True)
class System:
    """Describe one way of naming a download's files."""

    name: str
    form: str  # as a verbose regular expression
    label: str = "{pupil}"  # what to call the pupil
    id: str = "{id}"
    starts_with_a_title: bool = False  # which is the same in every name, and ends with a `_`
    may_be_cut_later: bool = False  # since a pupil's name may hold what looks like an id
    renames: bool = False  # a file that is handed in again


_AFTER_A_MOODLE_ID = r"_assignsubmission_ (?P<attempt>[a-z]+) _? (?P<original>.*)"
# Text that was typed in has no number: leeann_111_text.html
_AFTER_A_CANVAS_ID = r"_ (?: (?P<number>\d+)_ | (?=(?:text|link)\.html$) ) (?P<original>.+)"

# The more exact forms come first.
SYSTEMS = (
    # Participant_55_assignsubmission_file, when marking is blind
    System(MOODLE, rf"(?P<pupil>Participant) _ (?P<id>\d+) {_AFTER_A_MOODLE_ID}", "{pupil} {id}"),
    # Ann Lee_123_assignsubmission_file, perhaps before _clock.py. The default group has no id.
    System(MOODLE, rf"(?P<pupil>.+?) (?: _ (?P<id>\d+) )? {_AFTER_A_MOODLE_ID}"),
    # Lab 3_alee_attempt_2024-03-05-14-02-11_clock.py, beside a receipt that ends -11.txt
    System(
        "Blackboard",
        r"""
        (?P<pupil>.+?) _attempt_ (?P<attempt>\d{4}(?:-\d\d){5})
        (?: _ | (?=\.txt$) ) (?P<original>.+)
        """,
        id="{pupil}",
        starts_with_a_title=True,
    ),
    # 101-7001 - Ann Lee - Mar 5, 2024 202 PM - clock.py, or a folder so named up to the time
    System(
        "Brightspace",
        r"""
        (?P<id>\d+) - \d+ [ ]-[ ] (?P<pupil>.+?) [ ]-[ ]
        (?P<attempt> [^-]*? \d{4} ,?\s \d{1,2}_?\d\d (?:\s?[AaPp][Mm])? )  # the date and the time
        (?: [ ]?-[ ]? | $ ) (?P<original>.*)
        """,
    ),
    # leeann111_question_55_2001_clock.py, from a quiz
    System(
        CANVAS,
        r"(?P<pupil>.+?) (?P<id>[1-9]\d*) _question_\d+_ (?P<number>\d+) _ (?P<original>.+)",
        may_be_cut_later=True,
        renames=True,
    ),
    # LATE_anon_aB3xZ_2001_clock.py, when marking is anonymous
    System(
        CANVAS,
        rf"(?P<late>LATE_)? anon_ (?P<pupil>[A-Za-z0-9]+) {_AFTER_A_CANVAS_ID}",
        id="{pupil}",
        renames=True,
    ),
    # leeann_LATE_111_2001_clock-1.py
    System(
        CANVAS,
        rf"(?P<pupil>.+?) (?P<late>_LATE)? _ (?P<id>\d+) {_AFTER_A_CANVAS_ID}",
        may_be_cut_later=True,
        renames=True,
    ),
)
_HANDED_IN_AGAIN = re.compile(
    r"""
    - (?: \d+                                           # clock-1.py
        | [0-9a-f]{8} (?:-[0-9a-f]{4}){3} -[0-9a-f]{12} # or a UUID in its place
    ) (?=(?:\.\w+)?$)
    """,
    re.VERBOSE,
)


class Pupil(NamedTuple):
    """Hold who handed a work in. A group counts as one pupil."""

    name: str
    id: str | None = None  # it tells two pupils of one name apart
    system: str | None = None  # the name of the one that gave that id


class HandedIn(NamedTuple):
    """Hold one way to cut a name into its parts."""

    system: System
    pupil: Pupil
    original: str
    number: str
    attempt: str
    is_late: bool

    @property
    def names_to_try(self) -> list[str]:
        """Return what its author may have called the file, the likeliest first."""
        before = [_HANDED_IN_AGAIN.sub("", self.original)] if self.system.renames else []
        return [*before, self.original]


def cuts_of(
    name: str, system: System, is_a_folder: bool = False, title: str = ""
) -> Iterator[HandedIn]:
    """Yield each way in which a system may have made this name, the shortest pupil's name first."""
    form, start = re.compile(system.form, re.VERBOSE | re.DOTALL), len(title)
    passed_over = ""
    while found := form.fullmatch(name, start + len(passed_over)):
        # No system puts a file's own name on a folder, so `class_2026_1_b` is not Canvas's doing.
        if is_a_folder and found["original"]:
            return
        parts = {"id": "", "number": "", "attempt": "", "late": ""} | found.groupdict("")
        parts["pupil"] = passed_over = passed_over + parts["pupil"]
        id = system.id.format_map(parts) or None
        pupil = Pupil(system.label.format_map(parts), id, system.name)
        is_late = bool(parts["late"])
        yield HandedIn(system, pupil, parts["original"], parts["number"], parts["attempt"], is_late)
        if is_late or not system.may_be_cut_later:  # no pupil's name holds _LATE
            return


def is_named_by_a_system(name: str, is_a_folder: bool = False) -> bool:
    if name.startswith("._"):  # a Mac leaves such a file beside each real one
        return False
    return any(any(cuts_of(name, system, is_a_folder)) for system in SYSTEMS)
