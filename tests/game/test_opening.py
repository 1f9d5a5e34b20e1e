"""Whether a program logs its opening card, as many logs with no deal show."""

import pytest

from clockreplay.game.opening import Opening, opening_of
from clockreplay.game.record import LoggedMove
from tests.helpers import game

GAMES = [game(seed).moves for seed in range(100)]
# These neither open with a king nor turn every card, so their cards fit either opening.
SILENT = [moves for moves in GAMES if moves[0].card.rank != 13 and len(moves) < 52]


def logs(games, start, with_piles=False):
    return [
        [LoggedMove(m.card, m.n, source=m.source if with_piles else None) for m in moves[start:]]
        for moves in games
    ]


def up_to_the_third_king(moves):
    return moves[: [move.n for move in moves if move.card.rank == 13][2]]


@pytest.mark.parametrize(
    ("found", "opening"),
    [
        pytest.param(logs(GAMES, 0), Opening.LOGGED, id="whole"),
        pytest.param(logs(GAMES, 1), Opening.LEFT_OUT, id="from move 2"),
        pytest.param(logs(SILENT, 0), Opening.UNKNOWN, id="whole, with no win"),
        pytest.param(logs(SILENT, 1), Opening.UNKNOWN, id="from move 2, with every king"),
        pytest.param(logs(SILENT, 0, True), Opening.LOGGED, id="whole, with piles"),
        pytest.param(logs(SILENT, 1, True), Opening.LEFT_OUT, id="from move 2, with piles"),
        pytest.param(
            logs(SILENT, 0, True) + logs(GAMES, 1), Opening.UNKNOWN, id="both, with no win"
        ),
        pytest.param(logs(map(up_to_the_third_king, GAMES), 0), Opening.LOGGED, id="stops early"),
        pytest.param(logs([game(544).moves], 1), Opening.UNKNOWN, id="one log"),
    ],
)
def test_what_the_logs_show(found, opening):
    assert opening_of(found) is opening
