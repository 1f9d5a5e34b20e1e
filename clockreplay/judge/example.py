"""Show one failing game: just the piles and moves that it uses, and where the answer lies."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.text import Text

from clockreplay.game.cards import KING, Card
from clockreplay.game.deal import PILES
from clockreplay.game.engine import Game
from clockreplay.game.kings import count_kings
from clockreplay.game.moves import Move
from clockreplay.game.record import Face, same_card
from clockreplay.judge.case import Case
from clockreplay.phrases import series
from clockreplay.terminal import style
from clockreplay.words import narration

_MOST_MOVES = 13
_WIDTH_OF_PILES = 27
_NTH_KING = ("first", "second", "third", "fourth")


def piles_and_moves(case: Case, card: Card | None) -> list[Text]:
    """Set the piles beside the right moves and any of the program's own. Point out this card."""
    rows = zip_longest(_piles(case, card), _moves(case, card), fillvalue=Text())
    lines = [style.padded(pile, _WIDTH_OF_PILES) + move for pile, move in rows]
    for line in lines:
        line.rstrip()
    return lines


def _piles(case: Case, card: Card | None) -> list[Text]:
    used = {move.card for move in case.game.moves} | {card}
    lines = [Text(f"  {'pile':>6}  top card first", style.QUIET)]
    for pile in PILES:
        if not used.isdisjoint(cards := case.record.deal.pile(pile)):
            name = Text(f"  {narration.short_place(pile):>6}  ", style.QUIET)
            lines.append(name + style.card_row(cards, style.FACE_DOWN))
    return lines


def _moves(case: Case, card: Card | None) -> list[Text]:
    """List the moves round the one at which the program parts from the game."""
    logged = [move.card for move in case.record.moves or ()]
    right = [move.card for move in case.game.moves]
    pairs = list(zip_longest(right, logged))
    marked = _first_difference(right, logged) if logged else _index_of(card, case.game)
    centre = len(pairs) if marked is None else marked
    first = max(min(centre - _MOST_MOVES // 2, len(pairs) - _MOST_MOVES), 0)
    lines = [Text("     move  right" + "  your program" * bool(logged), style.QUIET)]
    for at, faces in list(enumerate(pairs))[first : first + _MOST_MOVES]:
        number = f"{'▸' if at == marked else '':>4}{at + 1:>5}    "
        line = Text(number, style.ACCENT if at == marked else style.QUIET)
        lines.append(line + Text("  ").join(map(_face, faces)))
    if (more := len(pairs) - first - _MOST_MOVES) > 0:
        lines.append(Text(f"     and {more} more", style.QUIET))
    return lines


def _first_difference(right: Sequence[Card], logged: Sequence[Face]) -> int | None:
    pairs = enumerate(zip_longest(right, logged))
    return next((at for at, (a, b) in pairs if not (a and b and same_card(b, a))), None)


def _face(face: Face | None) -> Text:
    if isinstance(face, Card):
        return style.card_face(face)
    return Text(f"{narration.face_label(face) if face else '':>3}")


def wrong_last_card(case: Case) -> Card | None:
    """Return the card of a wrong answer, unless the program's own moves show how it got there."""
    last = case.found.last if case.found and case.is_answered and not case.record.moves else None
    return last if isinstance(last, Card) and last != case.game.result.last else None


def _index_of(card: Card | None, game: Game) -> int | None:
    return next((at for at, move in enumerate(game.moves) if move.card == card), None)


def where_it_lies(card: Card, case: Case) -> str:
    """Say where in the right game the card of the program's answer is."""
    game = case.game
    if (at := _index_of(card, game)) is None:
        pile = next(pile for pile in PILES if card in game.deal.pile(pile))
        where = narration.card_of_a_pile(pile, game.deal.pile(pile).index(card))
        return f"Its {card} is never turned in this game. That is {where}."
    move = game.moves[at]
    named = f"{move.n:02},{card}" if case.found and case.found.turned == move.n else card
    return f"Its {named} is move {move.n}{_what_is_special(move, game)}."


def _what_is_special(move: Move, game: Game) -> str:
    """Say what a move does that could make a program take it for the last."""
    so_far = list(dict.fromkeys(one.card for one in game.moves[: move.n]))
    does = []
    if move.card.rank == KING:
        does.append(f"turns the {_NTH_KING[count_kings(so_far) - 1]} king")
    elif sum(card.rank == move.card.rank for card in so_far) == 4:
        does.append(f"completes {narration.place(move.card.rank)}")
    if isinstance(move.source, int) and set(game.deal.pile(move.source)) <= set(so_far):
        does.append(f"takes the last card off {narration.place(move.source)}")
    if not does and move.n == len(game.moves) - 1:
        does.append("comes just before the last")
    return f", which {series(does)}" if does else ""
