"""Write a report for a pupil, who needs none of our flags and none of the teacher's paths."""

import os
import re
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath

from rich.console import Console
from rich.text import Text

from clockreplay.formats.write import listed_decks
from clockreplay.game.transcript import Transcript
from clockreplay.judge import words
from clockreplay.judge.assignment import Assignment
from clockreplay.judge.classes.report_files import HEADING
from clockreplay.judge.edges import SAMPLE_SEEDS, decks_of
from clockreplay.judge.findings import Findings
from clockreplay.judge.handout import answers_to
from clockreplay.judge.report import cause_report, verdict_report
from clockreplay.phrases import printable

_WIDTH = 80
_END_OF_A_SENTENCE = re.compile(r"(?<=\.) (?=[A-Z])")
_FOR_WHOEVER_RUNS_US = re.compile(r"(?<![\w\"-])--[a-z]|`(?:clockreplay|test)\b")
_PART_OF_A_PATH = r"""[/\\][^\s/\\"'`:(),]+"""


def report_on_a_trial(title: str, findings: Findings) -> str:
    trial = findings.trial
    lines = [*verdict_report(trial), *cause_report(findings)]
    lines += [Text(f"\nNote: {note}.") for note in words.notes(trial)]
    if trial.passed or trial.own_shuffle:
        return _report(title, lines)
    assignment, decks = trial.assignment, findings.failing_decks
    if not decks:
        return _report(title, lines, _a_sample(assignment))
    return _report(title, lines, _to_paste("To see it go wrong", decks, assignment))


def report_with_no_verdict(
    title: str, said: str, details: Sequence[str], assignment: Assignment | None
) -> str:
    """Write why a work was not tested. It gets a sample of the `assignment`, if one is given."""
    lines = [Text(f"It was not tested, so your teacher will look at it. {printable(said)}"), Text()]
    lines += [Text(f"  {printable(line.expandtabs(4))}") for line in details]
    has_decks = assignment and not assignment.own_shuffle
    return _report(title, lines, _a_sample(assignment) if assignment and has_decks else "")


def _report(title: str, lines: Iterable[Text], decks: str = "") -> str:
    console = Console(width=_WIDTH)
    texts = (Text(for_the_pupil(line.plain)) for line in lines)
    wrapped = (piece.plain.rstrip() for text in texts for piece in text.wrap(console, _WIDTH))
    body = re.sub(r"\n{3,}", "\n\n", "\n".join(wrapped).strip())
    return f"{HEADING}{printable(title)}\n\n{body}\n{decks}"


def _a_sample(assignment: Assignment) -> str:
    decks = list(decks_of(SAMPLE_SEEDS[:1], assignment.rules, assignment.order))
    return _to_paste("To try it yourself", decks, assignment)


def _to_paste(purpose: str, decks: Sequence[Transcript], assignment: Assignment) -> str:
    """Give decks just as the program reads them, and never wrapped."""
    listed = listed_decks(decks, assignment.order)
    return f"\n{purpose}, give it this input:\n\n{listed}\nIt should print:\n\n{answers_to(decks)}"


def for_the_pupil(line: str) -> str:
    """Leave out each sentence about our flags. An indented line is a quotation, and has none."""
    sentences = _END_OF_A_SENTENCE.split(line)
    kept = (one for one in sentences if line[:1] == " " or not _FOR_WHOEVER_RUNS_US.search(one))
    return _without_folders(" ".join(kept))


def _without_folders(text: str) -> str:
    """Cut each path of this computer down to its last name. A pupil's own paths stay whole."""
    roots = "|".join(map(re.escape, sorted(_private_folders(), key=len, reverse=True)))
    path = rf"(?<![\w.])(?:(?P<private>{roots})|(?:[A-Z]:)?)(?:{_PART_OF_A_PATH})+"
    return re.sub(path, _last_name_if_it_is_here, text)


def _private_folders() -> Iterator[str]:
    """Yield the folders whose names may hold a space, and whose files may be gone by now."""
    for folder in (tempfile.gettempdir(), os.path.expanduser("~")):
        yield from (one for one in (folder, os.path.realpath(folder)) if one != os.sep)


def _last_name_if_it_is_here(found: re.Match[str]) -> str:
    path = PurePath(found[0])
    is_here = found["private"] or os.path.exists(PurePath(*path.parts[:3]))
    return path.name if is_here and not found[0].startswith("/dev/") else found[0]
