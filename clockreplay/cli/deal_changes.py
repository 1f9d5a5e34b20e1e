"""What `deal` may change in each deal before it writes it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from clockreplay.cli import output
from clockreplay.errors import InputError
from clockreplay.formats.document.keys import check_note
from clockreplay.game.cards import Card
from clockreplay.game.record import Record, require_seen


class Changes(NamedTuple):
    notes: dict[str, str]
    exchanges: list[tuple[Card, Card]]
    fix: bool

    @classmethod
    def parse(cls, notes: Mapping[str, str | None], exchanged: list[str], fix: bool) -> "Changes":
        """Check what was typed. `exchanged` names the two cards of each exchange in turn."""
        given = {key: check_note(key, text) for key, text in notes.items() if text is not None}
        return cls(given, _pairs(exchanged), fix)

    def made_to(self, record: Record) -> Record:
        record = replace(record, notes={**record.notes, **self.notes})
        record = reduce(_exchanged, self.exchanges, record)
        return _fixed(record) if self.fix else record


def _pairs(names: list[str]) -> list[tuple[Card, Card]]:
    if len(names) % 2:
        raise InputError("--exchange has only one card", "Give two, as in --exchange 6C KS.")
    cards = list(map(Card.parse, names))
    return list(zip(cards[::2], cards[1::2], strict=True))


def _exchanged(record: Record, pair: tuple[Card, Card]) -> Record:
    if pair[0] == pair[1]:
        raise InputError(f"--exchange names {pair[0]} twice", "Give two different cards.")
    if unseen := record.unseen.intersection(pair):
        problem = f"{min(unseen)} is unseen (XX), so nobody knows where it lies"
        raise InputError(problem, "Fill it in first.", source=record.source)
    return replace(record, deal=record.deal.exchange(*pair), seed=None)


def _fixed(record: Record) -> Record:
    from clockreplay.game.solve import winning_exchanges
    from clockreplay.words.narration import deal_name
    from clockreplay.words.why import exchanges

    require_seen(record, "--fix")
    name, rules = deal_name(record), record.rules
    if (pairs := winning_exchanges(record.deal, rules)) is None:
        problem = f"no exchange of two cards makes this a win under {rules}"
        advice = f"Search for a win instead: clockreplay deal --winning --rules {rules}"
        raise InputError(problem, advice, source=record.source or name)
    if pairs:
        output.note(f"{name}: exchanged {exchanges(pairs)}, for a win under {rules}")
    else:
        output.note(f"{name}: already a win under {rules}, so nothing was exchanged")
    return reduce(_exchanged, pairs, record)
