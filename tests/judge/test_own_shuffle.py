"""`test`, on programs that deal for themselves."""

import sys
from pathlib import Path

import pytest

from tests.helpers import SEED_BY_RUN, slow, slow_cases

PYTHON = [sys.executable, "-S"]
SHUFFLER = (
    SEED_BY_RUN
    + """
import sys
pack = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]
if "few-seeds" in sys.argv:
    random.seed(random.randrange(4))
random.shuffle(pack)
if "no-deal" not in sys.argv:
    print("Deck:", *pack)
piles, pile, turned = [pack[k::13] for k in range(13)], 12, []
while piles[pile] and not ("short" in sys.argv and len(turned) == 30):
    turned.append(piles[pile].pop(0))
    pile = "A23456789TJQK".index(turned[-1][0])
    if "moves" in sys.argv:
        print("Drew", turned[-1])
print(f"Result: {len(turned)}, {turned[-1]}")
"""
)


@pytest.mark.parametrize(
    ("habits", "wrong", "failed"),
    [
        ("moves", False, None),
        *slow_cases(("", False, None), ("moves short", True, None)),
        ("moves few-seeds", False, "repeats"),
    ],
)
def test_a_program_that_shuffles_for_itself(cli, habits, wrong, failed):
    fields = cli(
        "test --own-shuffle --count 30 --format json --", *PYTHON, "-c", SHUFFLER, *habits.split()
    ).json
    assert (fields["wrong"] > 0) == wrong
    tests = {test["name"]: test["p"] for test in fields["tests"]}
    assert (tests["repeats"] < 1e-9) == bool(failed)
    assert fields["passed"] == (not wrong and not failed)


def test_results_with_no_deal_are_held_to_the_odds(cli):
    outcome = cli("test --own-shuffle --count 150 --", *PYTHON, "-c", SHUFFLER, "no-deal", "short")
    assert (outcome.code, "It prints no deal" in outcome.out) == (1, True)


def test_what_to_type_can_be_given(cli):
    Path("keys").write_text("y\n")
    asks = f"input('Deal?')\n{SHUFFLER}"
    assert (
        "Enter was pressed"
        in cli("test --own-shuffle --count 2 --", *PYTHON, "-c", asks, "moves").err
    )
    fields = cli(
        "test --own-shuffle --count 2 --stdin keys --format json --", *PYTHON, "-c", asks, "moves"
    ).json
    assert (fields["decks"], fields["wrong"]) == (2, 0)


@pytest.mark.parametrize(
    ("program", "words"),
    [
        (SHUFFLER.replace('"no-deal" not in sys.argv', "False"), "no deal"),
        (SHUFFLER.partition("piles, pile")[0], "no game"),
        (f"{SEED_BY_RUN}print(max(random.sample(range(1, 53), 4)), 'KS')", "no deal"),
        (f"{SEED_BY_RUN}print('You lose' if random.randrange(13) else 'You win')", "no deal"),
    ],
    ids=["no deal", "only a deal", "a made-up answer", "a made-up claim"],
)
def test_no_pass_without_a_game_to_hold_to_a_deal(cli, program, words):
    outcome = cli("test --count 30 --", *PYTHON, "-c", program, "moves")
    outcome.refused(f"prints {words} that could be read", "No fault was found")


@pytest.mark.parametrize("ending", ["random.randint(4, 52), 'KS'", "'You lose'"])
def test_a_made_up_ending_below_a_real_deal_is_no_pass(cli, ending):
    program = SHUFFLER.partition("piles, pile")[0] + f"print({ending})"
    assert cli("test --own-shuffle --count 60 --", *PYTHON, "-c", program).code != 0


def test_piles_that_are_too_short_are_a_wrong_deal_and_no_log(cli):
    half = SHUFFLER.replace("pack[k::13]", "pack[k:26:13]")
    shows = "for n, cards in enumerate(piles, 1): print(f'Pile {n}:', *cards)\nwhile piles"
    program = half.replace("while piles", shows)
    fields = cli("test --count 12 --format json --", *PYTHON, "-c", program, "no-deal").json
    assert (fields["stages"]["deal"], fields["stages"]["stop"]) == ("wrong", "unknown")
    assert "are missing" in fields["pattern"]


def test_no_card_is_placed_in_a_deal_that_was_not_printed(cli):
    program = SHUFFLER.replace("range(13)], 12,", "range(13)], 0,").replace(
        "    pile = ", "    print('Drew', turned[-1], 'from pile', pile + 1)\n    pile = "
    )
    said = " ".join(
        cli("test --own-shuffle --count 12 --", *PYTHON, "-c", program, "no-deal").out.split()
    )
    assert "play is at the centre, not pile 1. Play starts at the centre." in said
    assert "top face-down card" not in said


