"""The clock face in a terminal: a dial with a hand, and a pile beside each hour."""

from math import cos, pi, sin

from rich.text import Text

from clockreplay.game.cards import Card
from clockreplay.game.deal import CENTRE, HOURS, PILES
from clockreplay.game.moves import Place
from clockreplay.game.table import Position
from clockreplay.views import style

WIDTH, HEIGHT = 80, 19

_MIDDLE_COLUMN, _MIDDLE_ROW = 40, 9
# A character is about twice as tall as it is wide, so these radii make a circle.
_RADIUS_COLUMNS, _RADIUS_ROWS = 17.4, 6.95
_PILE_WIDTH = 17


def face(position: Position, pointer: Place | None, reveal: bool) -> list[Text]:
    """The hand points to the pile that is turned from next."""
    canvas = _Canvas()
    for hour in HOURS:
        for third in (1, 2):
            canvas.put(*_on_dial(hour + third / 3), Text("·", style.QUIET))
    if isinstance(pointer, int) and pointer != CENTRE:
        _draw_hand(canvas, pointer)
    for pile in PILES:
        column, row = _on_dial(pile) if pile != CENTRE else (_MIDDLE_COLUMN, _MIDDLE_ROW - 1)
        numeral = Text(str(pile), f"{style.ACCENT} reverse" if pile == pointer else "bold")
        canvas.put(column - (pile > 9), row, numeral)
        left, top = _pile_corner(pile, column, row)
        canvas.put(left, top, _down(position.down[pile - 1], reveal))
        canvas.put(left + 1, top + 1, _marked(position.up[pile - 1], position))
    return canvas.lines()


def pile_list(position: Position, pointer: Place | None, reveal: bool) -> list[Text]:
    """The same piles, one to a line, for a terminal too small for the dial."""
    return [
        Text.assemble(
            ("▸" if pile == pointer else " ", style.ACCENT),
            (f"{pile:>2}", "bold"),
            style.padded(_down(position.down[pile - 1], reveal), _PILE_WIDTH),
            _marked(position.up[pile - 1], position),
        )
        for pile in PILES
    ]


def waste_line(position: Position, width: int) -> Text:
    """The waste, and what is still to be dealt of one picked up, each top card first."""
    heaps = {"in hand": position.hand, "waste": position.waste}
    heaps = {name: cards for name, cards in heaps.items() if cards}
    line = Text(" ")
    for name, cards in heaps.items():
        most = max((width // len(heaps) - 17) // 4, 1)
        line += Text(f"{name} ({len(cards)}) ", style.QUIET) + _marked(cards[:most], position)
        line += " …  " if len(cards) > most else "  "
    line.rstrip()
    return line


def _down(cards: tuple[Card, ...], reveal: bool) -> Text:
    """Flush right, so that the cards left stay where they were as the top ones go."""
    if not cards:
        return Text()
    gap = "    " * (4 - len(cards))
    if not reveal:
        return Text.assemble(gap, " ", (" ".join(["▒▒▒"] * len(cards)), style.BACK))
    faces = style.card_row(cards, style.FACE_DOWN)
    return Text.assemble(gap, ("[", style.BACK), faces, ("]", style.BACK))


def _marked(cards: tuple[Card, ...], position: Position) -> Text:
    line = Text()
    for card in cards:
        if position.last and card == position.last.card:
            line += style.card_face(card, style.JUST_MOVED) + Text("◂", style.ACCENT)
        else:
            line += style.card_face(card) + " "
    return line


def _on_dial(hour: float, reach: float = 1) -> tuple[int, int]:
    angle = hour * pi / 6
    return (
        _MIDDLE_COLUMN + round(sin(angle) * _RADIUS_COLUMNS * reach),
        _MIDDLE_ROW - round(cos(angle) * _RADIUS_ROWS * reach),
    )


def _pile_corner(pile: int, column: int, row: int) -> tuple[int, int]:
    """Where a pile's two rows start: outside the dial, next to its numeral."""
    if pile in (6, 12, CENTRE):
        return column - _PILE_WIDTH // 2, row - 2 if pile == 12 else row + 1
    top = row - 1 if row < _MIDDLE_ROW else row
    return column + 2 if pile < 6 else column - _PILE_WIDTH - 2, top


def _draw_hand(canvas: "_Canvas", hour: int) -> None:
    """A dot on each row that it crosses, or every other column, clear of the centre pile."""
    steps = abs(_on_dial(hour)[1] - _MIDDLE_ROW)
    steps = steps if steps > 3 else 6 if steps else 9
    for step in range(1, steps):
        column, row = _on_dial(hour, step / steps)
        if abs(column - _MIDDLE_COLUMN) > _PILE_WIDTH // 2 or abs(row - _MIDDLE_ROW) > 1:
            canvas.put(column, row, Text("•", style.ACCENT))


class _Canvas:
    """Pieces of text that never overlap, each at its own place."""

    def __init__(self) -> None:
        self._rows: list[dict[int, Text]] = [{} for _ in range(HEIGHT)]

    def put(self, column: int, row: int, text: Text) -> None:
        self._rows[row][column] = text

    def lines(self) -> list[Text]:
        lines = []
        for pieces in self._rows:
            line = Text()
            for column in sorted(pieces):
                line = style.padded(line, column) + pieces[column]
            line.rstrip()
            lines.append(line)
        return lines
