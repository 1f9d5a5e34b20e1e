"""The search that `search` and `deal` share: its filters, its progress, and where to go on."""

import sys
from collections.abc import Callable, Sequence
from contextlib import closing

from clockreplay.cli import output
from clockreplay.cli.progress import progress_bar
from clockreplay.cli.signals import uninterrupted
from clockreplay.game.dealer import MAX_SEED
from clockreplay.phrases import plural
from clockreplay.survey.filters import DEFAULT_LIMIT, Filters
from clockreplay.survey.players import Engine, Player, player
from clockreplay.survey.seeds import search


def find(
    player: Player,
    filters: Filters,
    start: int,
    count: int,
    deliver: Callable[[Sequence[int]], object],
    *,
    limit: int = DEFAULT_LIMIT,
    jobs: int | None = None,
    flag: str = "--start",
    kept: bool = True,
) -> bool:
    """Deliver matching seeds as they are found, and tell whether there were enough.

    `flag` is the option that sets the first seed. `kept` is whether those delivered outlast Ctrl-C.
    """
    found, resume = 0, start
    try:
        batches = search(player, filters, start, count, limit, jobs)
        with progress_bar() as bar, closing(batches):
            for finds in batches:
                if finds.seeds and (not found or sys.stdout.isatty()):
                    bar.hide()
                with uninterrupted():
                    if finds.seeds:
                        deliver(finds.seeds)
                    found, resume = found + len(finds.seeds), finds.resume
                scanned = resume - start
                done = max(found / count, scanned / limit)
                bar.update(done, f"{scanned:,} seeds, {found:,} found")
    except KeyboardInterrupt:
        if kept:
            output.note(f"stopped with {found:,} found; {where_next(flag, resume)}")
        raise
    if found < count:
        scanned_seeds = plural(resume - start, "seed")
        output.note(f"found {found:,} of {count:,} in {scanned_seeds}; {where_next(flag, resume)}")
    return found == count


def chosen_player() -> Player:
    if isinstance(chosen := player(), Engine):
        output.note(f"this will be slow, because {chosen.reason}")
    return chosen


def name_player() -> str:
    if isinstance(chosen := player(), Engine):
        return f"slow Python engine, because {chosen.reason}"
    return f"compiled kernel, {chosen.instructions}"


def where_next(flag: str, seed: int) -> str:
    return f"go on with {flag} {seed}" if seed <= MAX_SEED else f"{MAX_SEED} is the last seed"
