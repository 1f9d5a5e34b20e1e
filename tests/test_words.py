"""The sentences about a game that the terminal and the page share."""

import pytest

import clockreplay as cr
from clockreplay.words.narration import last_move
from clockreplay.words.why import why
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


@pytest.mark.parametrize(
    ("seed", "where"),
    [(202, "the centre"), (177, "pile 12 and the centre"), (157, "piles 1, 11 and the centre")],
)
def test_the_reasons_call_the_centre_by_its_name(seed, where):
    assert why(cr.solve(seed, "waste"))[0].endswith(f"still face down in {where}.")
