"""The compiled kernel, `kernel.c`, as a player of seeds. Other threads run while it works."""

import ctypes
import mmap
import os
import sys
from array import array
from collections.abc import Sequence
from pathlib import Path

from clockreplay.analysis.survey.filters import Filters
from clockreplay.game.rules import Rules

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
    """It uses the best instructions that the machine has, but none past `limit`."""

    shares_work = True

    def __init__(self, path: Path, limit: str) -> None:
        library = ctypes.CDLL(os.fspath(path))
        usable = INSTRUCTION_SETS[: library.usable_copies()]
        self.instructions = limit if limit in usable else usable[-1]
        self._survey = getattr(library, f"survey_{self.instructions}")
        self._survey.argtypes = (ctypes.c_void_p, ctypes.c_uint64, ctypes.c_uint64, ctypes.c_void_p)
        self._survey.restype = None

    def task_size(self, filters: Filters) -> int:
        """Seeds enough for some tens of milliseconds, so that Ctrl-C is soon obeyed."""
        return 2**21 if _question(filters).most_loops == 0 else 2**17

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
            return array("Q", room[: 8 * answer.found])


def _question(filters: Filters) -> _Question:
    row, turned = filters.rules.row, filters.turned or range(53)
    loops = range(13)
    if filters.tricky or filters.loops is not None:
        loops = range(count := 1 if filters.loops is None else filters.loops, count + 1)
    elif (filters.winning or turned.start >= 52) and row.loops_survived is not None:
        loops = range(row.loops_survived + 1)
    loops_decide = not filters.winning or not (row.colours or row.second_chance)
    return _Question(
        row.colours,
        min(row.reuses, 2),
        bool(row.second_chance),
        filters.winning,
        filters.tricky,
        turned.start,
        turned.stop - 1,
        loops.start,
        loops.stop - 1,
        bool(filters.turned or filters.tricky or not loops_decide),
    )