def test_short_games_that_print_alike_are_not_blamed_on_the_clock(cli):
    four_kings = f"{SEED_BY_RUN}for suit in random.sample('CDHS', 4): print('Drew K' + suit)"
    outcome = cli("test --own-shuffle --count 100 --", *PYTHON, "-c", four_kings)
    assert (outcome.code, "from the clock" in outcome.err) == (1, False)
    assert "its 100 games" in outcome.out


def logger(ending, games=1, seed=""):
    """Return a right program that prints its piles and its moves, and then does as it is told."""
    return f"""{SEED_BY_RUN}
import sys, time
{seed}
for game in range({games}):
    pack = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]
    random.shuffle(pack)
    piles, pile, turned = [pack[k::13] for k in range(13)], 12, 0
    for number, cards in enumerate(piles, 1):
        print(f"Pile {{number}}:", *cards)
    while piles[pile]:
        card, turned = piles[pile].pop(), turned + 1
        print("Turned", card, "from pile", pile + 1)
        pile = "A23456789TJQK".index(card[0])
    claim = "You win" if turned == 52 else "You lose"
    {ending}
"""


def test_a_log_and_the_cards_left_over_are_no_second_deal(cli):
    program = logger("print(claim, '\\nCards left:', *sum(piles, []))")
    assert cli("test --own-shuffle --count 100 --", *PYTHON, "-c", program).code == 0


@pytest.mark.parametrize(
    ("ending", "count"),
    [("assert turned < 52; print(claim)", 60), ("piles[pile].pop()", 12), ("piles[pile].pop()", 3)],
    ids=["on a win", "at every end", "in a few games"],
)
def test_a_crash_between_the_last_move_and_the_ending_is_wrong(cli, ending, count):
    outcome = cli(f"test --own-shuffle --count {count} --", *PYTHON, "-c", logger(ending))
    assert (outcome.code, "no answer: it crashed" in outcome.out) == (1, True)


@slow
def test_a_game_that_we_cut_off_is_no_fault_of_a_program_that_plays_for_ever(cli):
    program = logger("print(claim)", games=10**9)
    outcome = cli("test --own-shuffle --count 4 --timeout 1 --json --", *PYTHON, "-c", program)
    assert (outcome.code, outcome.json["remarks"]) == (0, ["does-not-end"])


def test_a_fixed_seed_is_not_blamed_on_the_clock(cli):
    program = logger("print(claim)", seed="random.seed(1)")
    outcome = cli("test --own-shuffle --count 12 --", *PYTHON, "-c", program)
    assert (outcome.code, "seeds from the clock" in outcome.err) == (1, False)


def test_a_program_that_seeds_from_the_clock_is_run_until_it_has_a_win(cli, monkeypatch):
    monkeypatch.setattr("clockreplay.judge.shuffled.SECONDS_FOR_THE_CLOCK", 0)
    monkeypatch.setattr("clockreplay.judge.shuffled.RUNS", 2)
    # Its first two runs share a seed, as if they fell in one second.
    seed = "random.seed(max(os.path.getsize(runs.name), 2))"
    outcome = cli(
        "test --own-shuffle --jobs 1 --", *PYTHON, "-c", logger("print('You lose')", seed=seed)
    )
    assert (outcome.code, outcome.out.startswith("Wrong on 1 of")) == (1, True)


@pytest.mark.parametrize(
    ("unlogged", "slip", "causes"),
    [(1, 0, None), (0, 1, ["count-one-high"]), *slow_cases((1, -1, ["count-one-low"]))],
)
def test_a_count_is_held_to_the_opening_that_all_the_logs_show(cli, unlogged, slip, causes):
    program = SHUFFLER.replace('"moves" in sys.argv', f"len(turned) > {unlogged}").replace(
        "{len(turned)}", f"{{len(turned) + {slip}}}"
    )
    outcome = cli("test --own-shuffle --json --", *PYTHON, "-c", program, "no-deal")
    if causes:
        assert outcome.json["causes"] == causes
    else:
        outcome.refused("No fault was found")


def test_a_number_that_fits_a_log_without_its_opening_card_is_no_count(cli):
    program = SHUFFLER.replace('"moves" in sys.argv', "turned[1:]").replace(
        "Result: {len(turned)}, {turned[-1]}", "Best of 40"
    )
    cli("test --own-shuffle --", *PYTHON, "-c", program, "no-deal").refused("No fault was found")


def test_a_pack_that_is_printed_before_its_shuffle_is_no_log(cli):
    program = SHUFFLER.replace("random.shuffle(pack)", "print(*pack); random.shuffle(pack)")
    outcome = cli("test --own-shuffle --count 12 --", *PYTHON, "-c", program, "no-deal", "moves")
    outcome.refused("No fault was found")


def test_a_dealing_is_told_from_another_that_opens_with_the_same_card(cli):
    program = SHUFFLER.replace("pack[k::13]", "pack[4 * k : 4 * k + 4][::-1]")
    assert cli("test --own-shuffle --count 12 --", *PYTHON, "-c", program, "moves").code == 0
