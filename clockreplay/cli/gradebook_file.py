"""Write the filled copy of a gradebook. The teacher's own file is only ever read."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path

from clockreplay.cli import files, output
from clockreplay.judge.classes.filling import Kept, Matches, fill
from clockreplay.judge.classes.gradebook import Gradebook
from clockreplay.judge.classes.marks import Mark
from clockreplay.judge.classes.names import MOODLE
from clockreplay.judge.classes.points import written
from clockreplay.phrases import plural, quote


def marked_path(gradebook: str) -> str:
    return f"{Path(gradebook).stem}.marked.csv"


@contextmanager
def gradebook_writer(
    gradebook: Gradebook, matches: Matches, full: Decimal, force: bool
) -> Iterator[Callable[[Mark], object]]:
    """Yield a function that takes each mark. The file is written once it has them all."""
    marks: list[Mark] = []
    path = marked_path(gradebook.sheet.path)
    with files.file_writer(path, force) as write:
        yield marks.append
        filled = fill(gradebook, matches, marks, full)
        write(filled.content)
    _note_what_is_kept(filled.kept)
    if gradebook.system == MOODLE and gradebook.comments is None:
        output.note('the worksheet has no column "Feedback comments", so it got no comments')
    pupils = plural(len(gradebook.pupils), "pupil")
    output.note(
        f"{path} is ready to upload, with new points in {quote(gradebook.title)} for "
        f"{filled.given:,} of its {pupils}"
    )


def _note_what_is_kept(kept: Sequence[Kept]) -> None:
    if kept:
        output.note(
            f"the points that were there already are kept, for {plural(len(kept), 'pupil')}. "
            "Empty a cell of the gradebook to have it filled anew"
        )
    for name, cell, earned in kept:
        if earned is not None:
            output.note(f"{name} keeps {quote(cell)}, though this work earns {written(earned)}")
