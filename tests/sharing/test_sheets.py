import io
import re
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.helpers import game, slow_cases


def printed(tab, paper):
    pages = PdfReader(io.BytesIO(tab.pdf(format=paper))).pages
    return [" ".join(page.extract_text().split()) for page in pages]


@pytest.mark.parametrize("paper", ["A4", *slow_cases("Letter")])
def test_each_deal_has_one_page_and_the_key_is_a_file_of_its_own(cli, visit, browser, paper):
    cli("deal --seed 4 --count 8 -o class.yaml --title", "</script><b> Class 4 " * 7)
    pages = printed(visit("class.yaml --sheet"), paper)
    with browser.new_page() as tab:
        tab.goto(Path("deal-key.html").resolve().as_uri())
        key = printed(tab, paper)
    assert (len(pages), len(key)) == (8, 2)
    assert not re.search("Answer|can be won|wins|loses", Path("deal.html").read_text("utf-8"))
    for number, text in enumerate(pages, 1):
        for words in (f"sheet {number}", "</script><b>", "Were you right?"):
            assert words in text
        assert len(re.findall("[♣♦♥♠]", text)) == 52
    said = re.findall(r"Sheet \d (wins|loses)", " ".join(key))
    assert said == ["wins" if game(seed).result.won else "loses" for seed in range(4, 12)]


def test_too_many_sheets_are_refused(cli):
    cli("deal --seed 0 --count 201 -o class.in")
    cli("share class.in --sheet -o class.html").refused("200")
    cli("share class.in --sheet").refused("needs -o")
    cli("share 19 --sheet --why -o class.html").refused("just as it was dealt")
    assert not Path("class.html").exists()


def test_a_title_that_is_too_wide_is_not_cut_in_silence(cli):
    cli("deal 42 -o deal.yaml --title", "時計" * 50)
    assert "are cut" in cli("share deal.yaml --sheet -o sheet.html").err


@pytest.mark.parametrize(
    ("seeds", "total"),
    [("85", "1 of 1 deal"), ("42", "0 of 1 deal"), ("42\n85", "1 of 2 deals")],
)
def test_the_key_counts_the_wins_in_good_english(cli, seeds, total):
    cli("share - --sheet -o class.html", stdin=seeds)
    assert f"{total} can be won." in Path("class-key.html").read_text("utf-8")


def test_opening_sheets_as_a_deal_says_what_they_are_for(cli):
    cli("share 42 --sheet -o class.html")
    cli("play class.html").refused("Worksheets are only for printing")


@pytest.mark.parametrize("name", ["class.html", "class-key.html"])
def test_neither_file_is_written_if_one_is_in_the_way(cli, name):
    Path(name).write_text("mine")
    cli("share 42 --sheet -o class.html").refused(name, "--force")
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [(name, "mine")]


def test_a_deal_of_other_rules_is_not_turned_into_a_classic_one(cli):
    cli("deal 42 --rules waste -o win.yaml")
    cli("share win.yaml --sheet -o class.html").refused("waste", "--rules classic")
    assert "class-key.html" in cli("share win.yaml --sheet --rules classic -o class.html").err
