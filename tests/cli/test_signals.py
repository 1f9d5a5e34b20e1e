"""Ctrl-C at awkward moments."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from clockreplay.cli.signals import orderly_exit
from tests.helpers import PROGRAM, environment, slow_cases

# Presses Ctrl-C just as a given module is about to be imported.
PRESS_AT_IMPORT = """
import os, sys
module = sys.argv.pop(1)
sys.modules.pop(module, None)
def press(event, given):
    if event == "import" and given[0] == module:
        os.kill(os.getpid(), 2)
sys.addaudithook(press)
from clockreplay.__main__ import main
main()
"""


@pytest.mark.parametrize(
    "module", ["signal", "typing", "typer", "clockreplay.game.dealer", "rich.console"]
)
def test_an_early_ctrl_c_is_silent(module):
    done = subprocess.run(
        [sys.executable, "-c", PRESS_AT_IMPORT, module, "play", "42"], capture_output=True
    )
    assert (done.returncode, done.stderr) == (130, b"")


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def seconds_used(process):
    ticks = Path(f"/proc/{process.pid}/stat").read_text().split()[13]
    return int(ticks) / os.sysconf("SC_CLK_TCK")


@pytest.mark.skipif(sys.platform != "linux", reason="it watches the process in /proc")
@pytest.mark.parametrize("pause", [0.0005, *slow_cases(0.02)])
@pytest.mark.parametrize(
    "command",
    [
        "stats --jobs 2 --games 99999999999",
        "search --jobs 2 --loops 12 --limit 99999999999",
        "deal --seed 0 --winning --count 99999999 -o many.yaml",
    ],
)
def test_ctrl_c_twice_ends_it_and_leaves_nothing(command, pause, tmp_path):
    with subprocess.Popen(
        [*PROGRAM, *command.split()], cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        wait_for(lambda: seconds_used(process) > 0.6)
        for _ in range(2):
            process.send_signal(signal.SIGINT)
            time.sleep(pause)
        _, said = process.communicate(timeout=30)
    assert (process.returncode, b"Traceback" in said, os.listdir(tmp_path)) == (130, False, [])


def test_ctrl_c_gets_past_a_reader_that_has_stopped_reading():
    with subprocess.Popen(
        [*PROGRAM, "search", "--count", "99999999"], stdout=subprocess.PIPE, env=environment()
    ) as process:
        process.stdout.readline()
        time.sleep(0.5)  # for the pipe to fill
        for _ in range(2):
            process.send_signal(signal.SIGINT)
            time.sleep(0.2)
        assert process.wait(30) == 130


def test_a_second_press_does_not_break_into_the_clearing_up():
    cleared = []

    def work():
        with orderly_exit():
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                signal.raise_signal(signal.SIGINT)
                cleared.append(True)
                raise ImportError("as an interrupted library may") from None

    with pytest.raises(KeyboardInterrupt):
        work()
    assert cleared
