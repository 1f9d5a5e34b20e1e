"""Putting the page together from its template, its style, its script and one deal."""

import base64
import hashlib
import json
from html import escape
from importlib.resources import files
from string import Template
from xml.etree.ElementTree import Element, tostring

from clockreplay.game.record import Record
from clockreplay.views.page.frames import page_data
from clockreplay.views.picture import layout
from clockreplay.views.picture.arrows import draw_arrows
from clockreplay.views.picture.felt import draw_cards, draw_table
from clockreplay.views.picture.scene import Scene
from clockreplay.views.text import narration
from clockreplay.views.text.rules import how_to_play, question


def page(scene: Scene, deal_file: str) -> str:
    script = _asset("page.js")
    position = scene.game.position(scene.n)
    texts = {
        "title": scene.title,
        "rules": scene.game.rules,
        "progress": narration.progress(position),
        "said": narration.last_move(position),
        "how": how_to_play(scene.game.rules),
        "question": question(scene.game.rules) if scene.game.swap else "",
        "code": scene.code,
        "deal_file": _base64(deal_file.encode()),
        "script_hash": _base64(hashlib.sha256(script.encode()).digest()),
    }
    data = json.dumps(page_data(scene), ensure_ascii=False, separators=(",", ":"))
    return Template(_asset("page.html")).substitute(
        {name: escape(text) for name, text in texts.items()},
        style=_asset("page.css"),
        script=script,
        table=_table(scene),
        notes=_notes(scene.record),
        data=data.replace("<", "\\u003c"),
    )


def _asset(name: str) -> str:
    return files("clockreplay.views.page").joinpath(name).read_text(encoding="utf-8")


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _table(scene: Scene) -> str:
    box = f"{-layout.WIDTH // 2} {-layout.HEIGHT // 2} {layout.WIDTH} {layout.HEIGHT}"
    about = {"aria-label": "The clock of cards", "class": "explained" if scene.why else ""}
    svg = Element("svg", about, id="table", role="img", viewBox=box)
    table = draw_table(svg, scene.game.rules, scene.pointer)
    draw_cards(table, scene.game.position(scene.n), scene.revealed, two_sided=True)
    draw_arrows(table, scene.game.deal)
    return tostring(svg, encoding="unicode")


def _notes(record: Record) -> str:
    """They may tell how it ends, so the template keeps them for the end."""
    credit = ", ".join(record.notes[key] for key in ("author", "date") if key in record.notes)
    paragraphs = filter(None, (record.notes.get("notes"), credit))
    return "".join(f'<p class="note" dir="auto">{escape(text)}</p>' for text in paragraphs)
