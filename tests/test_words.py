"""The sentences about a game that the terminal and the page share."""

import pytest

from clockreplay.words.narration import last_move
from tests.helpers import game


@pytest.mark.parametrize("rules", ["alternating", "waste"])
def test_a_clash_names_the_last_card_that_went_under_that_pile(rules):
    played, latest, clashes = game(42, rules), {}, 0
    for move in played.moves:
        if move.target == "waste":
            said = last_move(played.position(move.n))
            assert said.endswith(f", like {latest[move.card.rank].label}: to the waste.")
            clashes += 1
        latest[move.target] = move.card
    assert clashes
