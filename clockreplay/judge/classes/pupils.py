"""Sort a class's files into each pupil's work, and list what gets a row. Nobody is dropped."""

import os
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.judge.classes.items import Item, downloads_in
from clockreplay.judge.classes.names import Pupil
from clockreplay.judge.classes.naming import Roster, read_names
from clockreplay.judge.classes.report_files import holds_only_reports
from clockreplay.judge.programs.archives import is_an_archive
from clockreplay.judge.programs.copying import Copy
from clockreplay.judge.programs.finding import (
    is_an_environment,
    is_an_executable,
    is_set_aside,
    no_program_in,
    own_files,
    programs_in,
)
from clockreplay.judge.programs.languages import SUFFIXES, language_of
from clockreplay.judge.programs.packings import without_ending
from clockreplay.judge.programs.source import Found


class Entry(NamedTuple):
    """Hold what gets one row: a program, or else the reason why there is none to test."""

    pupil: Pupil
    program: str  # its path below the PATH that was given
    as_typed: str  # the same with that PATH in front, for when two would be alike
    found: Found | InputError
    title: str  # what its author calls it
    is_late: bool = False


class ClassList(NamedTuple):
    entries: list[Entry]  # in the order of their programs
    loose: list[str]  # the files that are nobody's work
    in_doubt: list[str]  # the files that stand alone, since their names do not tell whose they are


def list_class(
    paths: Sequence[str], folder: Path, our_output: Collection[str], roster: Roster
) -> ClassList:
    """List the class in these PATHs, but for `our_output`. Its copies go into `folder`."""
    places = (folder / str(n) for n in count())
    listed = ClassList([], [], [])
    for items in downloads_in(paths, places, our_output):
        more = _list_download(items, places, roster)
        listed = ClassList(
            listed.entries + more.entries,
            listed.loose + more.loose,
            listed.in_doubt + more.in_doubt,
        )
    if not listed.entries:
        advice = (
            f"Give source files ({', '.join(SUFFIXES)}), executables, or folders or zips of them."
        )
        raise InputError("found no programs", advice, source=paths[0])
    return listed._replace(entries=_named_apart(listed.entries))


def _list_download(download: Sequence[Item], places: Iterator[Path], roster: Roster) -> ClassList:
    items = {item.name: item for item in download}
    folders = {item.name for item in download if os.path.isdir(item.path)}
    works, in_doubt = read_names(list(items), folders, roster)
    entries, loose = [], []
    for work in works:
        named = [items.pop(name)._replace(handed_in=cut) for name, cut in work.items()]
        entries += _entries_of(named, next(places))
    for item in items.values():
        if holds_only_reports(item.path):
            loose.append(item.name)
        elif _is_a_work(item.path):
            entries += _entries_of([item], next(places))
        elif item.is_a_path or _is_a_lone_program(item.path):
            entries.append(_lone_entry(item, Copy(next(places))))
        elif item.name in in_doubt:  # it is no program, but it may be all that somebody handed in
            entries += _entries_of([item], next(places))
        else:
            loose.append(item.name)
    return ClassList(entries, loose, in_doubt)


def _is_a_work(path: Path) -> bool:
    """Tell a pupil's folder or archive from a file, and from a teacher's virtual environment."""
    if is_an_environment(path):
        return any(map(language_of, own_files(path)))
    return os.path.isdir(path) or is_an_archive(path)


def _is_a_lone_program(path: Path) -> bool:
    return os.path.isfile(path) and bool(language_of(path) or is_an_executable(path))


def _lone_entry(item: Item, copy: Copy) -> Entry:
    """Copy a program apart from those beside it, so that it can take nothing from them."""
    copy.add(item.path, item.name)
    main = copy.root / item.name
    found = copy.refused.get(main) or Found(main, copy.root)
    return Entry(Pupil(item.path.stem), *item.names_of([]), found, item.name)


def _entries_of(work: Sequence[Item], place: Path) -> list[Entry]:
    """Copy one work, and return an entry for each program, and for each archive refused."""
    first, copy = work[0], Copy(place, work[0].archives_round_it)
    plain_name = first.name if os.path.isdir(first.path) else without_ending(first.name)
    pupil = first.handed_in.pupil if first.handed_in else Pupil(plain_name)
    is_late = any(item.handed_in and item.handed_in.is_late for item in work)
    items: dict[str, Item] = {}  # by their names in the copy
    for item in work:
        name = _name_in_the_copy(item, items)
        items[name] = item
        copy.add(item.path, name)
    found: dict[Path, Found | InputError] = {
        **{one.main: one for one in programs_in(copy.root)},
        **copy.refused,
    }
    entries = []
    for path, outcome in found.items():
        name, *below = path.relative_to(copy.root).parts
        title = "/".join(below if os.path.isdir(items[name].path) else [name, *below])
        entries.append(Entry(pupil, *items[name].names_of(below), outcome, title, is_late))
    return entries or [
        Entry(pupil, *first.names_of([]), no_program_in(copy.root), pupil.name, is_late)
    ]


def _name_in_the_copy(item: Item, taken: Collection[str]) -> str:
    """Give a file back the name by which its author's other files know it, if that is free."""
    if os.path.isdir(item.path):
        return f"folder-{len(taken)}"
    names = [*(item.handed_in.names_to_try if item.handed_in else ()), item.name]
    folded = {name.casefold() for name in taken}
    free = (name for name in names if not is_set_aside(name) and name.casefold() not in folded)
    return next(filter(None, free), f"{len(taken)}-{item.name}")


def _named_apart(entries: Sequence[Entry]) -> list[Entry]:
    uses = Counter(entry.program for entry in entries)
    apart = (
        one._replace(program=one.as_typed) if uses[one.program] > 1 else one for one in entries
    )
    return sorted(apart, key=lambda entry: entry.program)
