"""`deal --opening`, `--difficulty` and `--fix`."""

from operator import ne

import pytest

import clockreplay as cr
from tests.helpers import game, slow_cases


@pytest.mark.parametrize(
    ("filters", "holds"),
    [
        ("", lambda found: True),
        ("--winning", lambda found: found.game.result.won),
        ("--turned 7", lambda found: found.game.result.turned == 7),
        ("--loops 2", lambda found: len(found.loops) == 2),
        ("--tricky", lambda found: found.winnable and not found.game.result.won),
        ("--winning --rules waste", lambda found: found.game.result.won),
    ],
)
def test_a_deal_opens_with_the_chosen_cards(cli, filters, holds):
    assert cli(f"deal --seed 3 --count 5 -o set.yaml {filters} --opening", "QH, 2h 5♥").code == 0
    records = list(cr.load_all("set.yaml"))
    assert len({record.deal for record in records}) == 5
    for record in records:
        assert [str(move.card) for move in cr.play(record).moves[:3]] == ["QH", "2H", "5H"]
        assert (record.seed, holds(cr.solve(record))) == (None, True)


@pytest.mark.parametrize(
    ("opening", "filters", "words"),
    [
        ("QH 2H QH", "", "QH twice"),
        ("KC KD KH KS 2H", "", "after the fourth king"),
        ("KC KD KH KS", "--winning", "turns 4 cards"),
        ("QH 2H 5H", "--turned 6", "7 to 52"),
        ("QH QD", "--winning --rules alternating", "QD would meet its own colour"),
        ("5H 5D 2C", "--rules alternating", "5D would meet its own colour"),
        ("", "", "no card"),
        ("QH", "--fix", "--opening makes a new deal"),
    ],
)
def test_an_opening_that_cannot_be_is_refused(cli, opening, filters, words):
    cli(f"deal {filters} --opening", opening).refused(words)


def test_the_last_chosen_card_may_go_to_the_waste(cli):
    assert cli("deal --seed 0 --rules waste --opening", "5H 5D").code == 0


def test_each_tricky_deal_has_one_grade_by_its_winning_share(cli):
    def seeds(filters):
        return set(map(int, cli(f"search {filters} --limit 600 --count 600").out.split()))

    graded = {grade: seeds(f"--difficulty {grade}") for grade in ("easy", "medium", "hard")}
    assert sorted(seed for found in graded.values() for seed in found) == sorted(seeds("--tricky"))
    for grade, (low, high) in {"easy": (0.5, 1), "medium": (0.25, 0.5), "hard": (0, 0.25)}.items():
        assert graded[grade]
        for deal in map(cr.Deal.from_seed, graded[grade]):
            classic = cr.play(deal)
            piles = classic.position(len(classic.moves)).open_piles
            wins = sum(cr.play(deal, "watch", pile).result.won for pile in piles)
            assert low <= wins / len(piles) < high


@pytest.mark.parametrize("rules", cr.Rules)
@pytest.mark.parametrize("deals", [5, *slow_cases(60)])
def test_fix_writes_a_win_under_the_deals_own_rules_or_nothing(cli, rules, deals):
    for seed in range(40, 40 + deals):
        outcome, before = cli(f"deal {seed} --rules {rules} --fix"), game(seed, rules)
        if outcome.code and rules.row.colours:
            outcome.refused(f"--winning --rules {rules}")
            assert (outcome.out, before.result.won) == ("", False)
            continue
        fixed = cr.loads(outcome.out)
        assert (fixed.rules, cr.play(fixed).result.won) == (rules, True)
        assert (fixed.deal == before.deal) == (fixed.seed == seed) == before.result.won
        if not before.result.won and rules.row.colours:
            assert sum(map(ne, fixed.deal.deck, before.deal.deck)) == 2
        elif not before.result.won:
            assert fixed.deal == cr.solve(seed).fixed


def test_fix_leaves_a_waste_win_alone_and_mends_a_loss(cli):
    assert cli("deal 42 --rules waste --fix").out == cli("deal 42 --rules waste").out
    assert not game(44, "waste").result.won
    assert cr.play(cr.loads(cli("deal 44 --rules waste --fix").out)).result.won


def test_fix_does_not_count_on_a_recorded_pile_that_it_leaves_out(cli):
    fixed = cli("deal - --fix", stdin=cr.dumps(game(19, "watch", 7))).out
    assert cr.play(cr.loads(fixed)).result.won
