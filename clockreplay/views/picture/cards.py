"""Card faces and backs. Suits are shapes, so that they need no font."""

from xml.etree.ElementTree import Element

from clockreplay.game.cards import Card, rank_label
from clockreplay.views.picture.layout import CARD_HEIGHT, CARD_WIDTH
from clockreplay.views.picture.markup import add

FACE_UP, FACE_DOWN, JUST_MOVED = "#fffdf6", "#c4dcf7", "#ffe08a"
_RED, _BLACK, _BLUE = "#c5192d", "#17202b", "#27508f"

# Each fits a box of 20 by 20 round the origin.
_STEM = "M0 2Q-.4 7.5-3.5 10H3.5Q.4 7.5 0 2Z"
_SUITS = {
    "C": "".join(
        f"M{x - 4.6:g} {y}a4.6 4.6 0 0 0 9.2 0a4.6 4.6 0 0 0-9.2 0Z"
        for x, y in ((0, -5.4), (-5, 2), (5, 2))
    )
    + "M0-3L-3 2H3Z"
    + _STEM,
    "D": "M0-10.5Q3.5-4.5 8.2 0Q3.5 4.5 0 10.5Q-3.5 4.5-8.2 0Q-3.5-4.5 0-10.5Z",
    "H": "M0 10C-3 5-9.5 1-9.5-4.2C-9.5-10.5-1.5-11 0-4.8C1.5-11 9.5-10.5 9.5-4.2C9.5 1 3 5 0 10Z",
    "S": "M0-10.5C-3-5.5-9.2-2.5-9.2 2.2C-9.2 7.5-2 8 0 3"
    "C2 8 9.2 7.5 9.2 2.2C9.2-2.5 3-5.5 0-10.5Z" + _STEM,
}


def define_shapes(defs: Element) -> None:
    for suit, outline in _SUITS.items():
        add(defs, "path", id=f"suit-{suit}", d=outline)
    _outline(defs, 0, id="blank", stroke="#0b1a14", stroke_opacity=0.45, stroke_width=1.5)
    back = add(defs, "g", id="card-back")
    add(back, "use", href="#blank", fill=FACE_UP)
    _outline(back, 5, fill=_BLUE)
    emblem = add(back, "g", fill="none", stroke="#a9c6ee", stroke_linecap="round")
    _outline(emblem, 10, stroke_opacity=0.55)
    add(emblem, "circle", r=17, stroke_width=2)
    add(emblem, "path", d="M0-11V0L7 5", stroke_width=2.5, stroke_linejoin="round")


def draw_back(parent: Element) -> None:
    add(parent, "use", href="#card-back", class_="back")


def draw_face(parent: Element, card: Card, paper: str) -> None:
    face = add(parent, "g", class_="face", fill=_RED if card.red else _BLACK)
    add(face, "use", href="#blank", class_="paper", fill=paper)
    narrow = " scale(.7 1)" if card.rank == 10 else ""
    add(face, "text", rank_label(card.rank), transform=f"translate(-20 -22){narrow}")
    for placing in ("translate(-20 -1) scale(1.25)", "translate(15 21) scale(1.75)"):
        add(face, "use", href=f"#suit-{card.suit}", transform=placing)


def _outline(parent: Element, inset: int, **attributes: object) -> None:
    width, height = CARD_WIDTH - 2 * inset, CARD_HEIGHT - 2 * inset
    box = {"x": -width // 2, "y": -height // 2, "width": width, "height": height}
    add(parent, "rect", None, rx=9 - inset * 0.6, **box, **attributes)
