"""What a printout gave besides its deal and its moves, and how each of its lines was taken."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from clockreplay.errors import InputError
from clockreplay.game.cards import Card

if TYPE_CHECKING:
    from clockreplay.game.record import LoggedResult


class Role(StrEnum):
    DEAL = "deal"
    MOVE = "move"
    MOVE_AGAIN = "move again"
    CLOSING_BOARD = "closing board"
    ANSWER = "answer"
    CLAIM = "claim"
    PASSED_OVER = "passed over"  # it names a card, and was not used
    TEXT = "text"


class Seen(NamedTuple):
    line: int
    text: str
    part: Role


class ClosingBoard(NamedTuple):
    line: int
    piles: Mapping[Card, int]  # where each card is said to lie


class Doubt(NamedTuple):
    """Why no verdict can be given, and what would settle it."""

    problem: str
    advice: str
    line: int | None = None

    def error(self) -> InputError:
        return InputError(f"cannot tell: {self.problem}", self.advice, line=self.line)


@dataclass(frozen=True)
class Evidence:
    lines: list[Seen] = field(default_factory=list)  # grows as a long file of answers is read
    labelled: bool = False  # the text said which pile is which
    as_turned: bool = False  # the deal was worked out from the cards of a game
    closing: ClosingBoard | None = None
    claim: "LoggedResult | None" = None
    answered: bool = False  # the record's result is a judge's answer
    doubt: Doubt | None = None
    after_the_end: bool = False  # the first deck after UVa's "#"

    def lines_of(self, *parts: Role) -> list[int]:
        return sorted({seen.line for seen in self.lines if seen.part in parts})
