"""The terminal's colours, and the pieces of styled text that every report shares."""

from collections.abc import Iterable

from rich.text import Text

from clockreplay.game.cards import Card, Unseen
from clockreplay.game.record import Record
from clockreplay.phrases import shorten
from clockreplay.words.narration import CARD_LABEL, deal_name

# A card brings its own background, so that it reads the same on light and dark terminals.
FACE_UP, FACE_DOWN, JUST_MOVED = "color(255)", "color(153)", "color(221)"
BACK = "color(68)"
ACCENT = "bold color(172)"
GOOD, BAD, QUIET = "bold green", "bold red", "dim"

BLANK = Text()


def card_face(card: Card, background: str = FACE_UP) -> Text:
    ink = "color(240)" if isinstance(card, Unseen) else "color(160)" if card.red else "color(16)"
    return Text.assemble((f"{card.label:>3}", f"{ink} on {background}"))


def card_row(cards: Iterable[Card], background: str = FACE_UP) -> Text:
    return Text(" ").join(card_face(card, background) for card in cards)


def prose(sentence: str) -> Text:
    """Style our own words, with the cards in them picked out."""
    text = Text(sentence)
    for label in CARD_LABEL.finditer(sentence):
        text.stylize("bold red" if label[0][-1] in "♦♥" else "bold default", *label.span())
    return text


def verdict(sentence: str, good: bool) -> Text:
    """Style a sentence whose first word carries the news."""
    text = prose(sentence)
    text.stylize(GOOD if good else BAD, 0, sentence.index(" "))
    return text


def heading(record: Record, width: int = 80) -> Text:
    rules = f" · {record.rules}"
    name = shorten(deal_name(record), max(width - len(rules), 2))
    return Text.assemble((name, "bold"), rules)


def spread(left: Text, right: Text, width: int) -> Text:
    return Text.assemble(left, " " * max(width - left.cell_len - right.cell_len, 1), right)


def padded(text: Text, width: int) -> Text:
    return text + " " * (width - text.cell_len)
