"""The search that `search` and `deal` share: its filters, its progress, and where to go on."""

import re
import sys
from collections.abc import Callable, Sequence
from contextlib import closing

from clockreplay.analysis.survey.filters import Difficulty, Filters, Limit
from clockreplay.analysis.survey.players import SETTING, Engine, NoKernel, Player, player
from clockreplay.analysis.survey.seeds import search
from clockreplay.cli import output
from clockreplay.cli.progress import progress_bar
from clockreplay.cli.signals import uninterrupted
from clockreplay.errors import InputError
from clockreplay.game.dealer import MAX_SEED
from clockreplay.game.rules import WITH_SECOND_CHANCE, Rules
from clockreplay.phrases import plural, quote, series

DEFAULT_LIMIT = 10**9

_CLASHES = {
    Limit.TWELVE_HOURS: "twelve hours make from 0 to 12 loops, not {loops}",
    Limit.PUZZLE_NEEDS_A_CHOICE: "{rules} has no second chance, and a --tricky deal is a puzzle "
    f"for {series(WITH_SECOND_CHANCE, 'or')}",
    Limit.PUZZLE_IS_LOST: "--tricky needs the default choice to lose, and --winning needs a win",
    Limit.PUZZLE_HAS_ONE_LOOP: "a --tricky deal has exactly one loop",
    Limit.LOOPS_OF_A_WIN: "a win under {rules} has {most_loops}",
    Limit.TURNED_BY_THE_RULES: "{rules} turns from {low} to {high} cards",
    Limit.TURNED_BY_A_WIN: "a win turns all 52 cards",
    Limit.TURNED_BY_A_PUZZLE: "a --tricky deal is lost, so it turns at most 51 cards",
    Limit.TURNED_WITH_LOOPS: "with --loops {loops}, {rules} turns from {low} to {high} cards",
}
_WHY_SLOW = {
    NoKernel.SWITCHED_OFF: f"{SETTING} is none; unset it for full speed",
    NoKernel.MISSING: "the kernel was not compiled; for full speed, install a C compiler and then "
    "install clockreplay again, with --force-reinstall --no-cache",
    NoKernel.UNLOADABLE: "the kernel cannot be loaded ({}); install clockreplay again",
}


def parse_filters(
    rules: str | None,
    winning: bool,
    turned: str | None,
    loops: int | None,
    tricky: bool,
    difficulty: str | None,
) -> Filters:
    tricky, grade = tricky or bool(difficulty), Difficulty(difficulty) if difficulty else None
    default = WITH_SECOND_CHANCE[0] if tricky else Rules.CLASSIC
    chosen = default if rules is None else Rules.parse(rules)
    filters = Filters(
        chosen, winning, None if turned is None else _range(turned), loops, tricky, grade
    )
    if clash := filters.clash():
        most_loops = "at most one loop" if clash.high else "no loop"
        facts = {"rules": chosen, "loops": loops, "most_loops": most_loops, **clash._asdict()}
        reason = _CLASHES[clash.limit].format_map(facts)
        raise InputError(f"no deal can match: {reason}", "Change or drop a filter.")
    return filters


def _range(text: str) -> range:
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:\.\.\s*([0-9]{1,9})\s*)?", text)
    if match and (numbers := range(int(match[1]), int(match[2] or match[1]) + 1)):
        return numbers
    advice = "Give a number of cards, or a rising range such as 48..51."
    raise InputError(f"--turned {quote(text)} is not a range", advice)


def find(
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
        batches = search(chosen_player(), filters, start, count, limit, jobs)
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
        output.note(f"this will be slow, because {_slowness(chosen)}")
    return chosen


def name_player() -> str:
    if isinstance(chosen := player(), Engine):
        return f"slow Python engine, because {_slowness(chosen)}"
    return f"compiled kernel, {chosen.instructions}"


def _slowness(engine: Engine) -> str:
    return _WHY_SLOW[engine.reason].format(engine.detail)


def where_next(flag: str, seed: int) -> str:
    return f"go on with {flag} {seed}" if seed <= MAX_SEED else f"{MAX_SEED} is the last seed"
