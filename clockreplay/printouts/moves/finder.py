"""Step 4, for the moves: find the log among a game's columns, and the piles beside its cards."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from clockreplay.game.cards import Card
from clockreplay.game.moves import WASTE, Move
from clockreplay.game.record import Face, LoggedMove
from clockreplay.game.transcript import Role
from clockreplay.printouts.columns import (
    CardColumn,
    Cell,
    card_columns,
    fit,
    is_a_list,
    number_columns,
    steady_series,
)
from clockreplay.printouts.moves.log import Log, NumberColumn, count_followed, with_piles
from clockreplay.printouts.moves.scores import Score, like_any_game
from clockreplay.printouts.rows import Row
from clockreplay.printouts.stated import stated_by

_SHORTEST_LOG = 5
_MOST_COLUMNS = 150


class LogFinder:
    """Find a log among the rows of one game that belong to no board."""

    def __init__(self, rows: Mapping[int, Row], is_suited: bool) -> None:
        self.rows = rows if is_suited else {at: _as_ranks(row) for at, row in rows.items()}
        self.is_suited = is_suited

    @cached_property
    def columns(self) -> list[CardColumn]:
        named = {at: row for at, row in self.rows.items() if row.cards}
        alike: dict[str, list[int]] = {}
        for at, row in named.items():
            alike.setdefault(row.gaps[0], []).append(at)
        for *earlier, last in alike.values():
            # An answer is no move, even below moves that are written as it is: 50,KS and 50,KS
            row, before = named[last], named[earlier[-1]] if earlier else None
            is_move = before and row.cards != before.cards and row.values != before.values
            if (said := stated_by(row)) and said.turned is not None and not is_move:
                del named[last]
        return card_columns(named)[:_MOST_COLUMNS]

    def best(self, score: Score, start: CardColumn = (), repeats: bool = False) -> CardColumn:
        """Take the column that scores best, and add the lines of other shapes that improve it.

        Those must bring new cards, unless the game itself `repeats` some.
        """
        log = start or max(self.columns, key=lambda column: score(_cards(column)), default=())
        while log:
            rows = {cell.at for cell in log}
            cards = set(_cards(log)) if self.is_suited and not repeats else set()
            grown = (
                tuple(sorted(log + column))
                for column in self.columns
                if rows.isdisjoint(cell.at for cell in column)
                if cards.isdisjoint(_cards(column))
                if self.is_suited or self._is_kin(column, log)
                if not start or column[0].at >= start[0].at - 1
            )
            better = max([log, *grown], key=lambda option: score(_cards(option)))
            if better is log:
                break
            log = better
        return log

    def _is_kin(self, column: CardColumn, log: CardColumn) -> bool:
        """Tell whether bare numbers are worded like a log's, as `Drew K!` is like `Drew 5`."""
        row, usual = self.rows[column[0].at], self.rows[log[len(log) // 2].at]
        shared = set(row.words) & set(usual.words)
        return len(row.cards) <= len(usual.cards) + 1 and 2 * len(shared) > len(set(usual.words))

    def likeliest(self, unturned: frozenset[Card] = frozenset()) -> CardColumn:
        """Return the longest column that looks like moves, whatever the deal is."""
        columns = self.columns
        if not self.is_suited:
            columns = sorted(columns, key=lambda column: -like_any_game(_cards(column)))[:1]
        return next((column for column in columns if self._looks_like_moves(column, unturned)), ())

    def _looks_like_moves(self, column: CardColumn, unturned: frozenset[Card]) -> bool:
        cards, rows = _cards(column), [self.rows[cell.at] for cell in column]
        is_all = len(cards) == sum(len(row.cards) for row in self.rows.values())
        if not self.is_suited:
            ranks = list(enumerate(cards))
            is_counter = fit(ranks, steady_series(ranks))[0]
            return like_any_game(cards) >= (_SHORTEST_LOG if is_all else 15) and not is_counter
        is_varied = 4 * len(set(cards[:20])) >= 3 * len(cards[:20])  # unlike a board drawn again
        is_long = len(cards) >= _SHORTEST_LOG or (is_all and len(cards) >= 3)
        is_piles = 2 * sum(row.shows_a_pile for row in rows) >= len(rows)
        return is_varied and is_long and not is_piles and not unturned.issuperset(cards)

    def log(self, cells: CardColumn, expected: Sequence[Move]) -> Log:
        """Return the moves of these cells, with the other cards and piles that belong to them."""
        moves = [LoggedMove(cell.value, self.rows[cell.at].line) for cell in cells]
        roles = {}
        followed = count_followed(moves, expected)[0]
        for n, echo in self._echoes(cells) if self.is_suited else ():
            roles[echo.at] = Role.MOVE_AGAIN
            if echo.value != cells[n].value and n < followed:
                moves[n] = LoggedMove(echo.value, self.rows[echo.at].line)
        roles |= {cell.at: Role.MOVE for cell in cells}
        log = Log(moves, [cell.at for cell in cells], expected, followed, roles)
        self._mark_the_waste(log)
        return with_piles(log, list(self._numbers(cells, roles)), may_skip=True)

    def _echoes(self, log: CardColumn) -> Iterator[tuple[int, Cell[Face]]]:
        """Yield the cards that name a move again, as `Placed 5D` does after `Drew 5D`."""
        cards, taken = _cards(log), set(log)
        # A line may name the latest move's card, the coming one, or the one before.
        shifts: dict[int, Sequence[object]] = {0: cards, 1: cards[1:], -1: [None, *cards]}
        for column in self.columns:
            cells = [cell for cell in column if cell not in taken]
            if not cells or (len(cells) < 3 and self.rows[cells[0].at].shows_a_pile):
                continue
            latest = [bisect_right(log, cell) - 1 for cell in cells]
            places = range(len(cells)) if is_a_list(column) else latest
            echoes = [(n, cell.value) for n, cell in zip(places, cells, strict=True)]
            if places[0] == -1 and echoes[0][1] == cards[0]:  # it comes before the first move
                yield 0, cells[0]
            shift, agreed = fit(echoes, shifts, least=min(len(cells), 3))
            # Only a line that comes with most moves can speak against one of them.
            is_plain = is_a_list(column) or len(self.rows[cells[0].at].cards) < 3
            may_differ = is_plain and 2 * agreed > len(log) and 4 * agreed >= 3 * len(cells)
            if shift is not None and (agreed == len(cells) or may_differ):
                shifted = zip((n + shift for n in places), cells, strict=True)
                yield from ((n, cell) for n, cell in shifted if 0 <= n < len(log))

    def _numbers(self, log: CardColumn, roles: Mapping[int, Role]) -> Iterator[NumberColumn]:
        """Yield the columns of numbers that stand beside the moves, or on lines between them."""
        if is_a_list(log):  # 5D->5 AS->1
            for side in (0, 1) if self.is_suited else ():
                gaps = [self.rows[cell.at].numbers[cell.slot + side] for cell in log]
                yield [(n, gap[side - 1]) for n, gap in enumerate(gaps) if gap]
            return
        lines, own = [cell.at for cell in log], {cell[:2] for cell in log if not self.is_suited}
        near = range(lines[0] - 3, lines[-1] + 4)
        rows = [
            (at, row)
            for at, row in self.rows.items()
            if at in roles or (at in near and len(row.values) < 4 and not _names_cards(row))
        ]
        for cells in number_columns(rows).values():
            leads = cells[0].at < lines[0]  # as `From pile 13` does above `Drew 5D`
            column = [
                (bisect_right(lines, cell.at) - 1 + (leads and cell.at not in lines), cell.value)
                for cell in cells
                if cell[:2] not in own
            ]
            if cells[0].at in roles or 2 * len(column) > len(log):
                yield [(n, number) for n, number in column if 0 <= n < len(log)]

    def _mark_the_waste(self, log: Log) -> None:
        """Take `4H -> waste` at its word, unless every line speaks of the waste."""
        wasted = [n for n, at in enumerate(log.rows) if self.rows[at].values[-1:] == [WASTE]]
        if 2 * len(wasted) < len(log.rows) and WASTE not in (move.target for move in log.expected):
            for n in wasted:
                log.moves[n] = log.moves[n]._replace(target=WASTE)


def _names_cards(row: Row) -> bool:
    return bool(row.cards) and isinstance(row.cards[0], Card)


def _cards(column: CardColumn) -> list[Face]:
    return [cell.value for cell in column]


def _as_ranks(row: Row) -> Row:
    """Offer every number of a line as a card, since with no suits any of them may be one."""
    row = row.without_ranks()
    ranks = tuple(value if isinstance(value, int) else 0 for value in row.values)
    gaps = tuple(gap.strip() for gap in row.shape.split("#"))
    return row._replace(cards=ranks, gaps=gaps, numbers=((), *((value,) for value in row.values)))
