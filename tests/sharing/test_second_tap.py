"""A second tap on any button, in any state of a page, does no harm."""

import time
from pathlib import Path

import pytest

from tests.helpers import slow
from tests.sharing.playing import BOTH_WAYS, go_to_deal, keys, middle, play_on, shown, tap, text

PHONES = [(390, 664), (375, 667), (375, 553), (667, 320)]
SECONDS_APART = 0.12
BUTTONS = ".button, .piles label, header h1"

GIFT = "seed: 85\ntitle: For Sam\nnotes: Happy birthday!\n"
PUZZLE = "seed: 19\nrules: watch\ntitle: For Sam, with love from all of us\nnotes: Try pile 7.\n"
LOSE, WIN = ".offer.t11,.confirm,play", ".offer.t7,.confirm,play"
HELP, NEXT = ".more .close", ".afterwards>.main"
# Each page has its deals, its options and a tour. A space in the tour is a state to try.
PAGES = {
    "gift": (GIFT, "", f"{HELP} .next .peek play,.back .next {HELP} .explain {HELP}"),
    "puzzle": (
        PUZZLE,
        "--puzzle",
        f"{HELP} .back .next,.offer.t11 .confirm play,.back .next {HELP} .explain {HELP} "
        f".retry,{WIN} .explain",
    ),
    "set": (
        "---\n".join([PUZZLE] * 6),
        "--puzzle",
        f"{WIN} {NEXT},{LOSE} {HELP} {NEXT},{LOSE} .tally deal1 {NEXT} "
        f".tally,deal6,{WIN} {NEXT} .ask",
    ),
}

