"""What people read, as plain-text snapshots."""

from pathlib import Path

import pytest

from tests.helpers import DATA, needs_kernel

COMMANDS = [
    "deal --seed 42",
    "play 42",
    "play 42 --rules waste",
    "play 42 --rules alternating",
    "play 19 --rules watch --swap 7",
    "play 19 --rules relaxed --pick 12",
    "solve-check 19 --rules relaxed",
    "show 42",
    "show 42 --at 23 --hide",
    "show 42 --at 55 --rules waste",
    "show 85 --at end",
    "solve-check 42",
    "solve-check 85",
    "solve-check 19 --rules watch",
    "solve-check 1 --rules watch",
    "solve-check 42 --rules alternating",
    "solve-check 42 --rules waste",
    "solve-check 42 --rules waste-once",
    "solve-check 8 --rules waste",
    "solve-check 1 7 19 42 --rules watch",
    "solve-check 42 19 --rules all",
    "solve-check 8 42 7043 --rules waste-once",
    "diff 1 2",
    "diff 42 42",
    "diff 42 42 --rules classic --rules watch",
    "stats --games 20000",
    "stats --games 20000 --rules watch",
    "stats --games 20000 --rules alternating",
]

# Rules, then the text of seed 42's game file to replace, and its replacement.
DAMAGE = {
    "wrong-card": ("classic", "card: JH, from", "card: 7C, from"),
    "wrong-source": ("waste", "card: 5H, from: 1", "card: 5H, from: 13"),
    "wrong-target": ("waste", "9H, from: 9, to: waste", "9H, from: 9, to: 9"),
    "wrong-kind": ("waste", "n: 35, kind: clockwise", "n: 35, kind: turn"),
    "wrong-take": ("watch", "take, card: 6C", "take, card: 5D"),
    "wrong-restart": ("relaxed", "restart, card: 6C", "restart, card: 5D"),
    "stops-early": ("classic", "  - {n: 50,", "  # {n: 50,"),
    "runs-on": ("classic", "result:", "  - {card: 6C}\nresult:"),
    "wrong-result": ("classic", "won: false", "won: true"),
    "none": ("classic", "", ""),
}


@pytest.mark.parametrize(
    "command", COMMANDS, ids=lambda words: "_".join(words.replace("--", "").split())
)
@needs_kernel
def test_output(cli, golden, command):
    outcome = cli(command)
    assert outcome.err == ""
    assert outcome.out == golden


@pytest.mark.parametrize("name", DAMAGE)
def test_replay(cli, golden, name):
    rules, right, wrong = DAMAGE[name]
    text = cli(f"play 42 --rules {rules} --format yaml").out
    outcome = cli("replay -", stdin=text.replace(right, wrong))
    assert outcome.code == (name != "none")
    assert outcome.out == golden


@pytest.mark.parametrize("name", ["answers-misread.out", "answers-one-wrong.out"])
def test_answers(cli, golden, name):
    assert cli("replay", DATA / "inputs" / name, "--deal", DATA / "inputs/decks.in").out == golden


def test_pretty_print_is_show(cli):
    assert cli("pretty-print 42 --at 9") == cli("show --seed 42 --at 9")


@pytest.mark.parametrize("command", ["play", "show", "solve-check", "diff 1", "replay"])
def test_a_title_stays_text(cli, command):
    Path("deal.yaml").write_text('seed: 42\ntitle: "[/x] [red]a\\nb\\u202e :smile:"\n')
    assert "[/x] [red]a b\\u202e :smile:" in cli(f"{command} deal.yaml").out


@pytest.mark.parametrize("command", ["play", "solve-check 1", "diff 1", "deal", "play 1 --rules"])
def test_an_escape_in_an_argument_never_reaches_the_terminal(cli, command):
    Path("\x1b[2J").write_text(cli("deal --seed 1").out.replace("seed: 1", "mood: odd"))
    outcome = cli(command, "\x1b[2J")
    assert "\\x1b[2J" in outcome.out + outcome.err
    assert "\x1b" not in outcome.out + outcome.err
