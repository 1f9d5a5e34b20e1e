"""The cards of a numbered game of PySolFC's "Clock"."""

import re

from pysol_cards.cards import createCards, ms_rearrange
from pysol_cards.random import LCRandom31, MTRandom

from clockreplay.errors import InputError
from clockreplay.game.cards import Card
from clockreplay.game.deal import Deal
from clockreplay.game.order import Order
from clockreplay.phrases import quote

# PySolFC changes generator at this number. The library's own shuffle() does so one too late.
_FIRST_TWISTER_GAME = 32000


def pysol_deal(game: str) -> Deal:
    # PySolFC shows a number as #ms617 or #1234-5678, and ignores such marks when one is typed.
    match = re.fullmatch(r"(ms)?0*([0-9]{1,21})", re.sub(r"[\s#_.,-]", "", game.lower()[:200]))
    number = int(match[2]) if match and not game.strip().startswith("-") else 0
    microsoft = bool(match and match[1]) or number < _FIRST_TWISTER_GAME
    generator = LCRandom31 if microsoft else MTRandom
    if not 1 <= number <= generator.MAX_SEED:
        raise InputError(
            f"{quote(game)} is not a PySolFC game number",
            "Give a number from 1 to 10^20, or from ms1 to ms8589934591, as in pysol:617.",
        )
    pack = ms_rearrange(createCards(1)) if microsoft else createCards(1)
    shuffled = generator(number).shuffle(pack)
    return Order.UVA.arrange([Card(card.rank, card.suit_s()) for card in shuffled])
