import io
import re
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.helpers import game, slow_cases


@pytest.mark.parametrize("paper", ["A4", *slow_cases("Letter")])
def test_each_deal_has_one_page_and_the_key_has_its_own(cli, visit, paper):
    cli("deal --seed 4 --count 8 -o class.yaml --title", "</script><b> Class 4 " * 7)
    printed = PdfReader(io.BytesIO(visit("class.yaml --sheet").pdf(format=paper)))
    pages = [" ".join(page.extract_text().split()) for page in printed.pages]
    assert len(pages) == 8 + 2
    for number, text in enumerate(pages[:8], 1):
        for words in (f"sheet {number}", "</script><b>", "Were you right?"):
            assert words in text
        assert len(re.findall("[♣♦♥♠]", text)) == 52
    said = re.findall(r"Sheet \d (wins|loses)", " ".join(pages[8:]))
    assert said == ["wins" if game(seed).result.won else "loses" for seed in range(4, 12)]


def test_too_many_sheets_are_refused(cli):
    cli("deal --seed 0 --count 201 -o class.in")
    cli("share class.in --sheet -o class.html").refused("200")
    cli("share class.in --sheet").refused("-o")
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
    assert f"{total} can be won." in Path("class.html").read_text("utf-8")


def test_opening_sheets_as_a_deal_says_what_they_are_for(cli):
    cli("share 42 --sheet -o class.html")
    cli("play class.html").refused("Worksheets are only for printing")
