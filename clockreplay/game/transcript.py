"""One game as somebody's program printed it, with an account of each of its lines."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.game.cards import Card
from clockreplay.game.order import Dealing, Order
from clockreplay.game.record import Record, contents


class Role(StrEnum):
    """Name what a line was taken for."""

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
    role: Role


class Account(NamedTuple):
    """Say how a text was read."""

    lines: tuple[Seen, ...] = ()
    unchecked: tuple[Seen, ...] = ()  # the closing lines that were not used, or only in part
    numbering: str = ""  # how its piles differed from ours: "numbers its piles from 0"


class Origin(Enum):
    """Say where a transcript's deal came from."""

    UNLABELLED = auto()  # a list of cards, a seed, or a file of ours
    LABELLED_PILES = auto()
    ITS_MOVES = auto()  # the text gave no deal, so one was made to fit it


class Pairing(Enum):
    """Say how a game stands to the decks that its program was given."""

    PLAIN = auto()
    LISTED = auto()  # beside its moves, it gave one of a judge's list of answers
    MISSING = auto()  # a deck was given, and got no answer
    EXTRA = auto()  # the decks ended before this game


class ClosingBoard(NamedTuple):
    line: int
    piles: Mapping[Card, int]  # where each card is said to lie


class Doubt(NamedTuple):
    """Say why no verdict can be given, and what would settle it."""

    problem: str
    advice: str
    line: int | None = None
    details: Sequence[str] = ()  # what a program wrote, to show below the message

    def error(self) -> InputError:
        problem = f"cannot tell: {self.problem}"
        return InputError(problem, self.advice, line=self.line, details=self.details)


@dataclass(frozen=True, eq=False, repr=False)
class Transcript(Record):
    """Hold a record that was found in somebody's own text, with all else that the text gave."""

    board: ClosingBoard | None = None
    doubt: Doubt | None = None
    account: Account = field(default_factory=Account)
    origin: Origin = Origin.UNLABELLED
    pairing: Pairing = Pairing.PLAIN
    later: Sequence["Transcript"] = ()  # the games after it, where one record must stand for all

    @classmethod
    def of(cls, record: Record) -> "Transcript":
        """Return any record as a transcript."""
        return record if isinstance(record, cls) else cls(**contents(record))

    @property
    def dealless(self) -> bool:
        return self.origin is Origin.ITS_MOVES

    @property
    def is_missing(self) -> bool:
        return self.pairing is Pairing.MISSING

    def as_missing(self) -> "Transcript":
        """Return the game as one that got no answer. Its moves still show how the program plays."""
        return replace(self, result=None, doubt=None, pairing=Pairing.MISSING)

    @property
    def shows_a_game(self) -> bool:
        return self.moves is not None or bool(self.result or self.board)

    @property
    def has_something_to_check(self) -> bool:
        return self.shows_a_game or bool(self.doubt)

    @property
    def is_an_answer(self) -> bool:
        """Tell whether it is a printout that says how its game ended, and gives no moves."""
        return self.moves is None and (bool(self.account.lines and self.result) or self.is_missing)

    @property
    def listed_order(self) -> Order:
        """Return the order in which its cards were listed. A seed's count as piles."""
        return self.order or Order.PILES

    @property
    def is_in_piles(self) -> bool:
        return self.origin is Origin.LABELLED_PILES or self.order is None

    def dealt(self, dealing: Dealing) -> "Transcript":
        """Return the transcript with its listed cards dealt in another way."""
        deal = dealing.arrange(self.listed_order.listing(self.deal))
        return replace(self, deal=deal, order=dealing.order)

    def lines_of(self, *roles: Role) -> list[int]:
        return sorted({seen.line for seen in self.account.lines if seen.role in roles})
