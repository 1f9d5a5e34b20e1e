"""What a printout gave besides its deal and its moves, and how each of its lines was taken."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.game.cards import Card
from clockreplay.game.record import LoggedResult, Record, contents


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
    """Say why no verdict can be given, and what would settle it."""

    problem: str
    advice: str
    line: int | None = None

    def error(self) -> InputError:
        return InputError(f"cannot tell: {self.problem}", self.advice, line=self.line)


@dataclass(frozen=True)
class Evidence:
    lines: list[Seen] = field(default_factory=list)  # grows as a long file of answers is read
    labelled: bool = False  # the text said which pile is which
    closing: ClosingBoard | None = None
    claim: LoggedResult | None = None
    answered: bool = False  # the record's result is a judge's answer
    doubt: Doubt | None = None

    def lines_of(self, *parts: Role) -> list[int]:
        return sorted({seen.line for seen in self.lines if seen.part in parts})


# A judge's answer and its deck. Either is None where the other list goes on longer.
Answered = tuple[LoggedResult | None, Record | None]


@dataclass(frozen=True, eq=False, repr=False)
class Transcript(Record):
    """Hold a record that was found in somebody's own text, with all else that the text gave."""

    answers: Iterable[Answered] | None = None  # in place of moves, for one deck or many
    evidence: Evidence = field(default=Evidence())

    @classmethod
    def of(cls, record: Record) -> "Transcript":
        """Return any record as a transcript."""
        return record if isinstance(record, cls) else cls(**contents(record))
