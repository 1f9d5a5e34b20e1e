from itertools import chain

import pytest

import clockreplay as cr
from clockreplay.formats.write import result_fields
from clockreplay.game.cards import PACK
from tests.helpers import game, rows


@pytest.mark.parametrize(
    "row", rows("vectors/games.jsonl"), ids=lambda r: f"{r['seed']}-{r['rules']}-{r['swap']}"
)
def test_games_match_the_vectors(row):
    played = game(int(row["seed"]), row["rules"], row["swap"])
    assert [f"{m.kind} {m.card} {m.source} {m.target}" for m in played.moves] == row["moves"]
    assert [move.n for move in played.moves] == list(range(1, len(played.moves) + 1))
    assert result_fields(played.result) == row["result"]


@pytest.mark.parametrize("rules", cr.Rules)
def test_every_position_holds_every_card_once(rules):
    for seed in range(60):
        played = game(seed, rules)
        for position in played.positions():
            cards = chain(*position.down, *position.up, position.waste, position.hand)
            assert sorted(cards) == sorted(PACK)
        assert position == played.position(len(played.moves))
        assert played.result.turned == 52 - position.face_down


def test_a_watch_log_begins_with_the_classic_one():
    for seed in range(500):
        classic = game(seed).moves
        assert game(seed, "watch").moves[: len(classic)] == classic


@pytest.mark.parametrize("rules", cr.Rules)
def test_only_the_waste_rules_reach_the_clockwise_rule(rules):
    kinds = {move.kind for seed in range(300) for move in game(seed, rules).moves}
    assert ("clockwise" in kinds) == (rules in ("waste", "waste-once"))


def test_a_swap_into_a_spent_pile_lists_the_possible_ones():
    with pytest.raises(cr.InputError, match="Choose pile 4 or 6"):
        game(42, "watch", 5)
