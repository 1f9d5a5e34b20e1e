"""What scripts and programs written against the third release rely on.

This file and tests/data/release-3/ are never edited. A later release may add keys and columns.
"""

import csv
import json
import sys
from pathlib import Path
from xml.etree.ElementTree import fromstring

import pytest

import clockreplay as cr
from tests.test_release import assert_keeps, parsed

RECORDED = Path(__file__).parent / "data" / "release-3"
RUNS = [json.loads(line) for line in (RECORDED / "commands.jsonl").read_text("utf-8").splitlines()]
CLOCK = [sys.executable, "-S", Path(__file__).parent / "judge" / "mistaken_program.py"]
STAGES = ["deal", "play", "stop", "count", "card", "claim"]
COLUMNS = ["program", "verdict", *STAGES, "summary"]
MISTAKES = {
    "deal": "deals-from-3 deals-round-from-2 last-card-undealt first-card-undealt skips-first-card",
    "play": "starts-at-5 starts-at-12 exchanges-jack-queen exchanges-ace-king ten-as-ace "
    "jack-as-queen ace-high ranks-one-high digits-one-low first-card-stays puts-card-on-top",
    "stop": "stops-before-last-card stops-before-fourth-king stops-after-51 stops-after-40",
    "count": "count-2-high count-4-low",
    "card": "names-card-before-last names-first-card names-first-king",
    "claim": "always-wins never-wins claim-reversed wins-at-51",
}
SEEN_ONLY_IN_MOVES = ("puts-card-on-top", "stops-before-fourth-king")


@pytest.mark.parametrize("run", RUNS, ids=lambda run: run["command"])
def test_a_command_answers_as_it_did(cli, run):
    for name, text in run["files"].items():
        Path(name).write_text(text, "utf-8")
    outcome = cli(run["command"])
    assert outcome.code == run["exit"]
    assert_keeps(parsed(outcome.out, run["form"]), parsed(run["stdout"], run["form"]))


def trial(cli, *habits, flags=""):
    return cli(f"test --count 20 --format json {flags} --", *CLOCK, *habits)


def test_the_keys_of_a_pass(cli):
    outcome = trial(cli, "claims")
    assert outcome.code == 0
    assert_keeps(
        outcome.json,
        {
            "passed": True,
            "wrong": 0,
            "one_deck_a_run": False,
            "own_shuffle": False,
            "causes": [],
            "likely": [],
            "explained": 0,
            "stages": dict.fromkeys(STAGES, "right"),
            "pattern": None,
            "example": None,
        },
    )
    assert outcome.json["decks"] > 20


@pytest.mark.parametrize(
    ("stage", "cause"), [(stage, id) for stage, ids in MISTAKES.items() for id in ids.split()]
)
def test_a_mistake_keeps_its_id_and_its_stage(cli, stage, cause):
    outcome = trial(cli, cause, *["moves"] * (cause in SEEN_ONLY_IN_MOVES))
    fields = outcome.json
    assert (outcome.code, fields["causes"], fields["likely"]) == (1, [cause], [])
    assert (fields["stages"][stage], fields["explained"]) == ("wrong", fields["decks"])


def test_another_rule_set_is_a_cause(cli):
    assert trial(cli, flags="--rules relaxed").json["causes"] == ["rules-classic"]


def test_a_mistake_that_explains_most_answers_is_likely(cli):
    fields = trial(cli, "count-one-high", "queens").json
    assert (fields["causes"], fields["likely"]) == ([], ["count-one-high"])
    assert 0 < fields["explained"] < fields["decks"]


def test_a_program_may_name_its_own_files(cli):
    flags = "--input-file decks.txt --output-file answers.txt"
    assert trial(cli, "fixed-files", flags=flags).code == 0


def hand_in(name, *habits):
    source = CLOCK[-1].read_text("utf-8")
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(source.replace("set(sys.argv[1:])", f"set({habits})"), "utf-8")


def test_a_class_gets_a_row_for_each_program(cli):
    hand_in("class/bo.py", "count-one-high")
    hand_in("class/ann.py", "claims")
    Path("class/test_cy.py").write_text("def broken(:\n")
    Path("class/notes.txt").write_text("Not a program.")
    assert cli("grade class -o marks.csv --reports reports").code == 1
    header, *rows = csv.reader(Path("marks.csv").read_text("utf-8-sig").splitlines())
    assert header[:9] == COLUMNS
    assert [row[:8] for row in rows] == [
        ["ann.py", "passed", *["right"] * 6],
        ["bo.py", "wrong", "right", "right", "right", "wrong", "right", "unknown"],
        ["test_cy.py", "untested", *["unknown"] * 6],
    ]
    assert all(row[8] and Path("reports", f"{row[0]}.txt").read_text("utf-8") for row in rows)


