"""What plays the seeds of a survey: the compiled kernel if it can be had, and else the engine."""

import os
from collections.abc import Sequence

from clockreplay.errors import InputError
from clockreplay.game.engine import play
from clockreplay.game.record import seeded
from clockreplay.game.rules import Rules
from clockreplay.phrases import quote, series
from clockreplay.survey.compiled import INSTRUCTION_SETS, LIBRARY, Kernel
from clockreplay.survey.filters import Filters

SETTING = "CLOCKREPLAY_KERNEL"


class Engine:
    """Play seeds in Python, which is hundreds of times slower. `reason` says why it is used."""

    shares_work = False  # threads would only queue for Python's lock

    def __init__(self, reason: str) -> None:
        self.reason = reason

    def task_size(self, filters: Filters) -> int:
        return 500

    def tally(self, rules: Rules, seeds: range) -> tuple[int, Sequence[int]]:
        """Return the wins, and the number of games by cards turned."""
        wins, games = 0, [0] * 53
        for seed in seeds:
            result = play(seeded(seed, rules)).result
            wins += result.won
            games[result.turned] += 1
        return wins, games

    def matches(self, filters: Filters, seeds: range) -> Sequence[int]:
        return filters.keep(seeds)

    def lines(self, seeds: Sequence[int]) -> bytes:
        return b"%d\n" * len(seeds) % tuple(seeds)


Player = Kernel | Engine


def player() -> Player:
    limit = os.environ.get(SETTING, "").strip().lower() or INSTRUCTION_SETS[-1]
    if limit == "none":
        return Engine(f"{SETTING} is none; unset it for full speed")
    if limit not in INSTRUCTION_SETS:
        advice = f"Set it to {series(('none', *INSTRUCTION_SETS), 'or')}, or unset it."
        raise InputError(f"{SETTING} is {quote(limit)}", advice)
    if not LIBRARY.exists():
        return Engine(
            "the kernel was not compiled; for full speed, install a C compiler and then "
            "install clockreplay again, with --force-reinstall --no-cache"
        )
    try:
        return Kernel(LIBRARY, limit)
    except (OSError, AttributeError) as error:
        return Engine(f"the kernel cannot be loaded ({error}); install clockreplay again")
