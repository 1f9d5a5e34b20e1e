"""The five rule sets, and what sets them apart."""

from difflib import get_close_matches
from enum import StrEnum

from clockreplay.errors import InputError
from clockreplay.phrases import quote, series


class Rules(StrEnum):
    CLASSIC = "classic"
    ALTERNATING = "alternating"
    WASTE = "waste"
    WASTE_ONCE = "waste-once"
    WATCH = "watch"

    @classmethod
    def parse(cls, text: str) -> "Rules":
        name = "-".join(text.lower().replace("_", " ").split())
        try:
            return cls(name)
        except ValueError:
            near = get_close_matches(name[:40], list(cls), n=1)
            advice = f"Did you mean {near[0]}?" if near else f"Choose {series(cls, 'or')}."
            raise InputError(f"{quote(text)} is not a rule set", advice) from None


# A card fits under its pile only if it differs in colour from the one before.
COLOUR_RULES = frozenset({Rules.ALTERNATING, Rules.WASTE, Rules.WASTE_ONCE})

# How often the waste may be dealt again. Under these rules a clash does not end the game.
REUSES = {Rules.WASTE: 2, Rules.WASTE_ONCE: 1}
