"""The second chance: which piles the player may name, and which one a record shows."""

from clockreplay.errors import InputError
from clockreplay.game.cards import Card
from clockreplay.game.moves import CHOICES
from clockreplay.game.position import Position
from clockreplay.game.record import LoggedMove, Record, same_card
from clockreplay.game.rules import Rules, SecondChance
from clockreplay.phrases import series


def offers(rules: Rules, before: Position) -> dict[int, Card]:
    """Return each pile that can be named, and the card that would come out of it."""
    depth = -1 if rules.row.second_chance is SecondChance.SWAP else 0
    return {pile: before.down[pile - 1][depth] for pile in before.open_piles}


def choose(record: Record, before: Position, asked: int | None) -> int:
    """Return the pile asked for, else the one that the record shows, else the fullest."""
    offered = offers(record.rules, before)
    if asked is not None:
        if asked not in offered:
            raise InputError(
                f"pile {asked} has no face-down card when the fourth king is turned",
                f"Choose pile {series(offered, 'or')}.",
            )
        return asked
    if move := _logged_choice(record, before):
        if piles := logged_piles(record, before):
            return piles[0]
        names = dict.fromkeys(map(str, offered.values()))  # XX once, however many are unseen
        raise _impossible(record, move, f"only {series(names, 'or')} can come next")
    return max(offered, key=lambda pile: len(before.down[pile - 1]))


def refuse_needless_choice(record: Record) -> None:
    """Refuse a record that shows a second chance in a game that is won without one."""
    for move in record.moves or ():
        if move.kind in CHOICES:
            raise _impossible(record, move, "the game is won before any second chance")


def logged_piles(record: Record, before: Position) -> list[int]:
    """Return the piles that could have given the card that the record has after the fourth king."""
    if (move := _logged_choice(record, before)) is None:
        return []
    offered = offers(record.rules, before).items()
    if piles := [pile for pile, card in offered if same_card(move.card, card, record.suited)]:
        return piles
    if any(same_card(move.card, card, record.suited) for card in record.unseen):
        return [pile for pile, card in offered if card in record.unseen]  # it may be any of these
    return []


def _logged_choice(record: Record, before: Position) -> LoggedMove | None:
    moves = record.moves or ()
    named = (move for move in moves if move.kind in CHOICES)
    return next(named, moves[before.n] if len(moves) > before.n else None)


def _impossible(record: Record, move: LoggedMove, why: str) -> InputError:
    return InputError(
        f"the record takes {move.card} after the fourth king, but {why}",
        "Correct that move, or replay the record to see where it goes wrong.",
        source=record.source,
        line=move.line,
    )
