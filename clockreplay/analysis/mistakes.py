"""The usual ways in which a program misreads a deal or its rules, and how to tell its author."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from clockreplay.game.deal import CENTRE, Deal
from clockreplay.game.engine import Game, play
from clockreplay.game.order import Order
from clockreplay.game.record import Record
from clockreplay.game.rules import Rules
from clockreplay.phrases import series


class Misreading(NamedTuple):
    """What a program may have done instead. Labelled piles can only be read upside down."""

    order: Order | None = None
    upside_down: bool = False
    rules: Rules | None = None

    def deal(self, record: Record) -> Deal:
        if self.order and record.order:
            return self.order.arrange(record.order.listing(record.deal))
        if self.upside_down:
            return Deal(pile[::-1] for pile in record.deal.piles)
        return record.deal

    def apply(self, record: Record) -> Record:
        return replace(record, deal=self.deal(record), rules=self.rules or record.rules)

    def play(self, record: Record) -> Game:
        return play(self.deal(record), self.rules or record.rules)

    @property
    def flags(self) -> str:
        given = {"--order": self.order, "--rules": self.rules}
        return " ".join(f"{flag} {value}" for flag, value in given.items() if value)


def single_slips(record: Record) -> list[Misreading]:
    return _other_deals(record) + [Misreading(rules=rules) for rules in _other_rules(record)]


def double_slips(record: Record) -> list[Misreading]:
    """The deal and the rules both. Only a whole move log is evidence enough for these."""
    return [
        slip._replace(rules=rules)
        for slip in _other_deals(record)
        for rules in _other_rules(record)
    ]


def _other_deals(record: Record) -> list[Misreading]:
    if record.order is None:
        return [Misreading(upside_down=True)]
    return [Misreading(order=order) for order in Order if order is not record.order]


def _other_rules(record: Record) -> list[Rules]:
    playable = (rules for rules in Rules if record.suited or not rules.row.colours)
    return [rules for rules in playable if rules is not record.rules]


def hint(fitting: Sequence[Misreading], record: Record) -> str:
    """Explain the first of the misreadings under which the whole log would be right."""
    slip, *others = fitting
    first_cards = (
        f"So it starts by turning {slip.deal(record).pile(CENTRE)[0]} from the centre, "
        f"where the right card is {record.deal.pile(CENTRE)[0]}."
    )
    sentences = []
    if slip.order and record.order:
        sentences += [
            f"The program reads the deck as --order {slip.order}: {slip.order.meaning}.",
            f"It was checked as --order {record.order}: {record.order.meaning}.",
            first_cards,
        ]
    if slip.upside_down:
        sentences += [
            "The program reads each pile bottom card first, but piles are listed top card first.",
            first_cards,
        ]
    if slip.rules:
        sentences += [f"The program plays by --rules {slip.rules}: {slip.rules.row.help}."]
    sentences += ["Taken that way, the record is right throughout."]
    if also := [other.flags for other in others if other.flags]:
        sentences += [f"It would also be right with {series(also, 'or')}."]
    return " ".join(sentences)
