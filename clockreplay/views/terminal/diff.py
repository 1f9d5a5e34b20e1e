"""What `diff` says. It stays short even when everything differs."""

from rich.text import Text

from clockreplay.analysis.diff import Difference, Side
from clockreplay.errors import source_name
from clockreplay.game.moves import Kind
from clockreplay.phrases import plural, shorten
from clockreplay.views.terminal import style
from clockreplay.views.terminal.play import MOVE_WIDTH, move_cells
from clockreplay.views.text import narration

_MOST_CARDS = 6
_MOVES_AROUND = 2
_COLUMN = MOVE_WIDTH + 14


def comparison(difference: Difference) -> list[Text]:
    sides = {"A": difference.a, "B": difference.b}
    lines = [_named(name, _source(side)) for name, side in sides.items()]
    if difference.same:
        lines += [style.BLANK, Text("The same: cards, rules and moves.", style.GOOD)]
    else:
        lines += [style.BLANK, *_cards(difference), style.BLANK, *_moves(difference)]
    results = (
        _named(name, style.prose(narration.outcome(side.game))) for name, side in sides.items()
    )
    return [*lines, style.BLANK, *results]


def _named(name: str, text: Text) -> Text:
    return Text.assemble((f"{name}  ", "bold"), text)


def _source(side: Side) -> Text:
    record = side.record
    named = (source_name(record.source), record.notes.get("title", ""), record.rules)
    parts = [shorten(part, 60) for part in named if part.strip()]
    return Text(" · ".join(parts if record.moves is None else [*parts, "moves as recorded"]))


def _cards(difference: Difference) -> list[Text]:
    cards = difference.cards
    if not cards:
        same_rules = difference.a.game.rules is difference.b.game.rules
        return [Text("The cards are the same" + ("." if same_rules else ", but the rules differ."))]
    lines = [Text(f"{plural(len(cards), 'card')} differ:", "bold")]
    lines += [Text("  pile  from top    A    B", style.QUIET)]
    lines += [
        Text.assemble(f"  {pile:>4}  {depth:>8}  ", style.card_face(a), "  ", style.card_face(b))
        for pile, depth, a, b in cards[:_MOST_CARDS]
    ]
    if len(cards) > _MOST_CARDS:
        lines += [Text(f"  and {len(cards) - _MOST_CARDS} more", style.QUIET)]
    return lines


def _moves(difference: Difference) -> list[Text]:
    first, a, b = difference.first_move, difference.a, difference.b
    if first is None:
        return [Text("The moves are the same.")]
    lines = [Text(f"The games part at move {first}:", "bold")]
    lines += [Text(f"  move    {'A':<{_COLUMN}}B", style.QUIET)]
    last = min(first + _MOVES_AROUND, max(len(a.moves), len(b.moves)))
    for n in range(max(first - _MOVES_AROUND, 1), last + 1):
        number = (f"{'▸' if n == first else ' '} {n:>4}  ", style.ACCENT if n == first else "")
        line = Text.assemble(number, style.padded(_move(a, n), _COLUMN), _move(b, n))
        line.rstrip()
        lines.append(line)
    return lines


def _move(side: Side, n: int) -> Text:
    if n > len(side.moves):
        return Text("(ended)" if n == len(side.moves) + 1 else "", style.QUIET)
    move = side.moves[n - 1]
    kind = "" if move.kind in (None, Kind.TURN) else f" {move.kind}"
    return move_cells(move) + Text(kind, style.QUIET)
