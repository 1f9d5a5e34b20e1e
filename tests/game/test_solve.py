import pytest

import clockreplay as cr
from clockreplay.game.engine import choice_point
from clockreplay.game.solve import paths_to_centre
from tests.helpers import game, rows

DEALS = [cr.Deal.from_seed(seed) for seed in range(3000)]


@pytest.mark.parametrize("row", rows("vectors/deals.jsonl"), ids=lambda row: str(row["seed"]))
def test_loops_and_swaps_match_the_vectors(row):
    solution = cr.solve(cr.Deal.from_seed(int(row["seed"])))
    assert list(map(list, solution.loops)) == row["loops"]
    assert list(solution.swaps) == row["swaps"]


def test_no_loop_is_the_same_as_an_engine_win():
    for deal in DEALS:
        assert (not cr.solve(deal).loops) == cr.play(deal).result.won


def test_the_listed_swaps_are_exactly_those_that_win():
    for deal in DEALS:
        solution = cr.solve(deal, "watch")
        choice = choice_point(solution.game)
        offered = choice.open_piles if choice else ()
        winning = tuple(pile for pile in offered if cr.play(deal, "watch", pile).result.won)
        assert solution.swaps == winning
        assert solution.winnable == (choice is None or bool(winning))


def test_every_fix_wins_with_one_exchange_for_each_loop():
    for deal in DEALS:
        solution = cr.solve(deal)
        assert len(solution.fix) == len(solution.loops)
        assert cr.play(solution.fixed).result.won


def test_in_a_win_every_hour_is_on_a_path_to_the_centre():
    paths = paths_to_centre(game(85).deal)
    assert {path[-1] for path in paths} == {13}
    assert {pile for path in paths for pile in path} == set(range(1, 14))
