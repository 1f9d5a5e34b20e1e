"""One moment of a game, whole: the heading, the clock, and what has just happened."""

from rich.text import Text

from clockreplay.game.engine import Game, next_place
from clockreplay.game.moves import Place
from clockreplay.game.position import Position
from clockreplay.game.record import Record
from clockreplay.terminal import clock, style
from clockreplay.words import narration

BRACKETS = "Cards in [brackets] are face down. The top card is first, on the left."


def frame(
    record: Record,
    position: Position,
    pointer: Place | None,
    reveal: bool,
    width: int,
    dial: bool,
) -> list[Text]:
    progress = Text(narration.progress(position), style.QUIET)
    said = style.prose(narration.last_move(position))
    if dial:
        title = style.heading(record, width - len(progress) - 4)
        top = style.spread(title, progress, width - 2)
        said = style.spread(said, Text(f"kings {position.kings}/4", style.QUIET), width - 2)
        piles = clock.face(position, pointer, reveal)
    else:
        top = style.heading(record, width - 1)
        piles = [Text(" ") + progress, *clock.pile_list(position, pointer, reveal)]
    return [Text(" ") + top, *piles, clock.waste_line(position, width), Text(" ") + said]


def still(record: Record, game: Game, n: int, reveal: bool, width: int) -> list[Text]:
    """Draw the game after `n` moves, as `show` prints it."""
    position = game.position(n)
    pointer, dial = next_place(game, n), width >= clock.WIDTH
    lines = frame(record, position, pointer, reveal, min(width, clock.WIDTH), dial)
    if n == len(game.moves):
        lines.append(ending(game))
    if reveal and position.face_down:
        lines.append(Text(f" {BRACKETS}", style.QUIET))
    return lines


def ending(game: Game) -> Text:
    return Text(" ") + style.verdict(narration.outcome(game), game.result.won)
