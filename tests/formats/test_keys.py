"""A mistyped key is never passed over, however deep it lies."""

import json

import pytest

import clockreplay as cr
from tests.helpers import game

GAME = cr.dumps(game(42))
SLIPS = {
    "won": ["win", "wno", "wonn"],
    "turned": ["turnd", "tuned"],
    "reason": ["reasons", "reson"],
    "last": ["lst", "lats"],
    "kind": ["knd", "kidn"],
    "card": ["crad", "cad"],
    "from": ["form", "fro", "frm"],
    "to": ["too", "tto"],
    "moves": ["move", "mvoes"],
    "result": ["results"],
}


@pytest.mark.parametrize("format", ["yaml", "json"])
@pytest.mark.parametrize(("key", "slip"), [(k, slip) for k in SLIPS for slip in SLIPS[k]])
def test_a_near_miss_is_refused_with_its_line(cli, format, key, slip):
    written = f'"{key}":' if format == "json" else f"{key}:"
    head, _, tail = cr.dumps(game(42), format).rpartition(written)
    outcome = cli("replay -", stdin=head + written.replace(key, slip) + tail)
    outcome.refused(f"line {head.count(chr(10)) + 1}:", f"Did you mean {key}?")


@pytest.mark.parametrize("slip", ["too", "tto"])
def test_so_is_one_in_a_games_csv_or_in_a_log_of_json_lines(cli, slip):
    table = cr.dumps(game(42), "csv").replace(",to\n", f",{slip}\n")
    cli("replay - --deal 42", stdin=table).refused("line 1", "Did you mean to?")
    lines = list(map(json.dumps, json.loads(cr.dumps(game(42), "json"))["moves"]))
    lines[9] = lines[9].replace('"to"', f'"{slip}"')
    cli("replay - --deal 42", stdin="\n".join(lines)).refused(slip, "Did you mean to?")


def test_any_other_key_gets_one_note(cli):
    text = GAME.replace("kind:", "id: 1, index: 2, x-mine: 3, kind:").replace("won:", "ms: 3, won:")
    outcome = cli("replay -", stdin=text)
    assert (outcome.code, outcome.err.count("note:")) == (0, 3)
    assert '"index" of a move' in outcome.err


def test_a_result_of_unknown_keys_is_not_said_to_be_compared(cli):
    text = GAME.partition("result:")[0] + "result: {victory: true}"
    outcome = cli("replay - --format json", stdin=text)
    assert ("result" in outcome.json["compared"], "victory" in outcome.err) == (False, True)


def test_two_names_for_one_key_are_refused(cli):
    cli("replay -", stdin=GAME.replace("to: 5}", "target: 9, to: 5}")).refused("already given")


def test_a_mistyped_rule_set_in_a_printout_is_not_played_as_classic(cli):
    played = game(19, "watch", 7)
    moves = "".join(f"Turned {move.card}\n" for move in played.moves)
    text = f"Rules: wach\n{played.deal}\n{moves}"
    cli("replay -", stdin=text).refused("line 1", "Did you mean watch?")
    assert cli("replay - --rules watch", stdin=text).code == 0


def test_a_games_csv_that_has_lost_its_cards_is_not_called_wrong(cli):
    rows = [row.split(",") for row in cr.dumps(game(19, "watch", 7), "csv").splitlines()]
    table = "\n".join(",".join([*row[:2], *row[3:]]) for row in rows)
    cli("replay - --deal 19 --rules watch", stdin=table).refused("no column of cards")
