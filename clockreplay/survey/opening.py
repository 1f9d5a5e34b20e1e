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
    if filters.rules.row.colours and (card := _spoiling_clash(opening, filters)):
        raise _no_deal(f"{card} would meet its own colour, under {filters.rules}")
    kings_left = 4 - _kings(opening)
    fewest, most = len(opening) + kings_left, 52 if kings_left else len(opening)
    lengths = [turned for turned in range(fewest, most + 1) if _may_pass(turned, filters)]
    if not lengths:
        cards = str(fewest) if fewest == most else f"{fewest} to {most}"
        raise _no_deal(f"a game that starts so turns {cards} cards")
    return lengths


def _may_pass(turned: int, filters: Filters) -> bool:
    """Tell whether a deal whose classic game turns so many cards could pass the filters."""
    row = filters.rules.row
    needs_a_classic_win = filters.loops == 0 or (filters.winning and not row.second_chance)
    if needs_a_classic_win and turned != 52:
        return False
    loops = max(filters.loops or 0, 1 if filters.tricky else 0)
    if turned > 52 - loops:  # each loop keeps a card face down
        return False
    if not filters.turned or row.colours:  # with colours, the classic game says nothing of that
        return True
    if row.second_chance:  # it goes on from where the classic game ends
        return turned < filters.turned.stop
    return turned in filters.turned


def _spoiling_clash(opening: Sequence[Card], filters: Filters) -> Card | None:
    """Return the first chosen card that meets its own colour, if that spoils what was asked for.

    A clash ends the game, or sends play to another pile. So on the last chosen card it does no
    harm, unless it ends a game that must be won.
    """
    game = play(Record(deal_turning([*opening, *_rest(opening, 0)]), filters.rules))
    clash = next((move for move in game.moves[: len(opening)] if move.target == WASTE), None)
    if clash is None:
        return None
    loses_the_game = filters.winning and not filters.rules.row.reuses
    return clash.card if clash.n < len(opening) or loses_the_game else None


def _no_deal(why: str) -> InputError:
    return InputError(f"no deal can match: {why}", "Change the opening, or drop a filter.")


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
