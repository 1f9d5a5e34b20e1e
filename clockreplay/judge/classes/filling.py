"""Match a class to its gradebook, and fill in each pupil's points and comment."""

import html
import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.judge.classes.feedback import for_the_pupil
from clockreplay.judge.classes.gradebook import Gradebook, Listed
from clockreplay.judge.classes.marks import Mark
from clockreplay.judge.classes.names import MOODLE, Pupil
from clockreplay.judge.classes.points import read_points, written
from clockreplay.judge.classes.sheet import Place
from clockreplay.phrases import printable, quote

Matches = Mapping[Listed, Collection[Pupil]]  # whose work each row of a gradebook is for

_NOT_IN_A_FILE_NAME = re.compile(r"""[&<>"`|':\\/_\s]""")  # Moodle drops these, or changes them
_WORD = re.compile(r"[^\W\d_]+")


class Kept(NamedTuple):
    """Hold a pupil whose cell was filled already, and the other points that their work earns."""

    name: str
    cell: str
    earned: Decimal | None


class Filled(NamedTuple):
    content: bytes
    given: int  # so many pupils got points
    kept: list[Kept]


def match(gradebook: Gradebook, pupils: Collection[Pupil]) -> Matches:
    """Return the pupils of the download for each row that has any. Refuse if none has."""
    of_its_system = [pupil for pupil in pupils if pupil.system == gradebook.system]
    matches = _by_group(gradebook, of_its_system) or _by_id(gradebook, of_its_system)
    if any(matches.values()):
        return {row: found for row, found in matches.items() if found}
    if of_its_system:
        problem = f"this lists nobody of the download, such as {quote(of_its_system[0].name)}"
        advice = "Download both from the same assignment, with the same settings."
    else:
        problem = f"this is from {gradebook.system}, but the work is not named as it names files"
        advice = f"Give {gradebook.system}'s download just as it came, or leave out --gradebook."
    raise InputError(problem, advice, source=gradebook.sheet.path)


def _by_group(gradebook: Gradebook, pupils: Sequence[Pupil]) -> Matches:
    """Match Moodle's groups by name, since a group's id may by chance be some pupil's."""
    named: dict[str, list[Pupil]] = defaultdict(list)
    for pupil in pupils:
        named[_NOT_IN_A_FILE_NAME.sub("", pupil.name)].append(pupil)
    rows = (row for row in gradebook.pupils if row.group)
    groups = {row: named[_NOT_IN_A_FILE_NAME.sub("", row.group)] for row in rows}
    # Two groups of one name cannot be told apart, but they still show that this is group work.
    return {row: found if len(found) == 1 else [] for row, found in groups.items() if found}


def _by_id(gradebook: Gradebook, pupils: Sequence[Pupil]) -> Matches:
    with_id: dict[str | None, list[Pupil]] = defaultdict(list)
    for pupil in pupils:
        with_id[pupil.id].append(pupil)
    matches = {row: with_id[row.id] for row in gradebook.pupils if row.id in with_id}
    if gradebook.system == MOODLE and not any(
        _may_be(matches[row][0], gradebook.sheet.rows[row.row].cell(0), row.name) for row in matches
    ):
        return {}  # these ids are of groups, which this worksheet does not name
    return matches


def _may_be(pupil: Pupil, *names: str) -> bool:
    words = set(_WORD.findall(pupil.name.casefold()))
    return not words or not words.isdisjoint(_WORD.findall(" ".join(names).casefold()))


def fill(gradebook: Gradebook, matches: Matches, marks: Sequence[Mark], full: Decimal) -> Filled:
    changes: dict[Place, str] = {}
    given, kept = 0, []
    for listed, pupils in matches.items():
        row = gradebook.sheet.rows[listed.row]
        own = [mark for mark in marks if mark.entry.pupil in pupils]
        best = best_of(own, full)
        earned = best.points if best else None
        if cell := row.cell(gradebook.column):
            kept.append(Kept(listed.name, cell, None if earned == read_points(cell) else earned))
        elif earned is not None:
            changes[listed.row, gradebook.column] = _in_its_manner(earned, gradebook)
            given += 1
        if gradebook.comments is not None:
            earlier = "".join(row.cells[gradebook.comments :][:1])
            if (comment := _comment(own, best)) not in earlier:
                changes[listed.row, gradebook.comments] = earlier + comment
    return Filled(gradebook.sheet.with_cells(changes), given, kept)


def best_of(marks: Sequence[Mark], full: Decimal) -> Mark | None:
    """Return a pupil's best program, or None if one that is undecided might be better."""
    decided = [mark for mark in marks if mark.points is not None]
    best = max(decided, key=lambda mark: (mark.points, mark.verdict == "passed"), default=None)
    return best if best and (best.points == full or len(decided) == len(marks)) else None


def _in_its_manner(points: Decimal, gradebook: Gradebook) -> str:
    return written(points).replace(".", "," if "," in gradebook.maximum else ".")


def _comment(marks: Sequence[Mark], best: Mark | None) -> str:
    """Return our summary as HTML in ASCII, which any encoding holds and no spreadsheet runs."""
    if len(marks) == 1:
        said = [marks[0].summary]
    elif best:
        said = [f"Your best program is {best.entry.title}. {best.summary}"]
    else:
        said = [f"{mark.entry.title}: {mark.summary}" for mark in marks]
    texts = (html.escape(printable(for_the_pupil(one)), quote=False) for one in said)
    return "".join(f"<p>{text}</p>" for text in texts).encode("ascii", "xmlcharrefreplace").decode()
