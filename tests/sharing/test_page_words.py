"""Whether the page's words can be read: titles, long messages, the reasons and the help."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.helpers import slow, slow_cases
from tests.sharing.playing import (
    BOTH_WAYS,
    BOXES,
    GLOWING,
    PUZZLE,
    SIZES,
    WITH_SCRIPTS_TOO,
    assert_fits,
    keys,
    move,
    play_on,
    shown,
    tap,
    text,
)


def deal_with(seed=85, **fields):
    Path("deal.json").write_text(json.dumps({"seed": seed, **fields}))
    return "deal.json"


SIGN = """box => {
  const [text, sign, lid] = [...box.children].map((one) => one.getBoundingClientRect());
  const { bottom } = box.getBoundingClientRect();
  const height = parseFloat(getComputedStyle(box.children[1], '::after').height);
  const seen = Math.min(sign.top + height, lid.top, bottom) - sign.top;
  return { hidden: text.bottom - bottom, seen: Math.round(Math.max(seen, 0)) };
}"""


def test_the_sign_of_more_is_whole_or_absent_however_much_is_hidden(visit):
    page = visit(deal_with(notes="Well done.\n" * 7) + " --at end", java_script_enabled=False)
    signs = set()
    for height in range(620, 800, 12):
        page.set_viewport_size({"width": 390, "height": height})
        found = page.locator(".words").evaluate(SIGN)
        assert found["seen"] == (24 if found["hidden"] > 0 else 0) or abs(found["hidden"]) < 2
        signs.add(found["seen"])
    assert {0, 24} <= signs


@slow
@BOTH_WAYS
def test_the_sign_of_more_goes_when_all_is_read(visit, scripts):
    page = visit(deal_with(notes="Well done.\n" * 40) + " --at end", java_script_enabled=scripts)
    words = page.locator(".words")
    assert words.evaluate(SIGN)["seen"] == 24
    words.evaluate("box => box.scrollTo(0, 9999)")
    assert words.evaluate(SIGN)["seen"] == 0
    expect(page.locator(".message p").last).to_be_in_viewport(ratio=1)


ORDINARY_TITLE = "Émile, Åsa and Ödön: a very happy fiftieth birthday from all of us here"
IS_WHOLE = "one => one.scrollHeight <= one.clientHeight + 1 && one.scrollWidth <= one.clientWidth"


@WITH_SCRIPTS_TOO
@pytest.mark.parametrize(
    ("title", "options"),
    [
        (ORDINARY_TITLE, ""),
        *slow_cases(
            (ORDINARY_TITLE.upper(), "--rules watch --puzzle"),
            ("W" * 20, ""),
            ("時計" * 60, "--at 9"),
            ("One\nTwo\nThree\nFour", ""),
        ),
    ],
)
def test_a_title_is_whole_before_the_first_card_is_turned(visit, scripts, title, options):
    page = visit(f"{deal_with(19, title=title)} {options}", java_script_enabled=scripts)
    assert page.locator("header h1").evaluate(IS_WHOLE)
    assert_fits(page, "header h1", ".words")


@slow
def test_a_title_too_long_for_the_screen_leaves_the_game_below_it(visit):
    page = visit(deal_with(title="For my friend. " * 100), java_script_enabled=False)
    assert page.locator("header h1").evaluate(IS_WHOLE)
    shown(page, ".next label").click()
    assert_fits(page, ".said p")


@slow
def test_accents_on_capitals_are_not_clipped(visit):
    page = visit(deal_with(title="ỄÅÖ ẪŐǺ gy"))
    only_words = {"x": 0, "y": 0, "width": 220, "height": 54}  # curves are not always drawn alike
    clipped = page.screenshot(clip=only_words)
    page.locator("header h1").evaluate("title => title.style.overflow = 'visible'")
    assert page.screenshot(clip=only_words) == clipped


@WITH_SCRIPTS_TOO
@pytest.mark.parametrize("size", [SIZES[0], *slow_cases(*[(size,) for size in SIZES[1:]])], ids=str)
def test_the_answer_comes_into_view_and_is_off_for_the_next_try(visit, scripts, size):
    deal = deal_with(19, rules="watch", notes="Well done.\n" * 40)
    viewport = {"width": size[0], "height": size[1]}
    page = visit(f"{deal} --puzzle", java_script_enabled=scripts, viewport=viewport)
    tap(page, ".offer.t11", ".confirm")
    play_on(page)
    tap(page, ".explain")
    assert text(page, ".reasons p").startswith("A swap with pile 3, 7 or 9")
    assert_fits(page, ".reasons p:first-child", ".outcome h2")
    tap(page, ".retry", ".offer.t11", ".confirm")
    assert (play_on(page), text(page, ".reasons, .message")) == ("Not pile 11.", "")


@WITH_SCRIPTS_TOO
@pytest.mark.parametrize("way_back", [".back", *slow_cases(".again", ".explain")])
def test_why_comes_into_view_below_a_message_that_was_read_to_its_end(visit, scripts, way_back):
    page = visit(deal_with(0, notes="Well done.\n" * 40) + " --at end", java_script_enabled=scripts)
    page.locator(".words").evaluate("box => box.scrollTo(0, 9999)")
    tap(page, ".explain")
    assert_fits(page, ".reasons p:first-child")
    tap(page, way_back)
    if scripts:
        keys(page, "End")
    assert play_on(page) == "The clock wins."
    assert shown(page, ".reasons, .proof svg").count() == 0


@slow
@BOTH_WAYS
def test_a_page_made_to_teach_shows_the_reasons_until_they_are_turned_off(visit, scripts):
    page = visit("42 --why", java_script_enabled=scripts, viewport={"width": 375, "height": 553})
    tap(page, ".next")
    assert page.locator(".words").evaluate(SIGN)["seen"] == 0
    assert_fits(page, ".reasons p:first-child", ".said p", ".proof svg")
    tap(page, ".explain")
    assert shown(page, ".reasons, .proof svg").count() == 0


@BOTH_WAYS
@pytest.mark.parametrize("size", [SIZES[0], *slow_cases(*[(size,) for size in SIZES[1:]])], ids=str)
def test_the_game_is_seen_to_go_back_to_the_beginning(visit, scripts, size):
    viewport = {"width": size[0], "height": size[1]}
    page = visit("85 --at 20", java_script_enabled=scripts, viewport=viewport)
    tap(page, ".more", ".restart")
    assert page.locator(".help").is_visible() != scripts  # only a script can do two things at once
    assert move(page) == 0
    assert_fits(page, ".table", ".progress p")
    tap(page, GLOWING)
    assert move(page) == 1


@slow
def test_the_tap_that_ends_a_swap_is_not_taken_for_turning_a_card(visit):
    page = visit(PUZZLE, java_script_enabled=False)
    tap(page, ".offer.t7", ".confirm")
    assert text(page, ".news p") == "Next, the king takes its place."
    tap(page, GLOWING)
    assert "takes its place" in text(page, ".said p")


@WITH_SCRIPTS_TOO
def test_neither_a_long_title_nor_the_answer_squeezes_the_table(visit, scripts):
    deal = deal_with(19, rules="watch", title=ORDINARY_TITLE * 2, notes="Well done.\n" * 9)
    viewport = {"width": 375, "height": 553}
    page = visit(f"{deal} --puzzle", java_script_enabled=scripts, viewport=viewport)
    for button in (".offer.t11", ".confirm", "", ".explain", ".more"):
        tap(page, button) if button else play_on(page)
        table = page.locator(".table").bounding_box()
        assert min(table["width"], table["height"]) > 200
    tap(page, ".close")
    headline = shown(page, ".outcome h2").bounding_box()
    sign = page.locator(".words .sign").bounding_box()
    assert headline["y"] + headline["height"] <= sign["y"] + 1


@pytest.mark.parametrize("size", [(667, 320), *slow_cases(((375, 553),))], ids=str)
def test_the_labels_of_the_waste_cover_no_card(visit, size):
    page = visit("42 --rules waste --at 55", viewport={"width": size[0], "height": size[1]})
    lowest_card = max(card["bottom"] for card in page.locator(".cards svg").evaluate_all(BOXES))
    labels = page.locator(".heap").evaluate_all(BOXES)
    assert [label["top"] >= lowest_card for label in labels] == [True, True]
    assert_fits(page, ".heap.thand", ".heap.twaste")
