"""What a caller asks of a reader."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from clockreplay.formats.source import Source
from clockreplay.game.order import Order
from clockreplay.game.record import Record
from clockreplay.game.rules import Rules


@dataclass(frozen=True)
class Request:
    """Hold a source to read, and all that the caller already knows about it."""

    source: Source
    rules: Rules | None = None
    order: Order | None = None
    turned: bool = False  # the cards are those of a game, in the order turned
    many: bool = False  # many deals are welcome
    checking: bool = False  # the record will be held to the rules, and not played afresh
    swap: int | None = None  # with `turned`, the pile that was named for the second chance
    deal: Record | None = None  # the deal of a log, where it is given apart from the log
    later_deals: Iterator[Record] = field(default_factory=lambda: iter(()))
