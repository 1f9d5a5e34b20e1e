"""The page as a file: its size, what `share` says as it writes one, and opening it again."""

import json
import re
from pathlib import Path

import pytest

import clockreplay as cr
from tests.helpers import slow_cases


def test_the_page_with_most_branches_stays_small_and_uses_no_id_twice(cli):
    Path("deal.yaml").write_text(f"seed: 85046\nrules: watch\nnotes: {'n' * 10_000}")
    assert cli("share deal.yaml -o deal.html").err == ""
    assert Path("deal.html").stat().st_size < 150_000
    ids = re.findall(r' id="?([\w-]+)', Path("deal.html").read_text("utf-8"))
    assert len(ids) == len(set(ids)) > 20


def test_twenty_hard_puzzles_are_under_a_megabyte_and_more_are_refused(cli):
    cli("deal --difficulty hard --seed 0 --count 20 -o set.yaml")
    assert cli("share set.yaml --puzzle -o set.html").err == ""
    assert Path("set.html").stat().st_size < 1_000_000
    assert cli("deal set.html") == cli("deal set.yaml")
    cli("deal --seed 0 --count 21 -o many.yaml")
    cli("share many.yaml -o many.html").refused("limit of 20")


@pytest.mark.parametrize("deal", ["42", "85 --rules watch"])
def test_a_deal_with_no_choice_is_no_puzzle(cli, deal):
    cli(f"share {deal} --puzzle -o deal.html").refused("deal --tricky")


@pytest.mark.parametrize("words", ["game.yaml", "19 --rules watch --swap 7"])
def test_a_recorded_choice_is_kept(cli, words):
    cli("play 19 --rules watch --swap 7 -o game.yaml")
    cli(f"share {words} -o deal.html")
    assert cr.play(cr.load("deal.html")).result.won


@pytest.mark.parametrize(
    ("second", "options", "said"),
    [
        ("seed: 57\nrules: watch", "--swap 12", "pile 12 has no face-down card"),
        ("seed: 57\nrules: watch", "--at 50", "there is no move 50"),
        ("seed: 57", "--swap 3", "classic has no swap"),
        ("seed: 57", "--at swap", "this game has no swap"),
        ("seed: 57", "--puzzle", "this deal has no choice"),
    ],
)
def test_an_error_names_the_deal_of_a_set_that_it_is_about(cli, second, options, said):
    Path("set.yaml").write_text(f"seed: 85046\nrules: watch\n---\n{second}")
    cli(f"share set.yaml {options} -o set.html").refused(f"set.yaml#2: {said}")


@pytest.mark.parametrize(
    ("seed", "options", "said"),
    [(85, "--swap 3", "the game is won before"), (4, "--puzzle", "no pile on offer wins")],
)
def test_a_note_names_the_deal_of_a_set_that_it_is_about(cli, seed, options, said):
    Path("set.yaml").write_text(f"seed: 19\ntitle: Ours\n---\nseed: {seed}\ntitle: Ours")
    assert f"set.yaml#2: {said}" in cli(f"share set.yaml --rules watch {options} -o set.html").err


@pytest.mark.parametrize("deals", [3, *slow_cases(20)])
def test_a_page_opens_again_however_long_its_notes(cli, deals):
    lines = "\n" * 9_990  # no character costs the page more than a line break
    filler = {f"x-{n}": "n" * 10_000 for n in range(17)}
    records = [
        {"seed": 85046, "rules": "watch", **filler}
        | dict.fromkeys(("title", "notes", "author", "date"), f"{number}{lines}.")
        for number in range(deals)
    ]
    Path("set.jsonl").write_text("\n".join(map(json.dumps, records)))
    assert cli("share set.jsonl -o set.html").code == 0
    assert Path("set.html").stat().st_size > deals * 1_400_000
    assert cli("deal set.html") == cli("deal set.jsonl")
