"""The page, in a real Chromium."""

import json
import re
from itertools import combinations
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import clockreplay as cr
from tests.helpers import game

HOSTILE = '</script><b id="x">&amp; $code</b><!--'
PUZZLE = "19 --rules watch --reveal --at swap"
SIZES = [(375, 553), (390, 720), (667, 331), (1280, 800)]
BOXES = "all => all.map(one => one.getBoundingClientRect().toJSON()).filter(box => box.width)"


def face_down(page, count):
    expect(page.locator("#progress")).to_have_text(f"{count} face down")


def press(page, how, target, key):
    if how == "keyboard":
        page.keyboard.press(key)
        return
    box = page.locator(target).bounding_box()
    pointer = page.touchscreen.tap if how == "touch" else page.mouse.click
    pointer(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def play_on(page, how):
    while page.locator(".pile.next").count():
        press(page, how, ".pile.next", "Space")


def assert_fits(page, *needed):
    """What matters is whole on the screen and not scrolled away, and nothing covers anything."""
    width, height = page.viewport_size.values()
    wanted = ", ".join(["h1", "#more", "#controls button", ".pile", *needed])
    boxes = page.locator(wanted).evaluate_all(BOXES)
    for box in boxes:
        assert -1 <= box["left"] < box["right"] <= width + 1
        assert -1 <= box["top"] < box["bottom"] <= height + 1
    for a, b in combinations(boxes, 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        assert min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) < 2, (a, b)
    for selector in needed:
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.98)


@pytest.mark.parametrize("how", ["touch", "mouse", "keyboard"])
@pytest.mark.parametrize(
    ("deal", "outcome"), [("85", "You won!"), ("42", "So close!"), ("42 --rules waste", "You won!")]
)
def test_a_game_is_played_by_turning_its_cards(visit, how, deal, outcome):
    page = visit(deal)
    play_on(page, how)
    expect(page.locator("#outcome")).to_have_text(outcome)


@pytest.mark.parametrize("how", ["touch", "mouse", "keyboard"])
@pytest.mark.parametrize("rules", ["watch", "relaxed"])
def test_a_puzzle_stays_a_puzzle(visit, how, rules):
    Path("deal.yaml").write_text(f"seed: 19\nrules: {rules}\nnotes: Try 7.")
    page = visit("deal.yaml --at 38")
    play_on(page, how)
    for _ in range(3):  # one tap too many
        press(page, how, "[data-place='11']", "Space")
    face_down(page, 11)
    for _ in range(2):
        press(page, how, "[data-place='11']", "ArrowUp")
    press(page, how, "#confirm", "Enter")
    play_on(page, how)
    expect(page.locator("#outcome")).to_have_text("Not pile 11.")
    assert not re.search(r"Loop|Try 7|3, 7", page.inner_text("main"))
    expect(page.locator(".why")).to_be_hidden()
    page.locator("#again").focus()
    press(page, how, "#again", "Enter")
    press(page, how, "[data-place='3']", "ArrowDown")
    press(page, how, "#confirm", "Enter")
    play_on(page, how)
    expect(page.locator("#outcome")).to_have_text("You won!")
    expect(page.locator("#message")).to_be_visible()


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_all_that_matters_is_on_screen(visit, size):
    viewport = {"width": size[0], "height": size[1]}
    Path("gift.yaml").write_text(
        f"seed: 85\ntitle: {'For my friend ' * 12}\nnotes: {'Well done. ' * 80}"
    )
    page = visit("gift.yaml", viewport=viewport)
    assert_fits(page, "#brand", "#intro")
    page.keyboard.press("Space")
    assert_fits(page, "#said")
    assert page.locator(".card").first.bounding_box()["width"] > 42
    page.keyboard.press("End")
    assert_fits(page, "#outcome", "#message", "#detail")
    page = visit(PUZZLE, viewport=viewport)
    assert_fits(page, "#question", "#intro")
    for key in ("ArrowUp", "Enter", "End"):
        page.keyboard.press(key)
    assert_fits(page, "#outcome", "#detail")
    page = visit("42 --rules waste-once --at 55", viewport=viewport)
    assert_fits(page, "#said")
    page.keyboard.press("End")
    assert_fits(page, "#outcome", "#detail")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_serious_fault(visit, scheme):
    page = visit(PUZZLE, color_scheme=scheme)
    for keys in ("", "ArrowUp Enter", "End", "#why", "#more"):
        for key in keys.split():
            page.click(key) if key[0] == "#" else page.keyboard.press(key)
        found = Axe().run(page).response["violations"]
        assert [v["id"] for v in found if v["impact"] in ("serious", "critical")] == [], found


