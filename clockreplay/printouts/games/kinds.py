"""Which lines of one program end a game, and which only look so because they count its moves."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from clockreplay.game.cards import KING
from clockreplay.game.kings import count_kings, is_king
from clockreplay.game.rules import SHORTEST_GAME
from clockreplay.printouts.columns import fit, number_columns
from clockreplay.printouts.endings.stated import HIGHEST_COUNT, stated_by
from clockreplay.printouts.rows import Row

# The surest first. Beside a log, only the stated ones can be told from its moves.
_STATED = ("answer", "count", "claim", "last")
_UNSTATED = ("number and king", "number")
_COUNTS_ABOVE_ANY_PILE = range(KING + 1, HIGHEST_COUNT + 1)
_ROWS_LOOKED_AT = 60  # of each shape
_SHARE_OF_MOVES = 0.9  # the others may be answers that are written alike, one for each game
_LAST_CARDS = 4  # an answer names one of the kings, so more different cards are those of moves


class LineSorter:
    """Give the kind of ending that each line is, as a sample of the same text shows."""

    def __init__(self, sample: Sequence[Row]) -> None:
        shapes = defaultdict(list)
        for row in map(Row.without_ranks, sample):
            shapes[row.shape].append(row)
        self._running = {
            shape for shape, rows in shapes.items() if _is_running(rows[:_ROWS_LOOKED_AT])
        }

    def of(self, row: Row) -> str:
        """Return the kind of a line, or "" if it ends no game."""
        row = row.without_ranks()
        return "" if self._running and row.shape in self._running else _kind(row)

    def look_of(self, row: Row) -> str:
        """Return what like lines have in common: their kind of ending, or else their shape."""
        return self.of(row) or row.shape

    def may_be_a_move(self, row: Row) -> bool:
        return bool(row.cards) and not row.comment and not self.of(row)

    def surest(self, sample: Sequence[Row], has_log: bool) -> str | None:
        """Return the kind of line by which to know that one of this program's games is over."""
        seen = set(map(self.of, sample))
        return next((k for k in (_STATED if has_log else _STATED + _UNSTATED) if k in seen), None)


def _kind(row: Row) -> str:
    if (said := stated_by(row)) and said.turned is not None:
        return "answer" if said.last else "count"  # 44,KD or Cards turned: 44
    if said:
        return "last" if said.won is None else "claim"  # Last card: KD or You lose
    names_a_king = len(row.cards) == 1 and is_king(row.cards[0])
    if names_a_king and any(number in _COUNTS_ABOVE_ANY_PILE for number in row.values):
        return "number and king"  # Spiel 3: 44 Karten, zuletzt KD
    return "number" if row.gaps == ("#",) else ""


def _is_running(rows: Sequence[Row]) -> bool:
    """Tell whether lines of one shape only look like answers, and come with each move: `01,5D`."""
    kinds = set(map(_kind, rows))
    if len(rows) < SHORTEST_GAME or kinds == {""} or "claim" in kinds:
        return False
    cards = [card for row in rows for card in row.cards]
    has_many_cards = len(set(cards)) > _LAST_CARDS
    if not rows[0].values or "" in kinds:  # Turned over 5D, or Move 22: KD
        return has_many_cards and count_kings(cards) < len(cards) / 2
    columns = (
        [cell.value for cell in cells if isinstance(cell.value, int)]
        for cells in number_columns(enumerate(rows)).values()
    )
    return all(_are_piles(numbers, has_many_cards) or _count_by_one(numbers) for numbers in columns)


def _are_piles(numbers: Sequence[int], beside_many_cards: bool) -> bool:
    """Tell whether the numbers of `13,5D`, `5,AS` and so on are piles, and not very low counts."""
    is_varied = beside_many_cards or len(set(numbers)) > SHORTEST_GAME
    return is_varied and sum(number <= KING for number in numbers) >= _SHARE_OF_MOVES * len(numbers)


def _count_by_one(numbers: Sequence[int]) -> bool:
    """Tell whether most steps go one up or one down, as in `01,5D`, `02,AS` and `03,TS`."""
    steps = [(0, after - before) for before, after in pairwise(numbers)]
    return fit(steps, {"up": [1], "down": [-1]}, least=2)[0] is not None
