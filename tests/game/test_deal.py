import pytest

import clockreplay as cr
from clockreplay.game.cards import PACK
from clockreplay.game.order import Order
from tests.helpers import piles_of, rows


@pytest.mark.parametrize("row", rows("vectors/deals.jsonl"), ids=lambda row: str(row["seed"]))
def test_a_seed_names_its_deal(row):
    assert piles_of(cr.Deal.from_seed(int(row["seed"]))) == row["piles"]


@pytest.mark.parametrize("seed", [-1, 2**64])
def test_seeds_do_not_wrap(seed):
    with pytest.raises(cr.InputError, match="not a seed"):
        cr.Deal.from_seed(seed)


def test_cards_read_back_from_their_names():
    assert [cr.Card.parse(str(card)) for card in PACK] == list(PACK)
    assert cr.Card.parse("10s").label == "10♠"


def test_a_wrong_deck_names_its_cards():
    piles = [list(pile) for pile in cr.Deal.from_seed(42).piles]
    piles[9][3] = cr.Card.parse("JS")
    with pytest.raises(cr.InputError, match="JS is in piles 3 and 10; 7D is missing"):
        cr.Deal(piles)


@pytest.mark.parametrize(
    ("order", "places_of_pile_one"),
    [
        ("dealt", [39, 26, 13, 0]),
        ("dealt-under", [0, 13, 26, 39]),
        ("uva", [12, 25, 38, 51]),
        ("uva-under", [51, 38, 25, 12]),
        ("piles", [0, 1, 2, 3]),
        ("piles-up", [3, 2, 1, 0]),
    ],
)
def test_each_order_lays_out_a_list(order, places_of_pile_one):
    deal = Order(order).arrange(PACK)
    assert [PACK.index(card) for card in deal.pile(1)] == places_of_pile_one
    assert Order(order).listing(deal) == list(PACK)
