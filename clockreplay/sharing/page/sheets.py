"""Worksheets to print: a deal for each pupil, and an answer key for the teacher."""

from collections.abc import Sequence
from string import Template
from xml.etree.ElementTree import Element, tostring

from clockreplay.game.deal import CENTRE, HOURS, Deal
from clockreplay.game.engine import play
from clockreplay.game.record import Record
from clockreplay.game.solve import Solution, solve
from clockreplay.phrases import plural
from clockreplay.sharing.page.build import asset
from clockreplay.sharing.page.panel import paragraphs
from clockreplay.sharing.picture import geometry
from clockreplay.sharing.picture.arrows import draw_arrows
from clockreplay.sharing.picture.markup import add
from clockreplay.words.why import loop_path

_ANSWERS_TO_A_PAGE = 6
_PILE_RADIUS, _ROW, _BOX = 372, 33, 78


def sheets(records: Sequence[Record]) -> str:
    """Return the worksheets as a page. Nothing in it gives an answer away."""
    document, sheet, _ = _templates()
    pages = [
        sheet.substitute(
            number=number,
            title=paragraphs(" ".join(record.notes.get("title", "").splitlines()), "p"),
            clock=_clock(record.deal),
        )
        for number, record in enumerate(records, 1)
    ]
    return document.substitute(name="worksheets", pages="".join(pages))


def answer_key(records: Sequence[Record]) -> str:
    document, _, key = _templates()
    solutions = [solve(play(record)) for record in records]
    answers = [_answer(number, solution) for number, solution in enumerate(solutions, 1)]
    wins = sum(solution.game.result.won for solution in solutions)
    total = f"{wins} of {plural(len(records), 'deal')} can be won."
    total += f" One in 13 would be {len(records) / 13:.1f}."
    pages = [
        key.substitute(total=total, answers="".join(answers[at : at + _ANSWERS_TO_A_PAGE]))
        for at in range(0, len(answers), _ANSWERS_TO_A_PAGE)
    ]
    return document.substitute(name="answer key", pages="".join(pages))


def _templates() -> list[Template]:
    """Return those of the whole document, of one sheet, and of one page of the key."""
    return list(map(Template, asset("sheets.html").split("<!-- part -->")))


def _clock(deal: Deal) -> str:
    svg = _dial(450, "The piles round a clock, with room to draw arrows")
    for pile, cards in enumerate(deal.piles, 1):
        x, y = (0.0, 0.0) if pile == CENTRE else geometry.on_dial(pile, _PILE_RADIUS)
        group = add(svg, "g", transform=f"translate({x:.0f} {y - 2 * _ROW:.0f})", font_size=26)
        add(group, "rect", x=-_BOX // 2, width=_BOX, height=4 * _ROW, rx=8, class_="line")
        if pile != CENTRE:
            add(
                group,
                "rect",
                x=-_BOX // 2,
                y=3 * _ROW,
                width=_BOX,
                height=_ROW,
                class_="line bottom",
            )
        for depth, card in enumerate(cards):
            is_bottom = depth == 3 and pile != CENTRE
            weight = "bold" if is_bottom else "normal"
            add(group, "text", f"{card.label}\ufe0e", y=depth * _ROW + 26, font_weight=weight)
    return tostring(svg, encoding="unicode")


def _dial(reach: int, label: str) -> Element:
    svg = Element("svg", role="img", viewBox=f"{-reach} {-reach} {2 * reach} {2 * reach}")
    svg.set("aria-label", label)
    add(svg, "circle", r=geometry.DIAL_RADIUS, class_="line")
    for hour in HOURS:
        x, y = geometry.on_dial(hour, geometry.NUMERAL_RADIUS)
        add(svg, "text", str(hour), x=x, y=y + 12, font_size=36, font_weight="bold")
    return svg


def _answer(number: int, solution: Solution) -> str:
    svg = _dial(285, "The arrows")
    add(svg, "text", "centre", y=10, font_size=34)
    draw_arrows(svg, solution.game.deal, inks=("#000", "#555"))
    loops, turned = solution.known_loops, solution.game.result.turned
    said = f"loses after {turned} cards. {plural(len(loops), 'loop')}: " + "; ".join(
        map(loop_path, loops)
    )
    caption = f"<b>Sheet {number}</b> {said if loops else 'wins. It has no loop.'}"
    return f"<figure>{tostring(svg, encoding='unicode')}<figcaption>{caption}</figcaption></figure>"
