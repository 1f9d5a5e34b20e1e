"""The compiled kernel, `kernel.c`, as a player of seeds. Other threads run while it works."""

import ctypes
import mmap
import os
import sys
from array import array
from collections.abc import Sequence
from pathlib import Path

from clockreplay.game.rules import Rules
from clockreplay.survey.filters import Filters

LIBRARY = Path(__file__).with_name("libkernel.dll" if sys.platform == "win32" else "libkernel.so")
INSTRUCTION_SETS = ("portable", "avx2", "avx512")  # as `usable_copies` counts them


class _Question(ctypes.Structure):
    _fields_ = tuple(
        (name, ctypes.c_int32)
        for name in (
            *("colours", "reuses", "second_chance", "must_win", "must_lose"),
            *("fewest_turned", "most_turned", "fewest_loops", "most_loops", "must_play"),
        )
    )


class _Answer(ctypes.Structure):
    _fields_ = (
        ("seeds", ctypes.c_void_p),
        ("found", ctypes.c_uint64),
        ("wins", ctypes.c_uint64),
        ("games", ctypes.c_uint64 * 53),
    )


class Kernel:
    """Play seeds in C, with the best instructions that the machine has, but none past `limit`."""

    shares_work = True

    def __init__(self, path: Path, limit: str) -> None:
        library = ctypes.CDLL(os.fspath(path))
        usable = INSTRUCTION_SETS[: library.usable_copies()]
        self.instructions = limit if limit in usable else usable[-1]
        self._survey = getattr(library, f"survey_{self.instructions}")
        self._survey.argtypes = (ctypes.c_void_p, ctypes.c_uint64, ctypes.c_uint64, ctypes.c_void_p)
        self._survey.restype = None
        self._write = library.write_seeds
        self._write.argtypes = (ctypes.c_void_p, ctypes.c_uint64, ctypes.c_void_p)
        self._write.restype = ctypes.c_uint64

    def task_size(self, filters: Filters) -> int:
        """Return how many seeds take some tens of milliseconds, so that Ctrl-C is soon obeyed."""
        if filters.difficulty:
            return 2**10
        return 2**21 if _possible_loops(filters)[-1] == 0 else 2**17

    def tally(self, rules: Rules, seeds: range) -> tuple[int, Sequence[int]]:
        question, answer = _question(Filters(rules, turned=range(53))), _Answer()
        self._survey(ctypes.byref(question), seeds.start, len(seeds), ctypes.byref(answer))
        return answer.wins, list(answer.games)

    def matches(self, filters: Filters, seeds: range) -> Sequence[int]:
        # There must be room for every seed, but a map takes memory only where it is written.
        with mmap.mmap(-1, 8 * len(seeds)) as room:
            answer = _Answer(ctypes.addressof(ctypes.c_char.from_buffer(room)))
            self._survey(
                ctypes.byref(_question(filters)), seeds.start, len(seeds), ctypes.byref(answer)
            )
            found = array("Q", room[: 8 * answer.found])
        return filters.keep(found) if filters.difficulty else found  # the kernel does not grade

    def lines(self, seeds: Sequence[int]) -> bytes:
        """Return the seeds as text, one to a line."""
        packed, text = array("Q", seeds), ctypes.create_string_buffer(21 * len(seeds))
        return ctypes.string_at(text, self._write(*packed.buffer_info(), text))


def _question(filters: Filters) -> _Question:
    row, turned, loops = filters.rules.row, filters.turned or range(53), _possible_loops(filters)
    loops_decide_a_win = not (row.colours or row.second_chance)
    return _Question(
        colours=row.colours,
        reuses=min(row.reuses, 2),  # two always empty the waste
        second_chance=bool(row.second_chance),
        must_win=filters.winning,
        must_lose=filters.tricky,
        fewest_turned=turned[0],
        most_turned=turned[-1],
        fewest_loops=loops[0],
        most_loops=loops[-1],
        must_play=bool(
            filters.turned or filters.tricky or (filters.winning and not loops_decide_a_win)
        ),
    )


def _possible_loops(filters: Filters) -> range:
    """Return how many loops a match can have, so that other seeds need not be dealt in full."""
    survived = filters.rules.row.loops_survived
    if filters.loops is not None:
        return range(filters.loops, filters.loops + 1)
    if filters.tricky:
        return range(1, 2)
    turns_all = filters.winning or (filters.turned and filters.turned.start >= 52)
    return range(survived + 1) if turns_all and survived is not None else range(13)
