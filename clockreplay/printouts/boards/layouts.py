"""The deals that a board may mean: the one that the text states or implies, and the others."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import eq
from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.formats.notation.assemble import NoDealError, from_list
from clockreplay.formats.notation.numbers import bottom_first
from clockreplay.formats.notation.spelling import is_joker, unreadable
from clockreplay.game.cards import KING, PACK, Card
from clockreplay.game.deal import HOURS, PILES, Deal
from clockreplay.game.kings import is_king
from clockreplay.game.moves import Place
from clockreplay.game.order import CLOCKWISE, OTHER_SEATS, Dealing, Order, other_dealings
from clockreplay.game.record import Face, amended, rank_of
from clockreplay.game.transcript import Origin, Transcript
from clockreplay.printouts.boards.depths import find_depths
from clockreplay.printouts.boards.finding import Board
from clockreplay.printouts.boards.labelled import read_labelled
from clockreplay.printouts.boards.labels import (
    FOUR_AT_A_TIME,
    ROUND_THE_CLOCK,
    PileLabels,
    find_piles,
    group_size,
)

Grouping = list[tuple[Face, int]]  # each card, and the pile that it lies in

# Chance puts about 8 cards, or 18 bare ranks, in their dealt pile or their own.
_MOST_CARDS, _MOST_RANKS = 26, 39
_OWN_PILES = {(face, card.rank) for card in PACK for face in (card, card.rank)}

_MANY_CARDS_AT_HOME = 17  # in the pile of their own rank, where a deal has about 4
_HIGH_NUMBERS = range(KING + 1, 53)  # no rank is so high, so they may number the cards from 0 or 1
_MOST_NUMBERS_OF_A_CLOCK = 19  # more different numbers than this are counts, and no hours


class PlainDeal(NamedTuple):
    """Hold the deal that a board states, or else the usual one for its shape."""

    record: Transcript  # with the warnings on its cards and its labels
    is_stated: bool  # the text or --order leaves no choice
    guess: str = ""  # the warning that its order is only the usual one

    @property
    def as_assumed(self) -> Transcript:
        """Return the record for a text that shows nothing more about its order."""
        warnings = (*self.record.warnings, *filter(None, [self.guess]))
        return amended(self.record, warnings=warnings)


@dataclass(frozen=True, eq=False)
class Layout:
    """Say what a board means: which deals it may be, and whether it is a log or a later board."""

    board: Board
    order: Order | None = None  # from --order

    @cached_property
    def piles(self) -> PileLabels | None:
        piles = find_piles(self.board)
        as_a_list = piles and piles.in_columns and self.order in (Order.UVA, Order.UVA_UNDER)
        return None if as_a_list else piles

    def read(self) -> PlainDeal:
        """Return the board's deal, or raise the reason why it is none."""
        self._refuse_unreadable()
        self._refuse_a_log()
        size = group_size(self.board) if len(self.board.cards) == 52 and not self.piles else 0
        warnings: list[str] = []
        if piles := self.piles or self._piles_under_named_depths(size):
            if not self.piles:
                warnings += ["the piles have no labels, so they were taken in order, from 1 to 13"]
            record, is_stated = read_labelled(self.board, piles, self.order, warnings.append)
            return PlainDeal(amended(record, warnings=tuple(warnings)), is_stated)
        if not self.order and not size:
            self._refuse_unplaced_labels()
        order = self.order or self._usual_order(size)
        written = [(row.line, row.cards) for row in self.board.filled]
        record = Transcript.of(from_list(written, order, warnings.append))
        guess = "" if self.order else self._guess(order)
        return PlainDeal(amended(record, warnings=tuple(warnings)), not guess, guess)

    @cached_property
    def plain(self) -> PlainDeal | None:
        """Return the board's deal, if it makes one."""
        try:
            return self.read()
        except InputError:
            return None

    def _piles_under_named_depths(self, size: int) -> PileLabels | None:
        """Take groups of cards for piles, under a header such as `Top,Second,Third,Bottom`."""
        if not size or self.order not in (None, Order.PILES, Order.PILES_UP):
            return None
        labels = list[Place | None](FOUR_AT_A_TIME if size == 4 else ROUND_THE_CLOCK)
        depths = find_depths(self.board, labels)
        return PileLabels(labels, in_columns=size == 13) if depths and depths.firm else None

    def _usual_order(self, size: int) -> Order:
        """Return the order of a list that is written in groups of so many cards."""
        if size == 13:
            return Order.UVA
        if size == 4:
            return Order.PILES_UP if bottom_first(self.board.texts) else Order.PILES
        return Order.DEALT

    def _refuse_a_log(self) -> None:
        if self.piles and self._is_a_log(self.piles):
            raise NoDealError(
                "these are the moves of a game, not its deal",
                "Check them with `clockreplay replay LOG --deal DEAL`.",
                line=self.board.rows[0].line,
            )

    def _refuse_unreadable(self) -> None:
        is_whole = len(self.board.cards) == 52
        for row in self.board.rows:
            if row.misspelt and (not is_whole or is_joker(row.misspelt)):
                raise unreadable(row.misspelt).at(line=row.line)
        if not is_whole and not any(isinstance(card, Card) for card in self.board.cards):
            rows = self.board.rows
            high = [(row.line, n) for row in rows for n in row.values if n in _HIGH_NUMBERS]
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
        if numbers >= set(HOURS) and len(numbers) <= _MOST_NUMBERS_OF_A_CLOCK:
            raise NoDealError(
                "the hours are named here, but it is not clear which cards belong to each",
                'Write each pile on a line of its own, as in "1: TS 9D 4C 5H".',
                line=self.board.rows[0].line,
            )

    def _guess(self, order: Order) -> str:
        said = f"assumed --order {order}: {order.meaning}"
        if order is Order.DEALT and is_king(self.board.cards[-1]):
            said += (
                ". These cards also follow the rules as a won game; if they are in the order "
                "turned, check them with `clockreplay replay LOG --deal DEAL`"
            )
        return said

    @cached_property
    def deals(self) -> dict[Dealing, Deal]:
        """Return each deal that a program may have made of these cards, the plain one first."""
        if self.plain is None:
            return {}
        record = self.plain.record
        order = record.listed_order
        cards = order.listing(record.deal)
        others = other_dealings(
            order, record.origin is Origin.LABELLED_PILES, self._may_be_reseated
        )
        return {order.dealing: record.deal} | {other: other.arrange(cards) for other in others}

    @cached_property
    def may_be_a_log(self) -> bool:
        """Tell whether it could be the moves of a won game: in no piles, and ending on a king."""
        if self.piles and self._is_a_log(self.piles):
            return True
        in_piles = not self.piles.scattered if self.piles else group_size(self.board)
        return not in_piles and is_king(self.board.cards[-1])

    @property
    def is_sorted(self) -> bool:
        """Tell whether it has many more cards in the pile of their own rank than a deal would."""
        homes = (sum(map(_OWN_PILES.__contains__, piles)) for piles in self._groupings)
        return max(homes, default=0) >= _MANY_CARDS_AT_HOME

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
        outliers = {board.rows[at - board.start].cards[0] for at in board.outliers}
        seatings = [CLOCKWISE, *OTHER_SEATS.values()] if self._may_be_reseated else [CLOCKWISE]
        return [
            [
                (card, seats[label - 1])
                for card, label in zip(board.cards, labels, strict=True)
                if isinstance(label, int) and label in PILES and card not in outliers
            ]
            for labels in self._possible_labels(outliers)
            for seats in seatings
        ]

    @property
    def _may_be_reseated(self) -> bool:
        """Tell whether its first pile may be any hour, as a `Pile 0` or one with no label may."""
        return not self.piles or self.piles.from_zero

    def _possible_labels(self, outliers: set[Face]) -> list[Sequence[Place | None]]:
        """Return each card's pile: by its label, else by its line, else by its place in a list."""
        if self.piles:
            return [self.piles.labels]
        filled = self.board.filled
        piles = [row for row in filled if row.cards[0] not in outliers]
        if len(piles) == 13:
            return [[piles.index(r) + 1 if r in piles else None for r in filled for _ in r.cards]]
        return [FOUR_AT_A_TIME, ROUND_THE_CLOCK, FOUR_AT_A_TIME[::-1], ROUND_THE_CLOCK[::-1]]


def _as_dealt(deal: Deal, is_suited: bool) -> frozenset[tuple[Face, int]]:
    piles = enumerate(deal.piles, 1)
    return frozenset((card if is_suited else card.rank, n) for n, pile in piles for card in pile)


def rows_of_boards(layouts: Iterable[Layout]) -> frozenset[int]:
    """Return the rows of the boards that are surely no log, such as the piles at the end."""
    return frozenset(at for layout in layouts if _is_no_log(layout) for at in layout.board.span)


def _is_no_log(layout: Layout) -> bool:
    board = layout.board
    is_like_one = layout.may_be_a_log or board.is_sentences or board.starts_with_moves
    return board.is_new_pack or not is_like_one
