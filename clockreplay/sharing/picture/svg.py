"""A picture of one moment: a title, the table, a caption and the share code."""

from xml.etree.ElementTree import Element, tostring

from clockreplay.game.cards import PACK
from clockreplay.game.deal import PILES
from clockreplay.game.engine import choice_point, choices
from clockreplay.game.position import Position
from clockreplay.game.solve import find_loops, solve
from clockreplay.phrases import plural
from clockreplay.sharing.picture import geometry
from clockreplay.sharing.picture.arrows import draw_arrows
from clockreplay.sharing.picture.felt import draw_cards, draw_table
from clockreplay.sharing.picture.lettering import ems, wrap
from clockreplay.sharing.picture.markup import FONT, NAMESPACE, add
from clockreplay.sharing.scene import Scene
from clockreplay.words import narration, rules
from clockreplay.words.why import why

_PAPER, _INK, _FAINT = "#f6f2e7", "#17202b", "#5d6670"
_MARGIN = 30
_TITLE_LINES = 6
# On paper the felt would come out black, so it is left white.
_PRINTED = """
text { white-space: pre }
@media print {
  #paper, #felt, #dial { fill: #fff }
  #dial, .why g { stroke: #000 }
  .why path, #hand, .chalk { fill: #000 }
}
"""


def title_lines(scene: Scene) -> tuple[list[str], int, bool]:
    """Return the title as it is set, the size of its type, and whether it had to be cut."""
    for size, most in ((42, 2), (30, _TITLE_LINES)):
        if len(lines := wrap(scene.title, geometry.WIDTH / size)) <= most:
            return lines, size, False
    return [*lines[: _TITLE_LINES - 1], "…"], size, True


def picture(scene: Scene) -> str:
    title, size, _ = title_lines(scene)
    caption = wrap(_caption(scene), geometry.WIDTH / 21)
    header, footer = 78 + len(title) * size * 5 // 4, 84 + 32 * len(caption)
    left, top = -geometry.WIDTH // 2 - _MARGIN, -geometry.HEIGHT // 2 - header
    width, height = geometry.WIDTH + 2 * _MARGIN, geometry.HEIGHT + header + footer
    svg = Element("svg", xmlns=NAMESPACE, role="img", viewBox=f"{left} {top} {width} {height}")
    add(svg, "title", scene.title)
    add(svg, "desc", _description(scene))
    add(add(svg, "metadata"), "a", href=scene.deal_link)
    add(svg, "style", _PRINTED)
    add(svg, "rect", id="paper", x=left, y=top, width=width, height=height, fill=_PAPER)
    position = scene.game.position(scene.n)
    table = draw_table(svg, scene.pointer)
    draw_cards(table, position, scene.revealed)
    if scene.arrows:
        draw_arrows(table, scene.game.deal)
    words = add(svg, "g", font_family=FONT, text_anchor="middle", fill=_FAINT)
    heading = add(words, "g", id="title", fill=_INK, font_weight="bold")
    for nth, line in enumerate(title, 1):
        _line(heading, line, top + 10 + nth * size * 5 // 4, size)
    _line(words, f"{scene.game.rules} · {narration.progress(position)}", top + header - 26, 24)
    for nth, line in enumerate(caption):
        _line(words, line, top + height - footer + 48 + 32 * nth, 25, fill=_INK)
    _line(words, scene.code or "", top + height - 28, 19)
    return tostring(svg, encoding="unicode") + "\n"


def table_alone(position: Position, reveal: bool) -> str:
    """Return a small picture of the cards, with no words round it."""
    width, height = geometry.WIDTH, geometry.HEIGHT
    box = f"{-width // 2} {-height // 2} {width} {height}"
    svg = Element("svg", xmlns=NAMESPACE, viewBox=box, width=str(width // 2))
    add(svg, "title", f"Clock Solitaire, {narration.progress(position)}")
    draw_cards(draw_table(svg, None), position, PACK if reveal else ())
    return tostring(svg, encoding="unicode")


def _line(parent: Element, text: str, y: int, size: int, **attributes: object) -> None:
    """Draw a line of text at this size, or at the largest size at which it fits."""
    fitted = min(float(size), geometry.WIDTH / (ems(text) or 1))
    add(parent, "text", text, y=y, font_size=fitted, **attributes).set("xml:space", "preserve")


def _caption(scene: Scene) -> str:
    game = scene.game
    if scene.why and not scene.arrows:
        return narration.spoken(" ".join([narration.outcome(game), *why(solve(game))]))
    if scene.why:
        loops = len(find_loops(game.deal))
        found = f"{plural(loops, 'loop')}, drawn thick" if loops else "all lead to the centre"
        return f"Each hour points to the rank of its bottom card: {found}."
    if (choice := choice_point(game)) and choice.n == scene.n:
        offer = rules.choice(game.rules, narration.piles(tuple(choices(game)), "or"))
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
        said.append(
            f"Pile {pile}, face down from the top: {hidden or 'none'}; face up: {placed or 'none'}."
        )
    return narration.spoken(" ".join(said))
