"""The deals that a board may mean: the one that the text states or implies, and the others."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from operator import eq

from clockreplay.errors import InputError
from clockreplay.formats.lines import Warn, ignore_warning
from clockreplay.formats.notation.assemble import (
    NoDealError,
    Written,
    from_list,
    from_piles,
    repeated_pile,
)
from clockreplay.formats.notation.numbers import bottom_first
from clockreplay.formats.notation.spelling import is_joker, unreadable
from clockreplay.formats.source import Source
from clockreplay.game.cards import KING, PACK, Card
from clockreplay.game.deal import HOURS, PILES, Deal
from clockreplay.game.order import CLOCKWISE, OTHER_SEATS, Dealing, Order, other_dealings
from clockreplay.game.record import Face, rank_of
from clockreplay.game.transcript import Transcript
from clockreplay.printouts.boards.depths import find_depths
from clockreplay.printouts.boards.finding import Board
from clockreplay.printouts.boards.labels import PileLabels, find_piles, group_size

Grouping = list[tuple[Face, int]]  # each card, and the pile that it lies in

# Chance puts about 8 cards, or 18 bare ranks, in their dealt pile or their own.
_MOST_CARDS, _MOST_RANKS = 26, 39
_OWN_PILES = {(face, card.rank) for card in PACK for face in (card, card.rank)}

_UPSIDE_DOWN = {Order.PILES: False, Order.PILES_UP: True}
_UPSIDE_DOWN_COLUMNS = _UPSIDE_DOWN | {Order.DEALT_UNDER: False, Order.DEALT: True}
_OVERRULE = "--order piles-up reads them the other way up"


class Layout:
    def __init__(self, board: Board, order: Order | None = None) -> None:
        self.board, self.order = board, order
        self.assumed: Order | None = None  # set by `record`, if it had to guess one
        self.stated = order is not None  # set by `record`, if the text leaves no choice

    @cached_property
    def piles(self) -> PileLabels | None:
        piles = find_piles(self.board)
        as_a_list = piles and piles.in_columns and self.order in (Order.UVA, Order.UVA_UNDER)
        return None if as_a_list else piles

    def record(self, warn: Warn) -> Transcript:
        """Return the deal as the text states it, else by the default for its shape."""
        board = self.board
        self._refuse_unreadable()
        if self.piles and self._is_a_log(self.piles):
            raise NoDealError(
                "these are the moves of a game, not its deal",
                "Check them with `clockreplay replay LOG --deal DEAL`.",
                line=board.rows[0].line,
            )
        if self.piles:
            return self._labelled(self.piles, warn)
        size = group_size(board) if len(board.cards) == 52 else 0
        if size and self.order in (None, *_UPSIDE_DOWN):
            groups = [place // 4 + 1 if size == 4 else place % 13 + 1 for place in range(52)]
            depths = find_depths(board, list(groups))
            if depths and depths.firm:
                warn("the piles have no labels, so they were taken in order, from 1 to 13")
                return self._labelled(PileLabels(list(groups), size == 13), warn)
        if not self.order and not size:
            self._refuse_unplaced_labels()
        upside_down = size == 4 and bottom_first(self._texts)
        default = {13: Order.UVA, 4: Order.PILES_UP if upside_down else Order.PILES}
        self.assumed = None if self.order else default.get(size, Order.DEALT)
        written = [(row.line, row.cards) for row in board.filled]
        return Transcript.of(from_list(written, self.order or self.assumed or Order.DEALT, warn))

    @property
    def _texts(self) -> list[str]:
        return [row.text for row in (*self.board.heading, *self.board.rows, *self.board.footer)]

    def _refuse_unreadable(self) -> None:
        is_whole = len(self.board.cards) == 52
        for row in self.board.rows:
            if row.misspelt and (not is_whole or is_joker(row.misspelt)):
                raise unreadable(row.misspelt).at(line=row.line)
        if not is_whole and not any(isinstance(card, Card) for card in self.board.cards):
            rows = self.board.rows
            high = [(row.line, n) for row in rows for n in row.values if n in range(14, 53)]
            if len(high) > 13:
                raise unreadable(str(high[0][1])).at(line=high[0][0])

    def _is_a_log(self, piles: PileLabels) -> bool:
        """Tell whether each card is labelled with the pile that it goes to, or comes from."""
        ranks = list(map(rank_of, self.board.cards))
        return piles.scattered and any(
            2 * sum(map(eq, piles.labels, journey)) > len(ranks)
            for journey in (ranks, [KING, *ranks])
        )

    def _refuse_unplaced_labels(self) -> None:
        numbers = {number for row in self.board.rows for number in row.values}
        if numbers >= set(HOURS) and len(numbers) < 20:
            raise NoDealError(
                "the hours are named here, but it is not clear which cards belong to each",
                'Write each pile on a line of its own, as in "1: TS 9D 4C 5H".',
                line=self.board.rows[0].line,
            )

    def _labelled(self, piles: PileLabels, warn: Warn) -> Transcript:
        board = self.board
        rows = [row for row in board.filled for _ in row.cards]
        asked = (_UPSIDE_DOWN_COLUMNS if piles.in_columns else _UPSIDE_DOWN).get(self.order)  # type: ignore[arg-type]
        if self.order and asked is None:
            warn(f"the piles are labelled, so --order {self.order} was not used")
        depths = find_depths(board, piles.labels)
        firm = bool(depths and depths.firm)
        if depths and asked is not None and depths.depths[:4] == [4, 3, 2, 1]:
            depths = None  # --order speaks of the cards as they are listed
        whole = bottom_first(self._texts)
        written: dict[int, Written] = {}
        said = []
        for pile, places in self._places(piles).items():
            places.sort(key=lambda place: depths.depths[place] if depths else place)
            own = bottom_first([rows[places[0]].text])
            said.append(asked if asked is not None else False if firm else own or whole)
            cards = [board.cards[place] for place in places]
            written[pile] = (rows[places[0]].line, cards[::-1] if said[-1] else cards)
        record = Transcript.of(from_piles(written, warn))
        self.stated = said[0] is not None or bottom_first([rows[0].text]) is not None
        for guess in filter(None, (piles.guess, depths.guess if depths and asked is None else "")):
            warn(guess)
        unclear = piles.in_columns or len(list(groupby(piles.labels))) > 13
        if not self.stated and (
            unclear or re.search(r"(?i)\b(top|bottom)\b", " ".join(self._texts))
        ):
            warn(f"each pile was read top card first; {_OVERRULE}")
        upwards = said[0] or (depths and depths.depths[0] == 4)
        return replace(record, order=Order.PILES_UP if upwards else Order.PILES, labelled=True)

    def _places(self, piles: PileLabels) -> dict[int, list[int]]:
        """Return where each pile's cards stand in the listing."""
        lines = [row.line for row in self.board.filled for _ in row.cards]
        places: dict[int, list[int]] = {}
        for place, label in enumerate(piles.labels):
            if not isinstance(label, int) or label not in PILES:
                found = "no label" if label is None else f"the label {label}"
                advice = "Label every row with its pile, from 1 to 13, or label none."
                raise NoDealError(f"this row has {found}", advice, line=lines[place])
            earlier = places.setdefault(label, [])
            if len(earlier) == 4 and lines[place] != lines[earlier[-1]]:
                raise repeated_pile(label, lines[earlier[0]], lines[place])
            earlier.append(place)
        return places

    def tell_guess(self, source: Source) -> None:
        if self.assumed is Order.UVA:
            source.end_mark.assume_order()
        if self.assumed in (None, Order.UVA):
            return
        assert self.assumed
        said = f"assumed --order {self.assumed}: {self.assumed.meaning}"
        if self.assumed is Order.DEALT and rank_of(self.board.cards[-1]) == KING:
            said += (
                ". These cards also follow the rules as a won game; if they are in the order "
                "turned, check them with `clockreplay replay LOG --deal DEAL`"
            )
        source.warn(said)

    def others(self, record: Transcript) -> Iterator[Dealing]:
        """Yield the other ways in which a program may have dealt these cards."""
        reseat = not self.piles or self.piles.from_zero
        return other_dealings(record.listed_order, record.labelled, reseat)

    @cached_property
    def possible_deals(self) -> list[Deal]:
        if (record := deal_or_none(self)) is None:
            return []
        cards = record.listed_order.listing(record.deal)
        return [record.deal, *(dealing.arrange(cards) for dealing in self.others(record))]

    @cached_property
    def may_be_a_log(self) -> bool:
        """Tell whether it could be the moves of a won game: in no piles, and ending on a king."""
        if self.piles and self._is_a_log(self.piles):
            return True
        in_piles = not self.piles.scattered if self.piles else group_size(self.board)
        return not in_piles and rank_of(self.board.cards[-1]) == KING

    @property
    def is_sorted(self) -> bool:
        """Tell whether it has many more cards in the pile of their own rank than a deal would."""
        homes = (sum(map(_OWN_PILES.__contains__, piles)) for piles in self._groupings)
        return max(homes, default=0) >= _MOST_CARDS * 2 // 3

    def as_piles_of(self, deals: Iterable[Deal]) -> Grouping | None:
        """Return the board's piles, if it keeps most cards where one of these deals has them.

        A card may also lie in its own pile, so this holds at any moment of that deal's game.
        """
        if self.piles and self.piles.scattered:
            return None
        is_suited = isinstance(self.board.cards[0], Card)
        dealt = {_as_dealt(deal, is_suited) for deal in deals}
        allowed = [places | _OWN_PILES for places in dealt]
        options = (
            (sum(map(places.__contains__, piles)), piles)
            for piles in self._groupings
            for places in allowed
        )
        kept, piles = max(options, key=lambda option: option[0], default=(0, []))
        return piles if kept >= (_MOST_CARDS if is_suited else _MOST_RANKS) else None

    @cached_property
    def _groupings(self) -> list[Grouping]:
        """Return the ways in which the board may put cards in piles, as it would in mid-game."""
        board = self.board
        strays = {board.rows[at - board.start].cards[0] for at in board.strays}
        if self.piles:
            options = [self.piles.labels]
        elif len(rows := [row for row in board.filled if row.cards[0] not in strays]) == 13:
            options = [
                [rows.index(r) + 1 if r in rows else 0 for r in board.filled for _ in r.cards]
            ]
        else:
            places = range(52)
            options = [[p // 4 + 1 for p in places], [p % 13 + 1 for p in places]]
            options += [labels[::-1] for labels in options]
        seatings = [CLOCKWISE]
        if not self.piles or self.piles.from_zero:
            seatings += OTHER_SEATS.values()
        return [
            [
                (card, seats[label - 1])
                for card, label in zip(board.cards, labels, strict=True)
                if isinstance(label, int) and label in PILES and card not in strays
            ]
            for labels in options
            for seats in seatings
        ]


def _as_dealt(deal: Deal, is_suited: bool) -> frozenset[tuple[Face, int]]:
    piles = enumerate(deal.piles, 1)
    return frozenset((card if is_suited else card.rank, n) for n, pile in piles for card in pile)


def deal_or_none(layout: Layout) -> Transcript | None:
    """Return the layout's deal, if it makes one."""
    try:
        return layout.record(ignore_warning)
    except InputError:
        return None