SAVE = """() => [
  [...document.querySelectorAll('input:checked')].map((one) => one.id),
  history.state,
  { ...localStorage },
]"""
# It returns whether that is enough. Only a reload, which is slow, stops Auto or undoes a clearing.
RESTORE = """([checked, state, stored]) => {
  const isEnough = state?.score?.began === history.state?.score?.began
    && !document.querySelector('.auto[aria-pressed=true]');
  for (const one of document.querySelectorAll('input')) one.checked = checked.includes(one.id);
  history.replaceState(state, '');
  localStorage.clear();
  Object.assign(localStorage, stored);
  if (!isEnough) return false;
  document.querySelector('.peeking').dispatchEvent(new Event('change', { bubbles: true }));
  document.body.dispatchEvent(new MouseEvent('click', { detail: 1 }));  // the next tap is a first
  return true;
}"""
# With scripts off, the score is the deals that are left at a winning end.
FACTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isWon = (deal) => getComputedStyle(deal).getPropertyValue('--wins').trim() === '1';
  const stored = Object.values(localStorage).map((score) => JSON.parse(score).standings);
  return {
    marks: Object.values(stored[0] ?? {}).filter((standing) => standing.tried.length),
    wins: all('.set .standing').filter(isWon).length,
    secrets: all('.explaining:checked, #finish:checked').map((one) => one.id),
    deal: all('.current:checked')[0].id,
    move: Number(all('.current:checked')[0].parentNode.querySelector('.step:checked')
      .ariaLabel.split(' ')[1]),
    auto: all('.auto[aria-pressed=true]').length,
  };
}"""
SCROLLED_TO = """(button) => {
  scrollBy(0, button.getBoundingClientRect().top - innerHeight / 2);
  return button.getBoundingClientRect().toJSON();
}"""
# The middle of a box, and one more point for each other button that now lies in it.
SPOTS = """({ x, y, width, height }) => {
  const spots = new Map();
  for (const down of [0.5, 0.1, 0.9]) {
    for (const across of [0.5, 0.2, 0.8, 0.35, 0.65, 0.05, 0.95]) {
      const spot = [x + width * across, y + height * down];
      const button = document.elementFromPoint(...spot)?.closest('.button');
      if (!spots.size || (button && !spots.has(button))) spots.set(button, spot);
    }
  }
  return [...spots.values()];
}"""


def take_step(page, step):
    is_left_out = step == ".ask" and not shown(page, step).count()  # as it is with scripts off
    if step == "play":
        play_on(page)
    elif step.startswith("deal"):
        go_to_deal(page, step.removeprefix("deal"))
    elif not is_left_out:
        shown(page, step).evaluate(SCROLLED_TO)
        tap(page, step)


def states_on(page, tour):
    """Return each different state of a tour, by the steps that lead to it."""
    states, stages = {"the start": page.evaluate(SAVE)}, tour.split()
    for count, stage in enumerate(stages, 1):
        for step in stage.split(","):
            take_step(page, step)
        if (state := page.evaluate(SAVE)) not in states.values():
            states[" ".join(stages[:count])] = state
    return states


def touch(tools, spot, when):
    """Tap at a time that we name, so that a busy machine cannot stretch the gap between two."""
    time.sleep(max(0, when - time.time()))
    for kind, points in (("touchStart", [{"x": spot[0], "y": spot[1]}]), ("touchEnd", [])):
        event = {"type": kind, "touchPoints": points, "timestamp": when}
        tools.send("Input.dispatchTouchEvent", event)


def tap_twice(page, tools, button, spot=None):
    """Return the harm that the second tap did, and the other spots that are worth trying."""
    box, before, start = button.evaluate(SCROLLED_TO), page.evaluate(FACTS), time.time()
    spot = spot or (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    touch(tools, spot, start)
    once, (_, *other_spots) = page.evaluate(FACTS), page.evaluate(SPOTS, box)
    touch(tools, spot, start + SECONDS_APART)
    twice = page.evaluate(FACTS)
    harms = {
        "changes the score": twice["marks"] != once["marks"] or twice["wins"] < once["wins"],
        "gives a secret away": set(twice["secrets"]) - {*before["secrets"], *once["secrets"]},
        "loses the place": twice["deal"] == once["deal"] and abs(twice["move"] - once["move"]) > 1,
        "starts Auto": twice["auto"] > once["auto"],
    }
    return [harm for harm, is_done in harms.items() if is_done], other_spots


@slow
@BOTH_WAYS
@pytest.mark.parametrize("size", PHONES, ids=str)
@pytest.mark.parametrize("kind", PAGES)
def test_a_second_tap_does_no_harm(visit, kind, size, scripts):
    deals, options, tour = PAGES[kind]
    Path("deals.yaml").write_text(deals)
    viewport = {"width": size[0], "height": size[1]}
    page = visit(f"deals.yaml {options}", java_script_enabled=scripts, viewport=viewport)
    tools, found, pressed = page.context.new_cdp_session(page), [], set()

    def restore(state):
        if not page.evaluate(RESTORE, state):
            page.reload()

    for steps, state in states_on(page, tour).items():
        restore(state)
        for button in shown(page, BUTTONS).all():
            restore(state)
            pressed.update(name := button.evaluate("one => [one.tagName, ...one.classList]"))
            harms, other_spots = tap_twice(page, tools, button)
            for spot in other_spots:
                restore(state)
                harms += tap_twice(page, tools, button, spot)[0]
            found += [f"after {steps}, {'.'.join(name)} {harm}" for harm in harms]
    assert found == []
    assert {"next" if kind == "gift" else "confirm", "explain", "close"} <= pressed


def test_a_second_tap_on_auto_never_starts_it(visit):
    page = visit("85")
    keys(page, "a")
    harms, _ = tap_twice(page, page.context.new_cdp_session(page), shown(page, ".auto"))
    assert (harms, page.get_attribute(".auto", "aria-pressed")) == ([], "false")


@slow
def test_a_second_tap_on_a_long_title_on_a_tablet_does_no_harm(visit):
    Path("deal.yaml").write_text(f"seed: 85\ntitle: {'For my friend. ' * 9}")
    tablet = {"width": 940, "height": 700}
    page = visit("deal.yaml", java_script_enabled=False, viewport=tablet)
    tap(page, ".next", ".next", ".next")
    box = (title := page.locator("header h1")).bounding_box()
    foot = box["x"] + 20, box["y"] + box["height"] - 5
    assert tap_twice(page, page.context.new_cdp_session(page), title, foot)[0] == []


def test_only_a_quick_second_tap_is_dropped(visit):
    page = visit("--seed 1 --count 2")
    tools, start = page.context.new_cdp_session(page), time.time()
    box = page.locator(".tally").bounding_box()
    for seconds, close in ((0, "Close"), (SECONDS_APART, "Close"), (0.7, "")):
        touch(tools, (box["x"] + 20, box["y"] + 20), start + seconds)
        assert text(page, ".leave") == close


def test_even_a_slow_second_tap_on_a_deal_in_the_score_is_dropped(visit):
    page = visit("--seed 1 --count 6", viewport={"width": 667, "height": 320})
    auto = middle(page, ".auto")
    tap(page, ".tally")
    tools, start = page.context.new_cdp_session(page), time.time()
    for seconds, is_playing in ((0, False), (1, False), (1.6, True)):
        touch(tools, auto, start + seconds)
        assert shown(page, ".game").count() == 1
        assert shown(page, ".auto[aria-pressed=true]").count() == is_playing


def test_a_second_tap_on_the_same_button_counts(visit):
    page = visit("42 --at end")
    tools, start = page.context.new_cdp_session(page), time.time()
    for seconds, reasons in ((0, 1), (SECONDS_APART, 0)):
        touch(tools, middle(page, ".explain"), start + seconds)
        assert shown(page, ".reasons").count() == reasons
