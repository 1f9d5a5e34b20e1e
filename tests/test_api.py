"""The calls that a newcomer to the library tries first."""

import copy
import json
import pickle
from xml.etree.ElementTree import fromstring

import pytest

import clockreplay as cr
from tests.helpers import game

DEAL = cr.Deal.from_seed(42)


class SmallInteger:
    """Like NumPy's integers, it has `__index__`; unlike them, it allows no arithmetic at all."""

    def __index__(self):
        return 42


def test_a_record_brings_its_own_rules_and_choice():
    record = cr.loads(cr.dumps(game(19, "watch", 7)))
    assert cr.play(record) == cr.solve(record).game == game(19, "watch", 7)
    assert cr.play(record, swap=3) == game(19, "watch", 3)
    assert cr.play(record, "relaxed") == game(19, "relaxed")
    assert cr.play(cr.load("42")) == game(42)


def test_a_game_can_be_checked():
    verdict = cr.check(game(19, "relaxed", 7))
    assert (verdict.valid, verdict.checked) == (True, 52)


def test_another_programs_log_can_be_checked(tmp_path):
    for deal in (DEAL, 42, "seed:42", cr.load(42)):
        assert cr.check(cr.loads("5D AS TS 7C", deal=deal)).problem.n == 4
    (tmp_path / "decks").write_text("seed: 42\n---\nseed: 43\n")
    record = cr.loads("50,KS\n35,KS\n", deal=tmp_path / "decks")
    assert cr.check(record).checked == cr.check(record).checked == 2


def test_a_seed_is_anything_with_an_index():
    assert cr.Deal.from_seed(SmallInteger()) == DEAL


def test_cards_may_be_named():
    names = list(map(str, DEAL.deck))
    for deck in (names, " ".join(names), iter(names), [card.label for card in DEAL.deck]):
        assert cr.Deal.from_deck(deck) == DEAL
    assert cr.Deal.from_deck(map(tuple, DEAL.deck)).pile(1)[0].label == "10♠"


def test_a_pile_may_be_a_string():
    assert cr.play(DEAL, "watch", "6") == game(42, "watch", 6)


def test_rules_may_be_a_string():
    assert cr.Record(DEAL, "watch").rules is cr.Rules.WATCH


def test_a_deal_prints_as_its_piles():
    assert str(DEAL).splitlines()[::12] == [" 1: TS 9D 4C 5H", "13: 5D JH QS QC"]
    assert cr.loads(str(DEAL)).deal == eval(repr(DEAL), {"Deal": cr.Deal}) == DEAL


def test_values_can_be_copied_and_pickled():
    played = game(42, "watch")
    assert pickle.loads(pickle.dumps(played)) == copy.deepcopy(played) == played


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: cr.Card(0, "S"), "not a card"),
        (lambda: cr.Card(1, "CD"), "not a card"),
        (lambda: cr.Deal.from_seed(4.5), "float where a seed"),
        (lambda: cr.Deal.from_deck(["AS"]), "found 1 card"),
        (lambda: cr.Deal.from_deck(range(52)), "not a card"),
        (lambda: cr.Deal(42), "from_seed"),
        (lambda: cr.play(4.2), "float where a path"),
        (lambda: cr.play(DEAL, "watch", "x"), "no pile x"),
        (lambda: cr.Record(DEAL, "wach"), "Did you mean watch"),
        (lambda: cr.Record(42), "int where a Deal"),
        (lambda: cr.check(DEAL), "Deal where a Record or a Game"),
        (lambda: cr.load(DEAL), "Deal where a path"),
        (lambda: cr.loads(42), "int where text"),
        (lambda: cr.dumps("42"), "str where a Deal"),
        (lambda: cr.dumps(DEAL, "jsonl"), "not a format"),
    ],
)
def test_a_call_that_cannot_work_names_the_cause(call, cause):
    with pytest.raises(cr.InputError, match=cause):
        call()


@pytest.mark.parametrize(
    ("arguments", "flags"),
    [
        ({}, ""),
        ({"turned": range(48, 52), "start": 100}, "--turned 48..51 --start 100"),
        ({"difficulty": "hard", "count": 3}, "--difficulty hard --count 3"),
        ({"loops": 0, "count": None, "limit": 200}, "--loops 0 --count 200 --limit 200"),
    ],
)
def test_search_yields_what_the_command_prints(cli, arguments, flags):
    assert list(cr.search(**arguments)) == list(map(int, cli(f"search {flags}").out.split()))


@pytest.mark.parametrize(
    "arguments",
    [
        {"count": 0},
        {"start": -1},
        {"difficulty": "x"},
        {"winning": True, "turned": 9},
        {"loops": "2"},
    ],
    ids=str,
)
def test_a_bad_search_is_refused_before_it_is_started(arguments):
    with pytest.raises(cr.InputError):
        cr.search(**arguments)


def test_stats_has_the_members_of_the_commands_json(cli):
    fields = cli("stats --games 500 --start 7 --rules watch --format json").json
    found = cr.stats(500, rules="watch", start=7)
    assert json.loads(json.dumps({key: getattr(found, key) for key in fields})) == fields


def test_dumps_writes_what_share_does(cli, tmp_path):
    assert cr.dumps(cr.load(85), "code") == cli("share 85").out.strip()
    for format in ("html", "svg"):
        cli(f"share 85 -o deal.{format}")
        assert cr.dumps(cr.load(85), format) == (tmp_path / f"deal.{format}").read_text("utf-8")
        assert cr.play(cr.loads(cr.dumps(cr.play(19, "watch", 7), format))).result.won


def test_play_and_solve_take_whatever_load_takes():
    assert cr.play(42) == cr.play("seed:42") == cr.play(cr.Deal.from_seed(42))
    assert cr.solve(cr.dumps(cr.load(42), "code")).loops == ((4, 6),)


def test_values_draw_themselves_and_a_game_prints_briefly():
    played = cr.play(42)
    pictures = [item._repr_svg_() for item in (played.deal, played.position(23), played)]
    faces = [len(fromstring(svg).findall(".//*[@class='face']")) for svg in pictures]
    assert faces == [52, 23, 52]
    assert str(played).splitlines()[0] == "classic: lost (fourth-king) after 50 cards, on KS"
    assert len(str(played)) < 250
