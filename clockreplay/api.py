"""Every public function. Each checks its arguments, and leaves the work to a feature's folder.

A feature is imported by the function that needs it, so that the others start quickly.
"""

from collections import deque
from collections.abc import Iterator
from typing import TYPE_CHECKING

from clockreplay.errors import InputError, wrong_type
from clockreplay.formats import write
from clockreplay.formats.share_code import code_of
from clockreplay.formats.source import Source
from clockreplay.game import engine
from clockreplay.game.deal import Deal
from clockreplay.game.engine import Game
from clockreplay.game.record import Record, require_seen, with_rules
from clockreplay.game.rules import Rules, rules_or_classic
from clockreplay.game.solve import Solution
from clockreplay.game.solve import solve as solve_game
from clockreplay.loading import Named, name_of, read_all, read_one
from clockreplay.phrases import quote, series
from clockreplay.survey.filters import DEFAULT_LIMIT

if TYPE_CHECKING:
    from clockreplay.replay.verdict import Verdict
    from clockreplay.survey.odds import Stats

_SHARED = ("code", "html", "svg")
_FORMATS = ("yaml", "json", "csv", "uva", *_SHARED)


def load(
    source: Named,
    *,
    rules: Rules | str | None = None,
    order: str | None = None,
    deal: Deal | Record | Named | None = None,
) -> Record:
    """Read one deal or game, and return its `Record`.

    `source` is a path, "FILE#3" for the third of many deals, "-" for stdin, a seed, a share code
    or "pysol:617". The file may also be what a Clock program printed. `rules` overrules the
    file's own, and `order` says how a plain list of cards becomes piles. To read the log of a
    deal that you know, give that `deal` too: a `Deal`, or anything that `source` can be. Bad
    input raises `InputError`.
    """
    return read_one(Source(name_of(source)), rules, order, deal)


def loads(
    text: str | bytes,
    *,
    rules: Rules | str | None = None,
    order: str | None = None,
    deal: Deal | Record | Named | None = None,
) -> Record:
    """Read one deal or game from the contents of a file. The other arguments are as for `load`."""
    if not isinstance(text, str | bytes | bytearray):
        raise wrong_type(text, "text", "For a path or a seed, use load().")
    content = text.encode(errors="replace") if isinstance(text, str) else text
    return read_one(Source("", content), rules, order, deal)


def load_all(
    source: Named, *, rules: Rules | str | None = None, order: str | None = None
) -> Iterator[Record]:
    """Yield a `Record` for each deal of a file as it is read. The arguments are those of `load`."""
    return read_all(Source(name_of(source)), rules, order)


def check(record: Record | Game) -> "Verdict":
    """Hold the moves and the result of a `Record` or a `Game` to the rules; return a `Verdict`.

    A wrong record is no error: see `Verdict.valid`. One with nothing to check raises `InputError`.
    """
    from clockreplay.replay.check import as_logged, check_games

    if isinstance(record, Game):
        record = as_logged(record)
    if not isinstance(record, Record):
        raise wrong_type(record, "a Record or a Game", "Make one with load() or play().")
    return check_games([record])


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
    record = deal if isinstance(deal, Record) else load(deal, rules=rules)
    return engine.play(with_rules(record, None if rules is None else Rules.parse(rules)), swap)


def solve(
    deal: Deal | Record | Named, rules: Rules | str | None = None, swap: int | str | None = None
) -> Solution:
    """Say whether a deal can be won, and why. It takes the same arguments as `play`."""
    return solve_game(play(deal, rules, swap))


def dumps(item: Deal | Record | Game, format: str = "yaml") -> str:
    """Return the text of a file that holds a `Deal`, a `Record` or a `Game`.

    `format` is "yaml" or "json" for everything, "uva" for the cards alone, or "csv" for the moves.
    "code", "html" and "svg" give the share code, the page and the picture of `clockreplay share`.
    """
    if format not in _FORMATS:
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
    from clockreplay.sharing.scene import scene_of

    game = item if isinstance(item, Game) else engine.play(record)
    scene = scene_of(record, game, chose=game is item or bool(record.moves))
    return page([scene]) if format == "html" else picture(scene)


def search(
    *,
    winning: bool = False,
    turned: int | range | str | None = None,
    loops: int | None = None,
    tricky: bool = False,
    difficulty: str | None = None,
    rules: Rules | str | None = None,
    start: int = 0,
    count: int | None = 10,
    limit: int = DEFAULT_LIMIT,
) -> Iterator[int]:
    """Yield the seeds that pass every filter, in ascending order. With no filter, yield wins.

    The arguments are the options of `clockreplay search`. `turned` is a number of cards, a
    `range`, or a text such as "48..51". It stops after `count` seeds, unless that is None, and
    looks at no more than `limit` seeds from `start`.
    """
    from clockreplay.survey.arguments import matching_seeds, parse_filters, winning_unless_filtered

    filters = parse_filters(rules, winning, turned, loops, tricky, difficulty)
    return matching_seeds(winning_unless_filtered(filters), start, count, limit)


def stats(games: int, *, rules: Rules | str | None = None, start: int = 0) -> "Stats":
    """Play so many seeds from `start` on, and return how they ended.

    The result has the members `rules`, `start`, `games`, `wins`, `exact`, `interval` and `turned`,
    as the JSON of `clockreplay stats` does.
    """
    from clockreplay.survey.arguments import running_stats
    from clockreplay.survey.players import player

    [totals] = deque(running_stats(player(), rules_or_classic(rules), start, games), maxlen=1)
    return totals
