"""A record: what a file, a seed or a share code said."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from clockreplay.errors import InputError
from clockreplay.game.deal import Deal
from clockreplay.game.order import Order
from clockreplay.game.rules import COLOUR_RULES, Rules

if TYPE_CHECKING:
    from clockreplay.game.logged import LoggedMove, LoggedResult


@dataclass(frozen=True)
class Record:
    """A deal with all that came with it. `moves` and `result` are as logged, right or wrong."""

    deal: Deal
    rules: Rules = Rules.CLASSIC
    seed: int | None = None
    notes: Mapping[str, str] = field(default_factory=dict)
    moves: "tuple[LoggedMove, ...] | None" = None
    result: "LoggedResult | None" = None
    source: str = ""
    warnings: tuple[str, ...] = ()
    order: Order | None = None  # how an unlabelled list became piles
    suited: bool = True  # false if the file gave ranks alone


def seeded(seed: int, rules: Rules = Rules.CLASSIC) -> Record:
    return Record(Deal.from_seed(seed), rules, seed)


def under(record: Record, rules: Rules | None) -> Record:
    """The record as it is played by `rules`. Moves made under other rules are dropped."""
    if not record.suited and (rules or record.rules) in COLOUR_RULES:
        raise InputError(
            f"the cards have no suits, and {rules or record.rules} depends on their colours",
            "Add the suits, or use the rules classic or watch.",
            source=record.source,
        )
    if rules is None or rules is record.rules:
        return record
    return replace(record, rules=rules, moves=None, result=None)
