"""The table: the felt, the dial, and the cards of one position."""

from collections.abc import Collection
from xml.etree.ElementTree import Element

from clockreplay.game.cards import Card
from clockreplay.game.deal import CENTRE, HOURS
from clockreplay.game.moves import Place
from clockreplay.game.position import Position
from clockreplay.sharing.picture import cards, geometry
from clockreplay.sharing.picture.markup import FONT, add

_FELT, _DIAL, _BRASS, _CHALK = "#1d6248", "#174f3b", "#e9c46a", "#f3efe0"


def draw_table(svg: Element, pointer: Place | None) -> Element:
    """Draw everything but the cards, and return the group in which to draw them."""
    cards.define_shapes(add(svg, "defs"))
    table = add(svg, "g", font_family=FONT, font_weight="bold", text_anchor="middle")
    corner = {"x": -geometry.WIDTH // 2, "y": -geometry.HEIGHT // 2}
    size = {"width": geometry.WIDTH, "height": geometry.HEIGHT}
    add(table, "rect", None, id="felt", rx=44, fill=_FELT, **corner, **size)
    add(
        table,
        "circle",
        id="dial",
        r=geometry.DIAL_RADIUS,
        fill=_DIAL,
        stroke=_BRASS,
        stroke_width=4,
    )
    _draw_marks(table)
    hand = add(table, "path", id="hand", d="M-8 0L-4-160L0-192L4-160L8 0Z", fill=_BRASS)
    if isinstance(pointer, int) and pointer != CENTRE:
        hand.set("transform", f"rotate({pointer * 30})")
    else:
        hand.set("opacity", "0")
    return table


def draw_cards(table: Element, position: Position, revealed: Collection[Card]) -> None:
    """Draw the cards of a position. Where face-down ones show, the top one of each is marked."""
    group = add(table, "g", id="cards", font_size=32)
    moved = position.last.card if position.last else None
    tops = {pile[0] for pile in position.down if pile}
    for card, spot in geometry.spots(position).items():
        drawn = add(group, "g", transform=f"translate({spot.x} {spot.y})")
        paper = cards.JUST_MOVED if card == moved else cards.FACE_UP
        if not spot.face_up and card not in revealed:
            cards.draw_back(drawn)
            continue
        cards.draw_face(drawn, card, paper if spot.face_up else cards.FACE_DOWN)
        if card in tops:
            add(
                drawn,
                "rect",
                x=-27,
                y=42,
                width=54,
                height=26,
                rx=13,
                fill="#17202b",
                stroke=_CHALK,
            )
            add(drawn, "text", "top", y=61, font_size=20, fill="#fff", class_="top")
    heaps = (
        ("waste", position.waste, geometry.WASTE_CENTRE),
        ("in hand", position.hand, geometry.HAND_CENTRE),
    )
    for name, heap, (x, y) in heaps:
        if heap:
            add(
                table,
                "text",
                f"{name}: {len(heap)}",
                x=x,
                y=y - 66,
                font_size=26,
                fill=_CHALK,
                class_="chalk",
            )


def _draw_marks(table: Element) -> None:
    ticks = (
        "M{:.0f} {:.0f}L{:.0f} {:.0f}".format(
            *geometry.on_dial(minute / 5, geometry.DIAL_RADIUS - (8 if minute % 5 else 14)),
            *geometry.on_dial(minute / 5, geometry.DIAL_RADIUS),
        )
        for minute in range(60)
    )
    add(table, "path", d="".join(ticks), stroke=_BRASS, stroke_width=2.5)
    numerals = add(table, "g", fill=_CHALK, font_size=34, class_="chalk")
    for hour in HOURS:
        x, y = geometry.on_dial(hour, geometry.NUMERAL_RADIUS)
        add(numerals, "text", str(hour), x=x, y=y + 12)
