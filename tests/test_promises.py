"""What must hold in every release: the public names, and files already written."""

import pytest

import clockreplay as cr
from tests.helpers import DATA, game

FORMAT_1 = DATA / "format-1"
PUBLIC = {
    *("Card", "Deal", "Rules", "Move", "Result", "Position", "Game", "Record", "Solution"),
    *("Verdict", "InputError", "play", "solve", "check", "load", "load_all", "loads", "dumps"),
    *("search", "stats"),
}


def test_the_public_names():
    assert set(cr.__all__) == PUBLIC
    assert {getattr(cr, name).__name__ for name in PUBLIC} == PUBLIC


@pytest.mark.parametrize("name", ["deal.yaml", "deal.json", "game.yaml", "game.json", "code.txt"])
def test_format_1_opens_whole(name):
    record = cr.load(FORMAT_1 / name)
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


def test_a_format_1_csv_log_replays(cli):
    assert cli("replay --deal 19 --rules watch", FORMAT_1 / "game.csv").code == 0


@pytest.mark.parametrize("name", ["deal.yaml", "deal.json", "game.yaml", "game.json"])
def test_format_2_opens_whole(name):
    record = cr.load(DATA / "format-2" / name)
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
def test_what_the_first_release_shared_opens_as_far_as_it_holds_the_deal(name, notes):
    record = cr.load(DATA / "release-1" / name)
    assert (record.deal, record.rules) == (cr.Deal.from_seed(19), "watch")
    assert (record.notes["title"], len(record.notes)) == ("Which pile?", notes)
