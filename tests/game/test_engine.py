from itertools import chain

import pytest

import clockreplay as cr
from clockreplay.formats.write import result_fields
from clockreplay.game.cards import PACK
from clockreplay.game.engine import choice_point, result_of
from tests.helpers import game, rows


@pytest.mark.parametrize(
    "row",
    rows("vectors/games.jsonl") + rows("vectors/relaxed.jsonl"),
    ids=lambda r: f"{r['seed']}-{r['rules']}-{r['swap']}",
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


@pytest.mark.parametrize("rules", ["watch", "relaxed"])
def test_a_log_with_a_second_chance_begins_with_the_classic_one(rules):
    for seed in range(500):
        classic = game(seed).moves
        assert game(seed, rules).moves[: len(classic)] == classic


@pytest.mark.parametrize("row", rows("peers/pysolfc-relaxed.jsonl"), ids=lambda row: row["game"])
def test_relaxed_turns_the_cards_that_pysolfc_does(row):
    played = cr.play(cr.load(f"pysol:{row['game']}"), "relaxed", row["pile"])
    assert [str(move.card) for move in played.moves] == row["cards"].split()
    assert played.result.won == row["won"]


def test_relaxed_and_watch_agree_for_every_pile():
    for seed in range(300):
        choice = choice_point(game(seed, "relaxed"))
        for pile in choice.open_piles if choice else [None]:
            watch, relaxed = (game(seed, rules, pile).result for rules in ("watch", "relaxed"))
            assert (watch.won, watch.turned) == (relaxed.won, relaxed.turned)


@pytest.mark.parametrize("rules", cr.Rules)
def test_only_the_waste_rules_reach_the_clockwise_rule(rules):
    kinds = {move.kind for seed in range(300) for move in game(seed, rules).moves}
    assert ("clockwise" in kinds) == (rules in ("waste", "waste-once"))


def test_a_swap_into_a_spent_pile_lists_the_possible_ones():
    with pytest.raises(cr.InputError, match="Choose pile 4 or 6"):
        game(42, "watch", 5)


@pytest.mark.parametrize("rules", list(cr.Rules))
def test_a_result_alone_is_that_of_the_whole_game(rules):
    records = [cr.Record(cr.Deal.from_seed(seed), rules) for seed in range(100)]
    assert list(map(result_of, records)) == [cr.play(record).result for record in records]
