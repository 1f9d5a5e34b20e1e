"""A picture of one moment: a title, the table, a caption and the share code."""

from unicodedata import east_asian_width
from xml.etree.ElementTree import Element, tostring

from clockreplay.analysis.solve import find_loops
from clockreplay.game.deal import PILES
from clockreplay.game.engine import choice_point
from clockreplay.phrases import plural, shorten
from clockreplay.views.picture import layout
from clockreplay.views.picture.arrows import draw_arrows
from clockreplay.views.picture.felt import draw_cards, draw_table
from clockreplay.views.picture.markup import FONT, NAMESPACE, add
from clockreplay.views.picture.scene import Scene
from clockreplay.views.text import narration, rules

_PAPER, _INK, _FAINT = "#f6f2e7", "#17202b", "#5d6670"
_MARGIN, _HEADER, _FOOTER = 30, 130, 116


def picture(scene: Scene) -> str:
    left, top = -layout.WIDTH // 2 - _MARGIN, -layout.HEIGHT // 2 - _HEADER
    width, height = layout.WIDTH + 2 * _MARGIN, layout.HEIGHT + _HEADER + _FOOTER
    svg = Element("svg", xmlns=NAMESPACE, role="img", viewBox=f"{left} {top} {width} {height}")
    add(svg, "title", scene.title)
    add(svg, "desc", _description(scene))
    add(svg, "rect", x=left, y=top, width=width, height=height, fill=_PAPER)
    position = scene.game.position(scene.n)
    table = draw_table(svg, scene.game.rules, scene.pointer)
    draw_cards(table, position, scene.revealed)
    if scene.why:
        draw_arrows(table, scene.game.deal)
    lines = add(svg, "g", font_family=FONT, text_anchor="middle", fill=_FAINT)
    _line(lines, shorten(scene.title, 70), top + 62, 42, fill=_INK, font_weight="bold")
    _line(lines, f"{scene.game.rules} · {narration.progress(position)}", top + 104, 24)
    _line(lines, _caption(scene), top + height - 68, 25, fill=_INK)
    _line(lines, scene.code, top + height - 28, 19)
    return tostring(svg, encoding="unicode") + "\n"


def _line(parent: Element, text: str, y: int, size: int, **attributes: object) -> None:
    """Smaller if it must be. The reader's font is unknown, so its widths are taken generously."""
    fitted = min(float(size), layout.WIDTH / sum(map(_ems, text)))
    add(parent, "text", text, y=y, font_size=fitted, **attributes)


def _ems(char: str) -> float:
    if char in "MWmw@%—" or east_asian_width(char) in ("W", "F"):
        return 1.1
    return 0.4 if char in " ,.:il" else 0.68 if char.isascii() and not char.isupper() else 0.85


def _caption(scene: Scene) -> str:
    game = scene.game
    if scene.why:
        loops = len(find_loops(game.deal))
        found = f"{plural(loops, 'loop')}, in orange" if loops else "all lead to the centre"
        return f"Each hour points to the rank of its bottom card: {found}."
    if (choice := choice_point(game)) and choice.n == scene.n:
        offer = rules.choice(game.rules, narration.piles(choice.open_piles, "or"))
        return f"The fourth king is up. {offer.capitalize()}?"
    ended = scene.n == len(game.moves)
    return narration.spoken(
        narration.outcome(game) if ended else narration.last_move(game.position(scene.n))
    )


def _description(scene: Scene) -> str:
    position, revealed = scene.game.position(scene.n), scene.revealed
    said = [f"A game of Clock Solitaire. {_caption(scene)}"]
    for pile, down, up in zip(PILES, position.down, position.up, strict=True):
        hidden = ", ".join(card.label if card in revealed else "a hidden card" for card in down)
        placed = ", ".join(card.label for card in up)
        said.append(f"Pile {pile}, face down: {hidden or 'none'}; face up: {placed or 'none'}.")
    return narration.spoken(" ".join(said))
