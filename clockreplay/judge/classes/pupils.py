"""Sort a class's files into each pupil's work, and list what gets a row. Nobody is dropped.

A PATH here is one of the arguments of `grade`.
"""

import os
from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.formats.source import cannot_read
from clockreplay.judge.classes.names import HandedIn, handed_in
from clockreplay.judge.programs.archives import Allowance, is_an_archive, top_names, unpack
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
from clockreplay.judge.programs.protecting import (
    holds_a_program,
    lies_in,
    lies_on_work,
    refuse_to_write_on_a_program,
)
from clockreplay.judge.programs.source import Found


class Entry(NamedTuple):
    """Hold what gets one row: a program, or else the reason why there is none to test."""

    pupil: str
    program: str  # its path below the PATH that was given
    as_typed: str  # the same with that PATH in front, for when two would be alike
    found: Found | InputError


class ClassList(NamedTuple):
    entries: list[Entry]  # in the order of their programs
    loose: list[str]  # the files that are nobody's work


class _Item(NamedTuple):
    """Hold a file or folder that lies directly in a PATH, or that is one."""

    path: Path
    name: str
    as_typed: str
    is_a_path: bool = False  # it was typed itself, and not found inside a PATH
    archives_round_it: int = 0  # it counts towards the limit on zips within zips

    @property
    def handed_in(self) -> HandedIn | None:
        found = handed_in(self.name)
        # Canvas names only files, so a folder such as `class_2026_1_b` is not its doing.
        return None if found and found.original and os.path.isdir(self.path) else found

    def entry(self, pupil: str, found: Found | InputError, below: Sequence[str] = ()) -> Entry:
        """Return the entry for the item itself, or for the file at this path below it."""
        # A program is named by its path below the folder that was typed, without that folder.
        is_below_a_path = self.is_a_path and below and os.path.isdir(self.path)
        start = [] if is_below_a_path else [self.name]
        return Entry(pupil, "/".join([*start, *below]), "/".join([self.as_typed, *below]), found)


def list_class(paths: Sequence[str], folder: Path, our_output: Collection[str] = ()) -> ClassList:
    """List the class in these PATHs, but for `our_output`. Its copies go into `folder`."""
    for output in our_output:
        refuse_to_write_on_a_program(output, paths)
    places = (folder / str(n) for n in count())
    items = {os.path.abspath(item.path): item for path in paths for item in _items(path, places)}
    entries, loose = [], []
    works: dict[Hashable, list[_Item]] = {}
    for item in items.values():
        if _is_our_output(item, our_output):
            continue
        if named := item.handed_in:
            works.setdefault((named.pupil, named.id), []).append(item)
        elif _is_a_work(item.path):
            works[item.path] = [item]
        elif item.is_a_path or _is_a_lone_program(item.path):
            entries.append(_lone_entry(item, Copy(next(places))))
        else:
            loose.append(item.name)
    for work in works.values():
        entries += _entries_of(work, Copy(next(places), work[0].archives_round_it))
    if not entries:
        advice = (
            f"Give source files ({', '.join(SUFFIXES)}), executables, or folders or zips of them."
        )
        raise InputError("found no programs", advice, source=paths[0])
    return ClassList(_named_apart(entries), loose)


def _is_our_output(item: _Item, outputs: Collection[str]) -> bool:
    """Tell whether an item is what an earlier `grade` wrote. Refuse if it is work."""
    for output in (output for output in outputs if lies_in(output, item.path)):
        if item.is_a_path or item.handed_in or holds_a_program(item.path):
            raise lies_on_work(output)
        if os.path.realpath(output) == os.path.realpath(item.path):
            return True
    return False


def _items(typed: str, places: Iterator[Path]) -> list[_Item]:
    path = Path(typed)
    if not typed or not os.path.exists(path):
        raise InputError(
            "there is no such file",
            "Give programs, or folders or zips of them.",
            source=typed or '""',
        )
    itself = _Item(path, Path(os.path.abspath(path)).name, path.as_posix(), is_a_path=True)
    # The zip of a class may be named as Canvas names a file: `cs_2026_1_clock.zip`.
    is_one_work = itself.handed_in and not any(map(handed_in, top_names(path)))
    if is_one_work or not (os.path.isdir(path) or is_an_archive(path)):
        return [itself]
    zips = int(is_an_archive(path))
    listed = _listing(_unpacked(path, next(places)) if zips else path)
    return [_Item(one, one.name, (path / one.name).as_posix(), False, zips) for one in listed]


def _unpacked(archive: Path, folder: Path) -> Path:
    """Unpack a class, and look through a lone folder that only wraps it."""
    try:
        unpack(archive, folder, Allowance(), depth=1)
    except InputError as error:
        raise error.at(str(archive)) from None
    [first, *others] = _listing(folder) or [folder / "nothing"]
    return first if first.is_dir() and not others and not handed_in(first.name) else folder


def _listing(folder: Path) -> list[Path]:
    try:
        return [folder / name for name in sorted(os.listdir(folder)) if not is_set_aside(name)]
    except OSError as error:
        raise cannot_read(str(folder), error) from None


def _is_a_work(path: Path) -> bool:
    """Tell a pupil's folder or zip from a file, and from the teacher's own virtual environment."""
    if is_an_environment(path):
        return any(map(language_of, own_files(path)))
    return os.path.isdir(path) or is_an_archive(path)


def _is_a_lone_program(path: Path) -> bool:
    return os.path.isfile(path) and bool(language_of(path) or is_an_executable(path))


def _lone_entry(item: _Item, copy: Copy) -> Entry:
    """Copy a program apart from those beside it, so that it can take nothing from them."""
    copy.add(item.path, item.name)
    main = copy.root / item.name
    return item.entry(item.path.stem, copy.refused.get(main) or Found(main, copy.root))


def _entries_of(work: Sequence[_Item], copy: Copy) -> list[Entry]:
    """Copy one pupil's work, and return an entry for each program, and for each zip refused."""
    first = work[0]
    plain_name = first.name if os.path.isdir(first.path) else without_ending(first.name)
    pupil = first.handed_in.pupil if first.handed_in else plain_name
    items: dict[str, _Item] = {}  # by their names in the copy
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
        entries.append(items[name].entry(pupil, outcome, below))
    return entries or [first.entry(pupil, no_program_in(copy.root))]


def _name_in_the_copy(item: _Item, taken: Collection[str]) -> str:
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
