import random
from math import comb
from pathlib import Path

import pytest

import clockreplay as cr
from clockreplay.survey.fairness import judge_deals, judge_results
from clockreplay.survey.odds import Stats
from clockreplay.survey.tails import binomial_test, chi_square_tail
from tests.helpers import slow
from tests.survey.fair_data import CLASSIC, false_alarms, shuffled


# The right values are SciPy's.
@pytest.mark.parametrize(
    ("wins", "games", "p"),
    [
        (0, 100, 0.000540065),
        (1, 13, 1.0),
        (3, 3, 0.000455166),
        (79400, 1000000, 2.2287e-20),
        (769260000, 10000000000, 0.272653),
    ],
)
def test_the_binomial_tail(wins, games, p):
    assert binomial_test(wins, games, 1 / 13) == pytest.approx(p, rel=1e-3)


@pytest.mark.parametrize(
    ("statistic", "freedom", "p"),
    [(3, 1, 0.083264517), (30, 10, 0.00085664121), (2850, 2601, 0.00039379476)],
)
def test_the_chi_square_tail(statistic, freedom, p):
    assert chi_square_tail(statistic, freedom) == pytest.approx(p, rel=1e-6)


@slow
def test_fair_data_seldom_fail():
    assert false_alarms(300) <= 2


def with_any_place(deck, rng):
    for here in range(52):
        there = rng.randrange(52)
        deck[here], deck[there] = deck[there], deck[here]


def never_in_place(deck, rng):
    for here in range(51):
        there = rng.randrange(here + 1, 52)
        deck[here], deck[there] = deck[there], deck[here]


def few_seeds(deck, rng):
    random.Random(rng.randrange(32768)).shuffle(deck)


@pytest.mark.parametrize(
    ("shuffle", "test"),
    [(with_any_place, "places"), (never_in_place, "places"), (few_seeds, "repeats")],
)
def test_a_bad_shuffle_is_caught_in_5000_decks(shuffle, test):
    rng = random.Random(0)
    judgement = judge_deals(shuffled(5000, lambda deck: shuffle(deck, rng)), CLASSIC)
    assert test in dict(judgement.failed)


def test_a_win_rate_gets_a_plain_answer(cli, golden):
    outcome = cli("stats --wins 79400 --games 1000000 --plot wins.svg")
    assert (outcome.code, Path("wins.svg").exists()) == (1, True)
    assert outcome.out == golden
    fields = cli("stats --wins 77 --games 1000 --format json").json
    assert (fields["start"], fields["turned"], fields["plausible"]) == (None, None, True)
    assert [test["name"] for test in fields["tests"]] == ["wins"]


def test_results_are_read_in_each_form(cli):
    cli("deal --seed 0 --count 400 -o decks.in")
    answers = cli("solve-check decks.in --format uva").out
    wanted = cli("stats --deals decks.in --format json").json
    assert [test["name"] for test in wanted["tests"]] == ["wins", "turned", "places", "repeats"]
    for text in (
        answers,
        "My run\n" + answers.replace(",", ", ").lower(),
        "".join(f"{line[:2]}\n" for line in answers.splitlines()),
        cli("solve-check decks.in --format csv").out.replace(",", ";"),
        cli("solve-check decks.in --format json").out,
        cli("stats --games 400 --format csv").out,
    ):
        fields = cli("stats --results - --format json", stdin=text).json
        assert fields == wanted | {"tests": wanted["tests"][:2]}


@pytest.mark.parametrize(
    ("on_a_win", "on_a_loss", "is_read"),
    [
        ("Solved!", "{}", False),
        ("{}", "You lose", False),
        ("{}\nSolved!", "{}", True),
        ("Next deck\n{}\nYou win", "Next deck\n{}\nYou lose", True),
    ],
)
def test_games_with_no_count_are_not_left_out_of_a_verdict(cli, on_a_win, on_a_loss, is_read):
    results = [cr.play(seed).result for seed in range(200)]
    lines = [(on_a_win if one.won else on_a_loss).format(one.turned) for one in results]
    outcome = cli("stats --results - --json", stdin="\n".join(lines))
    if is_read:
        assert (outcome.json["games"], outcome.json["plausible"]) == (200, True)
    else:
        outcome.refused("may be games")


def test_a_count_that_is_one_off_is_caught(cli):
    counts = "".join(
        f"{cr.play(cr.Deal.from_seed(seed)).result.turned + 1}\n" for seed in range(200)
    )
    assert cli("stats --results -", stdin=counts).code == 1


def test_made_up_suits_are_no_bias(cli):
    decks = (cr.Deal.from_seed(seed).deck for seed in range(300))
    text = "".join(" ".join(str(card.rank) for card in deck) + "\n" for deck in decks)
    assert cli("stats --deals - --format json", stdin=text).json["plausible"]


@pytest.mark.parametrize(
    ("words", "stdin", "cause"),
    [
        ("--wins 5", "", "--games"),
        ("--wins 5 --games 4", "", "0 to 4"),
        ("--results - --games 4", "", "cannot go together"),
        ("--results -", "hello", "no results"),
        ("--results -", "44,KD\n1 2 3\n", "line 2"),
        ("--results -", "turned,x\n" + "".join(f"{n},9\n" for n in range(4, 53)), "tally"),
        ("--results -", "turned,won\n44,no\n,yes\n", "line 3"),
        ("--results - --rules waste-once", "52", "won"),
    ],
)
def test_misuse(cli, words, stdin, cause):
    cli(f"stats {words}", stdin=stdin).refused(cause)


def test_the_test_of_places_is_centred_for_fair_decks():
    """Without the factor 51/52, the mean of these chances would be about 0.31."""
    rng = random.Random(0)
    judgements = (judge_deals(shuffled(50, rng.shuffle), CLASSIC) for _ in range(100))
    chances = [dict(judgement.tests)["places"] for judgement in judgements]
    assert sum(chances) / len(chances) == pytest.approx(0.5, abs=0.09)


def test_a_rate_that_is_far_out_is_not_blamed_on_the_shuffle(cli):
    said = " ".join(cli("stats --wins 0 --games 1000").out.split())
    assert ("test for a win" in said, "biased shuffle" in said) == (True, False)


def test_a_plausible_rate_gets_one_answer(cli):
    outcome = cli("stats --wins 709 --games 10000")
    assert (outcome.code, "interval" in outcome.out) == (0, False)


@pytest.mark.parametrize("games", [100, 300, 1000])
def test_a_bias_that_would_nearly_always_show_does(games):
    def judged(wins):
        return judge_results(Stats(cr.Rules.CLASSIC, None, games, wins, None))

    failing = [wins for wins in range(games + 1) if not judged(wins).plausible]
    for chance in filter(None, judged(0).visible_chances):
        caught = sum(comb(games, n) * chance**n * (1 - chance) ** (games - n) for n in failing)
        assert 0.94 < caught < 0.995


def test_a_quoted_cell_of_results_may_follow_a_space(cli):
    table = 'game, player, turned\n1, "Lee, 7", 44\n2, "Kim, 9", 41\n'
    assert cli("stats --results - --format json", stdin=table).json["turned"] == {"41": 1, "44": 1}
