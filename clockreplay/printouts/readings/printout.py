"""What the text of one game gives, whatever its deal is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from clockreplay.formats import limits
from clockreplay.game.order import Order
from clockreplay.game.record import amended
from clockreplay.game.rules import Rules
from clockreplay.game.transcript import Account, Role, Seen, Transcript
from clockreplay.printouts.boards.finding import find_boards
from clockreplay.printouts.boards.layouts import Layout
from clockreplay.printouts.endings.stated import has_only_plain_words
from clockreplay.printouts.moves.finder import LogFinder
from clockreplay.printouts.moves.table import MoveTable, find_table
from clockreplay.printouts.rows import Row, is_suited


@dataclass(frozen=True, eq=False)
class Printout:
    """Hold the rows of one game, and find what they give whatever its deal is."""

    rows: Sequence[Row]
    order: Order | None = None  # from --order
    rules: Rules | None = None  # if they were stated
    named: Mapping[str, Transcript] = field(default_factory=dict)  # by a seed or a share code
    _finders: dict[frozenset[int], LogFinder] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        limits.check_cards(self.cards, self.rows[-1].line if self.rows else 1)

    @cached_property
    def cards(self) -> int:
        return sum(len(row.cards) for row in self.rows)

    @cached_property
    def is_suited(self) -> bool:
        return is_suited(self.rows)

    @cached_property
    def layouts(self) -> list[Layout]:
        boards = find_boards(self.rows) if self.cards >= 52 else []
        return [Layout(board, self.order) for board in boards]

    def ruled(self, record: Transcript) -> Transcript:
        return replace(record, rules=self.rules) if self.rules else record

    @cached_property
    def table(self) -> MoveTable | None:
        return find_table(self.rows) if len(self.rows) > 1 else None

    @cached_property
    def has_only_boards(self) -> bool:
        """Tell whether it is decks and their headings. A line after the last may be a result."""
        if not self.layouts or any(layout.board.is_sentences for layout in self.layouts):
            return False
        inside = {at for layout in self.layouts for at in layout.board.span}
        return not any(
            row.names_a_card or (at > max(inside) and (row.words or row.values))
            for at, row in enumerate(self.rows)
            if at not in inside and not row.comment
        )

    @property
    def has_a_deal(self) -> bool:
        """Tell whether a board stands above the moves, and is not those moves itself."""
        layouts = [layout for layout in self.layouts if not layout.board.is_new_pack]
        if not layouts:
            return False
        board = layouts[0].board
        shuffled = [row for row in self.rows[: board.start] if len(row.cards) == 1]
        is_log = layouts[0].may_be_a_log and (board.is_sentences or layouts[0].piles or self.table)
        return len(shuffled) < 4 and not (is_log or board.starts_with_moves)

    def rows_but(self, hidden: frozenset[int]) -> dict[int, Row]:
        return {at: row for at, row in enumerate(self.rows) if at not in hidden}

    def finder(self, hidden: frozenset[int]) -> LogFinder:
        """Return the finder of a log among the rows that are not hidden."""
        if hidden not in self._finders:
            free = {at: row for at, row in self.rows_but(hidden).items() if not row.comment}
            self._finders[hidden] = LogFinder(free, self.is_suited)
        return self._finders[hidden]

    def account(
        self, record: Transcript, roles: Mapping[int, Role], closing: int, turned: int
    ) -> Transcript:
        """Return the record with each line's role, and the closing lines not wholly used.

        Those start at the index `closing`. The cards `turned` or left explain a number there.
        """
        unused = (Role.TEXT, Role.PASSED_OVER)
        lines = tuple(
            Seen(row.line, row.text, roles.get(at) or unused[row.names_a_card])
            for at, row in enumerate(self.rows)
        )
        known = {turned, 52 - turned, 52, record.result and record.result.turned}
        closing_lines = zip(self.rows[closing:], lines[closing:], strict=True)
        unread = (seen for row, seen in closing_lines if not _is_all_used(row, seen.role, known))
        return amended(record, account=Account(lines, tuple(unread), record.account.numbering))


def _is_all_used(row: Row, role: Role, known: set[int | None]) -> bool:
    """Tell `You lose` from `Solved!`, and from `You lose after 49 steps` in a game of 50."""
    if role not in (Role.ANSWER, Role.CLAIM):
        return role not in (Role.TEXT, Role.PASSED_OVER)
    has_another_card = role is Role.CLAIM and row.names_a_card
    return has_only_plain_words(row) and known.issuperset(row.values) and not has_another_card
