"""How much a run of cards looks like the log of a game."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar

from clockreplay.game.cards import KING, Card
from clockreplay.game.deal import CENTRE, Deal
from clockreplay.game.kings import is_king
from clockreplay.game.moves import Move
from clockreplay.game.opening import opens_like
from clockreplay.game.record import Face, rank_of, same_card

Score = Callable[[Sequence[Face]], float]

_OPENING_CARDS = 4
_FOR_THE_OPENING, _FOR_PART_OF_IT, _FOR_THE_LAST_CARD = 8, 0.5, 1.5  # points
_LINKS_BEYOND_CHANCE = 5
_LINKS_OF_BARE_RANKS = 0.85  # of all the cards; with no suits, many ranks link up by chance
_FOR_A_CARD_TOO_MANY = -0.01  # it only breaks a tie, since a wrong game may run on


def following(expected: Sequence[Move]) -> Score:
    """Return the score of some cards as a log of this game.

    A card earns a point if it comes from the pile of the card before it, and else loses a third.
    So a log scores well even after it has gone wrong, and any other run of cards does not.
    """
    cards = [move.card for move in expected]
    steps = with_sources(cards)
    offered = Counter[tuple[int, Face]]([*steps, *((pile, card.rank) for pile, card in steps)])

    def score(logged: Sequence[Face]) -> float:
        links = (Counter(with_sources(logged)) & offered).total()
        points = links - (len(logged) - links) / 3
        if opens_like(logged[:_OPENING_CARDS], cards):
            points += _FOR_THE_OPENING if len(logged) >= _OPENING_CARDS else _FOR_PART_OF_IT
        if same_card(logged[-1], cards[-1]):
            points += _FOR_THE_LAST_CARD
        return points

    return score


def is_a_log(cards: Sequence[Face], deal: Deal) -> bool:
    """Tell whether most of these cards come from the pile that the card before them leads to.

    The first few are enough, since a short log makes a whole pack with the cards left over.
    """
    if isinstance(cards[0], int):
        piles = enumerate(deal.piles, 1)
        dealt = Counter[tuple[int, Face]]((n, card.rank) for n, pile in piles for card in pile)
        return (Counter(with_sources(cards)) & dealt).total() > _LINKS_OF_BARE_RANKS * len(cards)
    links = [card in deal.piles[pile - 1] for pile, card in with_sources(cards)]
    return 2 * sum(links) > len(cards) or all(links[1 : 1 + _LINKS_BEYOND_CHANCE])


def like_any_game(logged: Sequence[Face]) -> float:
    """Score some cards as the log of an unknown deal: each comes once, up to the fourth king."""
    seen, score = Counter[Face](), 0.0
    kings = 0
    for card in logged:
        seen[card] += 1
        is_new = seen[card] <= (1 if isinstance(card, Card) else 4) and 1 <= rank_of(card) <= KING
        if kings == 4:
            score += _FOR_A_CARD_TOO_MANY
        else:
            score += 1 if is_new else -1
        kings += is_new and is_king(card)
    return score


_AnyFace = TypeVar("_AnyFace", bound=Face)


def with_sources(cards: Sequence[_AnyFace]) -> list[tuple[int, _AnyFace]]:
    """Pair each card with the pile that the card before it leads to."""
    return list(zip([CENTRE, *map(rank_of, cards)], cards, strict=False))
