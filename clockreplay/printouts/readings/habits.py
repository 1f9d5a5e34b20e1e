"""What one program does in the same way in every game. `learning.py` finds it out."""

from dataclasses import dataclass, field
from enum import Enum, auto

from clockreplay.game.opening import Opening
from clockreplay.game.order import Dealing
from clockreplay.printouts.endings.meanings import Meanings


class Prints(Enum):
    """Say how much a program that deals for itself prints of each game."""

    DEAL_AND_GAME = auto()
    DEAL_ALONE = auto()
    MOVES = auto()  # and no deal
    ENDING_ALONE = auto()

    @property
    def has_a_deal(self) -> bool:
        return self in (Prints.DEAL_AND_GAME, Prints.DEAL_ALONE)


@dataclass(frozen=True)
class Habits:
    """Hold what many games of a program show. Each game must show the rest by itself."""

    prints: Prints | None = None
    dealing: Dealing | None = None  # how the cards that it prints become its piles
    opening: Opening = Opening.UNKNOWN  # needed only where there is no deal
    meanings: Meanings = field(default_factory=Meanings)


NOTHING_KNOWN = Habits()
