"""What both ways of cutting need to know of the game under way."""

from collections.abc import Iterable, Iterator

from clockreplay.formats import limits
from clockreplay.printouts.rows import Row


def appending_to(rows: Iterable[Row], game: list[Row]) -> Iterator[Row]:
    """Add each row to the game under way as it goes by, and hold that game to its limit."""
    for row in rows:
        game.append(row)
        limits.check_lines(len(game), row.line)
        yield row
