"""Every sentence of a hint is true of all that was read, and every flag does what it says."""

import random
import re
from pathlib import Path

import pytest

import clockreplay as cr
from clockreplay.game.order import Order
from tests.helpers import game, slow_cases
from tests.printouts.pieces import lines, names, piles

FLAGS = re.compile(r"--\w+ [\w-]+(?: --\w+ [\w-]+)?")
PRINTS = {
    "answers": lambda played, slip: f"{played.result.turned + slip:02},{played.result.last}\n",
    "counts": lambda played, slip: f"Cards turned: {played.result.turned + slip}\n",
    "moves": lambda played, slip: (
        lines("Drew {m.card}", played) + f"Cards turned: {played.result.turned + slip}\n"
    ),
}


def write_a_case(rng):
    """Write some decks, and what a program prints that has its own order, rules or count."""
    lists = [
        Order.UVA.listing(game(rng.getrandbits(32)).deal) for _ in range(rng.choice((1, 4, 12)))
    ]
    Path("decks.in").write_text("".join(map(rows_of_13, lists)) + "#\n")
    order = rng.choice([Order.UVA, *Order])
    rules = rng.choice(["classic", "classic", "alternating", "relaxed"])
    slip, prints = rng.choice((0, 0, 1, -1)), PRINTS[rng.choice(list(PRINTS))]
    Path("out.txt").write_text(
        "".join(prints(cr.play(order.arrange(one), rules), slip) for one in lists)
    )


def rows_of_13(cards):
    return "".join(names(cards[n : n + 13]) + "\n" for n in range(0, 52, 13))


@pytest.mark.parametrize("seed", [0, *slow_cases(*range(1, 8))])
def test_each_flag_that_a_hint_names_makes_the_record_right(cli, seed):
    rng, tried = random.Random(seed), 0
    for _ in range(20):
        write_a_case(rng)
        outcome = cli("replay out.txt --deal decks.in --format json")
        hint = (outcome.code == 1 and outcome.json["hint"]) or ""
        named = FLAGS.findall(hint)
        assert len(set(named)) == len(named), hint
        assert "right throughout" not in hint or named, hint
        for flags in named:
            assert cli(f"replay out.txt --deal decks.in {flags}").code == 0, hint
            tried += 1
    assert tried


def test_no_flag_is_promised_for_games_that_were_not_looked_into(cli):
    cli("deal --seed 0 --count 1100 -o decks.in")
    answers = cli("solve-check decks.in --order dealt --format uva").out.splitlines()
    text = "\n".join([*answers[:-1], "04,KD"])
    hint = cli("replay - --deal decks.in --format json", stdin=text).json["hint"]
    assert ("--order" in hint, "in 1,001 games" in hint) == (False, True)


def test_the_text_names_the_flag_beside_the_stages(cli):
    cli("deal --seed 0 --count 12 -o decks.in")
    answers = cli("solve-check decks.in --order dealt --format uva").out
    report = " ".join(cli("replay - --deal decks.in", stdin=answers).out.split())
    assert "Of the 12 games, 12 are wrong." in report
    assert "as --order dealt, the record is right" in report


def test_other_causes_are_given_in_words(cli):
    hints = []
    for seed in range(12):
        answer = f"Cards turned: {game(seed).result.turned - 1}"
        hints.append(cli(f"replay - --deal {seed} --format json", stdin=answer).json["hint"])
    assert any("if instead" in hint for hint in hints)
    assert not re.search(r"\b(count|stops|deals|starts|order)-\w+", " ".join(hints))


def test_answers_that_never_change_get_the_fact_and_no_mistake(cli):
    cli("deal --seed 0 --count 30 -o decks.in")
    decks = [Order.UVA.listing(game(seed).deal) for seed in range(30)]
    text = "".join(f"44,{deck[43]}\n" for deck in decks)
    fields = cli("replay - --deal decks.in --format json", stdin=text).json
    assert (fields["causes"], fields["likely"]) == ([], [])
    assert fields["hint"].startswith("The count is always 44, and the last card is always card 44 ")


def table_from_zero(played, moves=None):
    row = lambda m: f"{m.card},{m.source - 1},{m.target - 1}"  # noqa: E731
    return piles(played) + "card,from,to\n" + lines(row, played, moves)


@pytest.mark.parametrize("games", [1, 12])
@pytest.mark.parametrize("length", [None, 7])
def test_piles_that_are_one_too_low_come_first(cli, games, length):
    played = [game(seed) for seed in range(20, 20 + games)]
    text = "".join(table_from_zero(one, one.moves[:length]) for one in played)
    assert "numbered one too low" in cli("replay -", stdin=text).out.splitlines()[1]
    hint = cli("replay - --format json", stdin=text).json["hint"]
    assert hint.startswith("The program numbers its piles from 0")
    assert ("That explains the whole record" in hint) == (length is None)


@pytest.mark.parametrize("first", [0, 1], ids=["every move", "no opening card"])
def test_a_wrong_deal_is_the_cause_whether_or_not_the_opening_card_is_printed(cli, first):
    cli("deal --seed 0 --count 12 -o decks.in")
    played = [cr.play(record) for record in cr.load_all("decks.in", order="dealt-under")]
    text = "".join(
        lines("Drew {m.card} from {m.source}", one, one.moves[first:]) + "Game over. "
        f"You {'win' if one.result.won else 'lose'}.\n"
        for one in played
    )
    fields = cli("replay - --deal decks.in --format json", stdin=text).json
    assert fields["causes"] == ["order-dealt-under"]


def test_a_cause_of_the_answers_is_not_said_to_explain_wrong_moves(cli):
    cli("deal --seed 0 --count 12 -o decks.in")
    played = [cr.play(record) for record in cr.load_all("decks.in", order="dealt")]
    text = "".join(
        lines("Drew {m.card}", one, one.moves[:5] + one.moves[6:]) + PRINTS["answers"](one, 0)
        for one in played
    )
    fields = cli("replay - --deal decks.in --format json", stdin=text).json
    assert fields["causes"] == ["order-dealt"]
    assert ("--order" in fields["hint"], "the whole record" in fields["hint"]) == (False, False)


def test_a_hint_that_rests_on_one_answer_says_so():
    assert "by chance" in cr.check(cr.loads("51,KS", deal=cr.Deal.from_seed(42))).hint
