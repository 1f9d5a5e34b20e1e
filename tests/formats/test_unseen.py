"""Games played with real cards, some of which nobody saw."""

import json

import pytest

import clockreplay as cr
from tests.helpers import game


def turned(seed):
    return " ".join(str(move.card) for move in game(seed).moves)


@pytest.fixture
def table(cli):
    """Seed 43, which leaves 17 cards face down."""
    assert cli("deal - --order turned -o table.yaml", stdin=turned(43)) == (0, "", "")
    return cr.load("table.yaml")


def test_the_deal_plays_as_the_game_did():
    for seed in range(200):
        record, played = cr.loads(turned(seed), order="turned"), game(seed)
        left = 52 - played.result.turned
        assert cr.play(record).moves == played.moves
        assert len(record.unseen) == (left if left > 1 else 0)
        for format in ("yaml", "json"):
            text = cr.dumps(cr.play(record), format)
            assert (cr.loads(text).unseen, text.count("XX")) == (record.unseen, len(record.unseen))
            assert json.loads(cr.dumps(record, "json"))["version"] == (2 if record.unseen else 1)
        assert record.unseen or record.deal == played.deal


def test_nothing_is_claimed_of_unseen_cards(cli, table):
    for command in (
        "show table.yaml",
        "play table.yaml",
        "solve-check table.yaml",
        "diff table.yaml table.yaml",
    ):
        out = cli(command).out
        assert not [card for card in table.unseen if card.label in out]
    assert cli("show table.yaml").out.count("XX") == 17
    fields = cli("solve-check table.yaml --format json").json
    assert (fields["result"]["turned"], fields["loops"], fields["swaps"], fields["fix"]) == (
        35,
        None,
        None,
        None,
    )
    assert cli("solve-check table.yaml --format csv").out.endswith(",35,KS,\n")
    assert cr.check(cr.loads(turned(43), deal=table)).valid


def test_xx_equals_only_xx(cli, table):
    cards = cli("diff table.yaml 43 --format json").json["cards"]
    assert (len(cards), {card["a"] for card in cards}) == (17, {"XX"})


def test_xx_may_be_typed_in_a_plain_table(cli, table):
    piles = cli("deal table.yaml --format json").json["piles"]
    text = "".join(f"Pile {n}: {' '.join(cards).lower()}\n" for n, cards in piles.items())
    assert cli("diff table.yaml -", stdin=text).code == 0


@pytest.mark.parametrize("name", ["deal.html", "deal.svg"])
def test_a_page_or_picture_keeps_them_unseen(cli, table, name):
    assert cli(f"share table.yaml --reveal -o {name}").code == 0
    assert cr.load(name).unseen == table.unseen


@pytest.mark.parametrize(
    "command",
    [
        "share table.yaml",
        "share table.yaml --why -o a.svg",
        "share table.yaml --sheet -o a.html",
        "deal table.yaml --format uva",
        "deal table.yaml --fix",
        "play table.yaml --rules watch",
        "stats --deals table.yaml",
    ],
)
def test_whatever_needs_an_unseen_card_says_so(cli, table, command):
    cli(command).refused("unseen")


@pytest.mark.parametrize(
    ("cards", "words"),
    [("5D AS 5D", "5D is turned again"), ("KS KH KD KC 7H", "7H comes after"), ("5D AS 7X", "7X")],
)
def test_cards_that_the_rules_do_not_allow_are_named(cli, cards, words):
    cli("deal - --order turned", stdin=cards).refused(words)


def test_a_deal_can_be_designed(cli):
    cli("deal 42 --exchange 6c K♠ --exchange AS AH --author Ann --notes Hello -o mine.yaml")
    record = cr.load("mine.yaml")
    assert (record.notes, record.seed) == ({"author": "Ann", "notes": "Hello"}, None)
    assert len(cli("diff 42 mine.yaml --format json").json["cards"]) == 4
    cli("deal 42 --exchange 6C 7X").refused("7X")
