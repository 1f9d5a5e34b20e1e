"""The usual ways in which a program misreads a deal or its rules."""

from dataclasses import replace
from typing import NamedTuple

from clockreplay.game.deal import Deal
from clockreplay.game.engine import Game, play
from clockreplay.game.order import Order
from clockreplay.game.record import LoggedMove, Record
from clockreplay.game.rules import Rules


class Misreading(NamedTuple):
    """What a program may have done instead. Labelled piles can only be read upside down."""

    order: Order | None = None
    upside_down: bool = False
    rules: Rules | None = None
    from_zero: bool = False  # it numbers the piles from 0 to 12

    def deal(self, record: Record) -> Deal:
        if self.order and record.order and not self.upside_down:
            return self.order.arrange(record.order.listing(record.deal))
        if self.upside_down:
            return Deal(pile[::-1] for pile in record.deal.piles)
        return record.deal

    def apply(self, record: Record) -> Record:
        if self.from_zero:
            return replace(record, moves=tuple(map(_one_up, record.moves or ())))
        return replace(record, deal=self.deal(record), rules=self.rules or record.rules)

    def play(self, record: Record) -> Game:
        return play(self.deal(record), self.rules or record.rules)


def single_slips(record: Record) -> list[Misreading]:
    return _other_deals(record) + [Misreading(rules=rules) for rules in _other_rules(record)]


def double_slips(record: Record) -> list[Misreading]:
    """The deal and the rules both. Only a whole move log is evidence enough for these."""
    return [
        slip._replace(rules=rules)
        for slip in _other_deals(record)
        for rules in _other_rules(record)
    ]


def other_deals(record: Record) -> list[Deal]:
    return [slip.deal(record) for slip in _other_deals(record)]


def _other_deals(record: Record) -> list[Misreading]:
    if record.evidence.labelled:
        flipped = Order.PILES if record.order is Order.PILES_UP else Order.PILES_UP
        return [Misreading(flipped, upside_down=True)]
    if record.order is None:
        return [Misreading(upside_down=True)]
    return [Misreading(order=order) for order in Order if order is not record.order]


def _other_rules(record: Record) -> list[Rules]:
    playable = (rules for rules in Rules if record.suited or not rules.row.colours)
    return [rules for rules in playable if rules is not record.rules]


def _one_up(move: LoggedMove) -> LoggedMove:
    source, target = (p + 1 if isinstance(p, int) else p for p in (move.source, move.target))
    return move._replace(source=source, target=target)
