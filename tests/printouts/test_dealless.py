"""Logs and answers that come with no deal."""

import pytest

import clockreplay as cr
from tests.helpers import game
from tests.printouts.pieces import LOST, WON, king_or, lines

GOES = "{m.card} goes to pile {m.target}"
WRONG = {
    "a wrong pile": (lines(GOES).replace("TS goes to pile 10", "TS goes to pile 1"), "wrong-pile"),
    "a card twice": (lines(GOES).replace("AH goes", "AS goes"), "wrong-card"),
    "too short": (lines(GOES, moves=LOST.moves[:30]), "stops-early"),
    "too long": (lines(GOES) + "5D goes to pile 5\n", "runs-on"),
    "a false claim": (lines(GOES, WON) + "You lose.", "wrong-result"),
    "no king": ("20,TH", "wrong-result"),
    "a count past the pack": ("53,KS", "wrong-result"),
    "the third game": (
        "".join(lines(GOES, game(seed)) + "You lose\n" for seed in (42, 43, 85, 44)),
        "wrong-result",
    ),
}
RIGHT_SO_FAR = {
    "no opening card": lines(GOES, game(544), game(544).moves[1:]),
    "kings in other words": lines(king_or(GOES, "Oh no, {m.card}!")),
    "kings not named": lines(king_or(GOES, "A king!")),
    "many games": "".join(lines(GOES, game(seed)) for seed in range(9)),
    "another pile to restart from": lines(GOES, game(19, "relaxed", 3)),
    "another pile to swap with": lines("Drew {m.card}", game(19, "watch", 3)),
    "half a deck": " ".join(map(str, LOST.deal.deck[:31])),
    **{rules: cr.dumps(game(42, rules), "csv") for rules in cr.Rules},
}


@pytest.mark.parametrize("name", WRONG)
def test_what_is_wrong_on_its_face_is_wrong(cli, name):
    text, kind = WRONG[name]
    assert cli("replay - --format json", stdin=text).json["problem"]["kind"] == kind
    assert cli("replay -", stdin=text).code == 1


@pytest.mark.parametrize("name", RIGHT_SO_FAR)
def test_anything_else_gets_no_verdict(cli, name):
    cli("replay -", stdin=RIGHT_SO_FAR[name]).refused("cannot tell")


def test_no_card_is_made_up(cli, golden):
    text = WRONG["a card twice"][0]
    expected = cli("replay - --format json", stdin=text).json["problem"]["expected"]
    assert expected == {"n": 5, "kind": "turn", "from": 7}
    assert cli("replay -", stdin=text).out == golden


def test_a_win_after_51_cards_is_not_said_to_be_a_whole_game(cli):
    outcome = cli("replay -", stdin=lines("Drew {m.card}", WON, WON.moves[1:]) + "You win!")
    outcome.refused("51 printed moves", "only if the program leaves out the opening card")
    assert "52" not in outcome.err
