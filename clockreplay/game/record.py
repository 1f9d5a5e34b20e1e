"""A record: what a file, a seed or a share code said, whether or not it follows the rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple, TypeVar

from clockreplay.errors import InputError, wrong_type
from clockreplay.game.cards import UNSEEN, Card
from clockreplay.game.deal import Deal
from clockreplay.game.moves import Kind, Place, Reason
from clockreplay.game.order import Order
from clockreplay.game.rules import Rules, rules_where
from clockreplay.phrases import series

# What a file says of a card: the card itself, or its rank alone.
Face = Card | int


class LoggedMove(NamedTuple):
    """Hold a move as a file states it, with None for whatever the file leaves out.

    `line` is 0 for an opening move that a program did not print.
    """

    card: Face
    line: int
    n: int | None = None
    kind: Kind | None = None
    source: Place | None = None
    target: Place | None = None

    @property
    def is_printed(self) -> bool:
        return self.line != 0


class LoggedResult(NamedTuple):
    """Hold a result as a file states it, with None for whatever the file leaves out."""

    line: int
    won: bool | None = None
    reason: Reason | None = None
    turned: int | None = None
    last: Face | None = None


@dataclass(frozen=True)
class Record:
    """Hold a deal, with everything that came with it in a file. `load` returns one.

    `notes` holds the title and the like, `source` says where it was read, and `warnings` lists
    what the reader had to guess or leave out. `moves` and `result` are as the file logged them,
    right or wrong, or None if it has none. Pass a record to `check` to find out which.
    `unseen` holds the cards that nobody saw, whose places in the deal are only stand-ins.
    """

    deal: Deal
    rules: Rules = Rules.CLASSIC
    seed: int | None = None
    notes: Mapping[str, str] = field(default_factory=dict)
    moves: tuple[LoggedMove, ...] | None = None
    result: LoggedResult | None = None
    source: str = ""
    warnings: tuple[str, ...] = ()
    order: Order | None = None  # how a list or a table became piles
    suited: bool = True  # false if the file gave ranks alone
    unseen: frozenset[Card] = frozenset()
    dropped_game: Rules | None = None  # the rules of a recorded game that other rules displaced

    def __post_init__(self) -> None:
        if not isinstance(self.deal, Deal):
            raise wrong_type(self.deal, "a Deal", "Make one with Deal.from_seed() or load().deal.")
        if not isinstance(self.rules, Rules):
            object.__setattr__(self, "rules", Rules.parse(self.rules))

    def __eq__(self, other: object) -> bool:
        """Compare what the files said, though a reader may have added facts in a subclass."""
        return isinstance(other, Record) and contents(self) == contents(other)


def contents(record: Record) -> dict[str, Any]:
    """Return the fields that every `Record` has, by their names."""
    return {field.name: getattr(record, field.name) for field in fields(Record)}


def seeded(seed: int, rules: Rules = Rules.CLASSIC) -> Record:
    return Record(Deal.from_seed(seed), rules, seed)


_AnyRecord = TypeVar("_AnyRecord", bound=Record)


def amended(record: _AnyRecord, **changes: object) -> _AnyRecord:
    """Return a record with some fields changed, as `dataclasses.replace` does, but much sooner.

    Nothing is checked again, so the new values must be of the right types.
    """
    changed = object.__new__(type(record))
    vars(changed).update(vars(record), **changes)
    return changed


def with_rules(record: _AnyRecord, rules: Rules | None) -> _AnyRecord:
    """Return the record as it is played by `rules`. Moves made under other rules are dropped."""
    if not record.suited and (rules or record.rules).row.colours:
        colourless = series(rules_where(lambda row: not row.colours), "or")
        raise InputError(
            f"the cards have no suits, and {rules or record.rules} depends on their colours",
            f"Add the suits, or use the rules {colourless}.",
            source=record.source,
        )
    if rules is None or rules is record.rules:
        return record
    dropped = record.rules if record.moves or record.result else record.dropped_game
    return replace(record, rules=rules, moves=None, result=None, dropped_game=dropped)


def rank_of(face: Face) -> int:
    return face if isinstance(face, int) else face.rank


def same_card(face: Face, card: Card, suited: bool = True) -> bool:
    """Tell whether a log names this card.

    Suits count only if the log gives them and the deal's are real.
    """
    return face == card if suited and isinstance(face, Card) else rank_of(face) == card.rank


def require_seen(record: Record, purpose: str) -> None:
    if record.unseen:
        raise InputError(
            f"{purpose} needs every card, but {len(record.unseen)} are unseen ({UNSEEN})",
            "Fill them in, or share the deal as a file, a page or a picture.",
            source=record.source,
        )
