"""The clock face in a terminal: a dial with a hand, and a pile beside each hour."""

from math import cos, pi, sin

from rich.text import Text

from clockreplay.game.cards import Card
from clockreplay.game.deal import CENTRE, HOURS, PILES
from clockreplay.game.moves import Place
from clockreplay.game.position import Position
from clockreplay.terminal import style

WIDTH, HEIGHT = 80, 19

_MIDDLE_COLUMN, _MIDDLE_ROW = 40, 9
# A character is about twice as tall as it is wide, so these radii make a circle.
_RADIUS_COLUMNS, _RADIUS_ROWS = 17.4, 6.95
_PILE_WIDTH = 17
CELL_WIDTH = 20


def face(position: Position, pointer: Place | None, reveal: bool) -> list[Text]:
    """Draw the dial and its piles. The hand points to the pile that is turned from next."""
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
        for offset, cards in enumerate(_rows(position, pile, reveal)):
            left, top = _beside(pile, column, row, len(cards))
            canvas.put(left, top + offset, cards)
    return canvas.lines()


def pile_list(position: Position, pointer: Place | None, reveal: bool) -> list[Text]:
    """Draw the piles one to a line, for a terminal too small for the dial."""
    lines = []
    for pile in PILES:
        down, up = _rows(position, pile, reveal)
        mark = ("▸" if pile == pointer else " ", style.ACCENT)
        lines.append(
            Text.assemble(mark, (f"{pile:>2}", "bold"), style.padded(down, _PILE_WIDTH), up)
        )
    return lines


def pile_grid(position: Position, pointer: Place | None, reveal: bool, columns: int) -> list[Text]:
    """Draw each pile in a cell of its own, and then the waste, for a terminal with few lines."""
    cells = []
    for pile in PILES:
        mark, count = "▸" if pile == pointer else " ", len(position.down[pile - 1])
        # The pile that play has come to holds five cards, and a cell has room for four.
        up = position.up[pile - 1][-max(4 - count, 1) :]
        gap = " " * (count + len(up) <= 4)
        backs = Text(f"▒▒▒{gap}" * count, style.BACK)
        down = face_down(position, pile, gap) + gap * bool(count) if reveal else backs
        cells.append(
            Text.assemble(
                (mark, style.ACCENT), (f"{pile:>2} ", "bold"), down, _marked(up, position)
            )
        )
    if position.waste or position.hand:
        hand = f" hand {len(position.hand)}" if position.hand else ""
        counts = Text(f" waste {len(position.waste)}{hand} ", style.QUIET)
        cells.append(counts + ("" if hand else _marked(position.waste[:2], position)))
    rows = -(-14 // columns)
    return [
        Text().join(style.padded(cell, CELL_WIDTH) for cell in cells[row::rows])
        for row in range(rows)
    ]


def waste_line(position: Position, width: int) -> Text:
    """Draw the waste, and what is still to be dealt of one picked up, each top card first."""
    heaps = {"in hand": position.hand, "waste": position.waste}
    heaps = {name: cards for name, cards in heaps.items() if cards}
    line = Text(" ")
    for name, cards in heaps.items():
        most = max((width // len(heaps) - 17) // 4, 1)
        line += Text(f"{name} ({len(cards)}) ", style.QUIET) + _marked(cards[:most], position)
        line += " …  " if len(cards) > most else "  "
    line.rstrip()
    return line


def _rows(position: Position, pile: int, reveal: bool) -> tuple[Text, Text]:
    """Draw a pile's face-down and face-up cards, each row with a cell to spare at both ends."""
    down, up = position.down[pile - 1], Text(" ") + _marked(position.up[pile - 1], position)
    if reveal and down:
        faces = face_down(position, pile)
        return Text.assemble(("[", style.BACK), faces, ("]", style.BACK)), up
    return Text.assemble(" ", ("▒▒▒ " * len(down), style.BACK)), up


def face_down(position: Position, pile: int, gap: str = " ") -> Text:
    """Draw a pile's face-down cards revealed, with the top card first and underlined."""
    row = Text(gap).join(style.card_face(card, style.FACE_DOWN) for card in position.down[pile - 1])
    row.stylize("underline", 0, 3)
    return row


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


def _beside(pile: int, column: int, row: int, width: int) -> tuple[int, int]:
    """Return the column and row at which a pile starts, so that it hugs its numeral."""
    if pile in (6, 12, CENTRE):
        return column - width // 2, row - 2 if pile == 12 else row + 1
    top = row - 1 if row < _MIDDLE_ROW else row
    return column + 2 if pile < 6 else column - width - 2, top


def _draw_hand(canvas: "_Canvas", hour: int) -> None:
    """Draw the clock's hand as dots, clear of the centre pile."""
    steps = abs(_on_dial(hour)[1] - _MIDDLE_ROW)
    steps = steps if steps > 3 else 6 if steps else 9
    for step in range(1, min(steps, 8)):
        column, row = _on_dial(hour, step / steps)
        if abs(column - _MIDDLE_COLUMN) > _PILE_WIDTH // 2 or abs(row - _MIDDLE_ROW) > 1:
            canvas.put(column, row, Text("•", style.ACCENT))


class _Canvas:
    """Collect pieces of text that never overlap, each at its own place."""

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
