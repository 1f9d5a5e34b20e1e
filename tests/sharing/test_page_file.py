"""The page as a file: its size, what `share` says as it writes one, and opening it again."""

import re
from pathlib import Path

import pytest

import clockreplay as cr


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
