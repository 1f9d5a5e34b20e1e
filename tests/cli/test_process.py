"""What shows only in a real process: pipes, encodings, signals and imports."""

import re
import signal
import subprocess
import sys

import pytest

import clockreplay
from tests.helpers import PROGRAM, environment


def start(words, **changes):
    pipe = subprocess.PIPE
    return subprocess.Popen(
        [*PROGRAM, *words.split()], stdin=pipe, stdout=pipe, stderr=pipe, env=environment(**changes)
    )


def finish(words, **changes):
    return start(words, **changes).communicate(timeout=60)


@pytest.mark.parametrize(
    "command", ["deal --seed 0 --count 99999", "search --count 9999999", "play 42 --step"]
)
def test_a_closed_pipe_is_silent(command):
    with start(command) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
        assert process.wait(60) in (0, 141)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
@pytest.mark.parametrize(
    "command", ["play 42 --step", "solve-check 42", "diff 1 2", "stats --games 999", "--help"]
)
def test_text_falls_back_to_ascii(command, encoding):
    out, err = finish(command, PYTHONIOENCODING=encoding)
    assert (out.isascii(), b"?" in out, err) == (True, False, b"")
    assert len(out) > 300


def test_data_is_utf8_whatever_the_terminal():
    out, _ = finish("deal 1 --title ♠é", PYTHONIOENCODING="cp1252")
    assert 'title: "♠é"\n' in out.decode()


def test_deal_imports_nothing_heavy():
    code = (
        "import sys; from clockreplay.cli.main import run; run(['deal', '--seed', '42']);"
        "print(*sys.modules, file=sys.stderr)"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True
    ).stderr.split()
    assert "clockreplay.game.dealer" in loaded
    heavy = {"ctypes", "rich", "matplotlib", "resvg_py", "pysol_cards", "yaml", "clockreplay.views"}
    assert not heavy & set(loaded)


def test_ctrl_c_says_where_a_search_goes_on(cli):
    with start("search --loops 7 --count 9999999") as process:
        printed = b"".join(process.stdout.readline() for _ in range(200))
        process.send_signal(signal.SIGINT)
        printed += process.stdout.read()
        [resume] = re.fullmatch(rb"note: .* --start (\d+)\n", process.stderr.read()).groups()
    assert process.returncode == 130
    assert cli(f"search --loops 7 --count 9999999 --limit {int(resume)}").out == printed.decode()


def test_deals_are_answered_as_they_come(cli):
    decks = cli("deal --seed 42 --count 3 --format uva").out.removesuffix("#\n")
    with start("solve-check - --format uva") as process:
        process.stdin.write(decks.encode())
        process.stdin.flush()
        answers = b"".join(process.stdout.readline() for _ in range(3))
    assert answers.decode() == cli("solve-check 42 43 44 --format uva").out


def test_version():
    out, err = finish("--version")
    version, player = out.decode().splitlines()
    assert (version, err) == (f"clockreplay {clockreplay.__version__}", b"")
    assert player.startswith("search and stats use the ")


@pytest.mark.parametrize(
    ("typed", "offered"), [("sol", "solve-check"), ("play --rules wat", "watch")]
)
def test_shell_completion(typed, offered):
    out, _ = finish(
        "",
        _CLOCKREPLAY_COMPLETE="complete_bash",
        COMP_WORDS=f"clockreplay {typed}",
        COMP_CWORD=str(len(typed.split())),
    )
    assert out.decode().split() == [offered]
