import json
import random
import re

import pytest

import clockreplay as cr
from clockreplay.game.engine import choice_point
from tests.helpers import game, slow_cases


def checked(fields):
    return cr.check(cr.loads(json.dumps(fields, indent=1)))


def recorded(played):
    return json.loads(cr.dumps(played, "json"))


def damage(fields, kind, index):
    """Spoil a record in one way, and give the move at which that should be caught."""
    moves = fields["moves"]
    move = moves[index]
    if kind == "wrong-card":
        move["card"] = moves[0 if index else 1]["card"]
    elif kind == "wrong-pile":
        end = "from" if index % 2 else "to"
        move[end] = 2 if move[end] == 1 else 1
    elif kind == "wrong-kind":
        move["kind"] = "clockwise" if move["kind"] == "turn" else "turn"
    elif kind == "stops-early":
        del moves[index:]
    elif kind == "runs-on":
        moves.append(move)
        return len(moves)
    else:
        fields["result"]["turned"] -= 1
        return None
    return index + 1


@pytest.mark.parametrize("rules", cr.Rules)
@pytest.mark.parametrize("games", [8, *slow_cases(40)])
def test_a_true_record_passes(rules, games):
    for seed in range(games):
        played = game(seed, rules)
        verdict = checked(recorded(played))
        assert (verdict.valid, verdict.checked, verdict.hint) == (True, len(played.moves), None)


@pytest.mark.parametrize("rules", cr.Rules)
@pytest.mark.parametrize(
    "kind", ["wrong-card", "wrong-pile", "wrong-kind", "stops-early", "runs-on", "wrong-result"]
)
@pytest.mark.parametrize("games", [2, *slow_cases(25)])
def test_damage_is_caught_at_its_move(rules, kind, games):
    rng = random.Random(1)
    for seed in range(games):
        fields = recorded(game(seed, rules))
        count = len(fields["moves"])
        n = damage(fields, kind, rng.randrange(count))
        verdict = checked(fields)
        assert (verdict.problem.kind, verdict.problem.n) == (kind, n)
        assert verdict.checked == (count if n is None else n - 1)


def test_a_watch_record_may_use_any_legal_swap():
    for pile in choice_point(game(19, "watch")).open_piles:
        verdict = checked(recorded(game(19, "watch", pile)))
        assert (verdict.valid, verdict.game.swap) == (True, pile)


def test_a_take_that_no_choice_allows_is_held_to_the_default():
    fields = recorded(game(19, "watch", 3))
    fields["moves"][41]["card"] = "QS"
    problem = checked(fields).problem
    assert (problem.kind, problem.n, problem.expected.source) == ("wrong-card", 42, 11)


def test_piles_numbered_from_zero_are_named():
    fields = recorded(game(42))
    for move in fields["moves"]:
        move["from"], move["to"] = move["from"] - 1, move["to"] - 1
    assert "from 0 to 12" in checked(fields).hint


def test_a_wrong_last_card_is_a_wrong_result():
    fields = recorded(game(42))
    fields["result"]["last"] = "KH"
    assert checked(fields).problem.kind == "wrong-result"


def test_a_hint_may_need_both_another_order_and_other_rules(cli):
    cli("deal --seed 42 -o deck.in")
    played = cr.play(cr.load("deck.in", order="dealt-under"), "waste")
    hint = cr.check(cr.loads(cr.dumps(played, "csv"), deal="deck.in")).hint
    assert ("--order dealt-under" in hint, "--rules waste" in hint) == (True, True)


@pytest.mark.parametrize(("rules", "offered"), [("watch", "only 7C, 3D"), ("relaxed", "only")])
def test_outside_replay_a_choice_that_no_pile_allows_is_an_error(cli, rules, offered):
    fields = recorded(game(19, rules, 3))
    fields["moves"][41]["card"] = "KH"
    cli("play -", stdin=json.dumps(fields)).refused("takes KH", offered)


def test_a_choice_in_a_game_that_needs_none_is_an_error(cli):
    fields = recorded(game(85, "watch"))
    fields["moves"][-1]["kind"] = "take"
    cli("play -", stdin=json.dumps(fields)).refused("won before")


@pytest.mark.parametrize("number", [14, 42])
@pytest.mark.parametrize("flags", ["", "--step", "--json"])
def test_a_number_that_is_no_rank_is_reported_as_it_stands(cli, number, flags):
    ranks = [move.card.rank for move in game(42).moves]
    log = "".join(f"Drew {rank}\n" for rank in [*ranks[:20], number, *ranks[21:]])
    outcome = cli(f"replay - --deal 42 {flags}", stdin=log)
    assert outcome.code == 1
    assert re.search(rf'(found +|"card": "){number}\b', outcome.out)
