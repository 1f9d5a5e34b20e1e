"""What a picture or a page is asked to show."""

from base64 import b64encode
from dataclasses import replace
from typing import NamedTuple

from clockreplay.formats import write
from clockreplay.formats.share_code import code_of
from clockreplay.game.cards import PACK, Card
from clockreplay.game.deal import HOURS
from clockreplay.game.engine import Game, next_place
from clockreplay.game.moves import Place
from clockreplay.game.record import Record
from clockreplay.game.solve import bottom
from clockreplay.phrases import DIRECTION_MARKS, printable
from clockreplay.words import narration


class Scene(NamedTuple):
    record: Record
    game: Game
    code: str | None
    deal_file: str
    n: int
    reveal: bool
    why: bool

    @property
    def title(self) -> str:
        """Return the deal's title, but never its path, which is the sender's own business."""
        title = printable(self.record.notes.get("title", "").strip(), keep="\n\t" + DIRECTION_MARKS)
        return title or narration.deal_name(self.record, untitled="Clock Solitaire")

    @property
    def deal_link(self) -> str:
        """Return the deal file as an address, by which a page or picture opens as a deal."""
        return f"data:application/yaml;base64,{b64encode(self.deal_file.encode()).decode()}"

    @property
    def arrows(self) -> bool:
        """Tell whether to draw the arrows. Under the colour rules they would mislead."""
        return self.why and not self.game.rules.row.colours

    @property
    def pointer(self) -> Place | None:
        """Return the pile that the hand points to, or None where it would cross the arrows."""
        return None if self.arrows else next_place(self.game, self.n)

    @property
    def revealed(self) -> tuple[Card, ...]:
        """Return the face-down cards to show.

        The arrows need the bottom cards that they come from.
        """
        bottoms = tuple(bottom(self.game.deal, hour) for hour in HOURS)
        return PACK if self.reveal else bottoms if self.arrows else ()


def scene_of(record: Record, game: Game, chose: bool) -> Scene:
    """Return a game's opening scene. If the sender `chose` a pile, its file holds the moves."""
    deal = replace(record, moves=None, result=None)
    deal_file = write.render(write.document(deal, game if chose and game.swap else None), "yaml")
    return Scene(record, game, code_of(record), deal_file, 0, reveal=False, why=False)
