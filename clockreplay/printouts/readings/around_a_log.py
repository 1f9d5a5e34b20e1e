"""Find the answers and claims that stand round the log of a game."""

from collections.abc import Mapping

from clockreplay.game.moves import Result
from clockreplay.game.record import LoggedResult
from clockreplay.game.transcript import Role
from clockreplay.printouts.endings.finding import find_endings
from clockreplay.printouts.endings.meanings import Meanings
from clockreplay.printouts.endings.stated import stated_by
from clockreplay.printouts.moves.log import Log
from clockreplay.printouts.rows import Row


def endings_around(
    rows: Mapping[int, Row], log: Log | None, closing: int, right: Result, meanings: Meanings
) -> dict[int, LoggedResult]:
    """Return the endings above and below a log, and a claim beside its last move."""
    if log is None:
        return find_endings(rows, closing, 0, right, meanings)
    among_the_moves, last = range(log.rows[0], log.rows[-1] + 1), log.rows[-1]
    free = {at: row for at, row in rows.items() if not (at in among_the_moves and at in log.roles)}
    endings = find_endings(free, closing, len(log.moves), right, meanings)
    endings = {at: said for at, said in endings.items() if at not in among_the_moves}
    if last in rows and (said := stated_by(rows[last])) and said.won is not None:
        endings[last] = LoggedResult(said.line, won=said.won)
    return endings


def ending_roles(endings: Mapping[int, LoggedResult]) -> dict[int, Role]:
    return {
        at: Role.CLAIM if said.turned is None and said.last is None else Role.ANSWER
        for at, said in endings.items()
    }
