"""The public ways to play a deal and to write it, for anything that `load` takes."""

from dataclasses import replace

from clockreplay.errors import InputError
from clockreplay.formats import write
from clockreplay.formats.share_code import code_of
from clockreplay.game import engine
from clockreplay.game.deal import Deal
from clockreplay.game.engine import Game
from clockreplay.game.position import CardTable, Position
from clockreplay.game.record import Record, require_seen, with_rules
from clockreplay.game.rules import Rules
from clockreplay.game.solve import Solution, explain
from clockreplay.loading import Named, load
from clockreplay.phrases import quote, series
from clockreplay.sharing.scene import Scene

_SHARED = ("code", "html", "svg")
_FORMATS = ("yaml", "json", "csv", "uva", *_SHARED)


def play(
    deal: Deal | Record | Named, rules: Rules | str | None = None, swap: int | str | None = None
) -> Game:
    """Play a `Deal`, a `Record`, or whatever `load` takes, and return the finished `Game`.

    `rules` names a rule set. By default it is the record's own, or else classic. Under rules
    with a second chance, `swap` is the pile to name. By default it is the one that the record
    shows, or else the one with the most face-down cards.
    """
    if isinstance(deal, Deal):
        deal = Record(deal)
    record = deal if isinstance(deal, Record) else load(deal)
    return engine.play(with_rules(record, None if rules is None else Rules.parse(rules)), swap)


def solve(
    deal: Deal | Record | Named, rules: Rules | str | None = None, swap: int | str | None = None
) -> Solution:
    """Say whether a deal can be won, and why. It takes the same arguments as `play`."""
    return explain(play(deal, rules, swap))


def dumps(item: Deal | Record | Game, format: str = "yaml") -> str:
    """Return the text of a file that holds a `Deal`, a `Record` or a `Game`.

    `format` is "yaml" or "json" for everything, "uva" for the cards alone, or "csv" for the moves.
    "code", "html" and "svg" give the share code, the page and the picture of `clockreplay share`.
    """
    if format not in (*_FORMATS, "jsonl"):
        raise InputError(
            f"{quote(str(format))} is not a format", f"Choose {series(_FORMATS, 'or')}."
        )
    if format not in _SHARED:
        return write.dumps(item, format)
    record = write.as_record(item)
    if format == "code":
        require_seen(record, "a share code")
        return code_of(record) or ""
    from clockreplay.sharing.page.build import page
    from clockreplay.sharing.picture.svg import picture

    game = item if isinstance(item, Game) else engine.play(record)
    scene = scene_of(record, game, chose=game is item or bool(record.moves))
    return page([scene]) if format == "html" else picture(scene)


def scene_of(record: Record, game: Game, chose: bool) -> Scene:
    """Return a game's opening scene. If the sender `chose` a pile, its file holds the moves."""
    deal = replace(record, moves=None, result=None)
    deal_file = write.render(write.document(deal, game if chose and game.swap else None), "yaml")
    return Scene(record, game, code_of(record), deal_file, 0, reveal=False, why=False)


def notebook_picture(item: Deal | Game | Position) -> str:
    """Draw a deal with its cards showing, a position as a player sees it, or a game's end."""
    from clockreplay.sharing.picture.svg import table_alone

    if isinstance(item, Deal):
        return table_alone(CardTable(item).position(), reveal=True)
    if isinstance(item, Game):
        return table_alone(item.position(len(item.moves)), reveal=True)
    return table_alone(item, reveal=False)
