"""The baseline, and ways to time and weigh a command."""

import os
import platform
import random
import re
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

# An installed program starts from cached bytecode and buffers its output.
_UNSET = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
_ENVIRONMENT = {name: value for name, value in os.environ.items() if name not in _UNSET}
# A version manager's shim would slow each run of `python3` as a command, and so flatter us.
_ENVIRONMENT["PATH"] = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]

CLOCKREPLAY = [sys.executable, "-c", "from clockreplay.__main__ import main; main()"]
EMPTY_TYPER_APP = [sys.executable, "-c", "import typer; typer.run(lambda: None)"]


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # at its peak


# A child starts with its parent's peak memory, so a small parent must stand between.
_MEASURE = """
import os, sys, time
quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
start = time.perf_counter()
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(child, 0)
print(os.waitstatus_to_exitcode(status), time.perf_counter() - start, usage.ru_maxrss)
"""


def cost(command, kernel=""):
    settings = _ENVIRONMENT | ({"CLOCKREPLAY_KERNEL": kernel} if kernel else {})
    said = subprocess.check_output([sys.executable, "-S", "-c", _MEASURE, *command], env=settings)
    code, seconds, peak = map(float, said.split())
    if code not in (0, 1):
        raise RuntimeError(f"{command} exited with {code}")
    return Cost(seconds, peak * (1 if sys.platform == "darwin" else 1024) / 1e6)


def clockreplay(arguments, kernel=""):
    return cost([*CLOCKREPLAY, *arguments.split()], kernel)


def instruction_sets():
    """The one in use and, if that is AVX-512, also AVX2."""
    version = subprocess.check_output([*CLOCKREPLAY, "--version"], text=True)
    if not (kernel := re.search(r"kernel, (\w+)", version)):
        sys.exit(version)
    return [kernel[1], *(["avx2"] if kernel[1] == "avx512" else [])]


def processor():
    info = Path("/proc/cpuinfo")
    named = info.exists() and re.search(r"model name\s*: (.*)", info.read_text())
    return named[1] if named else platform.processor() or platform.machine()


def ratio_of(one, other, rounds):
    """Return the median ratio of two measures. They take turns, so that both meet the same load."""
    return median(one() / other() for _ in range(rounds))


def baseline_seconds(games=15_000):
    """Return the time of one game in the program that anyone would write first."""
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
    return (time.perf_counter() - start) / games