def test_programs_that_are_named_one_by_one_get_a_json_line_each(cli):
    for name in ("a/clock.py", "b/clock.py", "b/di.py"):
        hand_in(name)
    outcome = cli("grade b/di.py b/clock.py a/clock.py --format json --jobs 1 --timeout 30")
    rows = [json.loads(line) for line in outcome.out.splitlines()]
    assert outcome.code == 0
    assert [row["program"] for row in rows] == ["a/clock.py", "b/clock.py", "di.py"]
    for row in rows:
        assert_keeps(row, {"verdict": "passed", "count": "right", "claim": "unknown"})
        assert all(isinstance(row[column], str) for column in COLUMNS)


def test_a_class_may_be_held_to_a_judges_bytes(cli):
    hand_in("class/ann.py", "no-zero")
    outcome = cli("grade class --exact --rules classic --format json")
    assert (outcome.code, outcome.json["verdict"]) == (1, "wrong")


def test_marks_are_replaced_only_by_force(cli):
    Path("broken.py").write_text("def broken(:\n")
    Path("marks.csv").write_text("mine")
    assert cli("grade broken.py --output marks.csv").code == 2
    assert cli("grade broken.py --output marks.csv --force").code == 1
    assert Path("marks.csv").read_text("utf-8-sig").startswith("program,")


def test_a_path_that_is_not_there_is_exit_2(cli):
    assert cli("grade nothing").code == 2


def test_a_page_of_several_deals_opens_whole():
    records = list(cr.load_all(RECORDED / "set.html"))
    assert [(record.seed, record.rules) for record in records] == [
        (19, "watch"),
        (23, "relaxed"),
        (85, "classic"),
    ]
    assert all(record.deal == cr.Deal.from_seed(record.seed) for record in records)
    assert [dict(record.notes) for record in records] == [
        {"title": "Which pile?", "author": "Ann", "notes": "Try <7>.\nGood luck"},
        {},
        {"title": "Für Sam ♥"},
    ]
    assert cr.play(records[0]).swap == 7
    assert cr.load(f"{RECORDED / 'set.html'}#3").seed == 85


def test_a_picture_opens_whole():
    record = cr.load(RECORDED / "deal.svg")
    assert (record.seed, record.rules, cr.play(record).swap) == (19, "watch", 7)
    assert dict(record.notes).keys() == {"title", "author", "notes"}


def test_search():
    assert list(cr.search()) == [7, 10, 30, 38, 85, 123, 149, 160, 167, 242]
    assert list(cr.search(winning=True, rules="waste", start=5, count=2, limit=100)) == [18, 40]
    assert list(cr.search(tricky=True, count=2)) == [19, 23]
    assert list(cr.search(difficulty="hard", start=57, count=1)) == [57]
    assert list(cr.search(loops=0, count=None, limit=31)) == [7, 10, 30]
    for turned in (51, range(51, 52), "51..51"):
        assert list(cr.search(turned=turned, count=2)) == [18, 37]
    with pytest.raises(cr.InputError):
        cr.search(winning=True, turned=10)


def test_stats():
    found = cr.stats(games=8, rules="classic", start=3)
    assert (found.rules, found.start, found.games, found.wins) == ("classic", 3, 8, 2)
    assert (found.exact, found.turned[52], sum(found.turned.values())) == (1 / 13, 2, 8)
    assert list(found.interval) == pytest.approx([0.0715, 0.5907], abs=1e-4)
    assert cr.stats(100).start == 0


def test_play_and_solve_take_whatever_load_takes():
    game = cr.play(cr.Deal.from_seed(42))
    assert cr.play(42) == cr.play("seed:42") == cr.solve(deal=42).game == game
    assert cr.play(RECORDED / "deal.svg").result.won


def test_two_cards_can_be_exchanged():
    deal = cr.Deal.from_seed(42)
    assert deal.exchange(one="6C", other=cr.Card.parse("KS")) == cr.solve(deal).fixed


def test_dumps_writes_what_is_shared():
    record = cr.load(85)
    assert cr.dumps(record, "code") == "clock1-aabheboqopbzgsx2wrvcpernnfdszrh44eectm5go4stroadh6yq"
    for format in ("html", "svg"):
        assert cr.loads(cr.dumps(record, format)).seed == 85


def test_values_draw_themselves_in_a_notebook():
    game = cr.play(42)
    for value in (game, game.deal, game.position(23)):
        assert fromstring(value._repr_svg_()).tag.endswith("svg")
