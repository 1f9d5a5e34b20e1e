"""What `diff` says. It stays short even when everything differs."""

from rich.text import Text

from clockreplay.errors import source_name
from clockreplay.game.diff import Difference, Side
from clockreplay.game.moves import Kind
from clockreplay.phrases import shorten
from clockreplay.terminal import style
from clockreplay.terminal.play import MOVE_WIDTH, move_cells
from clockreplay.words import narration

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
    if said := warnings(difference):
        lines += [style.BLANK, *(Text(warning, style.ACCENT) for warning in said)]
    lines += [style.BLANK]
    if said:
        lines += [Text("Played by the rules, the cards end like this:")]
    return lines + [
        _named(name, style.prose(narration.outcome(side.game))) for name, side in sides.items()
    ]


def warnings(difference: Difference) -> list[str]:
    """Say what is the matter with each record that was not used, or cannot be trusted."""
    sides = {"A": difference.a, "B": difference.b}
    return [said for name, side in sides.items() if (said := _warning(name, side))]


def _warning(name: str, side: Side) -> str | None:
    if dropped := side.record.dropped_game:
        return (
            f"{name}'s game was recorded under {dropped}, so it was not compared. "
            f"Its cards were played afresh under {side.game.rules}."
        )
    if side.is_in_doubt and side.record.moves is None:
        return f"No moves could be read in {name}'s text. `clockreplay replay` says why."
    if side.is_in_doubt:
        return f"{name}'s game may have been misread. `clockreplay replay` says why."
    if side.problem is None:
        return None
    if side.problem.misplaced:
        fault = f"closing board does not follow from {name}'s cards"
    elif side.problem.n is None:
        fault = f"recorded result does not follow from {name}'s cards"
    else:
        fault = f"recorded moves do not follow from {name}'s cards, first at move {side.problem.n}"
    return f"{name}'s {fault}. `clockreplay replay` shows the fault."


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
    count = "1 card differs" if len(cards) == 1 else f"{len(cards)} cards differ"
    lines = [Text(f"{count}:", "bold")]
    lines += [Text("  pile  from top    A    B", style.QUIET)]
    lines += [
        Text.assemble(f"  {pile:>4}  {depth:>8}  ", style.card_face(a), "  ", style.card_face(b))
        for pile, depth, a, b in cards[:_MOST_CARDS]
    ]
    if len(cards) > _MOST_CARDS:
        lines += [Text(f"  and {len(cards) - _MOST_CARDS} more", style.QUIET)]
    has_suits = difference.a.record.suited and difference.b.record.suited
    if not has_suits and all(a.rank == b.rank for _, _, a, b in cards):
        lines += [Text("Only suits differ, and those of a file of ranks alone are made up.")]
    return lines


def _moves(difference: Difference) -> list[Text]:
    first, a, b = difference.first_move, difference.a, difference.b
    if first is None:
        is_recorded = a.record.moves is not None or b.record.moves is not None
        return [Text("The moves are the same" + (", as recorded." if is_recorded else "."))]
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
