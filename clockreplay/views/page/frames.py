"""Every frame that the page can show. It knows no rules: each second chance is a branch."""

from collections.abc import Hashable, Iterator
from typing import Any, Generic, TypeVar

from clockreplay.game.cards import PACK, UNSEEN, Card
from clockreplay.game.engine import Game, choice_point, next_place, play
from clockreplay.game.moves import WASTE
from clockreplay.game.position import Position
from clockreplay.views.page import places
from clockreplay.views.page.endings import ending, has_arrows
from clockreplay.views.picture.scene import Scene
from clockreplay.views.text import narration

_Value = TypeVar("_Value", bound=Hashable)


class _Pool(Generic[_Value]):
    """Number the spots and sentences, so that those which branches repeat are written once."""

    def __init__(self) -> None:
        self.numbers: dict[_Value, int] = {}

    def number(self, value: _Value) -> int:
        return self.numbers.setdefault(value, len(self.numbers))


def page_data(scene: Scene) -> dict[str, Any]:
    """Return the data that page.js reads.

    `opening` is the frames that all branches share. page.js reads these keys.
    """
    game, choice = scene.game, choice_point(scene.game)
    spots, sentences = _Pool[places.Spot](), _Pool[str]()
    shared = choice.n + 1 if choice else 1
    games = [play(game.deal, game.rules, pile) for pile in choice.open_piles] if choice else [game]
    frames = [list(_frames(branch, spots, sentences)) for branch in games]
    return {
        "cards": [UNSEEN if card in game.unseen else card.label for card in PACK],
        "centres": places.CENTRES,
        "spots": list(spots.numbers),
        "sentences": list(sentences.numbers),
        "opening": frames[0][:shared],
        "branches": [
            {"frames": own[shared:], **ending(branch)}
            for branch, own in zip(games, frames, strict=True)
        ],
        "start": {
            "n": scene.n,
            "branch": [branch.swap for branch in games].index(game.swap),
            "peek": scene.reveal,
            "why": scene.why,
        },
        "arrows": has_arrows(game),
    }


def _frames(game: Game, spots: _Pool[places.Spot], sentences: _Pool[str]) -> Iterator[list[Any]]:
    """Yield the cards that move and their spots, the next pile, the kings and three sentences."""
    before: dict[Card, places.Spot] = {}
    for position in game.positions():
        now = places.spots(position)
        changes = [
            number
            for index, card in enumerate(PACK)
            if now[card] != before.get(card)
            for number in (index, spots.number(now[card]))
        ]
        texts = (narration.last_move(position), progress(position), reuse(game, position))
        yield [changes, pointer(game, position), position.kings, *map(sentences.number, texts)]
        before = now


def pointer(game: Game, position: Position) -> int | str | None:
    place = next_place(game, position.n)
    return places.HAND if place == WASTE and position.hand else place


def progress(position: Position) -> str:
    return f"{position.face_down} face down"


def reuse(game: Game, position: Position) -> str:
    """Say which reuse of the waste is under way, or is about to begin."""
    is_reuse = next_place(game, position.n) == WASTE
    return game.moves[position.n].kind.replace("-", " ").capitalize() if is_reuse else ""
