"""The move log, for people."""

from collections.abc import Iterator

from rich.text import Text

from clockreplay.game.cards import KING, Card
from clockreplay.game.engine import Game
from clockreplay.game.moves import REUSE_KINDS, TURNS, WASTE, Kind, Move, Place
from clockreplay.game.record import LoggedMove, Record
from clockreplay.terminal import style
from clockreplay.words import narration

MOVE_WIDTH = 21


def game_log(record: Record, game: Game, code: str | None) -> list[Text]:
    """List a game's moves, and then its share code, so that `replay` can check the list alone."""
    lines = [style.heading(record), style.BLANK, Text("move  card   from → to", style.QUIET)]
    for move, remark in zip(game.moves, _remarks(game), strict=True):
        line = Text.assemble((f"{move.n:>4}  ", style.QUIET), move_cells(move))
        lines.append(style.padded(line, 7 + MOVE_WIDTH) + remark if remark else line)
    outcome = style.verdict(narration.outcome(game), game.result.won)
    return [*lines, style.BLANK, outcome, *[Text(f"Share code: {code}", style.QUIET)] * bool(code)]


def move_cells(move: Move | LoggedMove) -> Text:
    """Show as much of the card and its journey as is known, in fixed columns."""
    if isinstance(move.card, Card):
        card = style.card_face(move.card)
    else:
        card = Text(f"{narration.face_label(move.card):>3}")
    if move.source is None and move.target is None:
        return card
    source, target = (
        "?" if p is None else narration.short_place(p) for p in (move.source, move.target)
    )
    return card + f"  {source:>6} → {target}"


def _remarks(game: Game) -> Iterator[str]:
    kings = 0
    due: Place = game.moves[0].source
    for move in game.moves:
        said = []
        if move.kind is Kind.CLOCKWISE:
            said.append(f"clockwise: {narration.place(due)} is spent")
        elif move.kind in REUSE_KINDS:
            said.append(move.kind.replace("-", " "))
        elif move.kind is Kind.RESTART:
            said.append("second chance")
        elif move.kind not in TURNS:
            said.append(
                "taken from the bottom" if move.kind is Kind.TAKE else "swapped in, face down"
            )
        if move.kind in TURNS and move.card.rank == KING:
            said.append(f"{narration.ORDINALS[kings]} king" if kings < 4 else "fourth king again")
            kings += 1
        if move.target == WASTE:
            said.append(narration.clash(game.position(move.n), move.card))
        due = move.source if move.target == WASTE else move.target
        yield "; ".join(said)
