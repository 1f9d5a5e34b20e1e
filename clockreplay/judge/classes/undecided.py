"""List what is left for the teacher: rows with no points, and pupils who could not be matched."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from textwrap import wrap

from rich.text import Text

from clockreplay.judge.classes.filling import Matches
from clockreplay.judge.classes.gradebook import Gradebook
from clockreplay.judge.classes.marks import Mark
from clockreplay.phrases import plural, printable, series
from clockreplay.replay.causes.stages import State
from clockreplay.terminal import style

# The likeliest to earn points come first.
_HEADINGS = {
    "passed": "Passed, with a remark",
    "wrong": "Wrong, with mistakes that could not be counted",
    "untested": "Not tested",
}
_WIDTH = 78


def to_decide(marks: Sequence[Mark], full: Decimal) -> list[Text]:
    """Put the rows that share a reason together, since one decision does for them all."""
    undecided = [mark for mark in marks if mark.points is None]
    settled = {mark.entry.pupil for mark in marks if mark.points == full and mark.entry.pupil.id}
    if not undecided:
        return []
    lines = [
        style.BLANK,
        Text(f"You decide the points of {plural(len(undecided), 'row')}.", "bold"),
    ]
    for verdict, heading in _HEADINGS.items():
        alike: dict[str, list[Mark]] = defaultdict(list)
        for mark in (mark for mark in undecided if mark.verdict == verdict):
            alike[_what_was_shown(mark)].append(mark)
        for shown, group in alike.items():
            lines += [style.BLANK, *map(Text, wrap(printable(f"{heading}: {shown}"), _WIDTH))]
            lines += (_whose(mark, mark.entry.pupil in settled) for mark in group)
    return lines


def _what_was_shown(mark: Mark) -> str:
    right = [stage for stage, state in mark.stages.items() if state is State.RIGHT]
    if mark.verdict != "wrong" or not right:
        return mark.summary
    return f"{mark.summary} Its {series(right)} {'are' if right[1:] else 'is'} right."


def _whose(mark: Mark, has_full_points: bool) -> Text:
    """Name the work to open, after its pupil unless it starts with that name anyway."""
    pupil = "" if mark.program.startswith(mark.pupil) else f"{mark.pupil}: "
    settled = " (another of theirs has full points)" * has_full_points
    return Text.assemble((f"    {pupil}{mark.program}", "bold"), (settled, style.QUIET))


def in_only_one(gradebook: Gradebook, matches: Matches, marks: Sequence[Mark]) -> list[Text]:
    """Name each pupil who is in the gradebook or in the download, but not in both."""
    matched = {pupil for pupils in matches.values() for pupil in pupils}
    pupils = dict.fromkeys(mark.entry.pupil for mark in marks)
    absent = [row.name for row in gradebook.pupils if row not in matches]
    unlisted = [pupil.name for pupil in pupils if pupil not in matched]
    return [
        *_names("In the gradebook, with no work in the download:", absent),
        *_names("In the download, with no row in the gradebook:", unlisted),
    ]


def _names(heading: str, names: Sequence[str]) -> list[Text]:
    lines = [Text(f"    {printable(name)}", "bold") for name in names]
    return [style.BLANK, Text(heading), *lines] if names else []
