"""Learn from many games which lines hold the count and the last card, whatever their words."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from clockreplay.game.kings import are_mostly_kings
from clockreplay.game.moves import Result
from clockreplay.game.record import Face
from clockreplay.printouts.columns import NumberSlot, fit, number_columns, steady_series
from clockreplay.printouts.endings.stated import HIGHEST_COUNT, stated_by
from clockreplay.printouts.rows import Row

# Each value comes after the index of its game.
_Numbers = Sequence[tuple[int, object]]
_Cards = Sequence[tuple[int, Face]]

# The fewest games that can show what a slot means.
_GAMES_FOR_A_NUMBER = 2
_GAMES_FOR_A_LOOK = 3
_GAMES_FOR_A_CARD = 20  # any king is the last card one time in four
_USUAL_COUNTS = range(26, HIGHEST_COUNT + 1)  # most games turn half of the pack or more


class Meanings(NamedTuple):
    """Name the slots that hold the count and the last card, though their words do not say so."""

    turned: frozenset[NumberSlot] = frozenset()
    last: frozenset[str] = frozenset()  # shapes, each of which has just one card


def learn_meanings(games: Sequence[Sequence[Row]], results: Sequence[Result]) -> Meanings:
    """Find the count and the last card among the lines that each of many games has just once.

    `results` holds the right result of each game.
    """
    candidates = [(n, row) for n, rows in enumerate(games) for row in lone_rows(rows)]
    unexplained = [(n, row) for n, row in candidates if not _states_the_count(row)]
    some_line_states_the_count = len(unexplained) < len(candidates)
    cards = _cards_by_shape(unexplained)
    counts = set()
    for (shape, slot), cells in number_columns(unexplained).items():
        numbers = [(cell.at, cell.value) for cell in cells]
        series = _series_of(numbers, results)
        # A wrong count agrees with nothing, so it is known by its look. That is the last resort.
        may_go_by_look = not some_line_states_the_count and len(numbers) == len(games)
        has_the_look = may_go_by_look and _looks_like_a_count(shape, numbers, cards[shape])
        if series == "turned" or (series is None and has_the_look):
            counts.add((shape, slot))
    beside_a_count = {shape for shape, _ in counts if _are_mostly_kings(cards[shape])}
    agreeing = {shape for shape in cards if _are_the_last_cards(cards[shape], results)}
    return Meanings(frozenset(counts), frozenset(beside_a_count | agreeing))


def lone_rows(game: Sequence[Row]) -> list[Row]:
    """Return the rows that may be a game's answer: one of a shape, with one card at most."""
    rows = [row.without_ranks() for row in game]
    lines_of_shape = Counter(row.shape for row in rows)
    return [row for row in rows if lines_of_shape[row.shape] == 1 and len(row.cards) <= 1]


def _states_the_count(row: Row) -> bool:
    """Tell whether a line such as `Cards turned: 44` says by itself what its number is."""
    said = stated_by(row)
    return said is not None and said.turned is not None


def _cards_by_shape(rows: Sequence[tuple[int, Row]]) -> defaultdict[str, list[tuple[int, Face]]]:
    cards = defaultdict[str, list[tuple[int, Face]]](list)
    for n, row in rows:
        cards[row.shape] += [(n, card) for card in row.cards]
    return cards


def _series_of(numbers: _Numbers, results: Sequence[Result]) -> str | None:
    """Name what the numbers are in most games: `44 Karten` are turned, and `noch 8` are left.

    Those of `Spiel 3` count up. Only the cards turned are wanted, but a column that is any other
    series is then not taken for a wrong count. Return None if it follows nothing that we know.
    """
    offered = {
        "turned": [result.turned for result in results],
        "left": [52 - result.turned for result in results],
    }
    return fit(numbers, offered | steady_series(numbers), least=_GAMES_FOR_A_NUMBER)[0]


def _looks_like_a_count(shape: str, numbers: _Numbers, cards: _Cards) -> bool:
    """Tell whether lines such as a bare `45`, or `45 Karten, zuletzt KD`, may be wrong counts."""
    stands_as_a_count = shape == "#" or _are_mostly_kings(cards)
    usual = sum(number in _USUAL_COUNTS for _, number in numbers)
    return stands_as_a_count and len(numbers) >= _GAMES_FOR_A_LOOK and usual > len(numbers) / 2


def _are_the_last_cards(cards: _Cards, results: Sequence[Result]) -> bool:
    """Tell whether lines such as `zuletzt KD` name the right last card in most of many games."""
    lasts = {"last": [result.last for result in results]}
    return fit(cards, lasts, least=_GAMES_FOR_A_CARD)[0] is not None


def _are_mostly_kings(cards: _Cards) -> bool:
    return are_mostly_kings([card for _, card in cards])
