"""What a printout holds, before any deal is tried against it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from clockreplay.analysis.transcript import Role, Seen, Transcript
from clockreplay.formats.lines import Remark
from clockreplay.game.cards import Card
from clockreplay.printouts.answers import Answer, find_answers
from clockreplay.printouts.boards.finding import Board, find_boards
from clockreplay.printouts.boards.layouts import Layout
from clockreplay.printouts.decks import tell_passed_over
from clockreplay.printouts.played.moves import MoveFinder
from clockreplay.printouts.rows import Row
from clockreplay.printouts.tables import MoveTable, find_table


class Printout:
    """What a text holds whatever its deal is: rows, boards, perhaps a table, and series."""

    def __init__(self, rows: Sequence[Row], suited: bool) -> None:
        self.rows, self.suited = rows, suited
        self.layouts = {board: Layout(board) for board in find_boards(rows, suited)}
        self.sorted_boards: dict[object, tuple[dict[Board, dict[Card, int]], int]] = {}
        self._finders: dict[tuple[frozenset[int], int], MoveFinder] = {}

    @cached_property
    def table(self) -> MoveTable | None:
        return find_table(self.rows)

    @cached_property
    def answers(self) -> list[Answer]:
        return find_answers(self.rows)

    @cached_property
    def has_only_boards(self) -> bool:
        """Headings and comments do no harm, but anything after the last board may be a result."""
        if not self.layouts or any(board.is_sentences for board in self.layouts):
            return False
        inside = {at for board in self.layouts for at in board.span}
        return not any(
            row.names_a_card or (at > max(inside) and (row.words or row.values))
            for at, row in enumerate(self.rows)
            if at not in inside and not row.comment
        )

    @property
    def is_plain_deal(self) -> bool:
        return len(self.layouts) == 1 and self.has_only_boards

    def seen(self, parts: Mapping[int, Role], stop: int | None = None) -> list[Seen]:
        unused = (Role.TEXT, Role.PASSED_OVER)
        return [
            Seen(row.line, row.text, parts.get(at, unused[row.names_a_card]))
            for at, row in enumerate(self.rows[:stop])
        ]

    def with_notes(
        self, record: Transcript, parts: Mapping[int, Role], remark: Remark, stop: int | None = None
    ) -> Transcript:
        """The record with the part of each line, and a remark on those that were not used."""
        evidence = replace(record.evidence, lines=self.seen(parts, stop))
        tell_passed_over(evidence.lines_of(Role.PASSED_OVER), remark)
        return replace(record, evidence=evidence)

    def finder(self, hidden: frozenset[int], stop: int, suited: bool) -> MoveFinder:
        if (hidden, stop) not in self._finders:
            rows = enumerate(self.rows[:stop])
            free = {at: row for at, row in rows if row.cards and at not in hidden}
            self._finders[hidden, stop] = MoveFinder(free, suited)
        return self._finders[hidden, stop]
