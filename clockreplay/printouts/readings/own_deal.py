"""Read a game whose text gives its own deal. Of the ways to read that, take the one it follows.

A reading is trusted only on evidence. Where there is too little, the deal stands as the text
states or implies it, and carries a doubt, so that checking it gives no verdict.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from clockreplay.formats.lines import ignore_warning
from clockreplay.formats.source import Source
from clockreplay.game.rules import Rules
from clockreplay.game.transcript import Role, Transcript
from clockreplay.printouts import headings
from clockreplay.printouts.boards.layouts import Layout, deal_or_none
from clockreplay.printouts.moves.scores import like_any_game
from clockreplay.printouts.readings.doubts.with_a_deal import find_doubt, unexplained
from clockreplay.printouts.readings.known_deal import read_against
from clockreplay.printouts.readings.printout import Printout
from clockreplay.printouts.readings.reading import Reading
from clockreplay.replay.causes.mistakes import starts_at
from clockreplay.replay.causes.model import Model, Observed

_BOARDS_TRIED = 3
_MOVES_BEYOND_CHANCE = 10


class _Option(NamedTuple):
    reading: Reading
    is_default: bool  # the text states this deal, or its shape implies it


class OwnDeal:
    """Read a printout that gives its own deal: as cards, or by a seed or a share code."""

    def __init__(self, printout: Printout, rules: Rules | None, source: Source) -> None:
        self.printout, self.source = printout, source
        self.named = dict(headings.named_deals(printout.rows, source.warn))
        code = self.named.get(headings.CODE)
        self.rules = rules or (code.rules if code else None)

    def game(self) -> Transcript | None:
        """Return the game under the reading that it follows, or None if none is borne out."""
        trusted, tried = [], []
        for option in self._options():
            tried.append(option)
            if option.reading.log and option.reading.is_right:
                return self._taken(option)
            if option.reading.log or _is_borne_out(option):
                trusted.append(option)
        if trusted:
            return self._taken(max(trusted, key=_merit))
        if started_wrongly := next(filter(None, map(_played_from_pile_1, tried)), None):
            return self._taken(started_wrongly)
        if (code := self.named.get(headings.CODE)) and not self.printout.layouts:
            if not any(row.cards for row in self.printout.rows):
                return self.ruled(code)
            return read_against(self.printout, self.ruled(code), self.source.warn)
        return None

    def doubted(self) -> Transcript | None:
        """Return the deal as it is stated or assumed, with the reason why it cannot be checked."""
        readings = (
            option.reading for option in self._options(every=True) if option.reading.deal_layout
        )
        if (first := next(readings, None)) is None or first.deal_layout is None:
            return None
        doubt = unexplained(
            first, takewhile(lambda one: one.deal_layout is first.deal_layout, readings)
        )
        roles = dict.fromkeys(first.deal_layout.board.span, Role.DEAL)
        return self.printout.account(
            replace(first.deal, doubt=doubt), roles, first.closing_start, 0
        )

    def ruled(self, record: Transcript) -> Transcript:
        return replace(record, rules=self.rules) if self.rules else record

    def beside_named(self, record: Transcript) -> Transcript:
        """Let the cards win over a seed or a share code that stands beside them."""
        for name, other in self.named.items():
            if other.deal != record.deal:
                self.source.warn(f"the cards are not those of {name}, so that was left out")
            elif other.seed is not None:
                record = replace(record, seed=other.seed)
        return record

    def _options(self, every: bool = False) -> Iterator[_Option]:
        """Yield each reading. With `every`, also those that the text itself rules out."""
        for layout in self.leading_boards():
            if default := deal_or_none(layout):
                default = self.ruled(default)
                for record in self.named.values():
                    if not layout.stated and record.deal in layout.possible_deals[1:]:
                        nth = layout.possible_deals.index(record.deal) - 1
                        named = default.dealt(list(layout.others(default))[nth])
                        yield _Option(Reading(self.printout, named, layout), True)
                yield _Option(Reading(self.printout, default, layout), True)
                for dealing in layout.others(default) if every or not layout.stated else ():
                    yield _Option(Reading(self.printout, default.dealt(dealing), layout), False)
        for record in self.named.values():
            reading = Reading(self.printout, self.ruled(record))
            if reading.log or not self.printout.layouts:
                yield _Option(reading, True)

    def leading_boards(self) -> Iterator[Layout]:
        """Yield the first boards. A program may print its pack before it shuffles, and after."""
        layouts = self.printout.layouts[:_BOARDS_TRIED]
        yield from layouts[:1]
        for one, following_one in pairwise(layouts):
            between = self.printout.rows[one.board.span.stop : following_one.board.start]
            if any(row.cards for row in between):
                return
            yield following_one

    def _taken(self, option: _Option) -> Transcript:
        reading, warn = option.reading, self.source.warn
        if layout := reading.deal_layout:
            notes: list[str] = []
            as_assumed = layout.record(notes.append).deal == reading.deal.deal
            for note in notes if as_assumed else ():
                warn(note)
            if not as_assumed or (layout.assumed and (reading.log or reading.closing)):
                stated = layout.record(ignore_warning)
                dealings = [stated.listed_order.dealing, *layout.others(stated)]
                dealing = dealings[layout.possible_deals.index(reading.deal.deal)]
                how = f"as --order {dealing.order}" if dealing.order else "thus"
                warn(f"the rest of the text shows that the deal is read {how}: {dealing.meaning}")
            else:
                layout.tell_guess(self.source)
        return self.beside_named(reading.finished(find_doubt(reading), warn))


def _is_borne_out(option: _Option) -> bool:
    """Tell whether a reading with no moves can be trusted. An answer can fit one by chance."""
    reading, is_default = option
    if reading.closing:
        in_piles = reading.deal_layout is not None and len(reading.deal_layout.board.filled) == 13
        return (reading.is_right or (is_default and in_piles)) and not reading.stray_log
    if not (is_default and (said := reading.record.result)):
        return False
    may_be_its_moves = (
        reading.deal_layout and reading.deal_layout.may_be_a_log and said.turned is None
    )
    return reading.is_right and not may_be_its_moves and not reading.stray_log


def _played_from_pile_1(option: _Option) -> _Option | None:
    """Return the option with its log, if that is the whole game as it goes from one o'clock.

    A wrong first move is mostly a sign of a misread deal, but not if one mistake explains them all.
    """
    tried = option.reading
    cells = tried.table or (tried.stray_log and tried.finder.best(like_any_game, tried.stray_log))
    if not cells:
        return None
    reading = Reading(
        tried.printout, tried.deal, tried.deal_layout
    )  # `tried` has cached its record
    reading.log = reading.log_of(cells)
    moves = Observed(replace(reading.deal, moves=tuple(reading.log.moves)))
    is_explained = Model((starts_at(1),), reading.deal).explains(moves)
    is_long = len(reading.log.moves) >= _MOVES_BEYOND_CHANCE
    return _Option(reading, option.is_default) if is_explained and is_long else None


def _merit(option: _Option) -> tuple[int, bool, bool]:
    reading = option.reading
    return reading.log.followed if reading.log else 0, bool(reading.closing), reading.is_right
