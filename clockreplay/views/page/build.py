"""Putting the page together from its template, its style, its script and one deal."""

import base64
import hashlib
import json
from collections.abc import Iterable
from html import escape
from importlib.resources import files
from string import Template

from clockreplay.analysis.solve import explain
from clockreplay.game.cards import PACK
from clockreplay.game.record import Record
from clockreplay.views.page.endings import ending
from clockreplay.views.page.frames import page_data, progress
from clockreplay.views.page.tabletop import table_markup
from clockreplay.views.picture.scene import Scene
from clockreplay.views.text import narration
from clockreplay.views.text.rules import how_to_play, question
from clockreplay.views.text.why import why


def page(scene: Scene) -> str:
    script, game = asset("page.js"), scene.game
    position, end = game.position(scene.n), ending(game)
    texts = {
        "title": " ".join(scene.title.split()),
        "rules": game.rules,
        "progress": progress(position),
        "said": narration.last_move(position),
        "question": question(game.rules) if game.swap else "",
        "headline": end["headline"],
        "detail": narration.outcome(game),
        "deal_link": scene.deal_link,
        "script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    }
    spoken = {card.label: narration.spoken(f"a {card.label}")[2:] for card in PACK}
    data = json.dumps(
        page_data(scene) | {"spoken": spoken}, ensure_ascii=False, separators=(",", ":")
    )
    return Template(asset("page.html")).substitute(
        {name: escape(text) for name, text in texts.items()},
        heading=paragraphs([scene.title], "span"),
        how=paragraphs(how_to_play(game.rules), "li"),
        reasons=paragraphs(why(explain(game)), "p"),
        notes=_notes(scene.record),
        code=f'<p>Share code: <code id="code">{scene.code}</code></p>' if scene.code else "",
        style=asset("page.css"),
        script=script,
        table=table_markup(scene),
        data=data.replace("<", "\\u003c"),
    )


def asset(name: str) -> str:
    return files("clockreplay.views.page").joinpath(name).read_text(encoding="utf-8")


def paragraphs(texts: Iterable[str], tag: str) -> str:
    """Put each line in a tag of its own, so that it runs in the direction of its own script."""
    lines = (line for text in texts for line in text.splitlines())
    return "".join(f'<{tag} dir="auto">{escape(line)}</{tag}>' for line in lines)


def _notes(record: Record) -> str:
    """Return the sender's message and name, which the page keeps until the end."""
    credit = ", ".join(record.notes[key] for key in ("author", "date") if key in record.notes)
    message = paragraphs([record.notes.get("notes", "")], "p")
    return message + (f'<div class="credit">{paragraphs([credit], "p")}</div>' if credit else "")
