"""The score of a set of deals."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import clockreplay as cr
from tests.helpers import slow
from tests.sharing.playing import (
    BOTH_WAYS,
    SIZES,
    WITH_SCRIPTS_TOO,
    assert_fits,
    go_to_deal,
    keys,
    move,
    play_on,
    ringed,
    shown,
    tab_to,
    tap,
    text,
)

WINS, ALSO_WINS, LOSES = 7, 3, 11  # piles of seed 19
FIRST, LATER = "solved at the first try", "solved later"
COPIED, UNSOLVED = "solved after its answer was shown", "not solved"
NEXT_DEAL = ".afterwards .main"
NO_STORAGE = {
    "missing": "delete window.localStorage",
    "refused": "Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})",
    "full": "Storage.prototype.setItem = () => { throw new Error() }",
    "nearly full": """const set = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, value) {
          if (value.length > this.getItem(key).length) throw new Error();
          set.call(this, key, value);
        }""",
}


def puzzles(count, *notes):
    """Write a set in which every puzzle is seed 19, and return the words that share it."""
    deals = [{"seed": 19, "rules": "watch"} for _ in range(count)]
    for deal, note in zip(deals, notes, strict=False):
        deal["notes"] = note
    Path("set.jsonl").write_text("\n".join(map(json.dumps, deals)))
    return "set.jsonl --puzzle"


def try_pile(page, pile):
    tap(page, f".offer.t{pile}", ".confirm")
    keys(page, "End")
    return play_on(page)


def marks(page):
    return shown(page, ".mark i, .mark em").all_inner_texts()


def wins(page):
    """Return the total that is on show. With scripts off it is a counter, and not in the DOM."""
    tools = page.context.new_cdp_session(page)
    snapshot = tools.send("DOMSnapshot.captureSnapshot", {"computedStyles": []})
    drawn = snapshot["documents"][0]["layout"]["text"]
    texts = [snapshot["strings"][at] for at in drawn if at >= 0]
    return int(next(texts[at - 1] for at, one in enumerate(texts) if one.startswith(" of ")))


def reopened(page):
    """Close a page, and open its file again in the same browser."""
    again, address = page.context.new_page(), page.url
    page.close()
    again.goto(address)
    return again


def test_each_puzzle_is_marked_by_how_it_was_solved(visit):
    page = visit(puzzles(4))
    try_pile(page, WINS)
    tap(page, NEXT_DEAL)
    try_pile(page, LOSES)
    tap(page, ".retry")
    try_pile(page, WINS)
    tap(page, NEXT_DEAL)
    try_pile(page, LOSES)
    tap(page, ".explain", ".retry")
    try_pile(page, WINS)
    tap(page, NEXT_DEAL)
    try_pile(page, LOSES)
    tap(page, NEXT_DEAL)
    assert marks(page) == [FIRST, LATER, COPIED, UNSOLVED]
    assert text(page, "#total") == "You solved 2 of 4 unaided."
    assert text(page, "#counted").endswith("answer was shown first: 1.")


def test_looking_again_never_lowers_a_mark(visit):
    page = visit(puzzles(2))
    try_pile(page, WINS)
    tap(page, ".explain", ".again")
    try_pile(page, LOSES)
    tap(page, ".explain", ".retry")
    try_pile(page, ALSO_WINS)
    keys(page, "Home")
    tap(page, ".tally")
    assert marks(page) == [FIRST, UNSOLVED]


@slow
def test_a_try_counts_from_when_its_pile_is_played_and_a_win_only_at_its_end(visit):
    page = visit(puzzles(2))
    tap(page, f".offer.t{LOSES}", f".offer.t{WINS}", ".confirm")
    assert wins(page) == 0
    keys(page, "End")
    tap(page, NEXT_DEAL, f".offer.t{LOSES}", ".confirm", ".back")
    try_pile(page, WINS)
    tap(page, ".tally")
    assert marks(page) == [FIRST, LATER]


@slow
def test_a_tap_too_many_on_the_way_to_the_choice_spends_no_try(visit):
    page = visit(puzzles(2))
    tap(page, f".offer.t{LOSES}", ".back", ".next", ".confirm")
    assert (move(page), text(page, ".confirm span")) == (41, "Pick a pile")
    try_pile(page, WINS)
    tap(page, ".again")
    assert text(page, ".confirm span") == "Pick a pile"
    tap(page, ".tally")
    assert marks(page) == [FIRST, UNSOLVED]


@slow
@pytest.mark.parametrize("at", [42, 43])
def test_a_pile_that_the_sender_picked_is_no_try_of_the_players(visit, at):
    Path("set.yaml").write_text("---\n".join(["seed: 19\nrules: watch\n"] * 2))
    page = visit(f"set.yaml --swap {WINS} --at {at}")
    keys(page, "End")
    tap(page, NEXT_DEAL)
    keys(page, "Home", "End")
    try_pile(page, ALSO_WINS)
    tap(page, ".tally")
    assert marks(page) == ["won", FIRST]


@slow
def test_a_page_that_opens_with_the_answer_gives_no_credit(visit):
    page = visit(puzzles(2) + " --why")
    try_pile(page, WINS)
    tap(page, ".tally")
    assert (marks(page), wins(page)) == ([COPIED, UNSOLVED], 0)


def test_the_score_outlives_the_page_until_it_is_cleared(visit):
    page = visit(puzzles(2))
    try_pile(page, WINS)
    tap(page, NEXT_DEAL)
    try_pile(page, LOSES)
    tap(page, ".explain")
    page = reopened(page)
    tap(page, ".tally", ".mark[for=deal2]")
    try_pile(page, WINS)
    tap(page, ".tally")
    assert (marks(page), text(page, "#kept")) == ([FIRST, COPIED], "This browser keeps your score.")
    tap(page, ".ask", ".ask")
    assert (marks(page), shown(page, ".clear").count()) == ([FIRST, COPIED], 0)
    tap(page, ".ask", ".clear")
    assert text(page, "#total") == "You solved 0 of 2."
    tap(page, ".mark[for=deal1]")
    assert (text(page, ".brand"), move(page)) == ("1 of 2 · watch", 41)
    page = reopened(page)
    tap(page, ".tally")
    assert marks(page) == [UNSOLVED, UNSOLVED]


def test_a_set_whose_games_open_at_their_ends_starts_with_the_first(visit):
    page = visit("--seed 42 --count 2 --at end")
    page.reload()
    assert text(page, ".brand").startswith("1 of 2")


def test_a_set_reopens_at_the_first_puzzle_that_is_not_solved(visit):
    page = visit(puzzles(3))
    try_pile(page, WINS)
    tap(page, NEXT_DEAL)
    try_pile(page, LOSES)
    for number in (2, 3):
        page = reopened(page)
        assert (text(page, ".brand"), move(page)) == (f"{number} of 3 · watch", 41)
        try_pile(page, WINS)
    assert marks(reopened(page)) == [FIRST, LATER, FIRST]


@slow
def test_another_set_in_the_same_browser_has_a_score_of_its_own(visit, cli):
    page = visit(puzzles(2))
    try_pile(page, WINS)
    cli(f"share {puzzles(2, 'Another')} -o deal.html --force")
    assert wins(reopened(page)) == 0


@slow
def test_a_page_that_is_open_twice_loses_no_mark(visit):
    page = visit(puzzles(2))
    twin = page.context.new_page()
    twin.goto(page.url)
    try_pile(page, WINS)
    try_pile(twin, LOSES)
    tap(twin, NEXT_DEAL)
    try_pile(twin, WINS)
    assert wins(reopened(page)) == 2


@slow
@pytest.mark.parametrize("then", [lambda page: tap(page, ".explain"), lambda page: page.reload()])
def test_a_score_that_is_cleared_in_one_tab_gets_no_win_back_from_another(visit, then):
    page = visit(puzzles(2))
    try_pile(page, WINS)
    twin = page.context.new_page()
    twin.goto(page.url)
    tap(twin, ".tally", ".ask", ".clear", ".mark[for=deal1]")
    try_pile(twin, LOSES)
    then(page)
    assert (move(page), wins(page)) == (41, 0)
    try_pile(page, WINS)
    tap(page, ".tally")
    assert marks(page) == [LATER, UNSOLVED]


@slow
@pytest.mark.parametrize("storage", NO_STORAGE)
def test_without_storage_the_score_lasts_while_the_page_is_open_and_says_so(visit, storage):
    page = visit(puzzles(2))
    page.add_init_script(NO_STORAGE[storage])
    page.reload()
    try_pile(page, LOSES)
    tap(page, ".retry")
    try_pile(page, WINS)
    page.reload()
    tap(page, ".tally")
    assert marks(page) == [LATER, UNSOLVED]
    assert "will not keep your score" in text(page, "#kept")


def test_without_scripts_the_score_says_what_it_counts(visit):
    page = visit(puzzles(2), java_script_enabled=False)
    try_pile(page, WINS)
    assert wins(page) == 1
    tap(page, ".tally")
    assert (marks(page), wins(page)) == (["solved", UNSOLVED], 1)
    assert "left at a winning end" in text(page, "#counted")
    assert shown(page, ".clearing").count() == 0


@WITH_SCRIPTS_TOO
def test_a_set_of_games_is_played_in_order_and_scored(visit, scripts):
    Path("set.yaml").write_text("---\n".join(f"seed: {seed}\n" for seed in (85, 42, 85)))
    page = visit("set.yaml --at 49", java_script_enabled=scripts)
    tap(page, ".tally")
    assert marks(page) == ["not finished"] * 3
    go_to_deal(page, 1)
    for number in (1, 2, 3):
        assert text(page, ".brand").startswith(f"{number} of 3")
        play_on(page)
        tap(page, NEXT_DEAL)
    assert (marks(page), wins(page)) == (["won", "lost", "won"], 2)
    assert text(page, "#total").startswith("You won")
    assert [record.seed for record in cr.load_all("deal.html")] == [85, 42, 85]


@slow
def test_the_parts_of_a_mixed_score_add_up_to_its_total(visit):
    Path("set.yaml").write_text("seed: 85\n---\nseed: 19\nrules: watch")
    page = visit("set.yaml")
    keys(page, "End")
    tap(page, NEXT_DEAL)
    keys(page, "End")
    try_pile(page, WINS)
    tap(page, NEXT_DEAL)
    assert text(page, "#total") == "You won 2 of 2."
    assert text(page, "#counted") == "At the first try: 1. With no pile to pick: 1."


@slow
@BOTH_WAYS
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_total_and_every_other_puzzle_are_within_reach(visit, scripts, size):
    viewport = {"width": size[0], "height": size[1]}
    page = visit(puzzles(20, "Well done.\n" * 40), java_script_enabled=scripts, viewport=viewport)
    for number in (20, 7, 1):
        assert_fits(page, ".tally")
        tap(page, ".tally")
        expect(page.locator("#total")).to_be_in_viewport(ratio=1)
        go_to_deal(page, number)
        assert text(page, ".brand").startswith(f"{number} of 20")
    tap(page, ".tally", ".finish")
    expect(page.locator("#total")).to_be_in_viewport(ratio=1)


@WITH_SCRIPTS_TOO
def test_the_message_waits_for_the_end_and_comes_even_if_all_was_lost(visit, scripts):
    page = visit(puzzles(2, "Try 7.", "Try 7."), java_script_enabled=scripts)
    try_pile(page, LOSES)
    tap(page, ".explain")
    assert "Try 7." not in page.inner_text("main")
    tap(page, ".tally")
    assert "Try 7." not in page.inner_text("main")
    go_to_deal(page, 2)
    try_pile(page, LOSES)
    tap(page, NEXT_DEAL)
    assert text(page, ".farewell") == "Try 7."
    expect(page.locator(".farewell")).to_be_in_viewport(ratio=1)


def test_a_won_deal_of_a_set_shows_no_message(visit):
    page = visit(puzzles(2, "Well done.", "Well done."))
    assert try_pile(page, WINS) == "You won!"
    assert "Well done." not in page.inner_text("main")


@slow
def test_different_messages_name_their_deals_and_come_once_all_are_played(visit):
    page = visit(puzzles(3, "<b>One", "Two", "<b>One"))
    for number in (3, 2, 1):
        tap(page, ".tally", f".mark[for=deal{number}]")
        try_pile(page, LOSES)
    tap(page, ".tally")
    said = shown(page, ".farewell p").all_inner_texts()
    assert said == ["With deals 1 and 3", "<b>One", "With deal 2", "Two"]


@BOTH_WAYS
def test_closing_the_score_goes_back_to_the_same_place(visit, scripts):
    page = visit(puzzles(3), java_script_enabled=scripts)
    tap(page, ".tally")
    go_to_deal(page, 2)
    tap(page, f".offer.t{WINS}", ".confirm", ".tally", ".leave")
    assert (text(page, ".brand"), move(page)) == ("2 of 3 · watch", 42)


@slow
def test_without_scripts_the_keys_reach_every_puzzle_and_the_score(visit):
    page = visit(puzzles(2, "Hello"), java_script_enabled=False)
    keys(page, "Tab")
    assert "tally" in ringed(page)
    keys(page, "ArrowRight")
    assert (marks(page), text(page, ".farewell")) == ([UNSOLVED] * 2, "")
    keys(page, "ArrowRight")
    assert "Hello" in text(page, ".farewell")
    keys(page, "Tab", "ArrowRight", "Enter")
    assert ("mark" in ringed(page), shown(page, ".to-choose").count()) == (True, 1)
    keys(page, "Shift+Tab", "ArrowRight")
    assert text(page, ".brand").startswith("2 of 2")


def test_without_scripts_tab_reaches_the_next_deal(visit):
    page = visit(puzzles(2), java_script_enabled=False)
    keys(page, "Tab", "Tab", "ArrowLeft", "Tab", *["ArrowRight"] * 20)
    tab_to(page, "main")
    assert text(page, ".to-leave").startswith("→ goes to the next deal")
    keys(page, "ArrowRight")
    assert (text(page, ".brand"), ringed(page)) == ("2 of 2 · watch", ["brand"])
    keys(page, "Shift+Tab")
    assert "confirm" in ringed(page)
