"""Games that the first colour clash ends. Most are short, and are dropped as they end."""

import numpy as np

from clockreplay.analysis.survey.batch.shuffle import Bytes, ranks, reds
from clockreplay.game.cards import KING

_STEPS_BETWEEN_DROPS = 4
_TOP_OF_CENTRE = 51


def turned_until_clash(cards: Bytes) -> Bytes:
    """How many cards each game turns. All 52 is a win, since the last card cannot clash."""
    width = cards.shape[1]
    turned, games = np.zeros(width, np.uint8), np.arange(width)
    row = np.full(width, _TOP_OF_CENTRE, np.uint8)
    # Four bits for each rank: twice the number placed, plus 1 if the last of them was red.
    placed = np.zeros(width, np.uint64)
    for steps in range(0, 52, _STEPS_BETWEEN_DROPS):
        alive, count = np.ones(len(games), np.bool_), np.full(len(games), steps, np.uint8)
        for _ in range(_STEPS_BETWEEN_DROPS):
            count += alive.view(np.uint8)
            places = row.astype(np.intp)
            places *= width
            places += games
            card = cards.take(places, mode="clip")  # an ended game may point anywhere
            rank, red = ranks(card), reds(card)
            shift = (rank * 4).astype(np.uint64)
            before = (placed >> shift).astype(np.uint8)
            was_red, twice = before & 1, before & 14
            change = (red + 2 - was_red).astype(np.uint64)
            change <<= shift
            placed += change
            # The centre gave up its first card before any king was placed.
            depth = twice // 2 + (rank == KING).view(np.uint8)
            row = rank + 38 - depth * 13
            alive &= ((red != was_red) | (twice == 0)) & (depth < 4)
        turned[games] = count
        live = np.flatnonzero(alive)
        if not len(live):
            break
        games, row, placed = games.take(live), row.take(live), placed.take(live)
    return turned
