"""What checking a record comes to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from clockreplay.game.engine import Game
from clockreplay.game.faults import Problem
from clockreplay.game.order import Order
from clockreplay.game.transcript import Transcript
from clockreplay.replay.causes.diagnosis import Diagnosis
from clockreplay.replay.causes.mistakes import Cause
from clockreplay.replay.unchecked import Unchecked


class Sample(NamedTuple):
    """Hold the games round a fault, in which its cause is looked for."""

    games: Sequence[Transcript] = ()
    wrong: Sequence[bool] = ()
    is_whole: bool = True  # the text has no other game, and no unread log


@dataclass(frozen=True)
class Verdict:
    """Say whether a record follows the rules. `check` returns one.

    `checked` counts the moves (or a judge's answers) that were right, and `game` is the game as
    it should go. If the record is wrong, `problem` gives the `kind` of fault, its move `n`, its
    `line`, and what was `expected` and `found`; and `hint` may name the cause in a sentence.
    `compared` names what was held against the rules, `order` says how the cards became piles, and
    `passed_over` lists the lines that name a card but were not used. `games` counts the games
    that were read, up to the one whose verdict this is.
    """

    checked: int
    problem: Problem | None
    hint: str | None
    game: Game
    record: Transcript = field(compare=False, repr=False)  # of the game whose verdict this is
    games: int = 1
    diagnosis: Diagnosis = field(default_factory=Diagnosis, repr=False)  # of ten games or more
    hints: tuple[Cause, ...] = ()  # each would explain the whole record; the first is likeliest
    sample: Sample = field(default_factory=Sample, compare=False, repr=False)
    compared: tuple[str, ...] = ()
    order: Order | None = None
    passed_over: tuple[int, ...] = ()
    unchecked: Unchecked = field(default_factory=Unchecked, compare=False, repr=False)
    wins_unanswered: bool = False  # the answers are right, but a won deck has none

    @property
    def valid(self) -> bool:
        """Tell whether no problem was found."""
        return self.problem is None
