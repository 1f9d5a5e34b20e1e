"""The table of marks, for people."""

from collections import Counter
from collections.abc import Sequence
from pathlib import PurePosixPath
from textwrap import wrap

from rich.cells import cell_len
from rich.text import Text

from clockreplay.judge.classes.marks import Mark
from clockreplay.judge.classes.points import written
from clockreplay.phrases import plural, printable
from clockreplay.replay.causes.mistakes import Stage
from clockreplay.replay.causes.stages import State
from clockreplay.terminal import style

_STATES = {
    "right": ("ok", style.GOOD),
    "wrong": ("wrong", style.BAD),
    "unknown": ("?", style.QUIET),
}
_VERDICTS = {"passed": style.GOOD, "wrong": style.BAD, "untested": style.ACCENT}
_WIDEST_COLUMN = 32  # a longer name gets a line of its own
_INDENT, _SUMMARY_WIDTH = "    ", 74


def table(marks: Sequence[Mark]) -> list[Text]:
    """Lay the marks out. The lines must not be wrapped, so that each name stays whole."""
    stages = [s for s in Stage if any(mark.stages[s] is not State.UNKNOWN for mark in marks)]
    widths = [cell_len(name) for name in ("pupil", *map(_label, marks))]
    width = max(width for width in widths if width <= _WIDEST_COLUMN) + 2
    header = f"{'pupil':<{width}}{'verdict':<10}" + "".join(f"{stage:<6}" for stage in stages)
    header += "points" * any(mark.points is not None for mark in marks)
    rows = [line for mark in marks for line in _row(mark, stages, width)]
    return [Text(header.rstrip(), style.QUIET), *rows, style.BLANK, Text(f"{total(marks)}.")]


def _label(mark: Mark) -> str:
    """Return the pupil's name, or the program's if that only adds an ending: `ann.py`."""
    return (
        mark.program
        if str(PurePosixPath(mark.program).with_suffix("")) == mark.pupil
        else mark.pupil
    )


def _row(mark: Mark, stages: Sequence[Stage], width: int) -> list[Text]:
    """Give a pupil's line, and below it the program, and what is wrong or lenient."""
    name = Text(_label(mark), "bold")
    lines = [name, Text(" " * width)] if name.cell_len >= width - 1 else [style.padded(name, width)]
    lines[-1] = Text.assemble(lines[-1], (f"{mark.verdict:<10}", _VERDICTS[mark.verdict]))
    for stage in stages:
        word, look = _STATES[mark.stages[stage]]
        lines[-1].append(f"{word:<6}", look)
    lines[-1].append("" if mark.points is None else f"{written(mark.points):>6}", "bold")
    lines[-1].rstrip()
    if mark.program != name.plain:
        lines.append(Text(_INDENT + mark.program + " (late)" * mark.entry.is_late, style.QUIET))
    said = "It needs a tool that is missing here." if mark.lacks_a_tool else mark.summary
    if mark.verdict != "passed" or mark.remarks:
        lines += [Text(_INDENT + part) for part in wrap(printable(said), _SUMMARY_WIDTH)]
    return lines


def total(marks: Sequence[Mark]) -> str:
    """Count the rows of each verdict, with the lenient passes apart from the plain ones."""
    kinds = Counter(
        "lenient" if mark.verdict == "passed" and mark.remarks else mark.verdict for mark in marks
    )
    return (
        f"{plural(len(marks), 'row')}: {kinds['passed']:,} passed, {kinds['lenient']:,} passed "
        f"leniently, {kinds['wrong']:,} wrong, {kinds['untested']:,} untested"
    )
