"""The calls that a newcomer to the library tries first."""

import copy
import inspect
import pickle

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
        (lambda: cr.Card(1, "S")._replace(rank=14), "not a card"),
        (lambda: cr.Deal.from_seed(4.5), "float where a seed"),
        (lambda: cr.Deal.from_deck(["AS"]), "found 1 card"),
        (lambda: cr.Deal.from_deck(range(52)), "not a card"),
        (lambda: cr.Deal(42), "from_seed"),
        (lambda: cr.play("42"), "str where a Deal or a Record"),
        (lambda: cr.play(DEAL, "watch", "x"), "no pile x"),
        (lambda: cr.Record(DEAL, "wach"), "Did you mean watch"),
        (lambda: cr.Record(42), "int where a Deal"),
        (lambda: cr.check(DEAL), "Deal where a Record or a Game"),
        (lambda: cr.load(DEAL), "Deal where a path"),
        (lambda: cr.loads(42), "int where text"),
        (lambda: cr.dumps("42"), "str where a Deal"),
    ],
)
def test_a_call_that_cannot_work_names_the_cause(call, cause):
    with pytest.raises(cr.InputError, match=cause):
        call()


@pytest.mark.parametrize("name", cr.__all__)
def test_each_public_name_explains_itself(name):
    assert len(inspect.getdoc(getattr(cr, name)).split()) > 12
