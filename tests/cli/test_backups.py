"""`--force` on the very file that was read."""

import os
import subprocess
from pathlib import Path

import pytest

import clockreplay as cr
from tests.helpers import PROGRAM, game

DEAL = cr.dumps(cr.load(42))
GAME = cr.dumps(game(42))
MANY = "---\n".join(cr.dumps(cr.load(seed)) for seed in (1, 2, 3))

LOSSES = {
    "other deals": (MANY, "deal old#2"),
    "other deals, by play": (MANY, "play old#3 --format yaml"),
    "moves": (GAME, "deal old"),
    "wrong moves": (GAME.replace("card: 5D", "card: 5C"), "play old --format yaml"),
    "moves under other rules": (GAME, "play old --rules waste --format yaml"),
    "a comment": ("# for Sam\n" + DEAL, "deal old"),
    "a comment beside a value": (DEAL.replace("seed: 42", "seed: 42  # lucky"), "deal old"),
    "a comment in JSON": ('{"seed": 42}  // lucky\n', "deal old"),
    "a comment among many": (MANY + "# the last\n", "deal old"),
    "a key that is left out": (DEAL + "mood: glum\n", "deal old"),
    "notes": (DEAL + "title: Mine\n", "deal old --format uva"),
    "the deal itself": (DEAL, "play old --format csv"),
}


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_old_file_is_kept_where_something_would_be_lost(cli, loss, encoding):
    text, command = LOSSES[loss]
    Path("old").write_text(text, encoding)
    wanted, outcome = cli(command).out, cli(f"{command} -o ./old --force")
    assert (outcome.code, Path("old").read_text()) == (0, wanted)
    assert Path("old.bak").read_text(encoding) == text
    assert "kept as ./old.bak" in outcome.err


def test_so_is_a_printout(cli):
    Path("out.txt").write_text(printout := cli("play 42").out)
    assert cli("deal out.txt -o out.txt --format yaml --force").code == 0
    assert Path("out.txt.bak").read_text() == printout


@pytest.mark.parametrize(
    ("text", "command"),
    [
        (DEAL, "deal old --title Mine --fix"),
        (DEAL, "play old --format yaml"),
        (GAME, "play old --format yaml"),
        (MANY, "deal old"),
        (MANY, "deal 42"),
    ],
    ids=["edited", "played", "played again", "many", "not read"],
)
def test_nothing_else_is_kept(cli, text, command):
    Path("old").write_text(text)
    assert (cli(f"{command} -o old --force").code, os.listdir()) == (0, ["old"])


def test_an_earlier_backup_is_never_replaced(cli):
    for comment in "abc":
        Path("old").write_text(f"seed: 1 # {comment}")
        cli("deal old -o old --force")
    kept = [Path(name).read_text()[-1] for name in ("old.bak", "old.bak.1", "old.bak.2")]
    assert kept == list("abc")


def test_the_file_is_known_through_a_link_or_on_stdin(cli):
    Path("old").write_text(GAME)
    Path("link").symlink_to("old")
    cli("deal link -o old --force")
    Path("old").write_text(GAME)
    with open("old") as stdin:
        subprocess.run([*PROGRAM, "deal", "-", "-o", "old", "--force"], stdin=stdin, check=True)
    assert Path("old.bak").read_text() == Path("old.bak.1").read_text() == GAME
