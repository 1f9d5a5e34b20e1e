"""The rules, for many games at once."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from clockreplay.analysis.survey.batch.clash import turned_until_clash
from clockreplay.analysis.survey.batch.shuffle import Bytes, Seeds, Shuffles, ranks, reds
from clockreplay.game.cards import KING
from clockreplay.game.deal import CENTRE
from clockreplay.game.rules import Rules

Words = NDArray[np.unsignedinteger[Any]]

# A coloured card is its rank, plus 16 if it is red. So `1 << card` is a bit of its own, and
# this pair of bits, shifted by a rank, covers both colours of that rank.
_BOTH_COLOURS = np.uint32(0x10001)
_ONE = np.uint32(1)


class Outcomes(NamedTuple):
    won: NDArray[np.bool_]
    turned: Bytes


def play_many(seeds: Seeds, rules: Rules) -> Outcomes:
    cards, row = Shuffles(seeds).cards(52), rules.row
    if row.colours and not row.reuses:
        turned = turned_until_clash(cards)
        return Outcomes(turned == 52, turned)
    if not row.colours:
        piles = _Piles(ranks(cards), np.uint16)
        turned = _turn_cards(piles, np.full(len(seeds), CENTRE, np.uint16), 52)
        if row.second_chance:  # either kind turns as many cards
            # The card taken counts as turned, and the king that is turned twice counts once.
            turned += _turn_cards(piles, _swap_king(piles), 48)
        return Outcomes(turned == 52, turned)
    piles = _Piles(ranks(cards) + reds(cards) * 16, np.uint32)
    turned, needs_second_reuse = _turn_with_waste(piles)
    won = turned == 52
    return Outcomes(won & ~needs_second_reuse if row.reuses == 1 else won, turned)


class _Piles:
    """Each pile packed into one word, top card lowest. Card 0 means that there is none.

    Pile 0 is always empty, so a game that has ended can go on turning from it, harmlessly.
    """

    def __init__(self, cards: Bytes, word: type[np.unsignedinteger[Any]]) -> None:
        self.bits = 2 * np.dtype(word).itemsize
        packed = cards[:13].astype(word)
        for layer in (cards[13:26], cards[26:39], cards[39:]):
            packed <<= self.bits
            packed |= layer
        # Here alone a game's piles lie side by side, which halves the cost of a gather.
        self.by_game: Words = np.zeros((cards.shape[1], 14), word)
        self.by_game[:, 1:] = packed.T
        self.words = self.by_game.reshape(-1)
        self.starts = np.arange(0, self.words.size, 14)

    def turn(self, places: NDArray[np.intp]) -> tuple[Words, Words]:
        """Take the top card at each place. Gives the cards, and what is left under them."""
        cards = self.words.take(places)
        rest = np.right_shift(cards, self.bits)
        self.words[places] = rest
        cards &= (1 << self.bits) - 1
        return cards, rest


def _turn_cards(piles: _Piles, pile: Words, most: int) -> Bytes:
    """Classic play. The fourth king leads to an empty centre, and so to pile 0."""
    turned = np.zeros(len(pile), np.uint8)
    for _ in range(most):
        pile, _rest = piles.turn(piles.starts + pile)
        turned += (pile != 0).view(np.uint8)
    return turned


def _swap_king(piles: _Piles) -> Words:
    """Put the king at the bottom of the fullest pile, and give the rank of the card taken."""
    hours = np.ascontiguousarray(piles.by_game.T)
    sizes = sum((hours >= 1 << bits).view(np.uint8) for bits in (0, 4, 8, 12))
    # One maximum finds both the largest size and the lowest hour that has it.
    best = np.max(sizes * 16 + np.arange(15, 1, -1, dtype=np.uint8)[:, None], axis=0)
    places = piles.starts + (15 - (best & 15))
    shift = (np.maximum(best >> 4, 1) - 1) * 4
    taken: Words = piles.words[places] >> shift
    piles.words[places] ^= ((taken ^ KING) << shift) * (taken != 0)
    return taken


def _turn_with_waste(piles: _Piles) -> tuple[Bytes, NDArray[np.bool_]]:
    """Cards turned, and whether some rank's first two cards had the same colour.

    The reuses need no playing. Two always empty the waste, and one does unless a rank came
    red, red, black, black or the reverse: see docs/odds.md.
    """
    games = len(piles.starts)
    pile = np.full(games, CENTRE, np.uint32)
    with_cards = np.full(games, (1 << 14) - 2, np.uint32)
    on_top, once, twice, early_clash = np.zeros((4, games), np.uint32)
    kings, turned = np.zeros((2, games), np.uint8)
    for _ in range(52):
        turned += (kings < 4).view(np.uint8)
        pile = _clockwise().take(with_cards << 3 | pile).astype(np.uint32)
        card, rest = piles.turn(piles.starts + pile)
        with_cards ^= (rest == 0).astype(np.uint32) << pile
        rank, bit = card & 15, _ONE << card
        either = _BOTH_COLOURS << rank
        clash = on_top & bit
        on_top &= ~either
        on_top |= bit
        early_clash |= clash & ~twice
        twice |= once & either
        once |= either
        kings += (rank == KING).view(np.uint8)
        pile = rank + (pile - rank) * (clash != 0)
    return turned, early_clash != 0


@cache
def _clockwise() -> Bytes:
    """By the set of piles with cards and then by pile: the pile that is turned from."""
    sets = np.arange(1 << 13)
    table = np.zeros((len(sets), 16), np.uint8)
    for pile in range(1, 14):
        for ahead in reversed(range(13)):
            other = (pile - 1 + ahead) % 13
            table[sets >> other & 1 == 1, pile] = other + 1
    return table.reshape(-1)
