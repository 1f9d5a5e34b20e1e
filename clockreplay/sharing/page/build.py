"""Put the page together from its templates, its style, its script and its deals."""

import base64
import hashlib
import re
from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files
from string import Template, ascii_lowercase

from clockreplay.sharing.page import panel, places, score, tabletop
from clockreplay.sharing.page.inputs import inputs
from clockreplay.sharing.page.states import PageGame, shared_styles
from clockreplay.sharing.scene import Scene

MOST_DEALS = 20
_SHORT_TITLE = 20  # characters; a longer one gets the whole width of the screen
# The later ones win.
_STYLE_SHEETS = ("base", "header", "table", "panel", "score", "keys", "screens")
_SCRIPTS = ("game", "memory", "auto", "taps", "keys", "speech", "confetti")
_SIGN_OF_MORE = "<i class=sign></i><i class=lid></i>"  # it ends every box that may scroll


def page(scenes: Sequence[Scene]) -> str:
    """Return a page on which these deals are played in order."""
    page_games = list(map(PageGame, scenes, ascii_lowercase))
    is_a_set, mark_words = len(page_games) > 1, score.mark_words(page_games)
    faces, back = tabletop.card_art()
    script = _script(is_a_set)
    return _template("page.html").substitute(
        title=escape(" ".join(_tab_title(scenes).split())),
        style=_style(page_games, back),
        codes="\n".join(_share_code_lines(scenes)),
        faces=faces,
        kind="set" if is_a_set else "single",
        key=_storage_key(scenes),
        games="\n".join(
            _game(page_game, number, len(page_games), mark_words)
            for number, page_game in enumerate(page_games, 1)
        ),
        score=_score(page_games, mark_words) if is_a_set else "",
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def asset(name: str) -> str:
    return files("clockreplay.sharing.page").joinpath(name).read_text(encoding="utf-8")


def _compact(name: str) -> str:
    """Return an asset without its indents, or its lines that are only comments."""
    return re.sub(r"(?m)^\s*(?:/\*[\s\S]*?\*/\n|<!--.*-->\n|//.*\n)?", "", asset(name))


def _template(name: str) -> Template:
    """Return some markup, compact and with no quotes round the values that need none."""
    return Template(re.sub(r'="([a-z0-9-]+)"', r"=\1", _compact(name)))


def _without_spare_spaces(css: str) -> str:
    """Return a style sheet without the spaces round its braces, or after `;`, `:` and `,`."""
    return re.sub(r"\s*([{}])\s*|([;:,])\s+", r"\1\2", css)


def _tab_title(scenes: Sequence[Scene]) -> str:
    """Return the title that all the deals share, or else one that counts them."""
    is_shared = len({scene.title for scene in scenes}) == 1
    return scenes[0].title if is_shared else f"Clock Solitaire: {len(scenes)} deals"


def _script(is_a_set: bool) -> str:
    names = (*_SCRIPTS, "score") if is_a_set else _SCRIPTS
    return '"use strict";\n' + "".join(_compact(f"script/{name}.js") for name in names)


def _style(page_games: Sequence[PageGame], back: str) -> str:
    picks = sorted(
        {branch.pick for page_game in page_games for branch in page_game.timeline.branches[1:]}
    )
    sheets = [name for name in _STYLE_SHEETS if name != "score" or len(page_games) > 1]
    styles = [
        *(_without_spare_spaces(_compact(f"style/{name}.css")) for name in sheets),
        f'.cards b::before{{background-image:url("{back}")}}',
        places.place_styles(picks),
        shared_styles(max(len(page_game.timeline.longest) for page_game in page_games)),
        *(page_game.styles() for page_game in page_games),
    ]
    return "\n".join(styles)


def _share_code_lines(scenes: Sequence[Scene]) -> Iterator[str]:
    """Yield what a browser that is too old shows in place of each deal."""
    for number, scene in enumerate(scenes, 1):
        which = f"Deal {number}" if len(scenes) > 1 else "This deal"
        if scene.code:
            yield f"<p>{which} has the share code <code>{scene.code}</code></p>"
        else:
            yield f"<p>{which} has no share code, since some of its cards were never seen.</p>"


def _storage_key(scenes: Sequence[Scene]) -> str:
    """Name a page by its contents, since some browsers give all files one place to store things."""
    contents = [(scene.deal_file, scene.n, scene.reveal, scene.why) for scene in scenes]
    return hashlib.sha256(repr(contents).encode()).hexdigest()[:16]


def _score(page_games: Sequence[PageGame], mark_words: score.MarkWords) -> str:
    return _template("score.html").substitute(
        count=len(page_games), won=mark_words.won, messages="\n".join(score.messages(page_games))
    )


def _game(page_game: PageGame, number: int, count: int, mark_words: score.MarkWords) -> str:
    scene = page_game.scene
    heading = panel.paragraphs(scene.title, "span")
    is_long = len(scene.title) > _SHORT_TITLE or "\n" in scene.title
    message = "" if count > 1 else panel.message(scene.record)  # a set's is with its score
    traits = {
        "taught": scene.why,
        "with-waste": scene.game.rules.row.colours,
        "with-message": bool(message),
    }
    gaps = panel.parts(page_game) | {
        "inputs": inputs(page_game, number),
        "scenery": tabletop.scenery(page_game),
        "piles": tabletop.piles_to_tap(page_game),
        "heading": heading,
        "brand": f"{number} of {count}" if count > 1 else "Clock Solitaire",
        "message": message,
        "file_name": f"deal-{number}" if count > 1 else "deal",
        "onward": score.onward_button(number, count),
        "code": f"<p>Share code: <code>{scene.code}</code></p>" if scene.code else "",
        "long_title": " class=long" if is_long else "",
        "whole_title": f"<h2 class=typed>{heading}</h2>" if is_long else "",
        "classes": " ".join(["game", *filter(traits.get, traits)]),
    }
    return _template("game.html").substitute(
        {name: "".join(markup).replace("</p><p", "<p") for name, markup in gaps.items()},  # shorter
        **mark_words._asdict(),
        number=number,
        letter=page_game.letter,
        start=scene.n,
        sign_of_more=_SIGN_OF_MORE,
        rules=scene.game.rules,
        deal_link=scene.deal_link,
    )
