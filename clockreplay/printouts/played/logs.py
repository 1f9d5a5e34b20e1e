"""From the lines that follow a game to its logged moves, with any doubt about a fault in them."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from clockreplay.analysis.transcript import Doubt, Role
from clockreplay.formats import limits
from clockreplay.game.moves import Move
from clockreplay.game.record import LoggedMove, same_card
from clockreplay.phrases import quote
from clockreplay.printouts.played.moves import Match, MoveFinder
from clockreplay.printouts.played.piles import Beside, with_piles
from clockreplay.printouts.played.series import Mention
from clockreplay.printouts.rows import Row
from clockreplay.printouts.tables import MoveTable

_ONE_WAY = "Print every card in the same way, such as 7H or TS, one move to a line."


@dataclass
class Log:
    moves: list[LoggedMove]
    followed: int  # how many of its cards follow the game, from the start
    parts: dict[int, Role]  # by the index of each row used
    notes: list[str] = field(default_factory=list)
    doubt: Doubt | None = None  # holds if the moves are wrong
    last_is_unsure: Doubt | None = None  # holds unless a result bears the last move out

    def finish(
        self, numbers: list[Beside], expected: Sequence[Move], opening_missing: bool
    ) -> "Log":
        limits.check_moves(len(self.moves), self.moves[-1].line)
        if opening_missing:
            self.moves.insert(0, LoggedMove(expected[0].card, 0))
            self.notes.append("the opening card is not printed, so the log starts at move 2")
        shifted = [(place, index + opening_missing, number) for place, index, number in numbers]
        self.moves = with_piles(self.moves, shifted, expected, self.notes.append)
        return self


def from_table(table: MoveTable, logs: Sequence[Sequence[Move]], suited: bool) -> Log:
    moves = [entry.move for entry in table.entries]

    def followed(log: Sequence[Move]) -> int:
        pairs = enumerate(zip(moves, log, strict=False))
        wrong = (n for n, (found, move) in pairs if not same_card(found.card, move.card, suited))
        return next(wrong, min(len(moves), len(log)))

    starts = (0,) if "n" in table.columns else (0, 1)
    options = [(followed(log[start:]), start, log) for start in starts for log in logs]
    count, start, expected = max(options, key=lambda option: option[0] - option[1])
    numbers: list[Beside] = [
        (column, index, number)
        for index, entry in enumerate(table.entries)
        for column, number in entry.numbers.items()
    ]
    parts = {entry.at: Role.MOVE for entry in table.entries}
    return Log(moves, count, parts).finish(numbers, expected, bool(start))


def from_lines(rows: Sequence[Row], finder: MoveFinder, match: Match) -> Log:
    mentions = finder.moves(match)
    echoes = finder.echoes(mentions)
    moves = [LoggedMove(mention.card, rows[mention.at].line) for mention in mentions]
    for index, echo in echoes:
        if echo.card != mentions[index].card and index < len(match.followed):
            moves[index] = LoggedMove(echo.card, rows[echo.at].line)
    parts = {echo.at: Role.MOVE_AGAIN for _, echo in echoes}
    parts |= {mention.at: Role.MOVE for mention in mentions}
    log = Log(moves, len(match.followed), parts, doubt=_unread_move(rows, match, mentions))
    if match.stand_ins and (last := match.stand_ins[-1]) == mentions[-1]:
        alike = sum(finder.place(other) == finder.place(last) for other in match.stand_ins)
        if alike == 1 and not finder.is_kin(last, match.series.mentions[0]):
            problem = f"it is not clear whether {last.card} was turned, or is only named here"
            log.last_is_unsure = Doubt(problem, _ONE_WAY, rows[last.at].line)
    numbers = list(_beside_cards(rows, [*enumerate(mentions), *echoes], match.series.is_list))
    numbers += _between_moves(rows, mentions)
    return log.finish(numbers, match.expected, match.opening_missing)


def _beside_cards(
    rows: Sequence[Row], named: list[tuple[int, Mention]], is_list: bool
) -> Iterator[Beside]:
    shapes = Counter(rows[mention.at].shape for _, mention in named)
    usual = max(shapes, key=shapes.__getitem__)
    for index, (at, slot, _) in named:
        row = rows[at]
        values = row.values
        if is_list:
            each, spare = divmod(len(values), len(row.cards))
            for nth in range(0 if spare else each):
                yield nth, index, values[slot * each + nth]
            continue
        marks = [place for place, char in enumerate(row.shape) if char == "#"]
        for nth, (mark, value) in enumerate(zip(marks, values, strict=True)):
            # A rare line, such as one that also counts a king, joins those that start like it.
            is_variant = shapes[row.shape] < 3 and usual[:mark] == row.shape[:mark] and mark > 3
            yield (usual if is_variant else row.shape, slot, nth), index, value


def _between_moves(rows: Sequence[Row], moves: list[Mention]) -> Iterator[Beside]:
    """Lines such as "Going to pile 5" belong to the next move if one comes before the first."""
    lines = [move.at for move in moves]
    leads: dict[str, bool] = {}
    for at in range(max(lines[0] - 2, 0), min(lines[-1] + 2, len(rows))):
        row = rows[at]
        if not row.cards and 0 < len(row.values) <= 4:
            done = bisect_right(lines, at)
            index = done - (not leads.setdefault(row.shape, not done))
            if index < len(moves):
                yield from (
                    ((row.shape, nth), index, value) for nth, value in enumerate(row.values)
                )


def _unread_move(rows: Sequence[Row], match: Match, moves: list[Mention]) -> Doubt | None:
    """Where the log leaves out a card, is the move there after all, in words we cannot read?"""
    done, left = len(match.followed), match.expected[match.next :]
    if not left:
        return None
    before, after = (moves[n] if 0 <= n < len(moves) else None for n in (done - 1, done))
    if before and isinstance(before.card, int):
        for row in rows[before.at + 1 : after.at if after else None]:
            if len(row.cards) > 1 and row.shape != rows[before.at].shape:
                return Doubt(
                    "with no suits, it is not clear which number is the card", _ONE_WAY, row.line
                )
    if after and not done and [m.card for m in moves] == [m.card for m in left[-len(moves) :]]:
        problem = f"the log starts at move {len(left) - len(moves) + 1}, and is right from there on"
        return Doubt(problem, "Give the printout from its start.", rows[after.at].line)
    if after and not any(same_card(after.card, move.card) for move in left[1:5]):
        return None
    missed, model = left[0].card, rows[match.series.mentions[0].at]
    usual = _usual_shapes(rows, match, moves)
    shapes = Counter(row.shape for row in rows)
    for row in rows[before.at if before else 0 : after.at + 1 if after else None]:
        is_odd = not row.cards and row.shape not in usual and shapes[row.shape] < 12
        if row.misspelt or (is_odd and _could_name(row, model, missed.rank, bool(after))):
            problem = f"{quote(row.misspelt or row.text)} may stand for {missed}, which comes next"
            return Doubt(f"{problem}, but it cannot be read as a card", _ONE_WAY, row.line)
    if before and after and before.at == after.at:
        gaps = rows[after.at].gaps
        if gaps.count(gaps[after.slot]) == 1 and any(map(str.isalnum, gaps[after.slot])):
            problem = f"{quote(gaps[after.slot])} stands where {missed} comes next"
            return Doubt(problem, _ONE_WAY, rows[after.at].line)
    others = [move.card for move in left if move.card.rank != missed.rank]
    if len(left) > len(others) + 1 and others == [move.card for move in moves[done:]] != []:
        problem = f"the log follows the rules, but has no {missed}, nor any later card of its rank"
        return Doubt(problem, _ONE_WAY, rows[moves[done].at].line)
    return None


def _usual_shapes(rows: Sequence[Row], match: Match, moves: list[Mention]) -> set[str]:
    """Those of the lines that also stand between two moves that follow one another."""
    in_turn = set(pairwise(move.card for move in match.expected))
    in_turn |= {(one.rank, other.rank) for one, other in in_turn}  # type: ignore[misc]
    return {
        row.shape
        for one, other in pairwise(moves)
        if (one.card, other.card) in in_turn
        for row in rows[one.at + 1 : other.at]
    }


def _could_name(row: Row, model: Row, rank: int, among_moves: bool) -> bool:
    start, end = model.gaps[0], model.gaps[-1]
    fits = row.shape.startswith(start) and row.shape.endswith(end)
    middle = row.shape[len(start) : len(row.shape) - len(end)].split()
    if fits and (among_moves or (bool(model.words) and len(middle) <= 1)):
        return True
    return rank in row.values or (among_moves and isinstance(model.cards[0], int))
