"""A rule set is one row: add a made-up one to a copy of the package, and every command takes it."""

import json
import shutil
import subprocess

import pytest

import clockreplay as cr
from clockreplay.game.rules import RuleSet, SecondChance
from tests.helpers import PROGRAM, ROOT, environment, game

ROWS = """\
    THRICE = "thrice", RuleSet(200, "three reuses", colours=True, reuses=3)
    TRADE = "trade", RuleSet(201, "watch by another name", second_chance=SecondChance.SWAP)

"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("made-up")
    shutil.copytree(ROOT / "clockreplay", folder / "clockreplay")
    rules = folder / "clockreplay/game/rules.py"
    rules.write_text(rules.read_text().replace("    def __new__", ROWS + "    def __new__"))

    def invoke(words, code=0):
        done = subprocess.run(
            [*PROGRAM, *words.split()], cwd=folder, env=environment(), capture_output=True
        )
        assert done.returncode == code, done.stderr
        return done.stdout.decode()

    return invoke


@pytest.mark.parametrize(
    "command",
    [
        "deal --seed 1 --winning",
        "play 42 --step",
        "show 42 --at end",
        "solve-check 42",
        "diff 42 42",
        "stats --games 200 --plot chart.svg",
    ],
)
def test_each_command_names_it(run, command):
    assert "thrice" in run(f"{command} --rules thrice")


def test_its_games_are_saved_and_checked(run):
    run("play 42 --rules thrice -o game.yaml")
    assert json.loads(run("replay game.yaml --format json"))["checked"] == len(
        game(42, "waste").moves
    )
    assert "--rules thrice" in run("replay game.yaml --rules classic --format json", code=1)


def test_it_is_shared(run):
    code = run("share 42 --rules thrice")
    assert "rules: thrice" in run(f"deal {code}")
    for name in ("deal.html", "deal.svg"):
        assert run(f"share {code} -o {name}") == ""


def test_it_is_surveyed_and_the_odds_are_left_out(run):
    wins = [seed for seed in range(600) if game(seed, "waste").result.won]
    assert run("search --rules thrice --count 20").split() == list(map(str, wins[:20]))
    stats = json.loads(run("stats --rules thrice --games 600 --format json"))
    assert (stats["wins"], stats["exact"]) == (len(wins), None)
    assert "No exact odds" in run("stats --rules thrice --games 9")


def test_a_row_that_no_rules_define_is_refused():
    with pytest.raises(ValueError, match="second chance"):
        RuleSet(200, "", colours=True, second_chance=SecondChance.SWAP)
    with pytest.raises(ValueError, match="waste"):
        RuleSet(200, "", reuses=1)


def test_each_row_has_its_own_byte():
    assert len({rules.row.code for rules in cr.Rules}) == len(cr.Rules)


@pytest.mark.parametrize(
    "command", ["play 19 --swap 7 --format json", "solve-check 19", "search --tricky --count 3"]
)
def test_a_rule_set_acts_by_its_row_and_not_by_its_name(run, cli, command):
    made_up = run(f"{command} --rules trade")
    assert made_up.replace("trade", "watch") == cli(f"{command} --rules watch").out
