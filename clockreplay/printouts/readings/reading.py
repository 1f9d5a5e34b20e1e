"""Hold every part of one game's printout against one deal that it may be a game of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from clockreplay.game.cards import Card
from clockreplay.game.engine import Game
from clockreplay.game.faults import compare
from clockreplay.game.moves import Result
from clockreplay.game.position import Position
from clockreplay.game.record import Face, LoggedResult, amended
from clockreplay.game.transcript import (
    Account,
    ClosingBoard,
    Doubt,
    Role,
    Transcript,
)
from clockreplay.printouts.boards.layouts import Layout
from clockreplay.printouts.columns import CardColumn
from clockreplay.printouts.endings.finding import summary
from clockreplay.printouts.moves.finder import LogFinder
from clockreplay.printouts.moves.log import Log
from clockreplay.printouts.moves.table import MoveTable
from clockreplay.printouts.readings.around_a_log import ending_roles, endings_around
from clockreplay.printouts.readings.game_boards import GameBoards
from clockreplay.printouts.readings.habits import Habits
from clockreplay.printouts.readings.printout import Printout
from clockreplay.printouts.warnings import passed_over

CARDS_OF_A_LOG = 3  # so many in a row are no accident
_BOARDS_OF_EVERY_MOVE = 3


@dataclass(frozen=True, eq=False)
class Reading:
    """Hold a printout against a deal and a log. Its closing board and endings follow from those.

    `logs.py` makes one, and finds the log.
    """

    printout: Printout
    deal: Transcript
    game: Game  # as that deal should be played
    boards: GameBoards
    habits: Habits
    log: Log | None = None

    @property
    def finder(self) -> LogFinder:
        return self.printout.finder(self.boards.hidden)

    @property
    def table(self) -> MoveTable | None:
        table = self.printout.table
        return table if table and table.entries[0].at not in self.boards.hidden else None

    @cached_property
    def stray_log(self) -> CardColumn:
        """Return lines that look like moves, though they do not follow this deal."""
        if self.log or self.printout.cards < CARDS_OF_A_LOG:
            return ()
        unturned = set(self.deal.deal.deck) - {move.card for move in self.game.moves}
        return self.finder.likeliest(frozenset(unturned))

    @property
    def closing_start(self) -> int:
        """Return the index of the first row after the moves, or else after the deal.

        If the text shows neither, all of it is closing lines, so that is 0.
        """
        if self.log:
            return self.log.rows[-1] + 1
        # Where the deal was given apart, the first board is mostly that deal again.
        first = self.boards.of_the_deal or next(iter(self.printout.layouts), None)
        return first.board.span.stop if first and not self._shows_play(first) else 0

    def _shows_play(self, layout: Layout) -> bool:
        """Tell whether a board is a moment of this game at which some card has changed its pile."""
        piles = self.boards.moments.get(layout, {})
        return any(card not in self.deal.deal.piles[pile - 1] for card, pile in piles.items())

    @cached_property
    def closing(self) -> Layout | None:
        """Return the last board, if it follows the moves and is not the deal again."""
        moments = self.boards.moments
        if not (moments and self.printout.is_suited):
            return None
        *earlier, last = moments
        # The line of the last move may be in the board too, as the card that completes it.
        first_row = min(set(last.board.span) - last.board.outliers)
        if first_row < self.closing_start or not self._shows_play(last) or last in self.boards.logs:
            return None
        if last.board.is_new_pack and not self.game.result.won:
            return None  # only a win sorts the cards, so this is the next game's pack
        if self.log or self.boards.of_the_deal or earlier:
            return last
        # It stands alone, so it may be a deal with a few slips.
        start, end = self.game.position(0), self.game.position(len(self.game.moves))
        return last if _agreement(moments[last], end) > _agreement(moments[last], start) else None

    @property
    def closing_is_a_step(self) -> bool:
        """Tell whether, of a board for each move, the last is from before the end of the game."""
        if self.log or not self.closing or len(self.boards.moments) < _BOARDS_OF_EVERY_MOVE:
            return False
        piles = self.boards.moments[self.closing]
        return any(_agreement(piles, position) == len(piles) for position in self.game.positions())

    @cached_property
    def right_result(self) -> Result:
        """Return how the game should end, under the second chance that the log shows."""
        if self.log and self.game.swap:
            return compare(replace(self.deal, moves=self.log.moves)).game.result
        return self.game.result

    @cached_property
    def endings(self) -> dict[int, LoggedResult]:
        rows = self.printout.rows_but(self.boards.hidden)
        meanings = self.habits.meanings
        return endings_around(rows, self.log, self.closing_start, self.right_result, meanings)

    @cached_property
    def record(self) -> Transcript:
        """Return the deal with all that the printout says of its game."""
        board = None
        if self.closing:
            shown = self.boards.moments[self.closing].items()
            piles = {card: pile for card, pile in shown if isinstance(card, Card)}
            board = ClosingBoard(self.closing.board.rows[0].line, piles)
        moves, numbering = (self.log.moves, self.log.numbering) if self.log else (None, "")
        result = summary(list(self.endings.values()), self.right_result)
        return amended(
            self.deal, moves=moves, result=result, board=board, account=Account(numbering=numbering)
        )

    @cached_property
    def is_right(self) -> bool:
        return compare(self.record).problem is None

    def roles(self) -> dict[int, Role]:
        """Return what each row was used for."""
        roles: dict[int, Role] = {}
        for layout in self.boards.moments if self.printout.is_suited else ():
            if layout is self.closing or not self._shows_play(layout):
                role = Role.CLOSING_BOARD if layout is self.closing else Role.DEAL
                roles |= dict.fromkeys(layout.board.span, role)
        if dealt := self.boards.of_the_deal:
            roles |= dict.fromkeys(dealt.board.span, Role.DEAL)
        return roles | ending_roles(self.endings) | dict(self.log.roles if self.log else {})

    def finished(self, doubt: Doubt | None, on_the_deal: Sequence[str]) -> Transcript:
        """Return the record with an account of every line, and its warnings after those given."""
        turned = self.right_result.turned
        record = self.printout.account(self.record, self.roles(), self.closing_start, turned)
        on_the_log = self.log.warnings if self.log else ()
        unused = passed_over(record.lines_of(Role.PASSED_OVER))
        return amended(record, doubt=doubt, warnings=(*on_the_deal, *on_the_log, *unused))


def _agreement(piles: Mapping[Face, int], position: Position) -> int:
    """Count the cards of a board that lie in the same pile in a position, or in none of them."""
    where: Mapping[Any, int] = position.piles_of_cards()
    return sum(where.get(card, pile) == pile for card, pile in piles.items())
