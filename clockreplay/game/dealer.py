"""Shuffle the pack by a seed. A seed names the same deal for ever: nothing here may change."""

from operator import index
from typing import SupportsIndex

from clockreplay.errors import InputError, wrong_type
from clockreplay.game.cards import PACK, Card
from clockreplay.phrases import quote

MAX_SEED = 2**64 - 1
_SEEDS = f"Give a whole number from 0 to {MAX_SEED}."

# SplitMix64
GAMMA = 0x9E3779B97F4A7C15
MULTIPLIERS = (0xBF58476D1CE4E5B9, 0x94D049BB133111EB)


def shuffle(seed: SupportsIndex) -> list[Card]:
    """Return the pack in dealing order, by a forward Fisher-Yates shuffle."""
    if not hasattr(seed, "__index__"):
        raise wrong_type(seed, "a seed", _SEEDS)
    if not 0 <= (number := index(seed)) <= MAX_SEED:
        raise _not_a_seed(str(number) if number.bit_length() < 200 else "so long a number")
    deck = list(PACK)
    state = _mix(number)
    for i in range(51):
        state = (state + GAMMA) & MAX_SEED
        j = i + ((_mix(state) >> 32) * (52 - i) >> 32)
        deck[i], deck[j] = deck[j], deck[i]
    return deck


def _mix(z: int) -> int:
    z = (z ^ z >> 30) * MULTIPLIERS[0] & MAX_SEED
    z = (z ^ z >> 27) * MULTIPLIERS[1] & MAX_SEED
    return z ^ z >> 31


def parse_seed(text: str) -> int:
    """Read a seed, always as a decimal number: `010` is ten."""
    digits = text.strip()
    if digits.isascii() and digits.isdigit():
        digits = digits.lstrip("0") or "0"
        if len(digits) <= len(str(MAX_SEED)) and int(digits) <= MAX_SEED:
            return int(digits)
    raise _not_a_seed(text)


def _not_a_seed(text: str) -> InputError:
    return InputError(f"{quote(text)} is not a seed", _SEEDS)
