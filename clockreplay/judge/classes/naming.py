"""Read all the names of one download together, so that two pupils' files never meet.

One system is chosen for the whole download. Where a name can be cut in two ways, the other names
and the gradebook decide. A file that might then lie among another pupil's stands alone.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from clockreplay.judge.classes.names import SYSTEMS, HandedIn, Pupil, System, cuts_of

Roster = Mapping[str, str]  # a gradebook's names, by their ids
Work = dict[str, HandedIn]  # the files that are tested together, by their names in the download


class Naming(NamedTuple):
    """Hold whose each file is. A name that is in neither part was given by no course system."""

    works: list[Work]
    in_doubt: list[str]


class _File(NamedTuple):
    name: str
    cut: HandedIn
    rivals: frozenset[Pupil]  # any others whose file it may well be


def read_names(names: Sequence[str], folders: Collection[str], roster: Roster) -> Naming:
    """Read these names by the system that places most of them. Some of them are of `folders`."""
    namings = (_read_by(system, names, folders, roster) for system in SYSTEMS)
    return max(namings, key=lambda one: (sum(map(len, one.works)), len(one.in_doubt)))


def _read_by(
    system: System, names: Sequence[str], folders: Collection[str], roster: Roster
) -> Naming:
    title = _title_of(names, system)
    every = {name: list(cuts_of(name, system, name in folders, title)) for name in names}
    cuts = {name: ways for name, ways in every.items() if ways}
    lengths = _lengths_in([ways[0] for ways in cuts.values()])
    files_of: dict[Pupil, list[_File]] = defaultdict(list)
    for name, ways in cuts.items():
        cut, *others = _best_cuts(ways, lengths, roster)
        if not any(other.pupil.id in roster for other in others):  # or either might get its mark
            rivals = frozenset(one.pupil for one in others + _by_more_exact_systems(name, system))
            files_of[cut.pupil].append(_File(name, cut, rivals))
    works = [work for files in files_of.values() for work in _works_of(_surely_together(files))]
    placed = {name for work in works for name in work}
    return Naming(works, [name for name in cuts if name not in placed])


def _title_of(names: Sequence[str], system: System) -> str:
    """Return the start that all the names share, up to a `_`, if the system puts one there."""
    if not system.starts_with_a_title:
        return ""
    starts = [cut.pupil.name[:-1] for name in names for cut in cuts_of(name, system)]
    words = zip(*(start.split("_")[:-1] for start in starts), strict=False)
    shared = takewhile(lambda alike: len(set(alike)) == 1, words)
    return "".join(f"{word}_" for word, *_ in shared)


def _lengths(cut: HandedIn) -> tuple[int, int]:
    return len(cut.number), len(cut.pupil.id or "")


def _lengths_in(first_cuts: Sequence[HandedIn]) -> Counter[tuple[int, int]]:
    """Count the pupils whose numbers have each length, but for names such as `team_2_111_2010`."""
    plain = (cut for cut in first_cuts if not cut.original.partition("_")[0].isdecimal())
    return Counter({cut.pupil: _lengths(cut) for cut in plain}.values())


def _best_cuts(
    cuts: list[HandedIn], lengths: Counter[tuple[int, int]], roster: Roster
) -> list[HandedIn]:
    """Return the cuts that the evidence leaves. That with the longest numbers is the likeliest."""
    evidence: list[Callable[[HandedIn], int]] = [
        lambda cut: cut.pupil.id in roster,
        lambda cut: _letters(roster.get(cut.pupil.id or "", "")) == _letters(cut.pupil.name),
        lambda cut: lengths[_lengths(cut)],
    ]
    for weight_of in evidence:
        most = max(map(weight_of, cuts))
        cuts = [cut for cut in cuts if weight_of(cut) == most]
    return sorted(cuts, key=_lengths, reverse=True)


def _letters(name: str) -> list[str]:
    """Return what is the same in `Lee, Ann`, `Ann Lee` and `leeann`."""
    return sorted(filter(str.isalnum, name.lower()))


def _by_more_exact_systems(name: str, system: System) -> list[HandedIn]:
    """Read `Lab_3_2024_attempt_…` as Blackboard means it, though Canvas could have made it too."""
    return [cut for other in SYSTEMS[: SYSTEMS.index(system)] for cut in cuts_of(name, other)]


def _surely_together(files: list[_File]) -> list[_File]:
    """Return those of a pupil's files that stay together however their names are read."""
    is_one_work_anyway = len({file.rivals for file in files}) == 1
    return [file for file in files if is_one_work_anyway or not file.rivals]


def _works_of(files: list[_File]) -> list[Work]:
    """Keep one pupil's files together. If two have one name, each attempt is a work of its own."""
    attempts: dict[str, list[_File]] = defaultdict(list)
    for file in files:
        attempts[file.cut.attempt].append(file)
    for parts in ([files], list(attempts.values())):
        if all(len({file.cut.original for file in part}) == len(part) for part in parts):
            return [{file.name: file.cut for file in part} for part in parts if part]
    return []
