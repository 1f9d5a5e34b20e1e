"""Find the column of a game's text that is its log, whatever words stand round the cards."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import takewhile

from clockreplay.game.cards import Card
from clockreplay.game.deal import CENTRE
from clockreplay.game.moves import WASTE, Move
from clockreplay.game.record import Face, LoggedMove
from clockreplay.game.transcript import Role
from clockreplay.printouts.columns import CardColumn, Cell, card_columns, fit, steady_series
from clockreplay.printouts.endings.stated import has_only_plain_words, stated_by
from clockreplay.printouts.moves.beside import find_echoes, find_numbers
from clockreplay.printouts.moves.log import Log, completed, following_of
from clockreplay.printouts.moves.scores import Score, like_any_game
from clockreplay.printouts.moves.shown import apart_from_piles, rows_left_over
from clockreplay.printouts.rows import Row

# The fewest cards that look like moves: with no other card about, beside others, and with no suits.
_SHORTEST_LONE_LOG, _SHORTEST_LOG, _SHORTEST_LOG_AMONG_NUMBERS = 3, 5, 15
_CARDS_LOOKED_AT = 20
_MOST_COLUMNS, _MOST_WORDINGS = 150, 16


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
            if _is_the_answer(named[last], named[earlier[-1]] if earlier else None):
                del named[last]
        return card_columns(named)[:_MOST_COLUMNS]

    @cached_property
    def possible_logs(self) -> list[CardColumn]:
        if not self.is_suited:
            return self.columns
        apart = (apart_from_piles(column, self.rows) for column in self.columns)
        return sorted(filter(None, dict.fromkeys(apart)), key=len, reverse=True)

    @cached_property
    def _in_several_wordings(self) -> list[CardColumn]:
        """Return the one-card lines of the first two shapes, of the first three, and so on.

        Where moves take turns, as `tick 5D` and `tock AS` do, no one shape follows the game at all.
        """
        lone = [at for at, row in self.rows.items() if self.is_suited and _may_be_one_move(row)]
        shapes = list(dict.fromkeys(self.rows[at].shape for at in lone))[:_MOST_WORDINGS]
        columns = (
            tuple(Cell(at, 0, self.rows[at].cards[0]) for at in lone if self.rows[at].shape in some)
            for some in (set(shapes[:count]) for count in range(2, len(shapes) + 1))
        )
        return list(takewhile(lambda column: len(set(_cards(column))) == len(column), columns))

    def best(self, score: Score, start: CardColumn = (), repeats: bool = False) -> CardColumn:
        """Take the column that scores best, and add the lines of other shapes that improve it.

        Those must bring new cards, unless the game itself `repeats` some.
        """
        seeds = [start] if start else [*self.possible_logs, *self._in_several_wordings]
        log = max(seeds, key=lambda column: score(_cards(column)), default=())
        while log:
            rows = {cell.at for cell in log}
            cards = set(_cards(log)) if self.is_suited and not repeats else set()
            grown = (
                tuple(sorted(log + column))
                for column in self.possible_logs
                if rows.isdisjoint(cell.at for cell in column)
                if cards.isdisjoint(_cards(column))
                if self.is_suited or self._is_kin(column, log)
                if not start or column[0].at >= start[0].at - 1
            )
            better = max([log, *grown], key=lambda option: score(_cards(option)))
            if better is log:
                break
            log = better
        left_over = self.left_over(log)
        return tuple(cell for cell in log if cell.at not in left_over)

    def left_over(self, log: CardColumn) -> set[int]:
        return rows_left_over(log, self.rows) if log and self.is_suited else set()

    def _is_kin(self, column: CardColumn, log: CardColumn) -> bool:
        """Tell whether bare numbers are worded like a log's, as `Drew K!` is like `Drew 5`."""
        row, usual = self.rows[column[0].at], self.rows[log[len(log) // 2].at]
        shared = set(row.words) & set(usual.words)
        return len(row.cards) <= len(usual.cards) + 1 and 2 * len(shared) > len(set(usual.words))

    def likeliest(self, unturned: frozenset[Card] = frozenset()) -> CardColumn:
        """Return the longest column that looks like moves, whatever the deal is."""
        columns = self.possible_logs
        if not self.is_suited:
            columns = sorted(columns, key=lambda column: -like_any_game(_cards(column)))[:1]
        return next((column for column in columns if self._looks_like_moves(column, unturned)), ())

    def has_every_card(self, column: CardColumn) -> bool:
        """Tell whether no line outside the boards names a card that is not in this column."""
        return len(column) == sum(len(row.cards) for row in self.rows.values())

    def _looks_like_moves(self, column: CardColumn, unturned: frozenset[Card]) -> bool:
        """Tell moves from a board that is drawn again, from piles, and from the cards left over."""
        cards, rows = _cards(column), [self.rows[cell.at] for cell in column]
        is_alone = self.has_every_card(column)
        if not self.is_suited:
            ranks = list(enumerate(cards))
            is_counter = fit(ranks, steady_series(ranks))[0]
            fewest = _SHORTEST_LOG if is_alone else _SHORTEST_LOG_AMONG_NUMBERS
            return like_any_game(cards) >= fewest and not is_counter
        first = cards[:_CARDS_LOOKED_AT]
        is_varied = len(set(first)) >= 3 / 4 * len(first)
        is_long = len(cards) >= (_SHORTEST_LONE_LOG if is_alone else _SHORTEST_LOG)
        is_piles = sum(row.shows_a_pile for row in rows) >= len(rows) / 2
        return is_varied and is_long and not is_piles and not unturned.issuperset(cards)

    def log(self, cells: CardColumn, expected: Sequence[Move]) -> Log:
        """Return the moves of these cells, with the other cards and piles that belong to them."""
        moves = [LoggedMove(cell.value, self.rows[cell.at].line) for cell in cells]
        roles = {}
        followed = following_of(moves, expected).cards
        for n, echo in find_echoes(cells, self.columns, self.rows) if self.is_suited else ():
            roles[echo.at] = Role.MOVE_AGAIN
            if echo.value != cells[n].value and n < followed:  # the echo is the one that is wrong
                moves[n] = LoggedMove(echo.value, self.rows[echo.at].line)
        roles |= {cell.at: Role.MOVE for cell in cells}
        rows = [cell.at for cell in cells]
        for n in self._sent_to_the_waste(rows, expected):
            moves[n] = moves[n]._replace(target=WASTE)
        log = Log(tuple(moves), rows, expected, roles, self.left_over(cells))
        return completed(log, find_numbers(cells, self.rows, roles.keys(), self.is_suited))

    def _sent_to_the_waste(self, rows: Sequence[int], expected: Sequence[Move]) -> list[int]:
        """Take `4H -> waste` at its word, unless every line speaks of the waste."""
        wasted = [n for n, at in enumerate(rows) if self.rows[at].values[-1:] == [WASTE]]
        has_a_waste = WASTE in (move.target for move in expected)
        return wasted if 2 * len(wasted) < len(rows) and not has_a_waste else []


def _may_be_one_move(row: Row) -> bool:
    """Tell `tick 5 => 7 [7H]` from `50,KS`, and from a line of several cards."""
    said = stated_by(row)
    is_an_answer = said and said.turned and (said.turned > CENTRE or has_only_plain_words(row))
    return len(row.cards) == 1 and not is_an_answer


def _is_the_answer(row: Row, like_it: Row | None) -> bool:
    """Tell whether a line such as `50,KS` is the answer, though `like_it` above it is a move.

    An answer repeats the card of the last move, or its number. A move may repeat only a pile, as
    `12,KD` does after `12,KC`.
    """
    said = stated_by(row)
    if said is None or said.turned is None:
        return False
    if like_it is None or row.cards == like_it.cards:
        return True
    return row.values == like_it.values and said.turned > CENTRE


def _cards(column: CardColumn) -> list[Face]:
    return [cell.value for cell in column]


def _as_ranks(row: Row) -> Row:
    """Offer every number of a line as a card, since with no suits any of them may be one."""
    row = row.without_ranks()
    ranks = tuple(value if isinstance(value, int) else 0 for value in row.values)
    gaps = tuple(gap.strip() for gap in row.shape.split("#"))
    return row._replace(cards=ranks, gaps=gaps, numbers=((), *((value,) for value in row.values)))
