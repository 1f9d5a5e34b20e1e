"""Check the arguments of `search` and `stats`, for the commands and the public functions alike."""

import re
from collections.abc import Generator, Iterator
from dataclasses import replace
from itertools import chain
from operator import index
from typing import SupportsIndex

from clockreplay.errors import InputError, wrong_type
from clockreplay.game.dealer import MAX_SEED, parse_seed
from clockreplay.game.rules import WITH_SECOND_CHANCE, Rules
from clockreplay.phrases import quote, series
from clockreplay.survey import seeds
from clockreplay.survey.filters import Difficulty, Filters
from clockreplay.survey.impossible import why_impossible
from clockreplay.survey.odds import Stats
from clockreplay.survey.players import Player, player


def matching_seeds(filters: Filters, start: int, count: int | None, limit: int) -> Iterator[int]:
    limit = _positive(limit, "limit")
    count = limit if count is None else _positive(count, "count")
    batches = seeds.search(player(), filters, _seed(start), count, limit)
    return chain.from_iterable(finds.seeds for finds in batches)


def running_stats(
    by: Player, rules: Rules, start: int, games: int, jobs: int | None = None
) -> Generator[Stats, None, None]:
    first, games = _seed(start), _positive(games, "games")
    if first + games - 1 > MAX_SEED:
        raise InputError(
            f"{games:,} games from seed {first} would pass the last seed, {MAX_SEED}",
            f"Lower --start, or play at most --games {MAX_SEED - first + 1}.",
        )
    return seeds.running_stats(by, rules, first, games, jobs)


def parse_filters(
    rules: Rules | str | None,
    winning: bool,
    turned: int | range | str | None,
    loops: int | None,
    tricky: bool,
    difficulty: str | None,
    puzzle_flag: str = "--tricky",
) -> Filters:
    """Check the filters. `puzzle_flag` is what was typed to ask for a `tricky` deal."""
    if difficulty not in (None, *Difficulty):
        advice = f"Choose {series(Difficulty, 'or')}."
        raise InputError(f"{quote(str(difficulty))} is not a difficulty", advice)
    is_puzzle, grade = bool(tricky or difficulty), Difficulty(difficulty) if difficulty else None
    default = WITH_SECOND_CHANCE[0] if is_puzzle else Rules.CLASSIC
    chosen = default if rules is None else Rules.parse(rules)
    loops = None if loops is None else _whole(loops, "loops")
    filters = Filters(chosen, bool(winning), _range(turned), loops, is_puzzle, grade)
    if reason := why_impossible(filters, puzzle_flag if tricky else f"--difficulty {difficulty}"):
        raise InputError(f"no deal can match: {reason}", "Change or drop a filter.")
    return filters


def winning_unless_filtered(filters: Filters) -> Filters:
    """Return the filters of a search, which looks for wins if it is asked for nothing else."""
    return replace(filters, winning=True) if filters == Filters(filters.rules) else filters


def _range(turned: int | range | str | None) -> range | None:
    if turned is None:
        return None
    text = str(turned)
    if isinstance(turned, range) and turned.step == 1:
        text = f"{turned.start}..{turned.stop - 1}"
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:\.\.\s*([0-9]{1,9})\s*)?", text)
    if match and (numbers := range(int(match[1]), int(match[2] or match[1]) + 1)):
        return numbers
    advice = "Give a number of cards, or a rising range such as 48..51."
    raise InputError(f"--turned {quote(text)} is not a range", advice)


def _whole(number: SupportsIndex, name: str) -> int:
    if not hasattr(number, "__index__"):
        raise wrong_type(number, f"a number for {name}", "Give a whole number.")
    return index(number)


def _positive(number: SupportsIndex, name: str) -> int:
    if (whole := _whole(number, name)) < 1:
        raise InputError(f"{name} is {whole}", "Give 1 or more.")
    return whole


def _seed(start: SupportsIndex) -> int:
    return parse_seed(str(_whole(start, "start")))
