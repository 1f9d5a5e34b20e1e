"""Playing the page from the keyboard, with scripts on and off."""

import re

import pytest

import clockreplay as cr
from tests.helpers import slow, slow_cases
from tests.sharing.playing import GLOWING, PUZZLE, keys, move, ringed, shown, tab_to, tap, text


def test_space_presses_what_has_the_focus_and_else_turns_a_card(visit):
    page = visit("42 --at 10")
    for selector, n in ((".back", 9), (GLOWING, 10), (".peek", 10), (".next", 11), (".words", 12)):
        shown(page, selector).focus()
        keys(page, "Space")
        assert move(page) == n
    assert page.locator(".peeking").is_checked()
    assert re.fullmatch(r"the \w+ of \w+ turned from .*", page.get_by_role("status").inner_text())
    assert re.match(r"Pile \d+, the \w+ of", shown(page, GLOWING).get_attribute("aria-label"))


@pytest.mark.parametrize("deal", ["19 --rules watch", *slow_cases("19 --rules watch --at 42")])
def test_end_stops_at_the_choice_whatever_was_picked_before(visit, deal):
    page = visit(deal)
    keys(page, "Home", "End")
    assert move(page) == 41
    keys(page, "End")
    assert move(page) == 41
    tap(page, ".offer.t11", ".confirm")
    keys(page, "End")
    assert move(page) == len(cr.play(cr.Deal.from_seed(19), "watch", 11).moves)
    keys(page, "Home", "End")
    assert move(page) == 41


@pytest.mark.parametrize(
    ("clicks", "after"),
    [
        (".back", 10),
        (".more .close", 11),
        *slow_cases((".peek", 11), (".more .restart", 1), (".auto .auto", 12)),
    ],
)
def test_space_turns_a_card_after_a_click_on_any_button(visit, clicks, after):
    page = visit("42 --at 10")
    for button in clicks.split():
        shown(page, button).click()
    keys(page, "Space")
    assert (move(page), page.locator(".help").is_visible()) == (after, False)
    assert page.locator(".peeking").is_checked() == (clicks == ".peek")


@slow
def test_space_presses_a_button_that_tab_went_to_after_a_click(visit):
    page = visit("42 --at 10")
    shown(page, ".next").click()
    keys(page, "Shift+Tab", "Space", "Space")
    assert move(page) == 9


@slow
def test_the_help_is_opened_used_and_closed_by_keys(visit):
    page = visit("42 --at 10")
    keys(page, "Tab", "Enter", "Tab")
    with page.expect_download():
        keys(page, "Enter")
    keys(page, "Escape")
    assert (move(page), page.locator(".help").is_visible()) == (10, False)
    assert page.evaluate("document.activeElement.matches('.more')")


def test_no_key_plays_the_game_behind_the_help(visit):
    page = visit("42 --at 10")
    keys(page, "?", "End", "Space", "Enter", "ArrowRight", "ArrowLeft", "Home", "a", "G")
    assert (move(page), page.locator(".help").is_visible()) == (10, True)
    keys(page, "?", "Space")
    assert (move(page), page.locator(".help").is_visible()) == (11, False)


def test_escape_puts_away_the_help_the_reasons_and_the_score(visit):
    page = visit("--seed 42 --count 2 --at end")
    tap(page, ".explain")
    keys(page, "?")
    for box in (".help", ".reasons"):
        assert shown(page, box).count() == 1
        keys(page, "Escape")
        assert shown(page, box).count() == 0
    tap(page, ".tally")
    keys(page, "Escape", "Escape")
    assert (text(page, ".outcome h2"), text(page, ".reasons")) == ("So close!", "")


def test_caps_lock_changes_no_key(visit):
    page = visit("42 --at 10")
    keys(page, "R", "G")  # capitals, with no Shift held
    assert (page.locator(".peeking").is_checked(), move(page)) == (True, 0)
    keys(page, "Shift+g")
    assert move(page) == 50


def test_enter_picks_and_then_confirms_a_pile_that_tab_went_to(visit):
    page = visit(PUZZLE)
    tab_to(page, "t7")
    keys(page, "Enter")
    assert (move(page), text(page, ".confirm span")) == (41, "Swap with pile 7")
    keys(page, "Enter")
    assert move(page) == 42


def test_without_scripts_the_arrows_play_a_game_and_stop_at_its_end(visit):
    page = visit("42", java_script_enabled=False)
    keys(page, "Tab", *["ArrowRight"] * 3, "ArrowLeft")
    assert (move(page), "next" in ringed(page)) == (2, True)
    keys(page, *["ArrowRight"] * 48)
    for _ in range(3):
        assert (text(page, ".outcome h2"), text(page, ".reasons")) == ("So close!", "")
        assert "over" in ringed(page)
        keys(page, "ArrowRight")
    keys(page, "ArrowLeft", "ArrowLeft")
    assert move(page) == 49


@slow
def test_without_scripts_going_back_too_far_stays_at_the_beginning(visit):
    page = visit("42", java_script_enabled=False)
    keys(page, "Tab")
    for _ in range(3):
        keys(page, "ArrowLeft")
        assert (move(page), "next" in ringed(page)) == (0, True)
    keys(page, "ArrowRight", "ArrowRight")
    assert move(page) == 1


@pytest.mark.parametrize("rules", ["watch", *slow_cases("relaxed")])
def test_without_scripts_the_keys_solve_a_puzzle(visit, rules):
    page = visit(f"19 --rules {rules} --puzzle", java_script_enabled=False)
    keys(page, "Tab")
    assert "table" in ringed(page)
    keys(page, "Tab", *["ArrowRight"] * 3)
    assert (move(page), "confirm" in ringed(page)) == (41, True)  # no pile is picked yet
    keys(page, "Shift+Tab", "ArrowLeft", "ArrowLeft")
    assert text(page, ".confirm span").endswith("pile 11")
    keys(page, "Tab", *["ArrowRight"] * 20)
    assert (text(page, ".outcome h2"), text(page, ".reasons")) == ("Not pile 11.", "")
    tab_to(page, "explain")
    keys(page, "Space")
    assert "pile 3, 7 or 9" in text(page, ".reasons")
    keys(page, "Shift+Tab")
    assert "retry" in ringed(page)
    keys(page, "Enter")
    assert (move(page), text(page, ".to-return")) == (41, "Shift+Tab goes back to the game.")
    keys(page, "Shift+Tab", "Shift+Tab", "ArrowRight", "Tab", *["ArrowRight"] * 20)
    assert (text(page, ".outcome h2"), text(page, ".reasons")) == ("You won!", "")


@slow
@pytest.mark.parametrize("deal", ["42", "42 --at end", "42 --why", PUZZLE])
def test_without_scripts_every_stop_of_tab_has_a_ring_and_a_hint(visit, deal):
    page = visit(deal, java_script_enabled=False)
    seen = set()
    keys(page, "Tab")
    while "words" not in seen:
        seen.update(ringed(page))
        assert "words" in seen or shown(page, ".panel > .quiet").count() == 1
        keys(page, "Tab")
    assert {"peek", "more"} <= seen
