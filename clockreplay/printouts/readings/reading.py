"""Hold every part of one game's printout against one deal that it may be a game of."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from clockreplay.formats.lines import Warn
from clockreplay.game.cards import Card
from clockreplay.game.engine import Game, play
from clockreplay.game.faults import compare, legal_logs
from clockreplay.game.moves import Move, Result
from clockreplay.game.opening import always_logged, opens_like
from clockreplay.game.position import Position
from clockreplay.game.record import Face, LoggedResult, Record
from clockreplay.game.transcript import ClosingBoard, Doubt, Role, Transcript
from clockreplay.printouts.boards.layouts import Layout
from clockreplay.printouts.columns import CardColumn
from clockreplay.printouts.decks import tell_passed_over
from clockreplay.printouts.endings.finding import find_endings, summary
from clockreplay.printouts.endings.stated import stated_by
from clockreplay.printouts.moves.log import Log, table_log
from clockreplay.printouts.moves.scores import following, is_a_log
from clockreplay.printouts.moves.table import MoveTable
from clockreplay.printouts.readings.printout import Printout

# So many cards in a row are no accident.
_CARDS_OF_A_LOG, _RANKS_OF_A_LOG = 3, 5
_SHORT_LOG = 6


class Reading:
    """Find the log, the closing board and the endings of a printout, if this is its deal.

    `deal_layout` is that of the board that the deal was read from, or None if it was named apart.
    """

    def __init__(
        self, printout: Printout, deal: Transcript, deal_layout: Layout | None = None
    ) -> None:
        self.printout, self.deal, self.deal_layout = printout, deal, deal_layout
        self.game: Game = play(Record(deal.deal, deal.rules))
        self.states = {
            layout: dict(piles)
            for layout in printout.layouts
            if layout is not deal_layout and (piles := layout.as_piles_of([deal.deal]))
        }
        self.hidden = frozenset(
            at
            for layout in printout.layouts
            if not self._may_be_its_log(layout)
            for at in layout.board.span
            if layout is deal_layout or self._is_part_of(layout, at)
        )
        self.finder = printout.finder(self.hidden)
        self.log = self._following_log() if printout.cards > 1 or printout.table else None

    def _is_part_of(self, layout: Layout, at: int) -> bool:
        """Tell a board's own rows from the line of a move that only completes its 52 cards."""
        row = self.printout.rows[at]
        if self.printout.is_suited:
            return at not in layout.board.outliers
        return len(row.cards) > 2 or not row.words

    def _may_be_its_log(self, layout: Layout) -> bool:
        board = layout.board
        if board.is_new_pack or (self.deal_layout and board.start <= self.deal_layout.board.start):
            return False
        is_dealing = layout.piles and not layout.piles.scattered  # Dealt 5H to pile 1
        looks_like_one = layout.may_be_a_log or (board.is_sentences and not is_dealing)
        if board.starts_with_moves or (looks_like_one and layout not in self.states):
            return True
        return is_a_log(board.cards, self.deal.deal)

    @cached_property
    def _right_logs(self) -> list[Sequence[Move]]:
        """Return the game's moves, or each of its logs if a second chance gives several."""
        if not self.game.swap:
            return [self.game.moves]
        return [moves for _, moves in legal_logs(self.deal.deal, self.deal.rules)]

    @cached_property
    def table(self) -> MoveTable | None:
        table = self.printout.table
        return table if table and table.entries[0].at not in self.hidden else None

    @cached_property
    def best_column(self) -> CardColumn:
        moves = self.game.moves
        return self.finder.best(following(moves), repeats=len({m.card for m in moves}) < len(moves))

    def log_of(self, cells: CardColumn | MoveTable) -> Log:
        """Return the moves of a column or a table, against the choice that they follow furthest."""
        if isinstance(cells, MoveTable):
            logs = [table_log(cells, moves) for moves in self._right_logs]
        else:
            logs = [self.finder.log(cells, moves) for moves in self._right_logs]
        return max(logs, key=lambda log: (log.followed, len(log.moves) == len(log.expected)))

    def _has_a_longer_log(self, length: int) -> bool:
        """Tell whether lines of one card each, more than twice as many, look like moves too."""
        other = self.finder.likeliest() if self.printout.is_suited else ()
        first = self.finder.rows[other[0].at] if other else None
        return bool(first and len(first.cards) == 1) and len(other) > 2 * length + 5

    def _following_log(self) -> Log | None:
        """Return the log, if enough of its first moves follow this deal."""
        enough = _CARDS_OF_A_LOG if self.printout.is_suited else _RANKS_OF_A_LOG
        due = [move.card for move in self.game.moves]
        enough = min(enough, len(always_logged(due)))
        if self.table:
            cards = [entry.move.card for entry in self.table.entries]
        else:
            cards = [cell.value for cell in self.best_column]
        if len(cards) < _SHORT_LOG and self._has_a_longer_log(len(cards)):
            return None  # they are a few lines of a longer log, such as those that count its kings
        if len(cards) >= enough and opens_like(cards[:enough], due):
            return self.log_of(self.table or self.best_column)
        return None

    @cached_property
    def stray_log(self) -> CardColumn:
        """Return lines that look like moves, though they do not follow this deal."""
        if self.log or self.printout.cards < _CARDS_OF_A_LOG:
            return ()
        unturned = set(self.deal.deal.deck) - {move.card for move in self.game.moves}
        return self.finder.likeliest(frozenset(unturned))

    @property
    def closing_start(self) -> int:
        """Return the index of the first row after the moves, or else after the deal."""
        if self.log:
            return self.log.rows[-1] + 1
        first = self.deal_layout or next(iter(self.printout.layouts), None)
        return first.board.span.stop if first and self._is_dealt(first) else 0

    def _is_dealt(self, layout: Layout) -> bool:
        piles = self.states.get(layout, {})
        return all(card in self.deal.deal.piles[pile - 1] for card, pile in piles.items())

    @cached_property
    def closing(self) -> Layout | None:
        """Return the last board, if it follows the moves and is not the deal again."""
        layout = next(reversed(self.states), None)
        if not layout or not self.printout.is_suited or self._is_dealt(layout):
            return None
        first = min(set(layout.board.span) - layout.board.outliers)
        if first < self.closing_start or self._may_be_its_log(layout):
            return None
        if layout.board.is_new_pack and not self.game.result.won:
            return None
        start, end = self.game.position(0), self.game.position(len(self.game.moves))
        piles = self.states[layout]
        moved_on = self.log or self.deal_layout or len(self.states) > 1
        return layout if moved_on or _agreement(piles, end) > _agreement(piles, start) else None

    @property
    def closing_is_a_step(self) -> bool:
        """Tell whether, of a board for each move, the last is from before the end of the game."""
        if self.log or not self.closing or len(self.states) < 3:
            return False
        piles = self.states[self.closing]
        return any(_agreement(piles, position) == len(piles) for position in self.game.positions())

    @cached_property
    def endings(self) -> dict[int, LoggedResult]:
        return endings_around(self.printout, self.log, self.hidden, self.closing_start, self.result)

    @property
    def result(self) -> Result:
        """Return the right result, under the choice that the log shows."""
        if self.log and self.game.swap:
            return compare(replace(self.deal, moves=tuple(self.log.moves))).game.result
        return self.game.result

    @cached_property
    def record(self) -> Transcript:
        board = None
        if self.closing:
            piles = {c: p for c, p in self.states[self.closing].items() if isinstance(c, Card)}
            board = ClosingBoard(self.closing.board.rows[0].line, piles)
        moves = tuple(self.log.moves) if self.log else None
        result = summary(list(self.endings.values()), self.result)
        numbering = self.log.numbering if self.log else ""
        return replace(self.deal, moves=moves, result=result, board=board, numbering=numbering)

    @cached_property
    def is_right(self) -> bool:
        return compare(self.record).problem is None

    def roles(self) -> dict[int, Role]:
        """Return what each row was used for."""
        roles: dict[int, Role] = {}
        for layout in self.states if self.printout.is_suited else ():
            if layout is self.closing or self._is_dealt(layout):
                role = Role.CLOSING_BOARD if layout is self.closing else Role.DEAL
                roles |= dict.fromkeys(layout.board.span, role)
        roles |= dict.fromkeys(self.deal_layout.board.span if self.deal_layout else (), Role.DEAL)
        return roles | ending_roles(self.endings) | (self.log.roles if self.log else {})

    def finished(self, doubt: Doubt | None, warn: Warn) -> Transcript:
        """Return the record with an account of every line, and warn of what was guessed or left."""
        for warning in self.log.warnings if self.log else ():
            warn(warning)
        record = replace(self.record, doubt=doubt) if doubt else self.record
        record = self.printout.account(record, self.roles(), self.closing_start, self.result.turned)
        tell_passed_over(record.lines_of(Role.PASSED_OVER), warn)
        return record


