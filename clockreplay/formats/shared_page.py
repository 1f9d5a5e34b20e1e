"""The deals inside a page or an SVG that `share` wrote."""

import base64
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from html.parser import HTMLParser
from xml.etree import ElementTree

from clockreplay.errors import InputError
from clockreplay.formats import limits, share_code
from clockreplay.formats.lines import Line
from clockreplay.game.deal import Deal
from clockreplay.game.record import Record

_DEAL_LINK = "data:application/yaml;base64,"
_CODE = re.compile(r"clock\d-[a-z2-7]{52}")


class _Links(HTMLParser):
    def __init__(self, page: str) -> None:
        super().__init__()
        self.found: list[str | None] = []
        self.feed(page)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "a":
            self.found.append(dict(attrs).get("href"))


def read_page(lines: Iterator[Line]) -> str | Record:
    """Return the text of its deal files. The first release's SVG has only a code and a title."""
    page = "\n".join(text for _, text in lines)
    # A damaged file fails in the parsers' own ways, and holds no deal like any other.
    with suppress(ValueError, ElementTree.ParseError, AssertionError):
        is_html = re.search(r"(?i)<html|<!doctype html", page[:200])
        if found := _deal_files(_Links(page).found) if is_html else _from_picture(page):
            return found
    raise InputError(
        "this page or picture holds no deal",
        "Give a page to play or an SVG that `clockreplay share` wrote, or save the cards as text. "
        "Worksheets are only for printing.",
    )


def _from_picture(text: str) -> str | Record:
    svg = ElementTree.fromstring(text.lstrip())
    if found := _deal_files([link.get("href") for link in svg.iterfind("{*}metadata/{*}a")]):
        return found
    codes = [one.text for one in svg.iterfind(".//{*}text") if _CODE.fullmatch(one.text or "")]
    if not codes:
        return ""
    # The code is drawn last, below any title that looks like one.
    return _titled(share_code.decode(codes[-1] or ""), svg.findtext("{*}title", "")[:2000])


def _deal_files(links: list[str | None]) -> str:
    files = [
        base64.b64decode(link.removeprefix(_DEAL_LINK))
        for link in links
        if link and link.startswith(_DEAL_LINK)
    ]
    if any(len(one) > limits.DEAL_BYTES for one in files):
        raise limits.too_large(limits.DEAL_BYTES, 1)
    return b"---\n".join(files).decode()


def _titled(record: Record, title: str) -> Record:
    seed = re.fullmatch(r"Seed ([0-9]{1,20})", title)
    if seed and int(seed[1]) < 2**64 and Deal.from_seed(int(seed[1])) == record.deal:
        return replace(record, seed=int(seed[1]))
    return record if title in ("", "Clock Solitaire") else replace(record, notes={"title": title})
