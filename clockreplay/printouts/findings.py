"""Holding every part of a printout against one possible deal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise

from clockreplay.analysis.faults import Comparison, compare, legal_logs
from clockreplay.analysis.transcript import ClosingBoard, Role, Transcript
from clockreplay.game.cards import KING, Card
from clockreplay.game.engine import Game, play
from clockreplay.game.order import Order
from clockreplay.game.record import Face, LoggedMove, LoggedResult, rank_of, same_card
from clockreplay.printouts.answers import Answer, find_claim
from clockreplay.printouts.boards.finding import Board
from clockreplay.printouts.contents import Printout
from clockreplay.printouts.played import logs
from clockreplay.printouts.played.moves import SERIES_TRIED, MoveFinder
from clockreplay.printouts.played.series import Series
from clockreplay.printouts.rows import Row
from clockreplay.printouts.tables import MoveTable

_HALF_A_PACK = 26  # chance puts about 8 cards in their dealt pile or their own
_SHORTEST_LOG = 5


def _agreement(piles: dict[Card, int], other: dict[Card, int]) -> int:
    return sum(other.get(card, pile) == pile for card, pile in piles.items())


@dataclass
class Findings:
    """`home` is the board that the deal was read from, if it came from this text.

    With `trust_deal`, the deal is beyond doubt, so a log counts even if it starts wrong.
    """

    printout: Printout
    deal: Transcript
    home: Board | None = None
    trust_deal: bool = False
    log: logs.Log | None = field(init=False)

    def __post_init__(self) -> None:
        self.game: Game = play(self.deal.deal, self.deal.rules)
        self.logs = [moves for _, moves in legal_logs(self.deal.deal, self.deal.rules)]
        self._dealt = self.game.position(0).piles_of_cards()
        key = (frozenset(self._dealt.items()), self.home)  # all that sorting them depends on
        if key not in self.printout.sorted_boards:
            self.printout.sorted_boards[key] = self._sort_boards()
        self.states, self.stop = self.printout.sorted_boards[key]
        self.rows = self.printout.rows[: self.stop]
        self.log = self._table_log() or self._line_log()
        if self.trust_deal and not self.log:
            self.log = self._evident_log()

    def _sort_boards(self) -> tuple[dict[Board, dict[Card, int]], int]:
        """The boards that show this game at some moment, and where another game begins."""
        states = {}
        for board, layout in self.printout.layouts.items():
            if layout.piles and layout.piles.scattered:
                continue
            if piles := max(layout.groupings, key=self._fit, default=None):
                if self._fit(piles) >= _HALF_A_PACK:
                    states[board] = piles
                elif self.home and board.start > self.home.start and not self._is_log(board):
                    return states, board.start
        return states, len(self.printout.rows)

    def _fit(self, piles: dict[Card, int]) -> int:
        return sum(pile in (card.rank, self._dealt[card]) for card, pile in piles.items())

    def _is_log(self, board: Board) -> bool:
        """Each card comes from the pile of the one before, as in the log of a won game."""
        return board.is_sentences or 2 * self._chained(board.cards) > len(board.cards)

    def _chained(self, cards: Sequence[Face]) -> int:
        return sum(self._dealt.get(b) == rank_of(a) for a, b in pairwise(cards))  # type: ignore[arg-type]

    @cached_property
    def _hidden(self) -> frozenset[int]:
        boards = [b for b in self.printout.layouts if b in self.states or b.is_new_pack]
        hidden = {at for board in boards for at in board.span if at not in board.strays}
        if self.home:
            earlier = (b for b in self.printout.layouts if b.start <= self.home.start)
            hidden.update(at for board in earlier for at in board.span)
        elif not self.printout.suited:
            hidden.update(at for b in self.printout.layouts if self._lists_deal(b) for at in b.span)
        return frozenset(hidden)

    def _lists_deal(self, board: Board) -> bool:
        ranks = list(map(rank_of, board.cards))
        return any([c.rank for c in order.listing(self.deal.deal)] == ranks for order in Order)

    @cached_property
    def finder(self) -> MoveFinder:
        return self.printout.finder(self._hidden, self.stop, self.deal.suited)

    @cached_property
    def _table(self) -> MoveTable | None:
        table = self.printout.table
        entries = [e for e in table.entries if e.at < self.stop] if table else []
        is_board = not entries or entries[0].at in self._hidden
        return None if is_board or not table else table._replace(entries=entries)

    def _table_log(self) -> logs.Log | None:
        log = self._table and logs.from_table(self._table, self.logs, self.deal.suited)
        return log if log and log.followed >= min(3, len(self.game.moves)) else None

    def _line_log(self) -> logs.Log | None:
        match = self.finder.best(self.logs)
        return logs.from_lines(self.rows, self.finder, match) if match else None

    def _evident_log(self) -> logs.Log | None:
        table = self._table
        if table and (len(table.entries) != 52 or {"from", "to", "kind"} & set(table.columns)):
            return logs.from_table(table, self.logs, self.deal.suited)
        if series := next(filter(self._is_evident, self.finder.series[:SERIES_TRIED]), None):
            match = self.finder.follow(series, self.logs[0])
            return logs.from_lines(self.rows, self.finder, match)
        return None

    def _is_evident(self, series: Series) -> bool:
        cards, moves = series.cards, self.game.moves
        pairs = zip(cards, moves, strict=False)
        in_step = [same_card(card, move.card, self.deal.suited) for card, move in pairs]
        rows = self.finder.free
        alone = len({m.at for m in series.mentions}) == len(rows) and all(
            r.bare for r in rows.values()
        )
        if isinstance(cards[0], int):
            return len(cards) >= _SHORTEST_LOG and alone and len(cards) != 52
        if sum(in_step[:4]) >= 2 or (alone and in_step[0]):
            return series.is_varied or alone
        if not self._is_like_a_log(series, 3 if alone else _SHORTEST_LOG):
            return False
        kings = [rank_of(card) == KING for card in cards]
        ends_well = sum(kings) == 4 and kings[-1]
        return 2 * self._chained(cards) > len(cards) or ends_well or (alone and len(cards) < 52)

    def _is_like_a_log(self, series: Series, shortest: int = _SHORTEST_LOG) -> bool:
        """Several different cards that are no deck, no piles on show, and not the cards left."""
        cards, rows = series.cards, [self.finder.free[m.at] for m in series.mentions]
        in_a_deck = any(
            series.mentions[0].at in board.span and not board.is_sentences and len(cards) <= 52
            for board in self.printout.layouts
        )
        if len(cards) < shortest or not series.is_varied or in_a_deck:
            return False
        if isinstance(cards[0], int):
            return len(cards) >= 10
        left = {card for pile in self.game.position(len(self.game.moves)).down for card in pile}
        return not left.issuperset(cards) and 2 * sum(map(self._shows_a_pile, rows)) < len(rows)

    def _shows_a_pile(self, row: Row) -> bool:
        cards = [card for card in row.cards if isinstance(card, Card)]
        piles = Counter(pile for card in cards for pile in {card.rank, self._dealt[card]})
        return len(cards) > 1 and max(piles.values()) == len(cards)

    @cached_property
    def stray_log(self) -> Series | None:
        """Lines that look like moves, though they do not follow this deal."""
        answers = {answer.at for answer in self.answers if answer.sure}
        tried = (
            s
            for s in self.finder.series[:SERIES_TRIED]
            if s.mentions[-1].at not in answers or len(s.mentions) > 9
        )
        return next(filter(self._is_like_a_log, tried), None)

    @property
    def _after_moves(self) -> int:
        if self.log:
            return max(at for at, part in self.log.parts.items() if part is Role.MOVE) + 1
        return self.home.span.stop if self.home else 0

    @cached_property
    def closing(self) -> Board | None:
        """The last board, if it follows the moves and is not the deal again."""
        board = next(reversed(self.states), None)
        if not board or board is self.home or board.span[-1] < self._after_moves:
            return None
        piles, end = self.states[board], self.game.position(len(self.game.moves)).piles_of_cards()
        as_dealt = _agreement(piles, self._dealt)
        if as_dealt == len(piles) or (board.is_new_pack and not self.game.result.won):
            return None
        moved_on = self.log or self.home or len(self.states) > 1
        return board if moved_on or _agreement(piles, end) > as_dealt else None

    @property
    def closing_is_a_step(self) -> bool:
        """With a board for each move and no moves, the last may be from before the last move."""
        if self.log or not self.closing or len(self.states) < 4:
            return False
        piles = self.states[self.closing]
        return any(
            _agreement(piles, p.piles_of_cards()) == len(piles) for p in self.game.positions()
        )

    @cached_property
    def answers(self) -> list[Answer]:
        """After a log, a line that comes again and again is a running count, not an answer."""
        start = self._after_moves
        used = self._hidden | set(self.log.parts if self.log else ())
        shapes = Counter(row.shape for row in self.rows) if self.log else Counter[str]()
        return [
            answer
            for answer in self.printout.answers
            if start <= answer.at < self.stop and answer.at not in self._hidden
            if (answer.at not in used or answer.sure or answer.counts[0] > 13)
            if shapes[answer.row.shape] <= 2 or (answer.sure and not answer.row.words)
        ]

    @property
    def sure_answers(self) -> list[Answer]:
        """Each once, however often it is printed."""
        sure = [answer for answer in self.answers if answer.sure and answer.last]
        return list({(answer.counts, answer.last): answer for answer in sure}.values())

    @cached_property
    def answer(self) -> tuple[Answer, LoggedResult] | None:
        """A sure one, wrong for preference; else one whose numbers include the right count."""
        right = self.compared_moves.game.result
        sure = [answer for answer in self.answers if answer.sure and not self._is_a_pile(answer)]
        wrong = (a for a in sure if a.counts[0] != right.turned or a.last not in (None, right.last))
        if found := next(wrong, None) or max(sure, key=lambda a: bool(a.last), default=None):
            return found, found.result()
        for answer in self.answers:
            if right.turned in answer.counts and answer.last in (None, right.last):
                return answer, answer.result(answer.counts.index(right.turned))
        return None

    def _is_a_pile(self, answer: Answer) -> bool:
        """As in "last pile: 5, KS" and "king number 4, KS", after a log that ended so."""
        last = self.game.moves[-1]
        is_other = answer.counts[0] in (last.source, last.target, 4) and answer.last == last.card
        return bool(self.log and answer.row.words) and is_other and answer.counts[0] != last.n

    @cached_property
    def claim(self) -> tuple[int, LoggedResult] | None:
        return find_claim(
            self.rows, max([self._after_moves - 1, *(b.start for b in list(self.states)[:1])])
        )

    @property
    def _moves(self) -> tuple[LoggedMove, ...] | None:
        return tuple(self.log.moves) if self.log else None

    @cached_property
    def compared_moves(self) -> Comparison:
        return compare(replace(self.deal, moves=self._moves, result=None))

    @cached_property
    def record(self) -> Transcript:
        answer, claim = (found and found[1] for found in (self.answer, self.claim))
        board = self.closing
        evidence = replace(
            self.deal.evidence,
            closing=ClosingBoard(board.rows[0].line, self.states[board]) if board else None,
            claim=claim,
            answered=bool(answer),
        )
        return replace(self.deal, moves=self._moves, result=answer or claim, evidence=evidence)

    @cached_property
    def is_right(self) -> bool:
        return compare(self.record).problem is None

    @property
    def has_evidence(self) -> bool:
        return bool(self.log or self.closing or self.record.result)

    @property
    def merit(self) -> tuple[int, bool, bool]:
        return self.log.followed if self.log else 0, bool(self.closing), self.is_right

    def parts(self) -> dict[int, Role]:
        """What each row was used for."""
        parts: dict[int, Role] = {}
        for board, piles in self.states.items():
            if board is self.closing:
                parts |= dict.fromkeys(board.span, Role.CLOSING_BOARD)
            elif _agreement(piles, self._dealt) == len(piles):
                parts |= dict.fromkeys(board.span, Role.DEAL)
        parts |= dict.fromkeys(self.home.span if self.home else (), Role.DEAL)
        parts |= self.log.parts if self.log else {}
        if self.claim:
            parts[self.claim[0]] = Role.CLAIM
        if self.answer:
            parts[self.answer[0].at] = Role.ANSWER
        return parts
