"""Whether the page's words can be read: titles, long messages, the reasons and the help."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.helpers import slow
from tests.sharing.playing import (
    BOTH_WAYS,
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
