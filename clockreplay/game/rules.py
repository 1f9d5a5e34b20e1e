"""The rule sets. Each is one row of data, and all other code asks the row, never the name."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from clockreplay.errors import InputError
from clockreplay.phrases import quote, series


class SecondChance(Enum):
    """Name what the player may do, once, when the fourth king comes too soon."""

    SWAP = auto()  # trade the king for a pile's bottom card
    RESTART = auto()  # turn a pile's top card, and play on until a pile runs out


@dataclass(frozen=True)
class RuleSet:
    """Hold all that sets one rule set apart from the others."""

    code: int  # its byte in a share code, which must never change
    help: str
    colours: bool = False  # red and black must alternate under each pile
    reuses: int = 0  # how often the waste is dealt again; with none, a clash ends the game
    second_chance: SecondChance | None = None

    def __post_init__(self) -> None:
        if self.reuses and not self.colours:
            raise ValueError("only a colour clash makes a waste to reuse")
        if self.second_chance and self.colours:
            raise ValueError("no rules say what a second chance does with a colour clash")

    @property
    def loops_survived(self) -> int | None:
        """Return the most loops that a won deal can have, or None if play can skip piles."""
        return None if self.reuses else 1 if self.second_chance else 0


class Rules(StrEnum):
    """Name a rule set. A plain string such as "watch" works wherever one is asked for."""

    row: RuleSet

    CLASSIC = "classic", RuleSet(0, "colours do not matter, and the fourth king ends the game")
    ALTERNATING = (
        "alternating",
        RuleSet(1, "red and black must alternate, and the first clash ends the game", colours=True),
    )
    WASTE = (
        "waste",
        RuleSet(2, "a colour clash goes to a waste that is reused twice", colours=True, reuses=2),
    )
    WASTE_ONCE = (
        "waste-once",
        RuleSet(3, "a colour clash goes to a waste that is reused once", colours=True, reuses=1),
    )
    WATCH = (
        "watch",
        RuleSet(
            4,
            "the fourth king may be swapped, once, for the bottom card of a pile",
            second_chance=SecondChance.SWAP,
        ),
    )
    RELAXED = (
        "relaxed",
        RuleSet(
            5,
            "after the fourth king, play may start again, once, from the top of any pile",
            second_chance=SecondChance.RESTART,
        ),
    )

    def __new__(cls, name: str, *row: RuleSet) -> "Rules":
        # The star lets a type checker accept the look-up `Rules(name)`, which has no row.
        member = str.__new__(cls, name)
        member._value_ = name
        [member.row] = row
        return member

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Return the rule set of this name, in any letter case, or raise `InputError`."""
        name = "-".join(str(text).lower().replace("_", " ").split())
        try:
            return cls(name)
        except ValueError:
            from difflib import get_close_matches

            near = get_close_matches(name[:40], list(cls), n=1)
            advice = f"Did you mean {near[0]}?" if near else f"Choose {series(cls, 'or')}."
            raise InputError(f"{quote(str(text))} is not a rule set", advice) from None


def rules_or_classic(name: Rules | str | None) -> Rules:
    return Rules.CLASSIC if name is None else Rules.parse(name)


def rules_where(test: Callable[[RuleSet], object]) -> list[Rules]:
    """Return the rule sets whose rows pass the test, in the order in which they are listed."""
    return [rules for rules in Rules if test(rules.row)]


WITH_SECOND_CHANCE = rules_where(lambda row: row.second_chance)
SHORTEST_GAME = 4  # cards turned in a classic game that opens with the four kings
