"""The log that was found: its moves, with the piles that the numbers beside them name."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from clockreplay.formats import limits
from clockreplay.game.moves import WASTE, Move, Place
from clockreplay.game.opening import Following, follow, may_lack_its_opening, printed, unprinted
from clockreplay.game.record import LoggedMove, rank_of, same_card
from clockreplay.game.transcript import Role
from clockreplay.printouts.columns import fit, steady_series
from clockreplay.printouts.moves.scores import with_sources
from clockreplay.printouts.moves.table import MoveTable
from clockreplay.replay.numbering import NUMBERINGS

NumberColumn = list[tuple[int, Place]]  # each number, after the index of its move
_ROWS_OF_A_COLUMN = 8


@dataclass(frozen=True)
class Log:
    """Hold the moves that a text gives, beside those that are `expected` of its deal."""

    moves: tuple[LoggedMove, ...]
    rows: Sequence[int]  # the index of each printed move's row
    expected: Sequence[Move]
    roles: Mapping[int, Role]
    left_over: Collection[int] = ()  # the rows that show cards never turned
    numbering: str = ""  # how the program's piles differ from ours

    @property
    def followed(self) -> int:
        """Count the printed cards that follow the game, from the start."""
        return following_of(printed(self.moves), self.expected).cards

    @property
    def prints_its_opening(self) -> bool:
        return self.moves[0].is_printed

    @property
    def usual_row(self) -> int:
        return self.rows[len(self.rows) // 2]

    @property
    def warnings(self) -> Iterator[str]:
        if not self.prints_its_opening:
            yield "the opening card is not printed, so the log starts at move 2"
        if self.numbering:
            yield f"the program {self.numbering}, so its piles were renumbered to match ours"


def table_log(table: MoveTable, expected: Sequence[Move]) -> Log:
    """Return the moves of a table whose header names its columns."""
    moves, rows = [entry.move for entry in table.entries], [entry.at for entry in table.entries]
    columns: dict[int, NumberColumn] = {}
    for n, entry in enumerate(table.entries):
        for slot, number in entry.numbers.items():
            columns.setdefault(slot, []).append((n, number))
    log = Log(tuple(moves), rows, expected, dict.fromkeys(rows, Role.MOVE))
    return completed(log, list(columns.values()))


def completed(log: Log, numbers: list[NumberColumn]) -> Log:
    """Return the log with any opening card that it leaves out, and with the piles of its moves."""
    moves, expected = log.moves, log.expected
    limits.check_moves(len(moves), moves[-1].line)
    skips = may_lack_its_opening(moves) and following_of(moves, expected).is_from_move_2
    if skips:
        log = replace(log, moves=(unprinted(expected[0].card), *moves))
    due = _due_piles(log.moves, expected)
    for column in filter(None, numbers):
        log = _with_piles(log, [(n + skips, number) for n, number in column], due)
    return log


def following_of(moves: Sequence[LoggedMove], expected: Sequence[Move]) -> Following:
    return follow([move.card for move in moves], [move.card for move in expected])


def _with_piles(log: Log, column: NumberColumn, due: Mapping[str, list[Place]]) -> Log:
    """Give each move its `source` or its `target`, if the column is one of them."""
    offered: dict[tuple[str, int], Sequence[object]] = {
        (end, n): list(map(numbering.theirs, piles))
        for n, numbering in enumerate(NUMBERINGS)
        for end, piles in due.items()
    }
    offered |= {(name, 0): series for name, series in steady_series(column).items()}
    # A few lines, such as those that count the kings, can match on most rows by chance.
    is_few = len(column) < min(_ROWS_OF_A_COLUMN, len(log.moves) / 2)
    end, nth = fit(column, offered, max(len(column), 3) if is_few else 3)[0] or ("", 0)
    if end not in due:
        return log
    moves, numbering = list(log.moves), NUMBERINGS[nth]
    for n, number in column:
        pile, move = numbering.ours(number), moves[n]
        is_rank = due[end][n] == WASTE and pile == rank_of(move.card)
        if not is_rank and getattr(move, end) in (None, due[end][n]):
            moves[n] = move._replace(**{end: pile})  # type: ignore[arg-type]
    return replace(log, moves=tuple(moves), numbering=numbering.says or log.numbering)


def _due_piles(moves: Sequence[LoggedMove], expected: Sequence[Move]) -> dict[str, list[Place]]:
    """Return each move's piles: by the rules while the log is right, and then by its own cards."""
    steps = with_sources([move.card for move in moves])
    due: list[tuple[Place, Place]] = [(pile, rank_of(card)) for pile, card in steps]
    for n, (found, move) in enumerate(zip(moves, expected, strict=False)):
        if same_card(found.card, move.card):
            due[n] = move.source, move.target
    return {"target": [target for _, target in due], "source": [source for source, _ in due]}
