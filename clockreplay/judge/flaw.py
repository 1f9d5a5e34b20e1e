"""The faults that cannot be shown on the game of any one deal."""

from enum import Enum, auto
from typing import NamedTuple

from clockreplay.judge.run import Run


class FlawKind(Enum):
    # The first three are ways of ignoring the decks.
    SHUFFLES = auto()  # one deck gets another game each time
    PRINTS_THE_SAME = auto()
    READS_NO_DECKS = auto()  # it may want a file
    BREAKS_OFF = auto()  # it crashes or never ends, and shows no game
    KEEPS_PASSING_A_LIMIT = auto()  # even if each run answers first
    NAMES_NO_CARD = auto()  # in its answer to a deal that we could not read
    BAD_PACK = auto()  # a deal of its own is no pack
    EXTRA_ANSWER = auto()


class Flaw(NamedTuple):
    """Hold such a fault with a run that shows it. `detail` is its line, or what a pack lacks."""

    kind: FlawKind
    run: Run
    detail: str = ""
