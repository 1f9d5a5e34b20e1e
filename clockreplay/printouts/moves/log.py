"""The log that was found: its moves, with the piles that the numbers beside them name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from clockreplay.formats import limits
from clockreplay.game.deal import CENTRE
from clockreplay.game.moves import WASTE, Move, Place
from clockreplay.game.opening import Following, follow, unprinted
from clockreplay.game.record import LoggedMove, rank_of, same_card
from clockreplay.game.transcript import Role
from clockreplay.printouts.columns import fit, steady_series
from clockreplay.printouts.moves.scores import with_sources
from clockreplay.printouts.moves.table import MoveTable

NumberColumn = list[tuple[int, Place]]  # each number, after the index of its move
# What a program may call our piles. Using one of these throughout is no fault.
_NUMBERINGS: dict[str, dict[Place, Place]] = {
    "": {},
    "numbers its piles from 0": {pile: pile - 1 for pile in range(1, 15)},
    "calls the centre 0": {CENTRE: 0},
    "calls 12 o'clock 0": {12: 0},
    "calls 12 o'clock 0 and the centre 12": {12: 0, CENTRE: 12},
    "counts an ace as 14": {1: 14},
}
_ROWS_OF_A_COLUMN = 8


@dataclass
class Log:
    moves: list[LoggedMove]
    rows: list[int]  # the index of each printed move's row
    expected: Sequence[Move]
    followed: int  # how many of its cards follow the game, from the start
    roles: dict[int, Role]
    warnings: list[str] = field(default_factory=list)
    numbering: str = ""  # one of `_NUMBERINGS`
    left_over: set[int] = field(default_factory=set)  # the rows that show cards never turned

    @property
    def prints_its_opening(self) -> bool:
        """Tell whether the first move was printed. One that we had to add has no line."""
        return self.moves[0].line != 0

    @property
    def usual_row(self) -> int:
        return self.rows[len(self.rows) // 2]


def table_log(table: MoveTable, expected: Sequence[Move]) -> Log:
    """Return the moves of a table whose header names its columns."""
    moves, rows = [entry.move for entry in table.entries], [entry.at for entry in table.entries]
    columns: dict[int, NumberColumn] = {}
    for n, entry in enumerate(table.entries):
        for slot, number in entry.numbers.items():
            columns.setdefault(slot, []).append((n, number))
    log = Log(
        moves, rows, expected, count_followed(moves, expected)[0], dict.fromkeys(rows, Role.MOVE)
    )
    return with_piles(log, list(columns.values()), may_skip="n" not in table.columns)


def with_piles(log: Log, numbers: list[NumberColumn], may_skip: bool) -> Log:
    """Give a log's moves their piles. With `may_skip`, add an opening card that it leaves out."""
    expected = log.expected
    limits.check_moves(len(log.moves), log.moves[-1].line)
    skips = may_skip and count_followed(log.moves, expected)[1]
    if skips:
        log.moves.insert(0, unprinted(expected[0].card))
        log.warnings.append("the opening card is not printed, so the log starts at move 2")
    due = _due_piles(log.moves, expected)
    for column in filter(None, numbers):
        _take_as_piles(log, [(n + skips, number) for n, number in column], due)
    return log


def count_followed(moves: Sequence[LoggedMove], expected: Sequence[Move]) -> Following:
    return follow([move.card for move in moves], [move.card for move in expected])


def _take_as_piles(log: Log, column: NumberColumn, due: Mapping[str, list[Place]]) -> None:
    """Give each move its `source` or its `target`, if the column is one of them."""
    offered: dict[tuple[str, str], Sequence[object]] = {
        (end, name): [numbering.get(pile, pile) for pile in piles]
        for name, numbering in _NUMBERINGS.items()
        for end, piles in due.items()
    }
    offered |= {("", name): series for name, series in steady_series(column).items()}
    # A few lines, such as those that count the kings, can match on most rows by chance.
    is_few = len(column) < min(_ROWS_OF_A_COLUMN, len(log.moves) / 2)
    end, name = fit(column, offered, max(len(column), 3) if is_few else 3)[0] or ("", "")
    if not end:
        return
    if name:
        log.numbering = name
        log.warnings.append(f"the program {name}, so its piles were renumbered to match ours")
    ours = {theirs: pile for pile, theirs in _NUMBERINGS[name].items()}
    for n, number in column:
        pile, move = ours.get(number, number), log.moves[n]
        is_rank = due[end][n] == WASTE and pile == rank_of(move.card)
        if not is_rank and getattr(move, end) in (None, due[end][n]):
            log.moves[n] = move._replace(**{end: pile})  # type: ignore[arg-type]


def _due_piles(moves: Sequence[LoggedMove], expected: Sequence[Move]) -> dict[str, list[Place]]:
    """Return each move's piles: by the rules while the log is right, and then by its own cards."""
    steps = with_sources([move.card for move in moves])
    due: list[tuple[Place, Place]] = [(pile, rank_of(card)) for pile, card in steps]
    for n, (found, move) in enumerate(zip(moves, expected, strict=False)):
        if same_card(found.card, move.card):
            due[n] = move.source, move.target
    return {"target": [target for _, target in due], "source": [source for source, _ in due]}
