"""Each claim that a deal in deals/ makes."""

import pytest

import clockreplay as cr
from tests.helpers import ROOT


def count(game, kind):
    return sum(move.kind == kind for move in game.moves)


CLAIMS = {
    "win": lambda game, why: game.result.won and not why.loops,
    "loss": lambda game, why: game.result.turned == 50 and why.loops == ((4, 6),),
    "four-card-loss": lambda game, why: [move.card.rank for move in game.moves] == [13] * 4,
    "one-card-miss": lambda game, why: (
        game.result.turned == 51 and list(map(len, why.loops)) == [1]
    ),
    "many-loops": lambda game, why: len(why.loops) == len(why.fix) == 8,
    "alternating-win": lambda game, why: game.rules == "alternating" and game.result.won,
    "both-reuses": lambda game, why: (
        game.result.won
        and (count(game, "first-reuse"), count(game, "second-reuse")) == (18, 7)
        and not cr.play(game.deal, "waste-once").result.won
    ),
    "clockwise": lambda game, why: [m.n for m in game.moves if m.kind == "clockwise"] == [16],
    "relaxed-win": lambda game, why: (
        (game.result.won, game.moves[24].kind, game.moves[24].source) == (True, "restart", 1)
    ),
    "watch-puzzle": lambda game, why: (
        (game.swap, game.result.won, why.swaps) == (11, False, (3, 7, 9))
    ),
}


def test_every_deal_has_its_claim():
    assert {path.stem for path in (ROOT / "deals").iterdir()} == CLAIMS.keys()


@pytest.mark.parametrize("name", CLAIMS)
def test_claim(name):
    record = cr.load(ROOT / "deals" / f"{name}.yaml")
    solution = cr.solve(record.deal, record.rules)
    assert (list(record.notes), record.warnings) == (["title", "notes"], ())
    assert CLAIMS[name](solution.game, solution)
