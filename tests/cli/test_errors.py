import os
import re
import sys
from pathlib import Path

import pytest

import clockreplay as cr
from tests.helpers import game

MISUSES = {
    "play": "no deal",
    "play 1 --seed 2": "both",
    "play nothing.yaml": "no such file",
    "play .": "cannot read",
    "play 18446744073709551616": "not a seed",
    "play 1 --swap 3": "no swap",
    "play 42 --rules watch --swap 5": "4 or 6",
    "play 1 --rules wastee": "Did you mean waste",
    "play - --order up": "piles-up",
    "play nothing.txt --order piles": "no such file",
    **{
        f"{command} --order piles": "no list was given"
        for command in (
            *("deal", "deal --seed 1", "deal --winning", "deal 1", "deal pysol:617", "play --step"),
            *("play 1", "show --seed 1", "diff 1 2", "replay 1", "stats", "share 1 -o a.html"),
            *("solve-check 1 2", "solve-check --seed 1", f"play {cr.dumps(game(1), 'code')}"),
        )
    },
    "play 1 --step --format json": "--step",
    "play 1 --format xml": "clockreplay play --help",
    "play 42 --at 23": "Add --step",
    "play 42 --step --at 51": "0 to 50",
    "play --step --at 3": "Give a DEAL",
    "play 1 --colour": "--colour",
    "plya 1": "Did you mean 'play'",
    "show 42 --at 51": "0 to 50",
    "show 42 --at -1": "0 to 50",
    "show 42 --at soon": "end or swap",
    "show 42 --at swap": "watch",
    "show 85 --at swap --rules watch": "no swap",
    "deal --seed -1": "not a seed",
    "deal --count 0": "--count",
    "deal 42 --winning": "DEAL",
    "deal 42 --count 2": "DEAL",
    "deal 42 --exchange 6C": "only one card",
    "deal 42 --exchange=6C --fix": "--fix",
    "deal 19 --rules watch --swap 7": "no choice of pile",
    "deal --fix --loops 0": "--fix",
    "deal --title a\x1bb": "control character",
    "deal -o deal.csv": ".yaml, .json or .uva",
    "diff 1 2 --rules watch --rules watch --rules watch": "3 times",
    "replay - --deal -": "twice",
    "search --winning --turned 10": "all 52",
    "search --turned 3": "from 4 to 52",
    "search --turned 9..5": "rising range",
    "search --loops 13": "0 to 12",
    "search --winning --loops 1": "no loop",
    "search --tricky --rules classic": "watch",
    "search --difficulty hard --winning": "--difficulty hard needs",
    "play 42 --rules watch --swap 14": "no pile 14",
    "search --jobs 0": "--jobs",
    "stats --games 0": "--games",
    "stats --start 18446744073709551615 --games 2": "last seed",
    "stats --plot chart.bmp": ".png, .svg or .pdf",
    "share 42 --winning": "cannot go with a DEAL",
    "share --count 2": "limit of 1",
    "share --count 21 -o set.html": "limit of 20",
    "share --puzzle --winning -o a.html": "--puzzle needs the default choice to lose",
    f"share --seed {2**64 - 1} --count 2 -o set.html": "too few deals",
    "share 1 -o deal.gif": ".html, .svg or .png",
    "share 1 -o missing/deal.html": "cannot write",
    "share 1 --at 99 -o deal.svg": "no move 99",
}


@pytest.mark.parametrize("command", MISUSES)
def test_misuse_gets_one_message_and_leaves_nothing(cli, command):
    outcome = cli(command)
    outcome.refused(MISUSES[command])
    assert (outcome.out, os.listdir()) == ("", [])


@pytest.mark.parametrize("log", [cr.dumps(game(42), "csv"), "5D AS TS 7H", "50,KS"], ids=range(3))
def test_a_log_without_its_deal_asks_for_one(cli, log):
    cli("replay -", stdin=log).refused("--deal")


@pytest.mark.parametrize(
    ("command", "missing"),
    [("share 1 -o deal.png", "resvg_py"), ("stats --plot chart.png", "matplotlib.figure")],
)
def test_a_missing_extra_says_how_to_install_it(cli, monkeypatch, command, missing):
    for ours in ("clockreplay.survey.plot", "clockreplay.sharing.picture.png"):
        monkeypatch.delitem(sys.modules, ours, raising=False)
    monkeypatch.setitem(sys.modules, missing, None)
    cli(command).refused('pip install ".[pictures]"')
    assert os.listdir() == []


def test_a_file_is_replaced_only_by_force(cli):
    path = Path("deal.yaml")
    path.write_text("mine")
    path.chmod(0o600)
    cli("deal --seed 1 -o deal.yaml").refused("--force")
    assert path.read_text() == "mine"
    cli("deal --seed 1 -o deal.yaml --force")
    assert (path.read_text(), path.stat().st_mode & 0o777) == (cli("deal 1").out, 0o600)


def test_a_failure_half_way_leaves_the_old_file(cli):
    Path("deals.yaml").write_text("mine")
    cli("deal - -o deals.yaml --force", stdin="seed: 1\n---\nseed: x\n").refused("stdin#2")
    assert (os.listdir(), Path("deals.yaml").read_text()) == (["deals.yaml"], "mine")


def test_a_file_can_be_rewritten_in_place_through_a_link(cli):
    Path("real.yaml").write_text("seed: 1")
    Path("link.yaml").symlink_to("real.yaml")
    cli("deal link.yaml -o link.yaml --force")
    assert Path("real.yaml").read_text() == cli("deal 1").out


def test_format_wins_over_the_extension_and_a_guess_is_told(cli):
    assert cli("play 1 -o game.yaml --format csv").err == ""
    assert Path("game.yaml").read_text().startswith("n,kind,card,from,to\n")
    assert "gets yaml" in cli("deal 1 -o mine").err


@pytest.mark.parametrize(
    "command",
    [
        "deal --difficulty hard --winning",
        "deal --tricky --winning",
        "search --difficulty easy --rules classic",
        "search --difficulty easy --loops 2",
        "search --difficulty easy --turned 52",
        "deal 42 --difficulty hard",
        "deal 42 --count 2",
        "deal --loops 0 --fix",
        "deal --turned 9 --exchange 6C KS",
        "deal --opening QH --fix",
        "play --step --pick 3",
        "play 42 --pick 3",
        "test --own-shuffle --seed 1 clock.py",
    ],
)
def test_an_error_blames_no_flag_that_was_not_typed(cli, command):
    outcome = cli(command)
    outcome.refused()
    assert set(re.findall(r"--\w[\w-]*", outcome.err)) <= set(command.split())
