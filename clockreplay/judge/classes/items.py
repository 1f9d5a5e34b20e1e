"""Open the PATHs that `grade` was given, and list the files and folders directly in them."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.formats.source import cannot_read
from clockreplay.judge.classes.names import HandedIn, is_named_by_a_system
from clockreplay.judge.classes.report_files import holds_only_reports
from clockreplay.judge.programs.archives import Allowance, is_an_archive, top_names, unpack
from clockreplay.judge.programs.finding import is_set_aside
from clockreplay.judge.programs.protecting import (
    holds_a_program,
    lies_in,
    lies_on_work,
    refuse_to_write_on_a_program,
)


class Item(NamedTuple):
    """Hold a file or folder that lies directly in a PATH, or that is one."""

    path: Path
    name: str
    as_typed: str
    is_a_path: bool = False  # it was typed itself, and not found inside a PATH
    archives_round_it: int = 0  # it counts towards the limit on archives within archives
    handed_in: HandedIn | None = None

    def names_of(self, below: Sequence[str]) -> tuple[str, str]:
        """Name the file at this path below the item, first without its PATH and then with it."""
        is_below_a_path = self.is_a_path and below and os.path.isdir(self.path)
        start = [] if is_below_a_path else [self.name]
        return "/".join([*start, *below]), "/".join([self.as_typed, *below])


def downloads_in(
    paths: Sequence[str], places: Iterator[Path], our_output: Collection[str]
) -> list[list[Item]]:
    """Return the items of each folder, whether it was typed or they were, as in `class/*`."""
    for output in our_output:
        if not holds_only_reports(Path(output)):
            refuse_to_write_on_a_program(output, paths)
    downloads: dict[str, dict[str, Item]] = defaultdict(dict)
    for item in (item for path in paths for item in _items(path, places)):
        if not _is_our_output(item, our_output):
            downloads[os.path.dirname(os.path.abspath(item.path))][item.name] = item
    return [list(items.values()) for items in downloads.values()]


def _is_our_output(item: Item, outputs: Collection[str]) -> bool:
    """Tell whether an item is what an earlier `grade` wrote. Refuse if it is work."""
    for output in (output for output in outputs if lies_in(output, item.path)):
        is_work = item.is_a_path or holds_a_program(item.path)
        if _was_handed_in(item.path) or (is_work and not holds_only_reports(item.path)):
            raise lies_on_work(output)
        if os.path.realpath(output) == os.path.realpath(item.path):
            return True
    return False


def _was_handed_in(path: Path) -> bool:
    return is_named_by_a_system(Path(os.path.abspath(path)).name, os.path.isdir(path))


def _items(typed: str, places: Iterator[Path]) -> list[Item]:
    path = Path(typed)
    if not typed or not os.path.exists(path):
        advice = "Give programs, or folders or zips of them."
        raise InputError("there is no such file", advice, source=typed or '""')
    # The zip of a class may be named as Canvas names a file: `cs_2026_1_clock.zip`.
    is_one_work = _was_handed_in(path) and not any(map(is_named_by_a_system, top_names(path)))
    if is_one_work or not (os.path.isdir(path) or is_an_archive(path)):
        return [Item(path, Path(os.path.abspath(path)).name, path.as_posix(), is_a_path=True)]
    archives = int(is_an_archive(path))
    listed = _listing(_unpacked(path, next(places)) if archives else path)
    return [Item(one, one.name, (path / one.name).as_posix(), False, archives) for one in listed]


def _unpacked(archive: Path, folder: Path) -> Path:
    """Unpack a class, and look through a lone folder that only wraps it."""
    try:
        unpack(archive, folder, Allowance(), depth=1, is_left_out=_is_nobodys)
    except InputError as error:
        raise error.at(str(archive)) from None
    [first, *others] = _listing(folder) or [folder / "nothing"]
    return first if first.is_dir() and not others and not _was_handed_in(first) else folder


def _listing(folder: Path) -> list[Path]:
    try:
        return [folder / name for name in sorted(os.listdir(folder)) if not _is_nobodys(name)]
    except OSError as error:
        raise cannot_read(str(folder), error) from None


def _is_nobodys(name: str) -> bool:
    """Tell a hidden file from the work of a pupil whose name starts with a dot."""
    return is_set_aside(name) and not is_named_by_a_system(name)
