"""Make a deal of some cards, with a message for each way in which that can fail."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

from clockreplay.errors import InputError
from clockreplay.formats.lines import Warn
from clockreplay.game.cards import RANKS, SUITS, Card
from clockreplay.game.deal import ONE_OF_EACH, PILES, Deal, require_four, wrong_cards
from clockreplay.game.order import Order
from clockreplay.game.record import Face, Record
from clockreplay.phrases import plural, series

# Some cards, and the line that they stand on.
Written = tuple[int, Sequence[Face]]
# For each deal of a file, a function that makes its record or says what is wrong with it.
RecordMakers = Iterator[Callable[[], Record]]

NO_SUITS = "the cards have no suits, so each rank was given C, D, H and S in the order listed"


class NoDealError(InputError):
    """Report a text that is no deal at all, though it may be a log of one."""


def from_piles(piles: Mapping[int, Written], warn: Warn) -> Record:
    for number, (line, cards) in piles.items():
        require_four(number, len(cards), line)
    if missing := [number for number in PILES if number not in piles]:
        raise InputError(
            f"there is no pile {series(missing, 'or')}",
            "A deal has piles 1 to 13, where 13 is the centre.",
            line=max((line for line, _ in piles.values()), default=None),
        )
    rows = [piles[number] for number in PILES]
    cards, suited = _with_suits(rows, warn)
    try:
        return Record(Order.PILES.arrange(cards), suited=suited)
    except InputError as error:
        raise error.at(line=_line_of_repeat(rows)) from None


def repeated_pile(pile: int, first_line: int, line: int) -> InputError:
    return InputError(
        f"pile {pile} was already given on line {first_line}", "List each pile once.", line=line
    )


def from_list(rows: Sequence[Written], order: Order, warn: Warn) -> Record:
    count = sum(len(cards) for _, cards in rows)
    if count != 52:
        usual, _ = Counter(len(cards) for _, cards in rows).most_common(1)[0]
        odd_line = next((line for line, cards in rows if len(cards) != usual), rows[-1][0])
        problem = f"found {plural(count, 'card')} where a deal has 52"
        if all(isinstance(card, Card) for _, cards in rows for card in cards):
            problem += f": {_wrong_in_list(rows)}"
        raise NoDealError(problem, ONE_OF_EACH, line=odd_line)
    cards, suited = _with_suits(rows, warn)
    try:
        deal: Deal = order.arrange(cards)
    except InputError:
        raise NoDealError(_wrong_in_list(rows), ONE_OF_EACH, line=_line_of_repeat(rows)) from None
    return Record(deal, order=order, suited=suited)


def _wrong_in_list(rows: Sequence[Written]) -> str:
    placed = [(card, line) for line, cards in rows for card in cards if isinstance(card, Card)]
    if len(rows) > 1:
        return wrong_cards(placed, "line")
    return wrong_cards(((card, place) for place, (card, _) in enumerate(placed, 1)), "place")


def _with_suits(rows: Sequence[Written], warn: Warn) -> tuple[list[Card], bool]:
    """Return the 52 cards in order, and whether their suits are their own."""
    cards = [card for _, row in rows for card in row if type(card) is Card]
    if len(cards) == 52:
        return cards, True
    if cards:
        raise InputError(
            "some cards have a suit and some have none",
            "Give every card its suit.",
            line=_first_line(rows, lambda face: isinstance(face, int)),
        )
    ranks = [rank for _, row in rows for rank in row if isinstance(rank, int)]
    counts = Counter(ranks)
    if wrong := [f"{counts[n]} of {rank}" for n, rank in enumerate(RANKS, 1) if counts[n] != 4]:
        raise InputError(
            f"the ranks are uneven: found {series(wrong)}",
            "A deal has four of each rank, from 1 (ace) to 13 (king).",
            line=_first_line(rows, lambda face: isinstance(face, int) and counts[face] > 4),
        )
    warn(NO_SUITS)
    suits = {rank: iter(SUITS) for rank in counts}
    return [Card(rank, next(suits[rank])) for rank in ranks], False


def _first_line(rows: Sequence[Written], is_wrong: Callable[[Face], bool]) -> int:
    return next(line for line, row in rows if any(map(is_wrong, row)))


def _line_of_repeat(rows: Sequence[Written]) -> int:
    counts = Counter(card for _, row in rows for card in row)
    return _first_line(rows[::-1], lambda face: counts[face] > 1)
