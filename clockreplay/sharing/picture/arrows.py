"""The proof, drawn: an arrow from each hour to the rank of its bottom card."""

from math import atan2, degrees, pi, sin
from xml.etree.ElementTree import Element

from clockreplay.game.deal import CENTRE, Deal
from clockreplay.game.solve import arrows, find_loops
from clockreplay.sharing.picture.geometry import NUMERAL_RADIUS, on_dial
from clockreplay.sharing.picture.markup import add

Point = tuple[float, float]

_LOOP, _OTHER = "#ff9a6b", "#b9d8c9"
_RING = 31
_RIM = NUMERAL_RADIUS - _RING - 3
_SIDE = 0.13  # of an hour: arrows leave on one side of a numeral, and arrive on the other
_SAMPLES = 24


def draw_arrows(
    parent: Element, deal: Deal, inks: tuple[str, str] = (_LOOP, _OTHER), is_rough: bool = False
) -> Element:
    """Draw the arrows. Rough ones take half the bytes, and look the same on a small dial."""
    looped = {pile for loop in find_loops(deal) for pile in loop}
    group = add(
        parent, "g", class_="why", fill="none", stroke_linecap="round", stroke_linejoin="round"
    )
    for hour, target in sorted(arrows(deal).items(), key=lambda arrow: arrow[0] in looped):
        ink, width = (inks[0], 7) if hour in looped else (inks[1], 2.5)
        kind = "loop" if hour in looped else "arrow"
        arrow = add(group, "g", class_=kind, stroke=ink, stroke_width=width)
        points = _route(hour, target)
        kept, places = (points[::2], 0) if is_rough else (points, 1)
        add(arrow, "polyline", points=" ".join(f"{x:.{places}f},{y:.{places}f}" for x, y in kept))
        (x0, y0), (x, y) = points[-3], points[-1]
        turn = f"translate({x:.1f} {y:.1f}) rotate({degrees(atan2(y - y0, x - x0)):.0f})"
        add(arrow, "path", d="M0 0L-15 6V-6Z", fill=ink, transform=turn)
        if hour in looped:
            x, y = on_dial(hour, NUMERAL_RADIUS)
            add(arrow, "circle", cx=x, cy=y, r=_RING, stroke_width=4)
    return group


def _route(hour: int, target: int) -> list[Point]:
    """Return an arrow's points, round the centre pile. Opposite arrows take different lanes."""
    steps = [step / _SAMPLES for step in range(_SAMPLES + 1)]
    if target == CENTRE:
        edge = 112 if hour % 6 in (2, 3, 4) else 100
        return [on_dial(hour, _RIM + (edge - _RIM) * step) for step in steps]
    if target == hour:
        return [
            on_dial(
                hour + _SIDE * (1 - 2 * step) + 0.3 * sin(2 * pi * step), _RIM - 58 * sin(pi * step)
            )
            for step in steps
        ]
    span = (target - hour + 6) % 12 - 6
    dip = 10 + 9 * span if span > 0 else 58 - 4 * span
    return [
        on_dial(hour + _SIDE + (span - 2 * _SIDE) * _eased(step), _RIM - dip * sin(pi * step))
        for step in steps
    ]


def _eased(step: float) -> float:
    """Slow a step at both ends, so that an arrow leaves and meets the rim head on."""
    return step * step * (3 - 2 * step)
