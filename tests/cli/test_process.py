"""What shows only in a real process: pipes, encodings, signals and imports."""

import os
import re
import shlex
import signal
import subprocess
import sys

import pytest

import clockreplay
from clockreplay.cli import main
from tests.helpers import PROGRAM, environment, needs_kernel, slow_cases


def start(words, **changes):
    pipe = subprocess.PIPE
    return subprocess.Popen(
        [*PROGRAM, *words.split()], stdin=pipe, stdout=pipe, stderr=pipe, env=environment(**changes)
    )


def finish(words, **changes):
    return start(words, **changes).communicate(timeout=60)


@pytest.mark.parametrize(
    "command",  # each writes more than a pipe holds
    ["deal --seed 0 --count 99999", "search --count 9999999", "play 42 --rules waste --step"],
)
@needs_kernel
def test_a_closed_pipe_is_silent(command):
    with start(command) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
        assert process.wait(60) == 141


def in_shell(script, folder):
    script = script.replace("clockreplay", shlex.join(PROGRAM))
    return subprocess.run(["sh", "-c", script], cwd=folder, env=environment(), capture_output=True)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no /dev/full")
@pytest.mark.parametrize(
    "command",
    [
        "solve-check none 2>/dev/full",
        "solve-check none 2>&-",
        "solve-check --colour 2>/dev/full",
        "deal 2>/dev/full",
        "solve-check 85 >/dev/full",
        "solve-check 85 >/dev/full 2>&1",
        "--help >/dev/full",
    ],
)
def test_a_stream_that_fails_never_turns_into_a_no(command, tmp_path):
    assert in_shell(f"clockreplay {command}", tmp_path).returncode == 2


@pytest.mark.parametrize("format", ["text", "json", "csv", "uva"])
def test_a_closed_pipe_is_not_blamed_on_the_file_that_is_read(cli, format):
    cli("deal --seed 0 --count 15000 -o many.in")
    with start(f"solve-check many.in --format {format}") as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait(60)) == (b"", 141)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no /dev/full")
@pytest.mark.parametrize(
    ("command", "blamed"),
    [
        ("solve-check many.in >/dev/full", "cannot write the output"),
        ("solve-check many.in --format csv -o /dev/full", "/dev/full: cannot write this"),
        ("deal many.in --format yaml -o /dev/full", "/dev/full: cannot write this"),
        ("deal 1 --format yaml -o /dev/full", "/dev/full: cannot write this"),
        ("play 1 --step -o game.yaml >/dev/full", "cannot write the output"),
    ],
)
def test_a_full_disk_is_blamed_on_the_output_that_it_holds(cli, tmp_path, command, blamed):
    cli("deal --seed 0 --count 300 -o many.in")
    done = in_shell(f"clockreplay {command}", tmp_path)
    [error] = done.stderr.decode().splitlines()
    assert (done.returncode, error.startswith(f"error: {blamed} (No space")) == (2, True)


@pytest.mark.parametrize("command", ["--help", "--version", "solve-check 85", "deal 1"])
def test_nor_does_a_pipe_that_was_closed_from_the_start(command):
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        done = subprocess.run(
            [*PROGRAM, *command.split()], stdout=pipe, stderr=subprocess.PIPE, env=environment()
        )
    assert (done.returncode, done.stderr) == (141, b"")


def test_nor_does_a_fault_of_our_own(monkeypatch, capsys):
    monkeypatch.setattr(main, "run", lambda arguments: 1 / 0)
    with pytest.raises(SystemExit, match="2"):
        main.main()
    assert re.fullmatch(r"error: .*ZeroDivisionError.*line \d+.*\n", capsys.readouterr().err)


@pytest.mark.parametrize(
    "target", ["/dev/stdout >>", "/dev/stdout --force >>", "/dev/fd/3 3>>", "link >>"]
)
def test_an_open_stream_is_written_to_even_if_it_leads_to_a_file(cli, target, tmp_path):
    (tmp_path / "link").symlink_to("/dev/stdout")
    script = f"echo before > out.txt; clockreplay deal 1 --format yaml -o {target} out.txt"
    assert in_shell(script, tmp_path).returncode == 0
    assert (tmp_path / "out.txt").read_text() == "before\n" + cli("deal 1").out


@pytest.mark.parametrize("encoding", ["cp1252", *slow_cases("ascii")])
@pytest.mark.parametrize(
    "command", ["play 42 --step", "solve-check 42", "diff 1 2", "stats --games 999", "--help"]
)
@needs_kernel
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
    heavy = {
        "chardet",
        "ctypes",
        "rich",
        "matplotlib",
        "resvg_py",
        "pysol_cards",
        "yaml",
        "clockreplay.game.engine",
        "clockreplay.words",
        "clockreplay.terminal",
        "clockreplay.sharing",
        "clockreplay.replay",
        "clockreplay.printouts",
        "clockreplay.survey",
        "clockreplay.judge",
    }
    assert not heavy & set(loaded)


@needs_kernel
def test_ctrl_c_says_where_a_search_goes_on(cli):
    with start("search --loops 7 --count 9999999") as process:
        printed = b"".join(process.stdout.readline() for _ in range(200))
        process.send_signal(signal.SIGINT)
        printed += process.stdout.read()
        [resume] = re.fullmatch(rb"note: .* --start (\d+)\n", process.stderr.read()).groups()
    assert process.returncode == 130
    assert cli(f"search --loops 7 --count 9999999 --limit {int(resume)}").out == printed.decode()


@pytest.mark.parametrize("format", ["uva", "json", "text"])
def test_each_deck_is_answered_before_the_next_is_sent(cli, format):
    decks = [cli(f"deal {seed} --format uva").out.removesuffix("#\n") for seed in (42, 43, 44, 45)]
    with start(f"solve-check - --format {format}") as process:
        answers = []
        for sent in ([decks[0], decks[1]], [decks[2]], [decks[3]]):  # two show what the input is
            process.stdin.write("".join(sent).encode())
            process.stdin.flush()
            answers += [process.stdout.readline().decode() for _ in sent]
    whole = cli(f"solve-check - --format {format}", stdin="".join(decks))
    assert answers == whole.out.splitlines(keepends=True)[:4]


def test_version():
    out, err = finish("--version")
    assert re.fullmatch(rf"clockreplay {clockreplay.__version__} \(.+\)\n", out.decode())
    assert err == b""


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
