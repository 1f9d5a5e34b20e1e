"""The public `check`: the facts that `analysis` finds, with the hint that `views` words."""

from dataclasses import replace

from clockreplay.analysis.check import Verdict, judge
from clockreplay.errors import wrong_type
from clockreplay.game.engine import Game
from clockreplay.game.record import LoggedMove, LoggedResult, Record
from clockreplay.views.text.mistakes import hint


def check(record: Record | Game) -> Verdict:
    """Hold the moves and the result of a `Record` or a `Game` to the rules; return a `Verdict`.

    A wrong record is no error: see `Verdict.valid`. One with nothing to check raises `InputError`.
    """
    if isinstance(record, Game):
        record = _as_logged(record)
    if not isinstance(record, Record):
        raise wrong_type(record, "a Record or a Game", "Make one with load() or play().")
    verdict = judge(record)
    return replace(verdict, hint=hint(verdict))


def _as_logged(game: Game) -> Record:
    moves = tuple(LoggedMove(m.card, m.n, m.n, m.kind, m.source, m.target) for m in game.moves)
    return Record(
        game.deal,
        game.rules,
        unseen=game.unseen,
        moves=moves,
        result=LoggedResult(len(moves), *game.result),
    )
