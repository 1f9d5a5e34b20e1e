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


@pytest.mark.parametrize("target", ["", "-o deal.html", "-o deal.svg"])
@pytest.mark.parametrize("deal", ["2 --rules watch", "2", "19 --rules classic", "85 --rules watch"])
def test_a_deal_with_no_choice_or_no_answer_is_no_puzzle(cli, deal, target):
    cli(f"share {deal} --puzzle {target}").refused("no puzzle", "--tricky")
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("name", ["deal.html", "deal.svg"])
def test_a_puzzle_made_from_a_game_keeps_its_answer_to_itself(cli, name):
    pile = cr.solve(19, "watch").swaps[0]
    cli(f"play 19 --rules watch --swap {pile} -o game.yaml")
    cli(f"share game.yaml --puzzle -o {name}")
    cli(f"share 19 --puzzle -o same-{name}")
    assert Path(name).read_bytes() == Path(f"same-{name}").read_bytes()


@pytest.mark.parametrize(("own", "rules"), [("classic", "watch"), ("relaxed", "relaxed")])
def test_a_puzzle_gets_rules_with_a_second_chance(cli, own, rules):
    cli("share - --puzzle -o deal.html", stdin=f"seed: 19\nrules: {own}")
    cli(f"share 19 --puzzle --rules {rules} -o same.html")
    assert Path("deal.html").read_bytes() == Path("same.html").read_bytes()


@pytest.mark.parametrize(
    ("dealing", "implied", "sharing", "name"),
    [
        ("--seed 42 --winning --title Sam --author Ann --notes Hi", "", "", "gift.html"),
        ("--seed 42 --count 6", "--tricky", "--puzzle", "set.html"),
        ("--seed 42 --difficulty hard --rules relaxed", "", "--puzzle", "puzzle.svg"),
        ("--seed 42 --count 26 --title 7B", "", "--sheet", "class.html"),
    ],
)
def test_with_no_deal_it_shares_what_deal_would_write(cli, dealing, implied, sharing, name):
    cli(f"deal {dealing} {implied} -o deals.yaml")
    cli(f"share deals.yaml {sharing} -o in-two-steps-{name}")
    assert cli(f"share {dealing} {sharing} -o {name}").code == 0
    assert Path(name).read_bytes() == Path(f"in-two-steps-{name}").read_bytes()


def test_a_random_gift_wins_and_names_its_seed(cli):
    outcome = cli("share --winning -o gift.html --title", "For Sam")
    gift = cr.load("gift.html")
    assert (gift.notes, cr.play(gift).result.won) == ({"title": "For Sam"}, True)
    assert f"seed {gift.seed}" in outcome.err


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
    ],
)
def test_an_error_names_the_deal_of_a_set_that_it_is_about(cli, second, options, said):
    Path("set.yaml").write_text(f"seed: 85046\nrules: watch\n---\n{second}")
    cli(f"share set.yaml {options} -o set.html").refused(f"set.yaml#2: {said}")


def test_a_set_is_refused_if_one_of_its_puzzles_has_no_answer(cli):
    cli("share - --puzzle -o set.html", stdin="2\n19\n").refused("stdin#1: this deal is no puzzle")


def test_a_note_names_the_deal_of_a_set_that_it_is_about(cli):
    Path("set.yaml").write_text("seed: 19\ntitle: Ours\n---\nseed: 85\ntitle: Ours")
    outcome = cli("share set.yaml --rules watch --swap 3 -o set.html")
    assert "set.yaml#2: the game is won before" in outcome.err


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


@pytest.mark.parametrize(
    ("title", "tab"),
    [(["--title", "For <Sam>"], "For &lt;Sam&gt;"), ([], "Clock Solitaire: 2 deals")],
)
def test_a_set_has_the_senders_title_and_a_file_name_for_each_deal(cli, title, tab):
    cli("share --seed 1 --count 2 -o set.html", *title)
    page = Path("set.html").read_text("utf-8")
    assert f"<title>{tab}</title>" in page
    assert re.findall('download="(.*?)"', page) == ["deal-1.yaml", "deal-2.yaml"]
