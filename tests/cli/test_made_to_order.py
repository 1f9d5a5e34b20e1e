"""`deal --opening` and `--difficulty`."""

import pytest

import clockreplay as cr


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
