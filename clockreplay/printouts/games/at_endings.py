"""Cut a text that prints no deals: a game begins where its answers, or its moves, begin again."""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise, takewhile

from clockreplay.formats import limits
from clockreplay.game.kings import count_kings, is_king
from clockreplay.game.moves import WASTE
from clockreplay.game.record import Face
from clockreplay.printouts.boards.finding import find_boards
from clockreplay.printouts.boards.layouts import Layout, rows_of_boards
from clockreplay.printouts.games.kinds import LineSorter
from clockreplay.printouts.moves.finder import LogFinder
from clockreplay.printouts.rows import Row, is_suited

_REPEATS_OF_A_NEW_GAME = 3  # any two games share their kings, and a swap repeats just one card
# If each answer repeats the last king, one in five kings is a repeat. This leaves some margin.
_KINGS_FOR_EACH_REPEAT = 8


class FirstGame:
    """Hold what the first game of a text with no deals shows of all its games."""

    def __init__(self, sample: Sequence[Row], kinds: LineSorter, has_log: bool) -> None:
        self._kinds = kinds
        self._last_kind = kinds.surest(sample, has_log)  # of the line that ends each game
        first_game = list(takewhile(lambda row: not self.ends_a_game(row), sample))
        self._opening_looks = {
            kinds.look_of(row) for row in first_game if row.cards or row.values or kinds.of(row)
        }
        self._moves = _rows_of_moves(first_game)
        self._is_one_to_a_line = 2 * sum(len(row.cards) == 1 for row in self._moves) > len(
            self._moves
        )
        # With a waste, the moves go on after the fourth king and turn cards again.
        has_a_waste = any(WASTE in row.values for row in sample)
        self.ends_at_the_fourth_king = not self._last_kind and not has_a_waste
        self.repeats_the_last_king = _repeats_the_last_king(sample)

    def ends_a_game(self, row: Row) -> bool:
        """Tell whether a line is like the one that ended the first game, such as `44,KD`."""
        return self._last_kind is not None and self._kinds.of(row) == self._last_kind

    def may_open_a_game(self, row: Row) -> bool:
        """Tell whether a line is like one before the first game's end, such as `Game 2`."""
        return self._kinds.look_of(row) in self._opening_looks

    def is_a_move(self, row: Row) -> bool:
        """Tell whether a line starts as the first game's moves do, such as `Turned 5D`."""
        if not (self._moves and row.cards) or self._kinds.of(row):
            return False
        may_be_a_pile = self._is_one_to_a_line and len(row.cards) > 1
        return row.gaps[0] == self._moves[0].gaps[0] and not may_be_a_pile


def _rows_of_moves(game: Sequence[Row]) -> list[Row]:
    if not is_suited(game):
        return []
    boards = rows_of_boards(map(Layout, find_boards(game)))
    rows = {at: row for at, row in enumerate(game) if at not in boards}
    return [game[cell.at] for cell in LogFinder(rows, is_suited=True).likeliest()]


def _repeats_the_last_king(sample: Sequence[Row]) -> bool:
    """Tell whether a game's answer is written as its moves are: `13,KS` and then `50,KS`."""
    cards = [row.cards[0] for row in sample if row.cards]
    again = [card == after for card, after in pairwise(cards) if is_king(card)]
    return _KINGS_FOR_EACH_REPEAT * sum(again) > len(again)


class _GameSoFar:
    """Hold the rows of the game under way, the cards that it has turned, and if it has ended."""

    def __init__(self, first: FirstGame) -> None:
        self.first = first
        self.rows: list[Row] = []
        self.cards: set[Face] = set()
        self.latest: tuple[
            Face, ...
        ] = ()  # the last move's card, which an answer may name once more
        self.has_ended = False

    def take(self, row: Row) -> None:
        """Add a row. Once the moves have begun, a card in other words is one too: `Oh no, KS!`."""
        self.rows.append(row)
        limits.check_lines(len(self.rows), row.line)
        if self.first.ends_a_game(row):
            self.has_ended = True
        elif self.first.is_a_move(row) or (self.cards and len(row.cards) == 1):
            self.latest = () if self.cards.issuperset(row.cards) else row.cards
            self.cards.update(row.cards)

    def may_be_followed_by(self, row: Row) -> bool:
        """Tell whether a line may begin another game.

        That is `Game 2` or `Turned 5D` after `44,KD`. If the program prints no ending, it is a
        move after the fourth king.
        """
        first = self.first
        if self.has_ended:
            return first.may_open_a_game(row) or first.is_a_move(row)
        is_over = first.ends_at_the_fourth_king and count_kings(self.cards) == 4
        is_the_answer = first.repeats_the_last_king and row.cards == self.latest
        return is_over and first.is_a_move(row) and not is_the_answer


def cut_at_endings(rows: Iterator[Row], first: FirstGame) -> Iterator[list[Row]]:
    """Yield the rows of each game."""
    read_ahead: list[Row] = []
    while True:
        again = iter(read_ahead)
        game, following = _one_game(chain(again, rows), first)
        yield game
        if not following:
            return
        read_ahead = [*following, *again]  # the cut may come before `again` is used up


def _one_game(rows: Iterator[Row], first: FirstGame) -> tuple[list[Row], list[Row]]:
    """Return the rows of a game, and those of the next that were read to find where it ends."""
    game = _GameSoFar(first)
    for row in rows:
        if game.may_be_followed_by(row):
            return _cut_if_borne_out(game, chain([row], rows))
        if first.ends_a_game(row) and game.has_ended and not game.cards:
            return game.rows, [row]  # the text is a list of answers: `44,KD` and then `50,KS`
        game.take(row)
    return game.rows, []


def _cut_if_borne_out(game: _GameSoFar, rows: Iterator[Row]) -> tuple[list[Row], list[Row]]:
    """Read on from a line that may begin another game, since a wrong game may simply run on.

    A second ending bears the cut out, and so do cards that come again.
    """
    following: list[Row] = []
    endings, repeats = int(game.has_ended), 0
    for row in rows:
        following.append(row)
        limits.check_lines(len(game.rows) + len(following), row.line)
        if game.first.ends_a_game(row):
            endings += 1
        elif game.first.is_a_move(row):
            repeats += len(game.cards.intersection(row.cards))
        if endings > 1 or repeats >= _REPEATS_OF_A_NEW_GAME:
            return game.rows, following
    return game.rows + following, []
