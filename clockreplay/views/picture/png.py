"""SVG to PNG. It needs the extra `pictures`.

resvg drops text for which it has no font, in silence. So it is given the font that matplotlib
ships, and each character is looked up beforehand.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import fromstring

import resvg_py
from matplotlib import get_data_path
from matplotlib.ft2font import FT2Font

_WIDTH = 1400


def to_png(svg: str) -> tuple[bytes, str]:
    """The picture, and the characters in it that no font at hand can draw."""
    texts = fromstring(svg).iterfind(".//{*}text")
    missing = set("".join(text.text or "" for text in texts))
    shipped = Path(get_data_path(), "fonts", "ttf")
    fonts = [str(shipped / "DejaVuSans.ttf"), str(shipped / "DejaVuSans-Bold.ttf")]
    missing -= _drawn_by(fonts[0], missing) & _drawn_by(fonts[1], missing)
    others = _system_fonts()
    while missing and (font := next(others, None)):
        if drawn := _drawn_by(font, missing):
            fonts.append(font)
            missing -= drawn
    png = resvg_py.svg_to_bytes(svg, width=_WIDTH, skip_system_fonts=True, font_files=fonts)
    return png, "".join(sorted(missing))


def _system_fonts() -> Iterator[str]:
    from matplotlib.font_manager import findSystemFonts

    yield from sorted(findSystemFonts())


def _drawn_by(path: str, characters: set[str]) -> set[str]:
    with suppress(OSError, RuntimeError):  # FreeType cannot open every font
        font = FT2Font(path)
        return {char for char in characters if font.get_char_index(ord(char))}
    return set()
