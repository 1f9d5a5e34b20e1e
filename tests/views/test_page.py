"""The page, in a real Chromium."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import clockreplay as cr
from clockreplay.views.picture import layout
from tests.helpers import game

HOSTILE = '</script><b id="x">&amp; $code</b><!--'
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        give_up("the page tests need Chromium, and there is none on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser, cli):
    """Opens a shared deal on a phone. Any other request, or any error, fails the test."""
    trouble, contexts = [], []

    def open_page(words, **settings):
        assert cli(f"share {words} -o deal.html --force").code == 0
        address = Path("deal.html").resolve().as_uri()
        phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
        contexts.append(browser.new_context(**phone | settings))
        page = contexts[-1].new_page()
        page.on("request", lambda request: request.url == address or trouble.append(request.url))
        page.on("console", lambda message: trouble.append(message.text))
        page.on("pageerror", trouble.append)
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert trouble == []


def at_move(page, n):
    expect(page.locator("#progress")).to_contain_text(f"move {n} ")


def test_stepping_by_button_key_and_tap(visit):
    page = visit("42")
    page.click("#next")
    page.keyboard.press("Space")  # on the focused button, which must not count twice
    page.keyboard.press("ArrowRight")
    page.tap("#table", position={"x": 300, "y": 170})
    at_move(page, 4)
    expect(page.get_by_role("status")).to_have_text(
        "The seven of hearts turned from pile 10 goes under pile 7."
    )
    page.click("#back")
    page.keyboard.press("ArrowLeft")
    page.tap("#table", position={"x": 30, "y": 170})
    at_move(page, 1)
    expect(page.locator(".face:visible")).to_have_count(1)


def test_the_ending_waits_for_the_end(visit):
    Path("deal.yaml").write_text("seed: 42\nnotes: So close.")
    page = visit("deal.yaml --at 49")
    assert not {"Lost", "Loop", "close."} & set(page.inner_text("body").split())
    expect(page.locator("#why")).to_be_hidden()
    page.click("#next")
    for words in ("Lost after 50 cards", "each waits for the other", "So close."):
        expect(page.locator("#ending")).to_contain_text(words)
    expect(page.locator("#why")).to_be_visible()


def test_the_watch_choice_can_be_made_again(visit):
    page = visit("19 --rules watch --reveal --at swap")
    page.keyboard.press("ArrowRight")
    at_move(page, 41)
    expect(page.locator(".face:visible")).to_have_count(52)
    page.get_by_role("button", name="Pile 11").click()
    page.click("#end")
    expect(page.locator("#outcome")).to_contain_text("Lost")
    page.click("#again")
    page.locator(".target").nth(2).tap()
    expect(page.locator("#said")).to_contain_text("bottom of pile 7")
    page.click("#end")
    expect(page.locator("#outcome")).to_contain_text("Won")


def test_cards_lie_where_python_put_them(visit):
    page = visit("42 --rules waste", reduced_motion="reduce")
    read = "cards => cards.map(card => [card.id, card.getAttribute('transform')])"
    for position in game(42, "waste").positions():
        spots = layout.spots(position).items()
        expected = {f"card-{card}": f"translate({spot.x} {spot.y})" for card, spot in spots}
        assert dict(page.locator(".card").evaluate_all(read)) == expected
        page.keyboard.press("ArrowRight")


def test_autoplay_stops_at_the_choice(visit):
    page = visit("19 --rules watch --at 39")
    page.click("#auto")
    expect(page.locator("#choice")).to_be_visible()
    expect(page.locator("#auto")).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_move_unless_asked_not_to(visit, motion, moves):
    page = visit("42", reduced_motion=motion)
    step = "document.getElementById('next').click(), document.getAnimations().length > 0"
    assert page.evaluate(step) == moves


def test_light_and_dark(visit):
    looks = {"light": "rgb(246, 242, 231)", "dark": "rgb(17, 23, 26)"}
    for scheme, paper in looks.items():
        expect(visit("42", color_scheme=scheme).locator("body")).to_have_css(
            "background-color", paper
        )


def test_the_clock_shows_without_javascript(visit):
    page = visit("42 --at 23", java_script_enabled=False)
    assert (page.locator(".face:visible").count(), page.locator(".back:visible").count()) == (
        23,
        29,
    )


def test_a_users_text_stays_text_and_fits_a_phone(visit):
    Path("deal.json").write_text(
        json.dumps({"seed": 42, "title": HOSTILE, "notes": HOSTILE + "W" * 99})
    )
    page = visit("deal.json --at end")
    assert (page.title(), page.inner_text("h1"), page.locator("#x").count()) == (
        HOSTILE,
        HOSTILE,
        0,
    )
    expect(page.locator(".note")).to_contain_text(HOSTILE)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_it_carries_the_code_and_the_deal_file(visit, cli):
    page = visit("19 --rules watch")
    assert page.inner_text("#code") == cli("share 19 --rules watch").out.strip()
    with page.expect_download() as download:
        page.click("#download")
    assert Path(download.value.path()).read_text() == cr.dumps(cr.load("19", rules="watch"))


def test_no_id_is_used_twice(cli):
    cli("share 19 --rules watch --why -o deal.html")
    ids = re.findall(r' id="([^"]+)"', Path("deal.html").read_text("utf-8"))
    assert len(ids) == len(set(ids)) > 52


def test_the_page_with_most_branches_stays_small(cli):
    Path("deal.yaml").write_text(f"seed: 85046\nrules: watch\nnotes: {'n' * 10_000}")
    assert cli("share deal.yaml -o deal.html").err == ""
    assert Path("deal.html").stat().st_size < 150_000
