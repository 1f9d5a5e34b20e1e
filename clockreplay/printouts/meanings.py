"""Learn from many games which lines hold the count and the last card, whatever their words."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from clockreplay.game.cards import KING
from clockreplay.game.moves import Result
from clockreplay.game.record import Face, LoggedResult, rank_of
from clockreplay.printouts.columns import Slot, fit, number_columns, steady_series
from clockreplay.printouts.rows import Row
from clockreplay.printouts.stated import stated_by

_GAMES_FOR_A_CARD = 20  # any king is the last card one time in four


class Meanings(NamedTuple):
    """Name the slots that hold the count and the last card, though their words do not say so."""

    turned: frozenset[Slot] = frozenset()
    last: frozenset[str] = frozenset()


def learn_meanings(games: Sequence[Sequence[Row]], results: Sequence[Result]) -> Meanings:
    """Find the count and the last card among the lines that each of many games has just once."""
    once: list[tuple[int, Row]] = []
    for n, rows in enumerate(games):
        plain = [row.without_ranks() for row in rows]
        shapes = Counter(row.shape for row in plain)
        once += [(n, row) for row in plain if shapes[row.shape] == 1 and len(row.cards) < 2]
    unsaid = [(n, row) for n, row in once if not _is_answer(stated_by(row))]
    is_said = len(unsaid) < len(once)
    offered = {"turned": [r.turned for r in results], "left": [52 - r.turned for r in results]}
    cards: dict[str, list[tuple[int, Face]]] = defaultdict(list)
    for n, row in unsaid:
        cards[row.shape] += [(n, card) for card in row.cards]
    count = set()
    for slot, cells in number_columns(unsaid).items():
        column = [(cell.at, cell.value) for cell in cells]
        name = fit(column, offered | steady_series(column), least=2)[0]
        is_alone = slot[0] == "#" or _are_kings(cards[slot[0]])
        is_fallback_count = name is None and is_alone and not is_said and len(column) == len(games)
        if name == "turned" or (is_fallback_count and _could_be_counts(column)):
            count.add(slot)
    lasts = {"last": [result.last for result in results]}
    last = {shape for shape, _ in count if _are_kings(cards[shape])}
    last |= {shape for shape in cards if fit(cards[shape], lasts, _GAMES_FOR_A_CARD)[0]}
    return Meanings(frozenset(count), frozenset(last))


def _is_answer(said: LoggedResult | None) -> bool:
    return said is not None and said.turned is not None


def _are_kings(column: Sequence[tuple[int, Face]]) -> bool:
    return 2 * sum(rank_of(card) == KING for _, card in column) > len(column)


def _could_be_counts(column: Sequence[tuple[int, object]]) -> bool:
    return len(column) >= 3 and 2 * sum(n in range(26, 54) for _, n in column) > len(column)
