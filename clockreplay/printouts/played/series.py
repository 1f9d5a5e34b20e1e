"""Series of cards that could be a log: the same place in lines of one shape, or a list."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from clockreplay.game.record import Face
from clockreplay.printouts.answers import states_a_result
from clockreplay.printouts.rows import Row

_PLACES_IN_A_LINE = 3  # a move's card is among the first so many of its line, or is the last


class Mention(NamedTuple):
    at: int  # the index of its row
    slot: int
    card: Face


class Series(NamedTuple):
    mentions: list[Mention]
    is_list: bool  # every card of its lines, where others have one card of each

    @property
    def cards(self) -> list[Face]:
        return [mention.card for mention in self.mentions]

    @property
    def is_varied(self) -> bool:
        """A game turns each card once, where a board that is drawn again repeats itself."""
        first = self.cards[:20]
        return isinstance(first[0], int) or 4 * len(set(first)) >= 3 * len(first)


def place_of(row: Row, slot: int) -> Hashable:
    """What a card shares with the same card of every line like it: the words around it."""
    is_last = slot == len(row.cards) - 1
    before = (
        row.gaps[: slot + 1] if slot < _PLACES_IN_A_LINE else (row.gaps[0], "…", row.gaps[slot])
    )
    return before, row.gaps[slot + 1], is_last


def find_series(rows: Mapping[int, Row]) -> list[Series]:
    """The longest first."""
    places: dict[Hashable, list[Mention]] = defaultdict(list)
    for at, row in rows.items():
        last = len(row.cards) - 1
        for slot in sorted({*range(min(last, _PLACES_IN_A_LINE)), last}):
            places[place_of(row, slot)].append(Mention(at, slot, row.cards[slot]))
    found = [Series(_once_each(mentions, rows), False) for mentions in places.values()]
    found += [
        Series([Mention(at, *pair) for at in ats for pair in enumerate(rows[at].cards)], True)
        for ats in dict.fromkeys(_lists(rows))
    ]
    return sorted(found, key=lambda series: -len(series.mentions))


def _once_each(mentions: list[Mention], rows: Mapping[int, Row]) -> list[Mention]:
    """Without an answer that has the shape of the moves, or a line that is printed twice over."""
    *earlier, last = mentions
    if earlier and last.card == earlier[-1].card and states_a_result(rows[last.at]):
        mentions = earlier
    single = [next(same) for _, same in groupby(mentions, lambda mention: mention.card)]
    is_doubled = len(single) >= 4 and len(single) * 1.7 < len(mentions) <= len(single) * 3
    return single if is_doubled else mentions


def _lists(rows: Mapping[int, Row]) -> Iterator[tuple[int, ...]]:
    """Rows of several cards: alone, with the lines that they wrap on to, or with their like."""
    alike: dict[str, list[int]] = defaultdict(list)
    block: list[int] = []
    for at, row in rows.items():
        alike[row.gaps[0]].append(at)
        if block and at == block[-1] + 1 and _continues(row, rows[block[0]]):
            block.append(at)
        else:
            yield from [tuple(block)] if block else []
            block = [at] if len(row.cards) > 1 else []
        if len(row.cards) >= 4:
            yield (at,)
    yield from [tuple(block)] if block else []
    yield from (tuple(ats) for ats in alike.values() if _has_a_list(ats, rows))


def _continues(row: Row, first: Row) -> bool:
    return set(row.words) <= set(" ".join(first.gaps[1:]).split()) and (
        any(first.numbers) or not any(row.numbers)
    )


def _has_a_list(ats: Sequence[int], rows: Mapping[int, Row]) -> bool:
    return any(len(rows[at].cards) > 1 for at in ats)
