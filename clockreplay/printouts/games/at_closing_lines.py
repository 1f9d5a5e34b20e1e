"""Cut a run of several decks at the lines with which its program ends a game of one deck.

This serves a program that words a win and a loss differently, or in another language.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from clockreplay.game.moves import Result
from clockreplay.printouts.endings.meanings import lone_rows
from clockreplay.printouts.endings.stated import stated_by
from clockreplay.printouts.rows import Row


class ClosingLines(NamedTuple):
    """Hold the shapes of the lines that end a game, and which may follow which in one game."""

    shapes: frozenset[str]
    pairs: frozenset[tuple[str, str]]

    def cut(self, rows: Iterable[Row]) -> Iterator[list[Row]]:
        """Yield the rows of each game. One ends where the next closing line cannot be its own."""
        game: list[Row] = []
        before, end = None, 0
        for row in rows:
            shape = row.without_ranks().shape
            if shape in self.shapes and before and (before, shape) not in self.pairs:
                yield game[:end]
                del game[:end]
            game.append(row)
            if shape in self.shapes:
                before, end = shape, len(game)
        yield game


def learn_closing_lines(games: Sequence[Sequence[Row]], results: Sequence[Result]) -> ClosingLines:
    """Find the lines that end some games which each had a run of their own."""
    shapes = frozenset(
        row.shape
        for rows, result in zip(games, results, strict=True)
        for row in lone_rows(rows)
        if stated_by(row) or result.turned in row.values or result.last in row.cards
    )
    in_order = ([row.without_ranks().shape for row in rows] for rows in games)
    closing = ([shape for shape in game if shape in shapes] for game in in_order)
    return ClosingLines(shapes, frozenset(pair for game in closing for pair in pairwise(game)))
