"""Games played with real cards, some of which nobody saw."""

import json
from pathlib import Path

import pytest

import clockreplay as cr
from clockreplay.game.engine import choice_point, choices
from clockreplay.terminal.viewer.screen import screen
from clockreplay.terminal.viewer.stepper import Stepper
from clockreplay.words.narration import spoken
from tests.helpers import DATA, game, slow_cases


def turned(seed):
    return " ".join(str(move.card) for move in game(seed).moves)


@pytest.fixture
def table(cli):
    """Seed 43, which leaves 17 cards face down."""
    assert cli("deal - --order turned -o table.yaml", stdin=turned(43)) == (0, "", "")
    return cr.load("table.yaml")


@pytest.mark.parametrize("games", [30, *slow_cases(200)])
def test_the_deal_plays_as_the_game_did(games):
    for seed in range(games):
        record, played = cr.loads(turned(seed), order="turned"), game(seed)
        left = 52 - played.result.turned
        assert cr.play(record).moves == played.moves
        assert len(record.unseen) == (left if left > 1 else 0)
        for format in ("yaml", "json"):
            text = cr.dumps(cr.play(record), format)
            assert (cr.loads(text).unseen, text.count("XX")) == (record.unseen, len(record.unseen))
            assert json.loads(cr.dumps(record, "json"))["version"] == (2 if record.unseen else 1)
        seen = [card for card in played.deal.deck if card not in record.unseen]
        assert [card for card in record.deal.deck if card not in record.unseen] == seen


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
    assert cli("solve-check table.yaml --format csv").out.endswith(",35,KS,,\n")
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


SECOND_CHANCE = DATA / "statements" / "watch-unseen.yaml"


def half_seen(seed, rules):
    """Return a game with a second chance, in which only the cards that it turns were seen."""
    played = game(seed, rules)
    unseen = frozenset(played.deal.deck) - {move.card for move in played.moves}
    return cr.play(cr.Record(played.deal, rules, unseen=unseen))


@pytest.mark.parametrize("rules", ["watch", "relaxed"])
def test_a_pile_is_offered_just_when_its_game_needs_no_unseen_card(rules):
    withheld = 0
    for seed in range(60):
        played = half_seen(seed, rules)
        before, offered = choice_point(played), choices(played)
        for pile in before.open_piles if before else ():
            moves = game(seed, rules, pile).moves
            assert (pile in offered) == played.unseen.isdisjoint(move.card for move in moves)
            withheld += pile not in offered
    assert withheld > 100


def test_a_position_cannot_name_an_unseen_card():
    played = cr.play(SECOND_CHANCE)
    for position in played.positions():
        hidden = [card for pile in position.down for card in pile if card in played.unseen]
        assert [(str(card), card.label, card.red) for card in hidden] == [("XX", "XX", False)] * 13


def test_the_viewer_takes_no_pile_that_needs_an_unseen_card():
    record = cr.load(SECOND_CHANCE)
    stepper = Stepper(record, cr.play(record))
    for key in ("G", "1", "enter"):
        stepper.press(key)
    shown = "\n".join(line.plain for line in screen(stepper, 80, 24))
    assert (stepper.asking, list(stepper.offered)) == (True, [2, 5, 9, 11])
    assert "1  needs a card that nobody saw." in shown


@pytest.mark.parametrize("name", ["deal.html", "deal.svg"])
def test_no_page_or_picture_names_an_unseen_card(cli, name):
    cli(f"share --reveal --at swap -o {name}", SECOND_CHANCE)
    text = Path(name).read_text("utf-8")
    names = [(card.label, spoken(card.label).lower()) for card in cr.load(name).unseen]
    assert len(names) == 13
    assert [pair for pair in names if pair[0] in text or pair[1] in text] == []


def test_solve_check_does_not_deny_a_win_that_it_cannot_rule_out(cli):
    said = " ".join(cli("solve-check", SECOND_CHANCE).out.split())
    assert "Cannot tell whether it can be won: a swap with pile 1, 3, 4, 6, 7, 8, 10 or 12" in said
    data = cli("solve-check --format json", SECOND_CHANCE)
    assert (data.code, data.json["winnable"], cr.solve(SECOND_CHANCE).winnable) == (1, None, None)
    assert ",watch,,false," in cli("solve-check --format csv", SECOND_CHANCE).out
    many = cli("solve-check 85 42", SECOND_CHANCE).out
    assert "watch  cannot tell: a swap" in many
    assert many.endswith("1 of 3 deals can be won. For 1, unseen cards decide.\n")


def test_a_loss_that_no_unseen_card_could_change_is_still_a_no(cli, table):
    assert cli("solve-check table.yaml --format json").json["winnable"] is False


@pytest.mark.parametrize("command", ["play", "replay"])
def test_a_record_that_takes_any_unseen_card_gets_no_verdict(cli, command):
    played = cr.play(SECOND_CHANCE)
    for card in sorted(played.unseen):
        text = cr.dumps(played).replace("take, card: 2D", f"take, card: {card}")
        cli(f"{command} -", stdin=text).refused("move 26", "unseen")


def test_one_more_unseen_card_is_one_card_that_differs(cli):
    a, b, c, *_ = (str(card) for pile in game(43).position(35).down for card in pile)
    two = cli("deal 43").out.replace(a, "XX").replace(b, "XX")
    Path("two.yaml").write_text(two)
    assert "1 card differs:" in cli("diff two.yaml -", stdin=two.replace(c, "XX")).out
