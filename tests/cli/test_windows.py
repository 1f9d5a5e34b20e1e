"""What can be tried of the Windows code on any system."""

import errno
import sys
from pathlib import Path

import pytest

from clockreplay.cli import output, windows


@pytest.fixture
def deals(cli, monkeypatch):
    monkeypatch.setattr(windows, "EXPANDS_WILDCARDS", True)
    for name, seed in (("b.yaml", 85), ("a.yaml", 42), ("c[1].json", 7)):
        Path(name).write_text(f'{{"seed": {seed}}}')


@pytest.mark.usefixtures("deals")
def test_wildcards_are_expanded_in_the_names_of_files_alone(cli):
    assert cli("solve-check *.yaml c[1].*") == cli("solve-check a.yaml b.yaml c[1].json")
    assert cli("diff a.* b.y?ml") == cli("diff a.yaml b.yaml")
    assert 'title: "*"' in cli("deal a.* --title *").out


@pytest.mark.usefixtures("deals")
def test_a_wildcard_that_matches_too_many_or_none_is_refused(cli):
    cli("play *.yaml").refused("matches 2 files", "a.yaml")
    cli("solve-check *.txt").refused("*.txt", "no such file")


@pytest.mark.parametrize(("platform", "closed"), [("win32", True), ("linux", False)])
def test_an_invalid_argument_is_a_closed_pipe_only_there(monkeypatch, platform, closed):
    monkeypatch.setattr(sys, "platform", platform)
    assert output.is_closed_pipe(OSError(errno.EINVAL, "Invalid argument")) == closed
