"""Read the piles of a deal file, in each of the ways in which people lay them out."""

from collections.abc import Iterator
from itertools import chain

from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.document.tree import Entries, Items, Node, Scalar
from clockreplay.formats.lines import Line, Warn
from clockreplay.formats.notation.assemble import Written, repeated_pile
from clockreplay.formats.notation.numbers import place_in
from clockreplay.formats.notation.spelling import ONES_ARE_TENS, Spelling, read_faces, visible
from clockreplay.formats.notation.unseen import MARK, stand_ins
from clockreplay.game.cards import BY_NAME, Card
from clockreplay.game.deal import PILES
from clockreplay.phrases import plural, quote

_Texts = dict[Scalar, list[Line]]  # under each pile's key, the text of its cards with their lines


def read_piles(node: Node, warn: Warn) -> tuple[dict[int, Written], frozenset[Card]]:
    """Return the cards of each pile, and those among them that only stand in for an XX."""
    entries = _pile_entries(node)
    texts = {key: _texts_of(pile) for key, pile in entries}
    unusual = {text for _, text in _all_of(texts) if text not in BY_NAME}
    spelling = _spelling_of(texts, warn) if unusual else None
    unseen = frozenset[Card]()
    if any(map(MARK.search, unusual)):
        texts, unseen = _with_stand_ins(texts, spelling)
    piles: dict[int, Written] = {}
    for key, _ in entries:
        number = pile_number(key.text)
        if number is None:
            advice = "Number the piles from 1 to 13, where 13 is the centre."
            raise InputError(f"{quote(key.text)} is not a pile", advice, line=key.line)
        if number in piles:
            raise repeated_pile(number, piles[number][0], key.line)
        cards = [face for line, text in texts[key] for face in read_faces(text, line, spelling)]
        piles[number] = (key.line, cards)
    return piles, unseen


def _texts_of(pile: Node) -> list[Line]:
    """Return the four texts of `[TS, 9D, 4C, 5H]`, or the one of `TS 9D 4C 5H`."""
    parts = pile.items if isinstance(pile, Items) else [pile]
    return [(part.line, card_text(part)) for part in parts]


def _all_of(texts: _Texts) -> Iterator[Line]:
    return chain.from_iterable(texts.values())


def _spelling_of(texts: _Texts, warn: Warn) -> Spelling:
    shown = (visible(text) for _, text in _all_of(texts))
    spelling = Spelling.of(limits.first_texts(shown), only_cards=True)
    if spelling.ones_are_tens:
        warn(ONES_ARE_TENS)
    return spelling


def _with_stand_ins(texts: _Texts, spelling: Spelling | None) -> tuple[_Texts, frozenset[Card]]:
    """Write the missing cards in place of XX, and return those that are unseen."""
    seen = (read_faces(MARK.sub("", text), line, spelling) for line, text in _all_of(texts))
    fill, unseen = stand_ins(chain.from_iterable(seen))
    filled = {key: [(line, fill(text)) for line, text in parts] for key, parts in texts.items()}
    return filled, unseen


def pile_number(text: str) -> int | None:
    place = place_in(text)
    return place if isinstance(place, int) and place in PILES else None


def _pile_entries(node: Node) -> list[tuple[Scalar, Node]]:
    """Return each pile under its name.

    In a list, piles are in order unless each one names itself.
    """
    if isinstance(node, Entries):
        return node.pairs
    if isinstance(node, Items):
        named = [entry for item in node.items if (entry := _named_pile(item))]
        if named and len(named) == len(node.items):
            return named
        if len(node.items) == 13:
            return [(Scalar(pile.line, str(n)), pile) for n, pile in enumerate(node.items, 1)]
    found = plural(len(node.items), "item") if isinstance(node, Items) else "a single value"
    advice = "List 13 piles, with a space after each colon, as in 1: [TS, 9D, 4C, 5H]."
    raise InputError(f"piles holds {found}", advice, line=node.line)


def _named_pile(item: Node) -> tuple[Scalar, Node] | None:
    """Split an item such as `13: [5D, …]` or `{pile: 13, cards: [5D, …]}`."""
    pairs = item.pairs if isinstance(item, Entries) else []
    if len(pairs) == 1:
        return pairs[0] if place_in(pairs[0][0].text) is not None else None
    names = [value for _, value in pairs if isinstance(value, Scalar) and pile_number(value.text)]
    lists = [value for _, value in pairs if isinstance(value, Items) and value.items]
    return (names[0], lists[0]) if names and len(lists) == 1 else None


def card_text(node: Node) -> str:
    """Return a card as text, even if it is a pair or a mapping such as `{rank: 5, suit: H}`."""
    if isinstance(node, Scalar):
        return limits.one_line(node.text)
    if isinstance(node, Entries) and len(node.pairs) == 4:
        raise InputError("this pile has keys", "List its cards, top card first.", line=node.line)
    parts = node.items if isinstance(node, Items) else [value for _, value in node.pairs]
    return limits.one_line(" ".join(map(card_text, parts)))
