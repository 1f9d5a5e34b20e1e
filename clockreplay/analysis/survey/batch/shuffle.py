"""The dealer, for many seeds at once."""

import numpy as np
from numpy.typing import NDArray

from clockreplay.game.dealer import GAMMA, MULTIPLIERS

Seeds = NDArray[np.uint64]
Bytes = NDArray[np.uint8]

# Ready-made arrays, because NumPy would convert a Python number on every call.
_WORD = [np.array(n, np.uint64) for n in range(105)]
_GAMMA, _FIRST, _SECOND = (np.array(n, np.uint64) for n in (GAMMA, *MULTIPLIERS))
_ONE = np.array(1, np.uint8)

_ROWS_AT_ONCE = 13  # as many as stay in cache


class Shuffles:
    """Shuffles that are drawn only as far as they are needed, and can be dropped part-way."""

    def __init__(self, seeds: Seeds) -> None:
        self.seeds = seeds
        self._state = _mix(seeds)
        self._jumps: list[Bytes] = []  # how far ahead each swap reaches for its card

    def keep(self, wanted: NDArray[np.bool_]) -> None:
        games = np.flatnonzero(wanted)
        self.seeds, self._state = self.seeds.take(games), self._state.take(games)
        self._jumps = [jump.take(games) for jump in self._jumps]

    def cards(self, count: int) -> Bytes:
        """The first `count` cards dealt, as places in the pack (0 to 51).

        No deck is ever shuffled. Each card is traced back through the earlier swaps, as its
        distance from the swap's own place: if the swap reached that far, the card was at that
        place before. Comparing bytes is far cheaper than gathering them.
        """
        self._draw(count)
        cards = np.array(self._jumps[:count])
        misses = np.empty((_ROWS_AT_ONCE, len(self.seeds)), np.bool_)
        for first in range(0, count, _ROWS_AT_ONCE):
            stop = min(first + _ROWS_AT_ONCE, count)
            for swap in reversed(range(stop - 1)):
                later = cards[max(first, swap + 1) : stop]
                later += _ONE
                missed = np.not_equal(later, self._jumps[swap], out=misses[: len(later)])
                later *= missed.view(np.uint8)
        return cards

    def _draw(self, count: int) -> None:
        z, spare = np.empty((2, len(self.seeds)), np.uint64)
        for i in range(len(self._jumps), count):
            self._state += _GAMMA
            _scramble(self._state, z, spare)
            jumps = _rough_jumps(z, 52 - i)
            if jumps is None:
                jumps = ((_mix(self._state) >> 32) * (52 - i) >> 32).astype(np.uint8)
            self._jumps.append(jumps)


def _mix(state: Seeds) -> Seeds:
    z, spare = np.empty_like(state), np.empty_like(state)
    _scramble(state, z, spare)
    z ^= np.right_shift(z, _WORD[31], out=spare)
    return z


def _scramble(state: Seeds, z: Seeds, spare: Seeds) -> None:
    """The dealer's `mix`, but for its last step, `z ^= z >> 31`."""
    np.right_shift(state, _WORD[30], out=z)
    z ^= state
    z *= _FIRST
    z ^= np.right_shift(z, _WORD[27], out=spare)
    z *= _SECOND


def _rough_jumps(z: Seeds, choices: int) -> Bytes | None:
    """The jumps from the top 31 bits alone, if all are beyond doubt.

    The last step of `mix` leaves those bits as they are. The next bit matters only when a
    product falls within `choices` of a whole number: about once in a hundred million draws.
    """
    z >>= _WORD[33]
    z *= _WORD[2 * choices]
    if z.view(np.uint32).max(initial=0) >= 2**32 - choices:
        return None
    z >>= _WORD[32]
    return z.astype(np.uint8)


def ranks(cards: Bytes) -> Bytes:
    """From 1 to 13. NumPy divides bytes twenty times faster than it takes remainders."""
    return np.subtract(cards + 1, cards // 13 * 13)


def reds(cards: Bytes) -> Bytes:
    """1 for diamonds and hearts, the middle half of the pack."""
    return np.less(cards - 13, 26).view(np.uint8)
