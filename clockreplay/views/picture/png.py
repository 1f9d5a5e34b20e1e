"""Turn an SVG into a PNG. It needs the extra `pictures`.

resvg drops text for which it has no font, or draws empty boxes, in silence. So it is given the font
that matplotlib ships, and each character that this lacks is checked in what was really drawn.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from unicodedata import category
from xml.etree.ElementTree import Element, fromstring, tostring

import resvg_py
from matplotlib import get_data_path
from matplotlib.ft2font import FT2Font

from clockreplay.views.picture.markup import FONT, NAMESPACE, add

_WIDTH = 1400
_IN_NO_FONT = "\U0010fffd"


def to_png(svg: str) -> tuple[bytes, str]:
    """Return the picture, and the characters of its title that did not come out."""
    lines = [text.text or "" for text in fromstring(svg).iterfind(".//*[@id='title']/{*}text")]
    shipped = Path(get_data_path(), "fonts", "ttf")
    fonts = [str(shipped / "DejaVuSans.ttf"), str(shipped / "DejaVuSans-Bold.ttf")]
    wanted = {char for char in "".join(lines) if category(char) not in ("Cf", "Zs", "Mn")}
    rare = wanted - _listed_in(fonts[1], wanted)
    missing, others = set(rare), _system_fonts()
    while missing and (font := next(others, None)):
        if (listed := _listed_in(font, missing)) or "emoji" in font.lower():
            fonts.append(font)
            missing -= listed
    undrawn = {
        char
        for line in lines
        for char in rare.intersection(line)
        if _drawn(line, fonts)
        in (_drawn(line.replace(char, gap), fonts) for gap in (_IN_NO_FONT, ""))
        or _drawn(char, fonts) == _drawn(" ", fonts)
    }
    png = resvg_py.svg_to_bytes(svg, width=_WIDTH, skip_system_fonts=True, font_files=fonts)
    return png, "".join(sorted(undrawn))


def _drawn(line: str, fonts: list[str]) -> bytes:
    """Draw a whole line, since the renderer may lose a character's font in its line."""
    svg = Element("svg", xmlns=NAMESPACE, width="600", height="20")
    add(svg, "text", line, y=15, font_size=14, font_family=FONT, font_weight="bold")
    markup = tostring(svg, encoding="unicode")
    return resvg_py.svg_to_bytes(markup, skip_system_fonts=True, font_files=fonts)


def _system_fonts() -> Iterator[str]:
    from matplotlib.font_manager import findSystemFonts

    yield from sorted(findSystemFonts())


def _listed_in(path: str, characters: set[str]) -> set[str]:
    with suppress(OSError, RuntimeError):  # FreeType cannot open every font
        font = FT2Font(path)
        return {char for char in characters if font.get_char_index(ord(char))}
    return set()