def endings_around(
    printout: Printout, log: Log | None, hidden: frozenset[int], closing: int, right: Result
) -> dict[int, LoggedResult]:
    """Return the answers and claims above and below a log, and a claim beside its last move."""
    moves = range(log.rows[0], log.rows[-1] + 1) if log else ()
    rows = {
        at: row
        for at, row in enumerate(printout.rows)
        if at not in hidden and (at not in moves or not log or at not in log.roles)
    }
    endings = find_endings(rows, closing, len(log.moves) if log else 0, right, printout.meanings)
    endings = {at: said for at, said in endings.items() if at not in moves}
    if log and (said := stated_by(printout.rows[log.rows[-1]])) and said.won is not None:
        endings[log.rows[-1]] = LoggedResult(said.line, won=said.won)
    return endings


def ending_roles(endings: Mapping[int, LoggedResult]) -> dict[int, Role]:
    return {
        at: Role.CLAIM if said.turned is None and said.last is None else Role.ANSWER
        for at, said in endings.items()
    }


def _agreement(piles: Mapping[Face, int], position: Position) -> int:
    """Count the cards of a board that lie in the same pile in a position, or in none of them."""
    where: Mapping[Any, int] = position.piles_of_cards()
    return sum(where.get(card, pile) == pile for card, pile in piles.items())
