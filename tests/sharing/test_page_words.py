"""Whether the page's words can be read: titles, long messages, the reasons and the help."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.helpers import slow, slow_cases
from tests.sharing.playing import (
    BOTH_WAYS,
    WITH_SCRIPTS_TOO,
    assert_fits,
    shown,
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
    clipped = page.screenshot()
    page.locator("header h1").evaluate("title => title.style.overflow = 'visible'")
    assert page.screenshot() == clipped
