"""Ways to play a page as a person would, and to see what it shows."""

import math
from itertools import combinations

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.helpers import slow_cases

PUZZLE = "19 --rules watch --puzzle"
SIZES = [(375, 553), (390, 720), (667, 331), (1280, 800)]
BOXES = "all => all.map(one => one.getBoundingClientRect().toJSON()).filter(box => box.width)"
GLOWING = ".glowing label"
BOTH_WAYS = pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no-scripts"])
WITH_SCRIPTS_TOO = pytest.mark.parametrize("scripts", [False, *slow_cases(True)])


def shown(page, selector):
    return page.locator(selector).locator("visible=true")


def text(page, selector):
    return " ".join(shown(page, selector).all_text_contents()).replace("\ufe0e", "")


def middle(page, selector):
    box = shown(page, selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(page, *selectors):
    """Tap each on purpose, which means never as the second tap on the button before it."""
    for selector in selectors:
        spot = middle(page, selector)
        last_selector, last_spot = getattr(page, "last_tap", (selector, spot))
        if selector != last_selector and math.dist(spot, last_spot) < 45:
            page.wait_for_timeout(1520 if ".mark" in last_selector else 520)
        page.touchscreen.tap(*spot)
        page.last_tap = selector, spot


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def play_on(page):
    """Tap the glowing pile until there is none, and return the headline."""
    while shown(page, GLOWING).count():
        tap(page, GLOWING)
    return text(page, ".outcome h2")


def go_to_deal(page, number):
    """Go there from the score. With scripts off, that takes a tap on Close too."""
    mark = f".mark[for=deal{number}]"
    page.locator(mark).evaluate("mark => mark.scrollIntoView({block: 'center'})")
    tap(page, mark)
    if shown(page, ".then-close").count():
        tap(page, ".leave")


def move(page):
    return int(shown(page, ".progress p").inner_text().split()[1])


def assert_fits(page, *needed):
    """What matters is whole on the screen and not scrolled away, and no button covers another."""
    width, height = page.viewport_size.values()
    boxes = page.locator("header h1, .status, .game .button, .tally, .table").evaluate_all(BOXES)
    for box in boxes:
        assert -1 <= box["left"] < box["right"] <= width + 1
        assert -1 <= box["top"] < box["bottom"] <= height + 1
    for a, b in combinations(boxes, 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        assert min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) < 2, (a, b)
    for selector in needed:
        expect(shown(page, selector)).to_be_in_viewport(ratio=0.98)


def serious_faults(page):
    found = Axe().run(page).response["violations"]
    return [fault for fault in found if fault["impact"] in ("serious", "critical")]


RINGED = """all => all.filter((one) => one.getBoundingClientRect().width && !one.matches('input'))
  .filter((one) => getComputedStyle(one).outlineStyle === 'solid').map((one) => one.className)"""


def ringed(page):
    """Return the classes of the one thing that is seen to have the focus."""
    [classes] = page.locator("main *").evaluate_all(RINGED)
    return classes.split()


def tab_to(page, name):
    """Press Tab until the ring is round the thing of this class."""
    for _ in range(10):
        keys(page, "Tab")
        if name in ringed(page):
            return
    pytest.fail(f"Tab does not reach .{name}")
