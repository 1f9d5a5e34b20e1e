"""Every frame that the page can show. It knows no rules: each second chance is a branch."""

from collections.abc import Hashable, Iterator
from typing import Any, Generic, TypeVar

from clockreplay.analysis.solve import explain
from clockreplay.game.cards import PACK, Card
from clockreplay.game.engine import Game, choice_point, next_place, play
from clockreplay.views.picture import layout
from clockreplay.views.picture.scene import Scene
from clockreplay.views.text import narration, why

_ARROWS = f"{why.BOTTOM_CARDS_WAIT} Each arrow leads to the rank of a bottom card, as dealt."

_Value = TypeVar("_Value", bound=Hashable)


class _Pool(Generic[_Value]):
    """Branches repeat spots and sentences, so each is written once and named by number."""

    def __init__(self) -> None:
        self.numbers: dict[_Value, int] = {}

    def number(self, value: _Value) -> int:
        return self.numbers.setdefault(value, len(self.numbers))


def page_data(scene: Scene) -> dict[str, Any]:
    """`opening` is the frames that all branches share. page.js reads these keys."""
    game, choice = scene.game, choice_point(scene.game)
    spots, sentences = _Pool[layout.Spot](), _Pool[str]()
    shared = choice.n + 1 if choice else 1
    games = [play(game.deal, game.rules, pile) for pile in choice.open_piles] if choice else [game]
    frames = [list(_frames(branch, spots, sentences)) for branch in games]
    return {
        "cards": list(map(str, PACK)),
        "spots": list(spots.numbers),
        "sentences": list(sentences.numbers),
        "opening": frames[0][:shared],
        "branches": [
            {"frames": own[shared:], **_about(branch)}
            for branch, own in zip(games, frames, strict=True)
        ],
        "start": {"n": scene.n, "branch": games.index(game), "reveal": scene.reveal},
        "alwaysShown": list(map(str, scene._replace(reveal=False).revealed)),
        "arrows": "always" if scene.why else "never" if game.rules.row.colours else "end",
    }


def _frames(game: Game, spots: _Pool[layout.Spot], sentences: _Pool[str]) -> Iterator[list[Any]]:
    """The cards that move and their new spots, the card played, the hand, and three sentences."""
    before: dict[Card, layout.Spot] = {}
    for position in game.positions():
        now = layout.spots(position)
        changes = [
            number
            for index, card in enumerate(PACK)
            if now[card] != before.get(card)
            for number in (index, spots.number(now[card]))
        ]
        played = PACK.index(position.last.card) if position.last else None
        said = narration.last_move(position)
        texts = (said, narration.spoken(said), narration.progress(position))
        yield [changes, played, next_place(game, position.n), *map(sentences.number, texts)]
        before = now


def _about(game: Game) -> dict[str, Any]:
    outcome = narration.outcome(game)
    about: dict[str, Any] = {
        "outcome": outcome,
        "spoken": narration.spoken(outcome),
        "why": ([] if game.rules.row.colours else [_ARROWS]) + why.why(explain(game)),
    }
    if game.swap and (choice := choice_point(game)):
        about["choice"] = {
            "pile": game.swap,
            "faceDown": len(choice.down[game.swap - 1]),
            "centre": layout.pile_centre(game.swap),
        }
    return about
