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


@pytest.mark.parametrize(
    ("text", "command"),
    [
        (DEAL, "deal old"),
        (DEAL, "deal old --title Mine --fix"),
        (GAME, "play old --format csv"),
        (MANY, "deal old#2"),
    ],
    ids=["unchanged", "edited", "played", "one of many"],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_old_file_is_always_kept(cli, text, command, encoding):
    Path("old").write_text(text, encoding)
    wanted, outcome = cli(command).out, cli(f"{command} -o ./old --force")
    assert (outcome.code, Path("old").read_text()) == (0, wanted)
    assert Path("old.bak").read_text(encoding) == text
    assert "kept as ./old.bak" in outcome.err


def test_a_file_that_was_not_read_is_not_kept(cli):
    Path("old").write_text(MANY)
    assert (cli("deal 42 -o old --force").code, os.listdir()) == (0, ["old"])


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
