"""The page, in a real Chromium, with scripts on and off."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import clockreplay as cr
from clockreplay.game.engine import choice_point, next_place
from clockreplay.words.narration import last_move
from tests.helpers import DATA, game, slow, slow_cases
from tests.sharing.playing import (
    BOTH_WAYS,
    BOXES,
    GLOWING,
    PUZZLE,
    SIZES,
    WITH_SCRIPTS_TOO,
    assert_fits,
    keys,
    middle,
    move,
    play_on,
    serious_faults,
    shown,
    tap,
    text,
)

HOSTILE = '</script></p><p id="x">&amp; $code</b><!--'


@BOTH_WAYS
@pytest.mark.parametrize(
    ("deal", "outcome"),
    [
        ("85 --at 50", "You won!"),
        *slow_cases(("85", "You won!"), ("42", "So close!"), ("42 --rules waste", "You won!")),
    ],
)
def test_a_game_is_played_by_turning_its_cards(visit, scripts, deal, outcome):
    page = visit(deal, java_script_enabled=scripts)
    assert play_on(page) == outcome
    end = move(page)
    tap(page, ".back")
    assert (move(page), text(page, ".outcome h2")) == (end - 1, "")
    tap(page, ".next", ".again")
    assert move(page) == 0


PLACES = "all => all.map(one => getComputedStyle(one).getPropertyValue('--pile'))"
CARDS_ON_SHOW = """all => {
  const middle = (box) => [box.x + box.width / 2, box.y + box.height / 2];
  const [x0, y0] = middle(document.querySelector('.table').getBoundingClientRect());
  return all.filter((svg) => getComputedStyle(svg).opacity === '1')
    .filter((svg) => new DOMMatrix(getComputedStyle(svg).transform).m11 > 0)
    .map((svg) => {
      const [x, y] = middle(svg.getBoundingClientRect());
      const hour = Math.round(Math.atan2(x - x0, y0 - y) * 6 / Math.PI + 11) % 12 + 1;
      const pile = Math.hypot(x - x0, y - y0) < 40 ? 13 : hour;
      return [svg.firstChild.getAttribute('href').slice(1), pile];
    });
}"""


@pytest.mark.parametrize(
    ("seed", "rules", "swap", "first_move"),
    [
        (19, "watch", 11, 39),
        *slow_cases((42, "waste", None, 0), (19, "watch", 11, 0), (19, "relaxed", 7, 0)),
    ],
)
def test_every_move_shows_what_the_engine_has(visit, seed, rules, swap, first_move):
    played = cr.play(cr.Deal.from_seed(seed), rules, swap)
    words = f"{seed} --rules {rules} --at end" + (f" --swap {swap}" if swap else "")
    page = visit(words, viewport={"width": 900, "height": 560})
    choice = choice_point(played)
    unnarrated = (len(played.moves), choice and choice.n)  # an outcome or a question stands there
    for now in reversed(list(played.positions())[first_move:]):
        on_show = page.locator(".cards svg").evaluate_all(CARDS_ON_SHOW)
        in_heaps = {str(card) for card in now.waste + now.hand}
        placed = {(str(card), pile) for pile, up in enumerate(now.up, 1) for card in up}
        assert len(on_show) == len(placed) + len(in_heaps)
        assert {(card, pile) for card, pile in on_show if card not in in_heaps} == placed
        assert text(page, ".said p") == ("" if now.n in unnarrated else last_move(now))
        assert move(page) == now.n
        glowing = shown(page, GLOWING).evaluate_all(PLACES)
        due = next_place(played, now.n)
        assert [place.replace("hand", "waste") for place in glowing] == [str(due)] * bool(due)
        keys(page, "ArrowLeft")


@WITH_SCRIPTS_TOO
@pytest.mark.parametrize("rules", ["watch", *slow_cases("relaxed")])
def test_a_puzzle_stays_a_puzzle(visit, scripts, rules):
    Path("deal.yaml").write_text(f"seed: 19\nrules: {rules}\nnotes: Try 7.")
    page = visit("deal.yaml --puzzle", java_script_enabled=scripts)
    assert "glowing" not in page.inner_text("main")
    tap(page, ".confirm")
    assert "yellow" in text(page, ".legend")
    tap(page, ".offer.t11", ".confirm")
    assert play_on(page) == "Not pile 11."
    assert text(page, ".message, .reasons, .proof") == ""
    tap(page, ".retry", ".offer.t3", ".confirm")
    assert (play_on(page), text(page, ".message")) == ("You won!", "Try 7.")
    tap(page, ".explain")
    assert "pile 3, 7 or 9" in text(page, ".reasons")
    assert "default" not in text(page, ".reasons")
    expect(page.locator(".proof .loop circle").first).to_be_visible()


@WITH_SCRIPTS_TOO
@pytest.mark.parametrize(("opening", "again"), [("--puzzle", 41), *slow_cases(("--at 40", 0))])
def test_play_again_goes_back_to_the_choice_only_in_a_puzzle(visit, scripts, opening, again):
    page = visit(f"19 --rules watch {opening}", java_script_enabled=scripts)
    play_on(page)
    tap(page, ".offer.t7", ".confirm")
    assert play_on(page) == "You won!"
    tap(page, ".again")
    assert move(page) == again


@WITH_SCRIPTS_TOO
def test_trying_a_game_again_offers_the_other_piles_and_has_none_picked(visit, scripts):
    page = visit("19 --rules watch --at 40", java_script_enabled=scripts)
    tap(page, ".next")
    for pile in (11, 12):
        tap(page, f".offer.t{pile}", ".confirm")
        assert play_on(page) == f"Not pile {pile}."
        tap(page, ".retry", ".confirm")
        assert (move(page), text(page, ".confirm span")) == (41, "Pick a pile")
        assert shown(page, f".offer i, .offer.t{pile}").count() == 0
    tap(page, ".offer.t7", ".confirm")
    assert play_on(page) == "You won!"


@BOTH_WAYS
def test_a_puzzle_begins_at_its_choice_with_no_pile_picked(visit, scripts):
    page = visit(PUZZLE, java_script_enabled=scripts)
    for way_back in (".retry", ".more .restart"):
        tap(page, ".offer.t11", ".confirm")
        play_on(page)
        tap(page, *way_back.split())
        assert (move(page), text(page, ".confirm span")) == (41, "Pick a pile")
        assert shown(page, ".help, .offer i").count() == 0


@WITH_SCRIPTS_TOO
def test_peek_and_its_legend_come_and_go_together(visit, scripts):
    page = visit("42 --at 49", java_script_enabled=scripts)
    label = "card => getComputedStyle(card, '::after').display"
    for is_peeking in (False, True, False):
        assert page.locator(".legend").is_visible() == is_peeking
        assert (page.locator(".cards b").first.evaluate(label) == "block") == is_peeking
        tap(page, ".peek")


@slow
def test_only_piles_that_need_no_unseen_card_are_offered(visit):
    page = visit(f"{DATA / 'statements' / 'watch-unseen.yaml'} --reveal --at swap")
    offered = shown(page, ".offer").evaluate_all("all => all.map(one => one.classList[1])")
    assert offered == ["t2", "t5", "t9", "t11"]
    assert text(page, ".question p").endswith("The others would need a card that nobody saw.")
    keys(page, "ArrowUp", "Enter", "End")
    assert text(page, ".outcome h2") == "The clock wins."


@slow
@pytest.mark.parametrize("size", SIZES[:3], ids=str)
@pytest.mark.parametrize("target", [".next", ".peek", GLOWING])
def test_steady_tapping_loses_nothing(visit, size, target):
    Path("deal.yaml").write_text("seed: 85\nnotes: Hello")
    page = visit("deal.yaml --at 50", viewport={"width": size[0], "height": size[1]})
    tap(page, ".next")
    spot = middle(page, target)
    tap(page, ".next")
    for _ in range(3):
        page.touchscreen.tap(*spot)
    assert (text(page, ".outcome h2"), text(page, ".reasons")) == ("You won!", "")


@slow
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_all_that_matters_is_on_screen(visit, size):
    viewport = {"width": size[0], "height": size[1]}
    title, notes = "For my friend " * 12, "Well done. " * 80
    Path("gift.yaml").write_text(f"seed: 85\ntitle: {title}\nnotes: {notes}")
    page = visit("gift.yaml", viewport=viewport)
    assert_fits(page, ".brand", ".intro")
    tap(page, ".next")
    assert_fits(page, ".said p")
    assert page.locator(".cards svg").first.bounding_box()["width"] > 40
    tap(page, "header h1")
    assert text(page, ".help h2") == title.strip()
    keys(page, "Escape", "End")
    assert_fits(page, ".outcome h2")
    page = visit(PUZZLE, viewport=viewport)
    assert_fits(page, ".question", ".legend")
    tap(page, ".more")
    expect(page.locator(".help li").first).to_be_in_viewport()
    keys(page, "Escape", "ArrowUp", "Enter", "End")
    assert_fits(page, ".outcome h2", ".detail p")
    tap(page, ".explain")
    assert (
        page.locator(".bottom").first.evaluate("b => parseInt(getComputedStyle(b).fontSize)") > 10
    )


@slow
def test_large_text_cuts_no_button(visit):
    page = visit(PUZZLE, viewport={"width": 375, "height": 553})
    page.evaluate("document.documentElement.style.fontSize = '150%'")
    for steps in ([], ["ArrowUp", "Enter"], ["End"]):
        keys(page, *steps)
        assert_fits(page)
        are_whole = "all => all.every(one => one.scrollWidth <= one.offsetWidth)"
        assert shown(page, ".button").evaluate_all(are_whole)


def as_if_unknown(page, pattern):
    """Reload the page with some words of its style spoilt, as an older browser would find them."""
    path = Path("deal.html")
    head, body = path.read_text("utf-8").split("</style>")
    path.write_text(re.sub(pattern, "unknown", head) + "</style>" + body, "utf-8")
    page.reload()


@slow
@BOTH_WAYS
@pytest.mark.parametrize("lacks", ["cq[wh]|container-type", "(?<=@)property", "(?<=:)has"])
def test_an_older_browser_still_plays(visit, scripts, lacks):
    page = visit(PUZZLE, java_script_enabled=scripts)
    as_if_unknown(page, lacks)
    assert page.locator(".table").bounding_box()["width"] > 350
    tap(page, ".offer.t7", ".confirm")
    assert play_on(page) == "You won!"
    assert len(page.locator(".cards svg").evaluate_all(CARDS_ON_SHOW)) == 52


@WITH_SCRIPTS_TOO
@pytest.mark.parametrize("lacks", [r"\b(min|max|clamp)(?=\()", *slow_cases("(?<=@)supports")])
def test_a_browser_that_is_too_old_gets_one_sentence_and_the_codes(visit, cli, scripts, lacks):
    unseen = (DATA / "statements" / "watch-unseen.yaml").read_text()
    Path("set.yaml").write_text(f"seed: 85\n---\n{unseen}")
    page = visit("set.yaml", java_script_enabled=scripts)
    assert "too old" not in page.inner_text("body")
    as_if_unknown(page, lacks)
    assert page.inner_text("body").split("\n\n") == [
        "This browser is too old to show the game, so open this file in a newer one.",
        f"Deal 1 has the share code {cli('share 85').out.strip()}",
        "Deal 2 has no share code, since some of its cards were never seen.",
    ]


def test_the_first_screen_fits_a_phone_and_has_no_serious_fault(visit):
    page = visit("42")
    assert_fits(page, ".brand", ".intro")
    assert serious_faults(page) == []


@slow
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_serious_fault_at_any_stage(visit, cli, scheme):
    cli("deal --tricky --seed 19 -o set.yaml --notes Hello")
    Path("set.yaml").write_text("seed: 19\nrules: watch\n---\n" + Path("set.yaml").read_text())
    page = visit("set.yaml --puzzle", color_scheme=scheme)
    onward = ".afterwards>.main"
    ending = f"Escape {onward} ArrowUp Enter End {onward}"
    for steps in (
        "",
        "ArrowUp Enter",
        "End",
        ".explain",
        ".more",
        ".tally",
        ".mark[for=deal1]",
        ending,
    ):
        for step in steps.split():
            tap(page, step) if step[0] == "." else keys(page, step)
        assert serious_faults(page) == []


@slow
def test_axe_finds_no_serious_fault_in_what_shows_with_scripts_off(visit):
    Path("set.yaml").write_text("seed: 19\nrules: watch\nnotes: Hello\n---\nseed: 57\nrules: watch")
    page = visit("set.yaml --puzzle")
    path = Path("deal.html")  # axe is itself a script, so ours is taken out instead
    path.write_text(re.sub("(?s)<script>.*</script>", "", path.read_text("utf-8")), "utf-8")
    page.reload()
    for taps in ("", ".offer.t11 .confirm", ".explain", ".more", ".tally", ".finish"):
        if taps == ".explain":
            play_on(page)
        tap(page, *taps.split())
        assert serious_faults(page) == []


@slow
def test_a_reload_keeps_the_place(visit):
    page = visit(PUZZLE)
    keys(page, "ArrowDown", "Enter", "Space", "Space")
    before = text(page, ".said p")
    page.reload()
    assert (move(page), text(page, ".said p")) == (44, before)


@slow
def test_each_rule_set_states_its_own_rules_and_its_phases(visit):
    page = visit("42 --rules waste --at 51")
    assert "deal the waste again, twice" in text(page, ".intro")
    assert "clockwise" in text(page, ".news p")
    tap(page, ".next")
    assert text(page, ".news p").startswith("First reuse")
    tap(page, ".next", ".next", ".next")
    now = game(42, "waste").position(55)
    assert text(page, ".heap") == f"Waste: {len(now.waste)} First reuse: {len(now.hand)}"
    assert "restart, once" in text(visit("19 --rules relaxed"), ".intro")


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("waste", "If it goes to the waste, play goes on from the pile that it came from."),
        *slow_cases(
            ("classic", "from the pile that the last card went to. Peek"),
            ("alternating", "from the pile that the last card went to. Peek"),
            ("waste-once", "skipped for the next one clockwise"),
            ("watch", "from the pile that the card you took went to."),
            ("relaxed", "the restart is from a pile that you pick."),
        ),
    ],
)
def test_the_help_says_where_play_goes_on(visit, rules, said):
    page = visit(f"42 --rules {rules}", java_script_enabled=False)
    tap(page, ".more")
    words = page.inner_text(".help")
    assert ("pick a pile" in page.text_content(".keys")) == (rules in ("watch", "relaxed"))
    assert said in words
    assert ("the last card went to" in words) == ("waste" not in rules)


def test_a_relaxed_puzzle_says_which_card_is_turned(visit):
    page = visit("19 --rules relaxed --puzzle", java_script_enabled=False)
    assert "turning the top face-down card of a pile" in text(page, ".question")
    assert "nobody saw" not in text(page, ".question")


@slow
@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_win_is_celebrated_quietly_if_asked(visit, motion, moves):
    page = visit("85 --at 51", reduced_motion=motion)
    keys(page, "Space")
    assert page.evaluate("document.getAnimations().length > 20") == moves


def test_autoplay_stops_at_the_choice(visit):
    page = visit("19 --rules watch --at 39")
    tap(page, ".auto")
    expect(page.locator(".question")).to_be_visible()


@slow
def test_a_tap_on_the_title_stops_autoplay_so_that_the_help_stays_open(visit):
    page = visit("85")
    tap(page, ".auto", "header h1 span")
    assert page.locator(".help").is_visible()
    assert page.get_attribute(".auto", "aria-pressed") == "false"


def test_a_users_text_stays_as_typed(visit):
    title = HOSTILE + " \u2068long\u2069" * 40
    notes = f"{HOSTILE}   spaced\nمرحبا!\n{'W' * 99}"
    Path("deal.json").write_text(json.dumps({"seed": 42, "title": title, "notes": notes}))
    page = visit("deal.json --at end")
    assert (page.title(), text(page, "h1"), page.locator("#x").count()) == (title, title, 0)
    lines = page.locator(".message p").evaluate_all(
        "all => all.map(p => [p.innerText, getComputedStyle(p).direction])"
    )
    assert lines == [
        list(pair) for pair in zip(notes.split("\n"), ("ltr", "rtl", "ltr"), strict=True)
    ]
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_it_carries_the_code_and_the_deal_file(visit, cli):
    page = visit("19 --rules watch")
    tap(page, ".more")
    assert page.inner_text(".help code") == cli("share 19 --rules watch").out.strip()
    with page.expect_download() as download:
        page.click("a[download]")
    assert Path(download.value.path()).read_text() == cr.dumps(cr.load("19", rules="watch"))


@BOTH_WAYS
def test_the_bottom_row_of_buttons_never_moves(visit, scripts):
    narrow = {"width": 320, "height": 568}
    page = visit("19 --rules relaxed --puzzle", java_script_enabled=scripts, viewport=narrow)
    row = page.locator(".controls .button")
    places = row.evaluate_all(BOXES)
    for button in (".offer.t11", ".confirm"):
        tap(page, button)
        assert row.evaluate_all(BOXES) == places
    play_on(page)
    assert row.evaluate_all(BOXES) == places


def test_the_pile_glows_and_a_pressed_button_shows_in_forced_colours(visit):
    page = visit("42 --reveal", forced_colors="active")
    glow = shown(page, GLOWING).evaluate("pile => getComputedStyle(pile, '::before').boxShadow")
    assert "rgb(255, 215, 106)" in glow
    ground = "button => getComputedStyle(button).backgroundColor"
    assert page.locator(".peek").evaluate(ground) != page.locator(".auto").evaluate(ground)
