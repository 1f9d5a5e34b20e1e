"""How long a shared page keeps Chromium's main thread busy, at the size of a phone."""

import shutil
import time
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.sharing.playing import middle, tap

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True}
SECONDS_TO_SETTLE = 0.7  # a card takes half a second to move, and that is part of a tap's cost
TAPS = 6
# The least that a tap can cost: one blank card glides for as long as ours do.
BLANK = """<!doctype html>
<meta name=viewport content="width=device-width">
<style>
label { display: block; height: 50px }
div { position: absolute; left: 0; width: 40px; height: 56px; background: teal; transition: .5s }
:checked ~ div { left: 300px }
</style>
<input type=checkbox id=move><label class=next for=move>Next</label><div></div>
"""


@contextmanager
def chromium():
    path = shutil.which("chromium") or shutil.which("google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


def seconds_a_tap(browser, path, scripts=True):
    """Return the mean cost of turning a card, from the second one on."""
    with _game_under_way(browser, path, scripts) as (page, busy):
        spot = middle(page, ".next")
        return sum(busy(lambda: page.touchscreen.tap(*spot)) for _ in range(TAPS)) / TAPS


def seconds_to_the_end(browser, path):
    """Return the cost of the End key, from the second card."""
    with _game_under_way(browser, path, scripts=True) as (page, busy):
        return busy(lambda: page.keyboard.press("End"))


@contextmanager
def _game_under_way(browser, path, scripts):
    """Open a page and make one move. Give it, and a function that measures an action on it."""
    with browser.new_context(java_script_enabled=scripts, **PHONE) as context:
        page = context.new_page()
        page.goto(path.as_uri())
        tools = context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def seconds_so_far():
            metrics = tools.send("Performance.getMetrics")["metrics"]
            return next(one["value"] for one in metrics if one["name"] == "TaskDuration")

        def busy(action):
            before = seconds_so_far()
            action()
            time.sleep(SECONDS_TO_SETTLE)
            return seconds_so_far() - before

        is_a_puzzle = page.locator(".question").is_visible()
        first_move = (".offer >> nth=0", ".confirm") if is_a_puzzle else (".next",)
        tap(page, *first_move)
        time.sleep(2 * SECONDS_TO_SETTLE)
        yield page, busy
