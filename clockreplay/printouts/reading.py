"""Reading a text that holds its own deal. The reading under which it follows the rules is meant.

A reading is trusted only on evidence. Where there is too little, the deal stands as the text
states or implies it, and carries a doubt, so that checking it gives no verdict.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise, takewhile
from typing import NamedTuple

from clockreplay.analysis.transcript import Doubt, Role, Seen, Transcript
from clockreplay.formats.notation.assemble import NoDealError
from clockreplay.formats.source import Source
from clockreplay.game.order import Order
from clockreplay.game.record import Record
from clockreplay.game.rules import Rules
from clockreplay.printouts import doubts, headings
from clockreplay.printouts.answers import states_a_result
from clockreplay.printouts.boards.finding import Board
from clockreplay.printouts.boards.layouts import Arrangement, Layout, deal_or_none
from clockreplay.printouts.contents import Printout
from clockreplay.printouts.decks import DeckCutter
from clockreplay.printouts.findings import Findings
from clockreplay.printouts.rows import Row

_BOARDS_TRIED = 3


class Reading(NamedTuple):
    found: Findings
    layout: Layout | None  # None if a seed or a share code named the deal
    how: str
    is_default: bool  # the text states it, or its shape implies it


def starts_with_decks(printout: Printout) -> bool:
    """Whether its first two boards are separate deals, with at most their answers between."""
    if len(printout.layouts) < 2:
        return False
    (first, layout), (second, _), *_ = printout.layouts.items()
    between = printout.rows[first.span.stop : second.start]
    if second.is_sentences or any(row.cards and not states_a_result(row) for row in between):
        return False
    deal = deal_or_none(layout)
    return not deal or Findings(printout, deal, first).stop == second.start


class GameFinder:
    """With `checking`, a doubt is an error at once. Otherwise it waits for a check."""

    def __init__(
        self, order: Order | None, rules: Rules | None, source: Source, checking: bool
    ) -> None:
        self.order, self.rules, self.source, self.checking = order, rules, source, checking
        self.remark = source.remark
        self.named: dict[str, Transcript] = {}

    def games(self, rows: Sequence[Row], suited: bool) -> Iterator[Callable[[], Record]]:
        """For each game or plain deck, a function that makes its record."""
        self.named = dict(headings.named_deals(rows, self.remark))
        code = self.named.get(headings.CODE)
        stated = headings.stated_rules(rows, self.remark)
        self.rules = self.rules or stated or (code.rules if code else None)
        printout = Printout(rows, suited)
        while not printout.is_plain_deal and (best := self._best(printout)):
            rest = Printout(printout.rows[best.found.stop :], suited)
            yield partial(self._game, best, is_last=rest.is_plain_deal)
            if not rest.rows or rest.is_plain_deal:
                return
            printout, self.named = rest, {}
        yield from self._no_game(printout)

    def _readings(self, printout: Printout, every: bool = False) -> Iterator[Reading]:
        named = [record.deal for record in self.named.values()]
        for board in _leading_boards(printout):
            layout = Layout(board, self.order)
            if default := deal_or_none(layout):
                others = layout.others(default) if every or not layout.stated else ()
                options = [Arrangement(default, ""), *others]
                options.sort(key=lambda option: option.record.deal not in named)
                for nth, (record, how) in enumerate(options):
                    yield Reading(
                        Findings(printout, self._ruled(record), board), layout, how, not nth
                    )
        for name, record in self.named.items():
            found = Findings(printout, self._ruled(record), trust_deal=name == headings.CODE)
            if found.log or not printout.layouts:
                yield Reading(found, None, "", True)

    def _ruled(self, record: Transcript) -> Transcript:
        return replace(record, rules=self.rules) if self.rules else record

    def _best(self, printout: Printout) -> Reading | None:
        trusted = []
        for reading in self._readings(printout):
            found = reading.found
            if found.log and found.is_right:
                return reading
            if found.log or (_is_borne_out(found, reading.is_default) and not found.stray_log):
                trusted.append(reading)
        return max(trusted, key=lambda reading: reading.found.merit, default=None)

    def _game(self, reading: Reading, is_last: bool) -> Transcript:
        found, record = reading.found, reading.found.record
        if reading.layout:
            self._tell_order(reading, reading.layout)
        for note in found.log.notes if found.log else ():
            self.remark(note)
        evidence = replace(record.evidence, doubt=doubts.find_doubt(found))
        record = self._beside_named(replace(record, evidence=evidence))
        return found.printout.with_notes(
            record, found.parts(), self.remark, None if is_last else found.stop
        )

    def _tell_order(self, reading: Reading, layout: Layout) -> None:
        found, notes = reading.found, list[str]()
        as_assumed = layout.record(notes.append).deal == found.deal.deal
        by_the_game = found.log or found.closing
        for note in notes if as_assumed else ():
            self.remark(note)
        if not as_assumed or (by_the_game and layout.assumed):
            order = found.deal.order
            how = f"as --order {order}: {order.meaning}" if order else f"thus: {reading.how}"
            self.remark(f"the rest of the text shows that the deal is read {how}")
        else:
            layout.tell_guess(self.source)

    def _beside_named(self, record: Transcript) -> Transcript:
        """Cards win over a seed or a share code that stands beside them."""
        for name, other in self.named.items():
            if other.deal != record.deal:
                self.remark(f"the cards are not those of {name}, so that was left out")
            elif other.seed is not None:
                record = replace(record, seed=other.seed)
        return record

    def _no_game(self, printout: Printout) -> Iterator[Callable[[], Record]]:
        if not printout.layouts and (code := self.named.get(headings.CODE)):
            found = Findings(printout, self._ruled(code))
            doubt = doubts.find_doubt(found) or doubts.nothing_to_check(found)
            doubt = doubt if any(row.cards for row in printout.rows) else None
            record = replace(found.deal, evidence=replace(code.evidence, doubt=doubt))
            yield partial(printout.with_notes, record, {}, self.remark)
            return
        doubt = None if printout.is_plain_deal else self._why_not(printout)
        reader = DeckCutter(self.order, self.source, next(iter(printout.layouts), None))
        parts = list(reader.read(printout.rows))
        if not parts:
            raise NoDealError("found no cards", "Give a deal file, 52 cards, or a share code.")
        ends_after_one = len(parts) > 1 and self.source.end_mark.is_before(printout.rows[-1].line)
        if doubt and self.checking and not ends_after_one:
            raise doubt.error()
        deals = {at: Role.DEAL for board in printout.layouts for at in board.span}
        for part in parts:
            seen = printout.seen(deals) if len(parts) == 1 else []
            yield partial(self._deck, part, seen, doubt)

    def _deck(self, part: Callable[[], Record], seen: list[Seen], doubt: Doubt | None) -> Record:
        if not isinstance(record := part(), Transcript):
            return record
        evidence = replace(record.evidence, lines=seen, doubt=doubt)
        return self._beside_named(self._ruled(replace(record, evidence=evidence)))

    def _why_not(self, printout: Printout) -> Doubt | None:
        others = (r.found for r in self._readings(printout, every=True) if r.layout)
        if (first := next(others, None)) is None:
            return None  # what is wrong with the deal itself comes first
        if first.stop < len(printout.rows) and not self.checking and printout.has_only_boards:
            return None
        return doubts.unexplained(first, takewhile(lambda found: found.home is first.home, others))


def _leading_boards(printout: Printout) -> Iterator[Board]:
    """A program may print its pack before shuffling, or its deck and then its piles."""
    boards = list(printout.layouts)[:_BOARDS_TRIED]
    yield from boards[:1]
    for board, following in pairwise(boards):
        if any(row.cards for row in printout.rows[board.span.stop : following.start]):
            return
        yield following


def _is_borne_out(found: Findings, is_default: bool) -> bool:
    """With no moves. An answer or a claim can fit by chance, so it never picks the order."""
    if found.closing:
        in_piles = found.home is not None and len(found.home.filled) == 13
        return found.is_right or (is_default and in_piles)
    return is_default and len(found.sure_answers) <= 1 and found.has_evidence and found.is_right
