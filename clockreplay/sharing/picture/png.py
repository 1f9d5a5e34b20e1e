"""Turn an SVG into a PNG. It needs the extra `pictures`.

resvg draws empty boxes in silence where it has no font, and cannot find another in a line that
holds a ligature. So it is given the font that matplotlib ships, and each run of the title that
needs another is drawn apart.
"""

from collections.abc import Container, Mapping
from contextlib import suppress
from functools import cache
from io import BytesIO
from itertools import groupby
from pathlib import Path
from unicodedata import category
from xml.etree.ElementTree import Element, fromstring, register_namespace, tostring

import resvg_py
from fontTools.ttLib import TTFont, TTLibError  # type: ignore[import-untyped]
from matplotlib import get_data_path
from PIL import Image

from clockreplay.sharing.picture.lettering import END, RIGHT_TO_LEFT, is_emoji, letters
from clockreplay.sharing.picture.markup import NAMESPACE, add

_WIDTH = 1400
_KEEPS_SPACES = "\u200f"  # without it, those that end a leftward run go to its other side
_SIZE_MEASURED, _EMS_OF_A_SPACE = 40, 0.35
_SHIPPED = [
    str(Path(get_data_path(), "fonts", "ttf", name))
    for name in ("DejaVuSans-Bold.ttf", "DejaVuSans.ttf")
]


def to_png(svg: str) -> tuple[bytes, str]:
    """Return the picture, and the letters of its title that did not come out."""
    register_namespace("", NAMESPACE)
    picture = fromstring(svg)
    [title] = picture.iterfind(".//*[@id='title']")
    lines, title[:] = list(title), []
    different = dict.fromkeys(letter for line in lines for letter in _letters_of(line))
    fonts = {letter: _font_for(letter) for letter in different}
    for line in lines:
        _set_in_runs(title, line, fonts)
    files = list(dict.fromkeys([*_SHIPPED, *filter(None, fonts.values())]))
    markup = tostring(picture, encoding="unicode")
    png = resvg_py.svg_to_bytes(markup, width=_WIDTH, skip_system_fonts=True, font_files=files)
    return png, "".join(sorted(letter for letter, font in fonts.items() if not font))


def _letters_of(line: Element) -> list[str]:
    return letters((line.text or "").removeprefix(RIGHT_TO_LEFT).removesuffix(END))


def _set_in_runs(parent: Element, line: Element, fonts: Mapping[str, str | None]) -> None:
    """Draw a line as runs of one font each, side by side in the line's own direction."""
    runs = [
        (font or _SHIPPED[0], "".join(run)) for font, run in groupby(_letters_of(line), fonts.get)
    ]
    if (line.text or "").startswith(RIGHT_TO_LEFT):
        runs = [
            (font, f"{RIGHT_TO_LEFT}{text}{_KEEPS_SPACES}{END}") for font, text in reversed(runs)
        ]
    size = float(line.attrib["font-size"])
    widths = [size * (_ems(font, text) or _EMS_OF_A_SPACE) for font, text in runs]
    left = -sum(widths) / 2
    for (font, text), width in zip(runs, widths, strict=True):
        _add_run(parent, font, text, x=left + width / 2).attrib |= line.attrib
        left += width


def _add_run(parent: Element, font: str, text: str, **attributes: object) -> Element:
    run = add(parent, f"{{{NAMESPACE}}}text", text, font_family=f"'{_family(font)}'", **attributes)
    run.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
    return run


def _ems(font: str, text: str) -> float:
    """Measure a text by how far it moves when set by its end. It is 0 if nothing is drawn."""
    lefts, reach = [], _SIZE_MEASURED * 2 * (len(text) + 1)
    for anchor in ("start", "end"):
        svg = Element(f"{{{NAMESPACE}}}svg", width=str(2 * reach), height=str(2 * _SIZE_MEASURED))
        where = {"x": reach, "y": _SIZE_MEASURED, "text_anchor": anchor}
        _add_run(svg, font, text, font_size=_SIZE_MEASURED, font_weight="bold", **where)
        markup = tostring(svg, encoding="unicode")
        png = resvg_py.svg_to_bytes(markup, skip_system_fonts=True, font_files=[font])
        lefts.append((Image.open(BytesIO(png)).getbbox() or (0,))[0])
    return (lefts[0] - lefts[1]) / _SIZE_MEASURED


def _font_for(letter: str) -> str | None:
    """Return the first font in which a letter really comes out. An emoji tries those in colour."""
    in_colour = is_emoji(letter)
    if not in_colour and _has(_SHIPPED[0], letter):
        return _SHIPPED[0]
    fonts = sorted(
        [_SHIPPED[0], *_system_fonts()], key=lambda f: in_colour != ("emoji" in f.lower())
    )
    return next((font for font in fonts if _has(font, letter) and _ems(font, letter)), None)


def _has(font: str, letter: str) -> bool:
    visible = (char for char in letter if category(char) not in ("Cf", "Zs") and char != "\ufe0f")
    return all(ord(char) in _described(font)[1] for char in visible)


def _family(font: str) -> str:
    return _described(font)[0]


@cache
def _system_fonts() -> list[str]:
    from matplotlib.font_manager import findSystemFonts

    return sorted(findSystemFonts())


@cache
def _described(font: str) -> tuple[str, Container[int]]:
    """Return a font's family and its characters. fontTools comes with matplotlib."""
    with suppress(OSError, TTLibError, KeyError), TTFont(font, fontNumber=0, lazy=True) as opened:
        return opened["name"].getBestFamilyName(), opened.getBestCmap() or ()
    return "", ()
