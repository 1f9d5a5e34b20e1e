"""The page's table as markup. It shows its first frame even with no script."""

from xml.etree.ElementTree import Element, tostring

from clockreplay.game.cards import PACK, Card
from clockreplay.game.deal import HOURS
from clockreplay.views.page import places
from clockreplay.views.page.endings import has_arrows
from clockreplay.views.picture import cards, geometry
from clockreplay.views.picture.arrows import draw_arrows
from clockreplay.views.picture.geometry import CARD_HEIGHT, CARD_WIDTH
from clockreplay.views.picture.markup import add
from clockreplay.views.picture.scene import Scene

_CARD_BOX = f"{-CARD_WIDTH // 2} {-CARD_HEIGHT // 2} {CARD_WIDTH} {CARD_HEIGHT}"
_NUMERALS = 0.54  # their distance from the middle; page.css sizes the dial to match


def table_markup(scene: Scene) -> str:
    table = Element("div", id="table", role="group")
    table.set("aria-label", "The clock of cards")
    scenery = add(table, "div", aria_hidden="true")
    cards.define_shapes(add(add(scenery, "svg", id="shapes"), "defs"))
    _draw_dial(scenery, scene)
    position = scene.game.position(scene.n)
    spots = places.spots(position)
    for card in PACK:
        _draw_card(scenery, None if card in position.unseen else card, spots[card])
    for place, (x, y) in places.CENTRES.items():
        if isinstance(place, int) or scene.game.rules.row.colours:
            pile = add(table, "button", class_="pile", data_place=place, style=f"--x:{x};--y:{y}")
            pile.attrib |= {"disabled": "", "aria-label": f"Pile {place}"}
    return tostring(table, encoding="unicode", method="html").replace("></use>", "/>")


def _draw_dial(parent: Element, scene: Scene) -> None:
    reach = geometry.DIAL_RADIUS
    box = f"{-reach} {-reach} {2 * reach} {2 * reach}"
    dial = add(parent, "svg", id="dial", viewBox=box, preserveAspectRatio="none")
    add(dial, "circle", r=reach - 4)
    add(dial, "path", id="hand", d="M-9 0L-5-160L0-196L5-160L9 0Z")
    if has_arrows(scene.game):
        draw_arrows(dial, scene.game.deal)
    for hour in HOURS:
        x, y = geometry.on_dial(hour, _NUMERALS)
        add(parent, "b", str(hour), class_="hour", style=f"--x:{x:.3f};--y:{y:.3f}")


def _draw_card(parent: Element, card: Card | None, spot: places.Spot) -> None:
    x, y = places.CENTRES[spot.place]
    style = f"--x:{x};--y:{y};--dx:{spot.dx};--dy:{spot.dy};z-index:{spot.layer}"
    sides = add(parent, "div", class_="card" if spot.depth else "card up", style=style)
    cards.draw_face(add(sides, "svg", viewBox=_CARD_BOX), card, cards.FACE_UP)
    cards.draw_back(add(sides, "svg", viewBox=_CARD_BOX))
