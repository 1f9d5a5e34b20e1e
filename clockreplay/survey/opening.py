"""Deals made to order, whose classic game turns chosen cards first.

Each order of the 52 cards matches just one deal: the one that turns them in that order, if play
restarts at the lowest unfinished pile whenever it is stuck. So a deal is made by choosing an order.
"""

from collections.abc import Sequence

from clockreplay.errors import InputError
from clockreplay.game.cards import KING, Card
from clockreplay.game.deal import Deal, deal_turning
from clockreplay.game.dealer import shuffle
from clockreplay.game.engine import play
from clockreplay.game.moves import WASTE
from clockreplay.game.record import Record
from clockreplay.survey.filters import Filters


def parse_opening(text: str) -> list[Card]:
    cards = list(map(Card.parse, text.replace(",", " ").split()))
    if not cards:
        raise InputError("--opening names no card", 'Give some, as in --opening "QH 2H 5H".')
    for n, card in enumerate(cards):
        if card in cards[:n]:
            raise InputError(f"--opening names {card} twice", "Name each card once.")
        if _kings(cards[:n]) == 4:
            problem = f"in --opening, {card} comes after the fourth king, which ends the game"
            raise InputError(problem, "Leave it out, or move a king.")
    return cards


def possible_lengths(opening: Sequence[Card], filters: Filters) -> list[int]:
    """Return how many cards the classic game may turn. Refuse filters that cannot then hold."""
    row, kings_left = filters.rules.row, 4 - _kings(opening)
    fewest, most = len(opening) + kings_left, 52 if kings_left else len(opening)
    loops = max(filters.loops or 0, filters.tricky)
    must_finish = filters.loops == 0 or (filters.winning and not row.second_chance)
    turned = filters.turned or range(53)
    lengths = [
        n
        for n in range(fewest, most + 1)
        if (n == 52 or not must_finish) and n <= 52 - loops
        if row.colours or (n < turned.stop and (row.second_chance or n in turned))
    ]
    why = f"a game that starts so turns {fewest if fewest == most else f'{fewest} to {most}'} cards"
    if row.colours:  # a clash ends the game, or sends play to another pile
        game = play(Record(deal_turning([*opening, *_rest(opening, 0)]), filters.rules))
        clashes = [move for move in game.moves[: len(opening)] if move.target == WASTE]
        # With a waste, play goes on after a clash, so one on the last chosen card does no harm.
        if clashes and (clashes[0].n < len(opening) or (filters.winning and not row.reuses)):
            lengths, why = [], f"{clashes[0].card} would meet its own colour, under {filters.rules}"
    if not lengths:
        raise InputError(f"no deal can match: {why}", "Change the opening, or drop a filter.")
    return lengths


def deal_opening_with(opening: Sequence[Card], lengths: Sequence[int], seed: int) -> Deal:
    """Shuffle the other cards by a seed, and move the last king if the length is not wanted."""
    rest = _rest(opening, seed)
    kings = [card for card in rest if card.rank == KING]
    if kings and len(opening) + rest.index(kings[-1]) + 1 not in lengths:
        others = [card for card in rest if card.rank != KING]
        unturned = others[lengths[seed % len(lengths)] - len(opening) - len(kings) :]
        last = [kings[-1], *unturned]
        rest = [card for card in rest if card not in last] + last
    return deal_turning([*opening, *rest])


def _rest(opening: Sequence[Card], seed: int) -> list[Card]:
    return [card for card in shuffle(seed) if card not in opening]


def _kings(cards: Sequence[Card]) -> int:
    return sum(card.rank == KING for card in cards)
