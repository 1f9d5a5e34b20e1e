"""The deal inside a page or an SVG that `share` wrote."""

import base64
import html
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from clockreplay.errors import InputError
from clockreplay.formats import limits, share_code
from clockreplay.formats.lines import Line
from clockreplay.game.deal import Deal
from clockreplay.game.record import Record

_DEAL_FILE = re.compile(r'href="data:application/yaml;base64,([A-Za-z0-9+/=]+)"')
_CODE = re.compile(r">(clock\d-[a-z2-7]{52})</text>")
_TITLE = re.compile(r"<title>([^<]{1,2000})</title>")
_MOST_BYTES = 4 * limits.DEAL_BYTES  # a deal file in base 64, its notes again, and the page


def read_page(lines: Iterator[Line]) -> str | Record:
    """Return the text of its deal file. The first release's SVG has only a code and a title."""
    texts, size = [], 0
    for _, text in lines:
        texts.append(text)
        if (size := size + len(text) + 1) > _MOST_BYTES:
            break
    page = "\n".join(texts)
    if found := _DEAL_FILE.search(page):
        with suppress(ValueError):
            return base64.b64decode(found[1]).decode()
    if found := _CODE.search(page):
        title = _TITLE.search(page)
        return _titled(share_code.decode(found[1]), html.unescape(title[1]) if title else "")
    raise InputError(
        "this page or picture holds no deal",
        "Give one that `clockreplay share` wrote for a single deal, or save the cards as text.",
    )


def _titled(record: Record, title: str) -> Record:
    seed = re.fullmatch(r"Seed ([0-9]{1,20})", title)
    if seed and int(seed[1]) < 2**64 and Deal.from_seed(int(seed[1])) == record.deal:
        return replace(record, seed=int(seed[1]))
    return record if title in ("", "Clock Solitaire") else replace(record, notes={"title": title})
