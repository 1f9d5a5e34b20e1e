"""The baseline, and ways to time and weigh a command."""

import os
import random
import subprocess
import sys
import time
from typing import NamedTuple

# An installed program starts from cached bytecode and buffers its output.
_UNSET = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
_ENVIRONMENT = {name: value for name, value in os.environ.items() if name not in _UNSET}

CLOCKREPLAY = [sys.executable, "-c", "from clockreplay.cli.main import main; main()"]
EMPTY_TYPER_APP = [sys.executable, "-c", "import typer; typer.run(lambda: None)"]


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # the peak of its largest process


def cost(command):
    start = time.perf_counter()
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, stdout=quiet, stderr=quiet, env=_ENVIRONMENT)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):
        raise RuntimeError(f"{command} exited with {process.returncode}")
    return Cost(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)


def clockreplay(arguments):
    return cost([*CLOCKREPLAY, *arguments.split()])


def baseline_rate(games=40_000):
    """Games a second of the program that anyone would write first."""
    deck, wins = list(range(13)) * 4, 0
    start = time.perf_counter()
    for _ in range(games):
        random.shuffle(deck)
        piles = [deck[i : i + 4] for i in range(0, 52, 4)]
        pile, turned = 12, 0
        while piles[pile]:
            pile = piles[pile].pop()
            turned += 1
        wins += turned == 52
    return games / (time.perf_counter() - start)
