"""What must hold in every release: the public names, and files already written."""

from pathlib import Path

import pytest

import clockreplay as cr
from tests.helpers import DATA, game

PUBLIC = {
    *("Card", "Deal", "Rules", "Move", "Result", "Position", "Game", "Record", "Solution"),
    *("Verdict", "InputError", "play", "solve", "check", "load", "load_all", "loads", "dumps"),
    *("search", "stats"),
}


@pytest.fixture(params=["as written", "utf-16"])
def stored(request, tmp_path):
    """Give the path of a sample, and then that of a copy as PowerShell would save it."""

    def saved_again(name):
        copy = tmp_path / Path(name).name
        copy.write_text((DATA / name).read_text("utf-8"), "utf-16", newline="\r\n")
        return copy

    return saved_again if request.param == "utf-16" else DATA.joinpath


def test_the_public_names():
    assert set(cr.__all__) == PUBLIC
    assert {getattr(cr, name).__name__ for name in PUBLIC} == PUBLIC


@pytest.mark.parametrize("name", ["deal.yaml", "deal.json", "game.yaml", "game.json", "code.txt"])
def test_format_1_opens_whole(stored, name):
    record = cr.load(stored(f"format-1/{name}"))
    assert (record.deal, record.rules, record.warnings) == (cr.Deal.from_seed(19), "watch", ())
    if name != "code.txt":
        assert (record.seed, record.notes["title"], len(record.notes)) == (19, "Which pile?", 2)
    if name.startswith("game"):
        verdict = cr.check(record)
        assert (verdict.valid, verdict.game, record.result.won) == (
            True,
            game(19, "watch", 7),
            True,
        )


@pytest.mark.parametrize("name", ["format-1/game.csv", "release-4/game.csv", "release-4/game.txt"])
def test_a_stored_log_replays(cli, stored, name):
    outcome = cli("replay --deal 19 --rules watch --format json", stored(name))
    assert (outcome.code, outcome.json["checked"]) == (0, 54)


@pytest.mark.parametrize("name", ["deal.yaml", "deal.json", "game.yaml", "game.json"])
def test_format_2_opens_whole(stored, name):
    record = cr.load(stored(f"format-2/{name}"))
    assert (len(record.unseen), record.notes, record.warnings) == (
        17,
        {"title": "At the table"},
        (),
    )
    assert cr.play(record).moves == game(43).moves


@pytest.mark.parametrize("name", ["game.yaml", "game.json"])
def test_a_game_of_format_2_keeps_its_moves(name):
    assert cr.check(cr.load(DATA / "format-2" / name)).checked == 35


@pytest.mark.parametrize(("name", "notes"), [("deal.html", 2), ("deal.svg", 1)])
def test_what_the_first_release_shared_opens_as_far_as_it_holds_the_deal(stored, name, notes):
    record = cr.load(stored(f"release-1/{name}"))
    assert (record.deal, record.rules) == (cr.Deal.from_seed(19), "watch")
    assert (record.notes["title"], len(record.notes)) == ("Which pile?", notes)


@pytest.mark.parametrize("name", ["deal.html", "deal.svg"])
def test_what_the_second_release_shared_opens_whole(stored, name):
    record = cr.load(stored(f"release-2/{name}"))
    assert (record.deal, record.seed, record.rules) == (cr.Deal.from_seed(19), 19, "relaxed")
    assert record.notes == {"title": "Which", "author": "Ann", "notes": "Hello"}


def test_a_page_of_the_second_release_keeps_its_cards_unseen(stored):
    record = cr.load(stored("release-2/unseen.html"))
    assert (len(record.unseen), cr.play(record).moves) == (17, game(43).moves)


def test_a_set_of_the_third_release_opens_whole(stored):
    records = list(cr.load_all(stored("release-3/set.html")))
    assert [(record.deal, record.seed, record.rules) for record in records] == [
        (cr.Deal.from_seed(seed), seed, rules)
        for seed, rules in [(19, "watch"), (23, "relaxed"), (85, "classic")]
    ]
    assert [record.notes for record in records] == [
        {"title": "Which pile?", "author": "Ann", "notes": "Try <7>.\nGood luck"},
        {},
        {"title": "Für Sam ♥"},
    ]
    assert cr.play(records[0]).swap == 7


def test_a_picture_of_the_third_release_opens_whole(stored):
    record = cr.load(stored("release-3/deal.svg"))
    assert (record.seed, cr.play(record)) == (19, game(19, "watch", 7))
    assert record.notes.keys() == {"title", "author", "notes"}


@pytest.mark.parametrize(
    ("name", "pile"),
    [
        *((f"deal.{ending}", None) for ending in ("yaml", "json")),
        *((name, 7) for name in ("game.yaml", "game.json", "deal.html", "deal.svg")),
    ],
)
def test_what_the_fourth_release_wrote_opens_whole(stored, name, pile):
    record = cr.load(stored(f"release-4/{name}"))
    notes = {"title": "Für Sam ♥ #1", "author": "Ann", "notes": "Try <7>.\nGood luck 🎂"}
    assert (record.seed, record.notes, record.warnings) == (19, notes, ())
    assert cr.play(record) == game(19, "watch", pile)


@pytest.mark.parametrize(("name", "rules"), [("code.txt", "watch"), ("deck.in", "classic")])
def test_the_cards_that_the_fourth_release_wrote_alone_open(stored, name, rules):
    assert cr.play(stored(f"release-4/{name}")) == game(19, rules)
