"""Playing a record afresh, with the watch choice that its log shows."""

from clockreplay.errors import InputError
from clockreplay.game.engine import Game, choice_point, play
from clockreplay.game.logged import LoggedMove, same_card
from clockreplay.game.moves import Kind
from clockreplay.game.record import Record
from clockreplay.game.rules import Rules
from clockreplay.phrases import series


def play_record(record: Record, swap: int | None = None) -> Game:
    """Play with `swap`, else with the recorded choice, else with the default one."""
    if swap is None and (logged := logged_take(record)):
        take, piles = logged
        if not piles:
            raise _impossible_take(record, take)
        swap = piles[0]
    return play(record.deal, record.rules, swap)


def logged_take(record: Record) -> tuple[LoggedMove, list[int]] | None:
    """The move that shows the watch choice, and the piles that could have given its card."""
    if record.rules is not Rules.WATCH or not record.moves:
        return None
    take = next((move for move in record.moves if move.kind is Kind.TAKE), None)
    choice = choice_point(play(record.deal, record.rules))
    if choice is None:
        return (take, []) if take else None
    if take is None:
        if len(record.moves) <= choice.n:
            return None
        take = record.moves[choice.n]
    return take, [
        pile
        for pile in choice.open_piles
        if same_card(take.card, choice.down[pile - 1][-1], record.suited)
    ]


def _impossible_take(record: Record, take: LoggedMove) -> InputError:
    choice = choice_point(play(record.deal, record.rules))
    offered = [pile[-1] for pile in choice.down if pile] if choice else []
    allowed = f"only {series(offered, 'or')} can be taken" if offered else "this game has no swap"
    return InputError(
        f"the record takes {take.card}, but {allowed}",
        "Correct the move; `clockreplay replay` shows where the record goes wrong.",
        source=record.source,
        line=take.line,
    )
