"""Put the page together from its templates, its style, its script and its deals."""

import base64
import hashlib
import re
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from string import Template, ascii_lowercase

from clockreplay.sharing.page import panel, places, tabletop
from clockreplay.sharing.page.inputs import inputs
from clockreplay.sharing.page.states import PageGame, shared_styles
from clockreplay.sharing.scene import Scene

MOST_DEALS = 20
_SHORT_TITLE = 20  # characters; a longer one gets the whole width of the screen
_STYLE_SHEETS = (
    "base",
    "header",
    "table",
    "panel",
    "score",
    "keys",
    "screens",
)  # the later ones win
_SCRIPTS = ("game", "memory", "auto", "keys", "speech", "confetti")
_SIGN_OF_MORE = "<i class=sign></i><i class=lid></i>"  # it ends every box that may scroll


def page(scenes: Sequence[Scene]) -> str:
    """Return a page on which these deals are played in order."""
    games = list(map(PageGame, scenes, ascii_lowercase))
    script = '"use strict";\n' + "".join(_compact(f"script/{name}.js") for name in _SCRIPTS)
    faces, back = tabletop.card_art()
    picks = sorted({branch.pick for game in games for branch in game.timeline.branches[1:]})
    styles = [
        *(_compact(f"style/{name}.css") for name in _STYLE_SHEETS),
        f'.cards b::before{{background-image:url("{back}")}}',
        places.place_styles(picks),
        shared_styles(max(len(game.timeline.longest) for game in games)),
        *(game.styles() for game in games),
    ]
    title = scenes[0].title if len(scenes) == 1 else f"Clock Solitaire: {len(scenes)} deals"
    return Template(_compact("page.html")).substitute(
        title=escape(" ".join(title.split())),
        style="\n".join(styles),
        faces=faces,
        games="\n".join(_game(game, number, len(games)) for number, game in enumerate(games, 1)),
        count=len(games),
        kind="set" if len(games) > 1 else "single",
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def asset(name: str) -> str:
    return files("clockreplay.sharing.page").joinpath(name).read_text(encoding="utf-8")


def _compact(name: str) -> str:
    """Return an asset without its indents, or its lines that are only comments."""
    return re.sub(r"(?m)^\s*(?:/\*[\s\S]*?\*/\n|<!--.*-->\n|//.*\n)?", "", asset(name))


def _game(game: PageGame, number: int, count: int) -> str:
    scene = game.scene
    heading = panel.paragraphs([scene.title], "span")
    is_long = len(scene.title) > _SHORT_TITLE or "\n" in scene.title
    onward = f"deal{number + 1}>Next deal" if number < count else "score>Your score"
    gaps = panel.parts(game) | {
        "inputs": inputs(game),
        "scenery": tabletop.scenery(game),
        "piles": tabletop.piles_to_tap(game),
        "heading": heading,
        "brand": f"{number} of {count}" if count > 1 else "Clock Solitaire",
        "onward": f'<label class="button main" for={onward}</label>' if count > 1 else "",
        "code": f"<p>Share code: <code>{scene.code}</code></p>" if scene.code else "",
        "checked": " checked" if number == 1 else "",
        "long_title": " class=long" if is_long else "",
        "whole_title": f"<h2 class=typed>{heading}</h2>" if is_long else "",
        "taught": " taught" if scene.why else "",
    }
    return Template(_compact("game.html")).substitute(
        {name: "".join(markup).replace("</p><p", "<p") for name, markup in gaps.items()},  # shorter
        number=number,
        letter=game.letter,
        start=scene.n,
        more=_SIGN_OF_MORE,
        rules=scene.game.rules,
        deal_link=scene.deal_link,
    )