def test_only_back_goes_back_and_space_always_steps(visit):
    page = visit("42 --at 10")
    for pile in range(7, 12):
        press(page, "touch", f"[data-place='{pile}']", None)
    face_down(page, 42)
    for button, left in (("#back", 42), ("#peek", 41), ("#next", 39)):
        page.click(button)
        page.keyboard.press("Space")
        face_down(page, left)
    expect(page.get_by_role("status")).to_have_text(
        "the six of hearts turned from pile 5 goes under pile 6."
    )


def test_a_reload_keeps_the_place(visit):
    page = visit(PUZZLE)
    for key in ("ArrowDown", "Enter", "Space", "Space"):
        page.keyboard.press(key)
    before = page.inner_text("main")
    page.reload()
    assert page.inner_text("main") == before


def test_the_message_comes_at_the_end_and_the_proof_when_asked(visit):
    Path("deal.yaml").write_text("seed: 42\nnotes: Nearly.")
    page = visit("deal.yaml --at 49")
    assert not re.search("Lost|Loop|Nearly", page.inner_text("body"))
    page.keyboard.press("Space")
    expect(page.locator("#message")).to_have_text("Nearly.")
    expect(page.locator(".why")).to_be_hidden()
    page.click("#why")
    expect(page.locator("#reasons")).to_contain_text("each waits for the other")
    expect(page.locator(".why")).to_be_visible()


def test_the_waste_has_a_label_and_why_tells_the_truth(visit):
    page = visit("42 --rules waste --at 55 --why")
    position = game(42, "waste").position(55)
    expect(page.locator(".label")).to_have_text(
        [f"Waste: {len(position.waste)}", f"First reuse: {len(position.hand)}"]
    )
    assert (page.locator(".why").count(), "Loop" in page.inner_text("#reasons")) == (0, False)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_win_is_celebrated_quietly_if_asked(visit, motion, moves):
    page = visit("85 --at 51", reduced_motion=motion)
    page.keyboard.press("Space")
    assert page.evaluate("document.getAnimations().length > 20") == moves
    expect(page.locator("main")).to_have_class("won")


def test_autoplay_stops_at_the_choice(visit):
    page = visit("19 --rules watch --at 39")
    page.click("#auto")
    expect(page.locator("#choice")).to_be_visible()


def test_without_javascript_the_outcome_can_be_opened(visit):
    page = visit("42 --at 23", java_script_enabled=False)
    assert page.locator(".card.up").count() == 23
    expect(page.get_by_text("Lost after 50 cards")).to_be_hidden()
    page.click("summary")
    expect(page.get_by_text("Lost after 50 cards")).to_be_visible()


def test_a_users_text_stays_as_typed(visit):
    title, notes = HOSTILE + " long" * 40, f"{HOSTILE}   spaced\nمرحبا!\n{'W' * 99}"
    Path("deal.json").write_text(json.dumps({"seed": 42, "title": title, "notes": notes}))
    page = visit("deal.json --at end")
    assert (page.title(), page.inner_text("h1"), page.locator("#x").count()) == (title, title, 0)
    lines = page.locator("#message p").evaluate_all(
        "all => all.map(p => [p.innerText, getComputedStyle(p).direction])"
    )
    assert lines == [
        list(pair) for pair in zip(notes.split("\n"), ("ltr", "rtl", "ltr"), strict=True)
    ]
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_it_carries_the_code_and_the_deal_file(visit, cli):
    page = visit("19 --rules watch")
    page.click("#more")
    assert page.inner_text("#code") == cli("share 19 --rules watch").out.strip()
    with page.expect_download() as download:
        page.click("#download")
    assert Path(download.value.path()).read_text() == cr.dumps(cr.load("19", rules="watch"))


def test_the_page_with_most_branches_stays_small_and_uses_no_id_twice(cli):
    Path("deal.yaml").write_text(f"seed: 85046\nrules: watch\nnotes: {'n' * 10_000}")
    assert cli("share deal.yaml -o deal.html").err == ""
    assert Path("deal.html").stat().st_size < 150_000
    ids = re.findall(r' id="([^"]+)"', Path("deal.html").read_text("utf-8"))
    assert len(ids) == len(set(ids)) > 20
