"""Card faces and backs. Suits are shapes, so that they need no font."""

from xml.etree.ElementTree import Element

from clockreplay.game.cards import Card, Unseen, rank_label
from clockreplay.sharing.picture.geometry import CARD_HEIGHT, CARD_WIDTH
from clockreplay.sharing.picture.markup import add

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


# The corner takes a strip on the left, so that a card can be read with most of it covered.
_CORNER_X, _BODY_X = -24, 12
_SIDES = {4: (-36, 36), 6: (-36, 0, 36), 8: (-36, -12, 12, 36)}
# For each rank: how many pips stand in the two side columns, and the heights of those between.
_PIPS = {
    2: (0, (-28, 28)),
    3: (0, (-32, 0, 32)),
    4: (4, ()),
    5: (4, (0,)),
    6: (6, ()),
    7: (6, (-18,)),
    8: (6, (-18, 18)),
    9: (8, (0,)),
    10: (8, (-24, 24)),
}

_GOLD, _SKIN, _HAIR = "#e3ac2f", "#f8dcb8", "#7a4a22"
_ROBE = "M-21 46V30Q-21 15-7 12H7Q21 15 21 30V46Z"
_FACE = "M-10-10H10V0Q10 12 0 12Q-10 12-10 0Z"
_EYES = "M-5.6-3h2.6v2.6h-2.6ZM3-3h2.6v2.6H3Z"
# Each court card from back to front, as outlines and their colours. None is the suit's own.
_COURTS: dict[int, list[tuple[str, str | None]]] = {
    11: [
        ("M-14-12H14V6Q14 10 9 9H-9Q-14 10-14 6Z", _HAIR),
        (_ROBE, None),
        ("M-12 13L0 19L12 13L8 10H-8Z", FACE_UP),
        (_FACE, _SKIN),
        ("M2-22Q4-40 18-41Q17-26 2-22Z", _GOLD),
        ("M-15-10Q-19-25 0-25Q19-25 15-10Z", None),
        ("M-14-13H14V-9H-14Z", _GOLD),
        (_EYES + "M-3 5Q0 8 3 5Q0 6-3 5Z", _BLACK),
    ],
    12: [
        ("M0-19Q16-19 15 2Q20 14 15 22H-15Q-20 14-15 2Q-16-19 0-19Z", _GOLD),
        (_ROBE, None),
        ("M-9 12Q0 26 9 12Z", _SKIN),
        (_FACE, _SKIN),
        ("M-11-3Q-11-14 0-14Q11-14 11-3Q4-5 0-10Q-4-5-11-3Z", _GOLD),
        ("M-11-16L-15-30L-6-23L0-36L6-23L15-30L11-16Q0-20-11-16Z", None),
        (_EYES, _BLACK),
        ("M-3 5.5Q0 3.5 3 5.5Q0 9-3 5.5Z", _RED),
    ],
    13: [
        (_ROBE, None),
        ("M-21 30Q-21 15-7 12H7Q21 15 21 30L12 22H-12Z", _GOLD),
        ("M-14-12H14V7H-14Z", "#8f979f"),
        (_FACE, _SKIN),
        ("M-11 1Q-5 5 0 2Q5 5 11 1Q12 17 0 24Q-12 17-11 1Z", "#b9c0c7"),
        ("M-14-10L-18-34L-8-24L0-39L8-24L18-34L14-10Z", _GOLD),
        ("M-14.5-15H14.5L14-10H-14ZM0-28L3-23L0-18L-3-23Z", None),
        (_EYES + "M-3 7H3V8.4H-3Z", _BLACK),
    ],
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
    for rank, shapes in _COURTS.items():
        court = add(defs, "g", id=f"court-{rank}", transform=f"translate({_BODY_X})")
        frame = {"x": -21, "y": -46, "width": 42, "height": 92, "rx": 3}
        add(court, "rect", None, fill="#fbefcb", stroke=_GOLD, **frame)
        for outline, colour in shapes:
            add(court, "path", None, d=outline, **({"fill": colour} if colour else {}))


def draw_back(parent: Element) -> None:
    add(parent, "use", href="#card-back", class_="back")


def draw_face(parent: Element, card: Card, paper: str) -> None:
    face = add(parent, "g", class_="face", fill=_RED if card.red else _BLACK)
    add(face, "use", href="#blank", class_="paper", fill=paper)
    if isinstance(card, Unseen):
        add(
            face,
            "text",
            card.label,
            transform=f"translate({_CORNER_X + 2} -22) scale(.55 1)",
            opacity=0.6,
        )
        return
    narrow = " scale(.62 1)" if card.rank == 10 else " scale(.9 1)"
    add(face, "text", rank_label(card.rank), transform=f"translate({_CORNER_X} -22){narrow}")
    _pip(face, card, _CORNER_X, -3, 1.1)
    if card.rank in _COURTS:
        add(face, "use", href=f"#court-{card.rank}")
        _pip(face, card, _BODY_X, 35, 0.75).set("fill", FACE_UP)
    elif card.rank == 1:
        _pip(face, card, _BODY_X - 1, 14, 2.2)
    else:
        sides, middle = _PIPS[card.rank]
        places = [(x, y) for y in _SIDES.get(sides, ()) for x in (-11, 11)]
        scale = 0.8 if sides else 1.15
        pips = add(face, "g", transform=f"translate({_BODY_X})scale({scale})")
        for x, y in (*places, *((0, y) for y in middle)):
            add(pips, "use", href=f"#suit-{card.suit}", x=round(x / scale), y=round(y / scale))


def _pip(face: Element, card: Card, x: int, y: int, scale: float) -> Element:
    return add(
        face, "use", href=f"#suit-{card.suit}", transform=f"translate({x} {y})scale({scale})"
    )


def _outline(parent: Element, inset: int, **attributes: object) -> None:
    width, height = CARD_WIDTH - 2 * inset, CARD_HEIGHT - 2 * inset
    box = {"x": -width // 2, "y": -height // 2, "width": width, "height": height}
    add(parent, "rect", None, rx=9 - inset * 0.6, **box, **attributes)
