"""Find the log of a printout, if some deal is the one that was played."""

from collections.abc import Sequence
from dataclasses import replace

from clockreplay.game.engine import play
from clockreplay.game.faults import legal_logs
from clockreplay.game.kings import is_king
from clockreplay.game.moves import Move
from clockreplay.game.opening import always_logged, opens_like
from clockreplay.game.record import Face, Record, same_card
from clockreplay.game.transcript import Transcript
from clockreplay.printouts.boards.layouts import Layout
from clockreplay.printouts.columns import CardColumn
from clockreplay.printouts.moves.log import table_log
from clockreplay.printouts.moves.scores import following, like_any_game
from clockreplay.printouts.moves.table import MoveTable
from clockreplay.printouts.readings.game_boards import sort_boards
from clockreplay.printouts.readings.habits import Habits
from clockreplay.printouts.readings.printout import Printout
from clockreplay.printouts.readings.reading import CARDS_OF_A_LOG, Reading

_RANKS_OF_A_LOG = 5  # with no suits, it takes so many in a row to be no accident
_SHORT_LOG = 6
_STRAY_LINES = 5  # so many lines may name a card for other reasons, as in a greeting
_CARDS_OF_A_SURE_LOG = 20
_OPENING_MOVES, _FEWEST_IN_STEP = 4, 2  # of so many first cards, so many must be the right ones
_SCORE_OF_THIS_GAME = 1  # by `following`; a run of unrelated cards scores less than nothing


def reading_of(
    printout: Printout, deal: Transcript, habits: Habits, layout: Layout | None = None
) -> Reading:
    """Hold a printout against a deal, which may come from its own `layout`.

    The reading has a log only if enough of its first moves follow that deal.
    """
    game = play(Record(deal.deal, deal.rules))
    reading = Reading(printout, deal, game, sort_boards(printout, deal.deal, layout), habits)
    if printout.cards < 2 and not printout.table:
        return reading
    cells = reading.table or _best_column(reading)
    return with_log(reading, cells) if _opens_rightly(cells, reading) else reading


def with_log(reading: Reading, cells: CardColumn | MoveTable) -> Reading:
    """Take a column or a table for the log, against the second chance that it follows furthest."""
    right_logs: list[Sequence[Move]] = [reading.game.moves]
    if reading.game.swap:
        right_logs = [moves for _, moves in legal_logs(reading.deal.deal, reading.deal.rules)]
    logs = (
        table_log(cells, due) if isinstance(cells, MoveTable) else reading.finder.log(cells, due)
        for due in right_logs
    )
    best = max(logs, key=lambda log: (log.followed, len(log.moves) == len(log.expected)))
    return replace(reading, log=best)


def _best_column(reading: Reading) -> CardColumn:
    moves = reading.game.moves
    return reading.finder.best(following(moves), repeats=len({m.card for m in moves}) < len(moves))


def _opens_rightly(cells: CardColumn | MoveTable, reading: Reading) -> bool:
    if isinstance(cells, MoveTable):
        cards = [entry.move.card for entry in cells.entries]
    else:
        cards = [cell.value for cell in cells]
    if len(cards) < _SHORT_LOG and _has_a_longer_log(reading, len(cards)):
        return False  # they are a few lines of a longer log, such as those that count its kings
    due = [move.card for move in reading.game.moves]
    enough = CARDS_OF_A_LOG if reading.printout.is_suited else _RANKS_OF_A_LOG
    enough = min(enough, len(always_logged(due)))
    return len(cards) >= enough and opens_like(cards[:enough], due)


def _has_a_longer_log(reading: Reading, length: int) -> bool:
    """Tell whether lines of one card each, more than twice as many, look like moves too."""
    other = reading.finder.likeliest() if reading.printout.is_suited else ()
    first = reading.finder.rows[other[0].at] if other else None
    return bool(first and len(first.cards) == 1) and len(other) > 2 * length + _STRAY_LINES


def whole_stray_log(reading: Reading) -> CardColumn:
    """Return the stray log, which has one shape, with its other lines, such as `Oh no, KS!`."""
    return reading.stray_log and reading.finder.best(like_any_game, start=reading.stray_log)


def wrong_log(reading: Reading) -> CardColumn | MoveTable | None:
    """Return what is plainly the log of a sure deal, though it goes wrong in its first moves."""
    if reading.table and _is_a_table_of_moves(reading.table):
        return reading.table
    if _starts_nearly_right(reading, column := _best_column(reading)):
        return column
    if not (column := whole_stray_log(reading)):
        return None
    cards = [cell.value for cell in column]
    is_of_this_game = following(reading.game.moves)(cards) >= _SCORE_OF_THIS_GAME
    is_of_some_game = _is_a_whole_log(cards) or reading.finder.has_every_card(column)
    return (
        column if is_of_this_game or (is_of_some_game and may_be_moves(reading, column)) else None
    )


def _is_a_table_of_moves(table: MoveTable) -> bool:
    """Tell `n,card,from,to` from `pile,depth,card`, whose 52 rows are a deal."""
    return len(table.entries) != 52 or bool({"from", "to", "kind"} & set(table.columns))


def _starts_nearly_right(reading: Reading, column: CardColumn) -> bool:
    """Tell whether a column starts as `5D 7H TS` does where `5D AS TS` is due.

    If the text holds no other card, its first one is enough.
    """
    if not reading.printout.is_suited:
        return False  # bare ranks agree too often by chance
    opening = zip(column[:_OPENING_MOVES], reading.game.moves, strict=False)
    in_step = [same_card(cell.value, move.card) for cell, move in opening]
    is_alone = len(column) == reading.printout.cards
    return sum(in_step) >= _FEWEST_IN_STEP or (is_alone and in_step[:1] == [True])


def may_be_moves(reading: Reading, column: CardColumn) -> bool:
    """Tell whether the answer may count these cards, unlike a `44,KD` below each pile's top."""
    said = reading.record.result
    return bool(column) and (said is None or said.turned in (None, len(column)))


def _is_a_whole_log(cards: Sequence[Face]) -> bool:
    """Tell whether the cards are many, or end on a king as a game does: `7H 2C KD KC KH KS`."""
    return len(cards) >= _CARDS_OF_A_SURE_LOG or is_king(cards[-1])
