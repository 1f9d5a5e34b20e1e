"""Deals, moves and results in plain English, for the terminal, the pictures and the page."""

import re

from clockreplay.errors import source_name
from clockreplay.game.cards import KING, PACK, RANK_NAMES, SUIT_NAMES, UNSEEN, Card, rank_label
from clockreplay.game.deal import CENTRE
from clockreplay.game.engine import Game
from clockreplay.game.moves import REUSE_KINDS, WASTE, Kind, Place, Reason
from clockreplay.game.position import Position
from clockreplay.game.record import Face, Record
from clockreplay.phrases import plural, series, shorten, upper_first

CARD_LABEL = re.compile(r"(?:10|[2-9AJQK])[♣♦♥♠]")
ORDINALS = ("first", "second", "third", "fourth")

_CAUSES = {
    Reason.FOURTH_KING: "the fourth king",
    Reason.COLOUR_CLASH: "a colour clash",
    Reason.EMPTY_PILE: "a spent pile",
}
_SPOKEN = {card.label: f"{RANK_NAMES[card.rank - 1]} of {SUIT_NAMES[card.suit]}" for card in PACK}


def deal_name(record: Record, untitled: str = "") -> str:
    """Name a deal by its title, else by its seed, else by where it came from."""
    seed = "" if record.seed is None else f"Seed {record.seed}"
    title = record.notes.get("title", "").strip()
    return shorten(title or seed or untitled or source_name(record.source), 120)


def face_label(face: Face) -> str:
    """Name a logged card. In a log of ranks alone, a wrong one may be any number."""
    if isinstance(face, Card):
        return face.label
    return rank_label(face) if 1 <= face <= KING else str(face)


def colour(card: Card) -> str:
    return "red" if card.red else "black"


def spoken(sentence: str) -> str:
    """Put each card of a sentence in words, for a screen reader or a font with no suit signs."""
    said = CARD_LABEL.sub(lambda label: f"the {_SPOKEN[label[0]]}", sentence)
    said = said.replace(UNSEEN, "a card that nobody saw")
    return upper_first(said)


def place(where: Place) -> str:
    return "the waste" if where == WASTE else "the centre" if where == CENTRE else f"pile {where}"


def card_of_a_pile(pile: int, depth: int) -> str:
    """Name a card by where it lies, as in `the bottom card of the centre`. The top has depth 0."""
    return f"the {('top', 'second', 'third', 'bottom')[depth]} card of {place(pile)}"


def short_place(where: Place) -> str:
    return "centre" if where == CENTRE else str(where)


def piles(numbers: tuple[int, ...], joiner: str = "and") -> str:
    """Name ascending piles, as in `piles 2, 5 and the centre` or `pile 3 or 7`."""
    if len(numbers) == 1:
        return place(numbers[0])
    hours = [number for number in numbers if number != CENTRE]
    named = [*hours, place(CENTRE)] if CENTRE in numbers else hours
    noun = "piles" if len(hours) > 1 and joiner == "and" else "pile"
    return f"{noun} {series(named, joiner)}"


def progress(position: Position) -> str:
    return f"move {position.n} · {position.face_down} face down"


def last_move(position: Position) -> str:
    """Say what the move that led to a position did."""
    move = position.last
    if move is None:
        return "Play starts at the centre."
    card, source = move.card.label, place(move.source)
    if move.kind is Kind.SWAP:
        return f"{card} takes its place, face down at the bottom of {place(move.target)}."
    if move.target == WASTE:
        fate = f"is {clash(position, move.card)}: to the waste"
    else:
        fate = f"goes under {place(move.target)}"
    if move.kind is Kind.TAKE:
        return f"{card} taken from the bottom of {source} {fate}."
    if move.kind is Kind.RESTART:
        return f"Second chance: {card} from {source} {fate}."
    if move.kind is Kind.CLOCKWISE:
        return f"On clockwise: {card} from {source} {fate}."
    if move.kind in REUSE_KINDS:
        return f"{reuse_name(move.kind)}: {card} {fate}."
    return f"{card} turned from {source} {fate}."


def card_met(position: Position, card: Card) -> Card:
    """Return the card that another has just clashed with, which is the latest of its rank."""
    return position.up[card.rank - 1][-1]


def clash(position: Position, card: Card) -> str:
    """Say why a card has just gone to the waste, as in `black, like 3♣`."""
    return f"{colour(card)}, like {card_met(position, card).label}"


def reuse_name(kind: Kind) -> str:
    """Name a dealing of the waste: "First reuse" or "Second reuse"."""
    return kind.replace("-", " ").capitalize()


def outcome(game: Game) -> str:
    """Say how a game ended, briefly enough for one line of the viewer."""
    end, reason = game.position(len(game.moves)), game.result.reason
    if reason is Reason.COMPLETE:
        return "Won: all 52 cards are face up in their piles, and none is left face down."
    if reason is Reason.WASTE_LEFT:
        return f"Lost: no card is face down, but the waste keeps {plural(len(end.waste), 'card')}."
    cause = _CAUSES[reason]
    return (
        f"Lost after {game.result.turned} cards on {game.result.last.label}, {cause}: "
        f"{plural(end.face_down, 'card')} face down in {plural(len(end.open_piles), 'pile')}."
    )
