"""List the rows that got no points, so that a teacher can decide them quickly."""

from collections import defaultdict
from collections.abc import Sequence
from textwrap import wrap

from rich.text import Text

from clockreplay.judge.classes.marks import Mark
from clockreplay.phrases import plural, printable, series
from clockreplay.replay.causes.stages import State
from clockreplay.terminal import style

# The likeliest to earn points come first.
_HEADINGS = {
    "passed": "Passed, with a remark",
    "wrong": "Wrong, for no cause that explains it all",
    "untested": "Not tested",
}
_WIDTH = 78


def to_decide(marks: Sequence[Mark]) -> list[Text]:
    """Put the rows that share a reason together, since one decision does for them all."""
    undecided = [mark for mark in marks if mark.points is None]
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
            lines += map(_whose, group)
    return lines


def _what_was_shown(mark: Mark) -> str:
    right = [stage for stage, state in mark.stages.items() if state is State.RIGHT]
    if mark.verdict != "wrong" or not right:
        return mark.summary
    return f"{mark.summary} Its {series(right)} {'are' if right[1:] else 'is'} right."


def _whose(mark: Mark) -> Text:
    """Name the work to open, after its pupil unless it starts with that name anyway."""
    pupil = "" if mark.program.startswith(mark.pupil) else f"{mark.pupil}: "
    return Text(f"    {pupil}{mark.program}", "bold")
