"""The picture that a value shows of itself in a notebook."""

from clockreplay.game.deal import Deal
from clockreplay.game.engine import Game
from clockreplay.game.position import CardTable, Position
from clockreplay.sharing.picture.svg import table_alone


def notebook_picture(item: object) -> str:
    """Draw a deal with its cards showing, a position as a player sees it, or a game's end."""
    if isinstance(item, Deal):
        return table_alone(CardTable(item).position(), reveal=True)
    if isinstance(item, Game):
        return table_alone(item.position(len(item.moves)), reveal=True)
    assert isinstance(item, Position)
    return table_alone(item, reveal=False)
