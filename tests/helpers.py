"""What many tests need: the data folder, and the program as a subprocess."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest

import clockreplay as cr
from clockreplay.survey.compiled import LIBRARY

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
PROGRAM = [sys.executable, "-m", "clockreplay"]

# REQUIRE_KERNEL turns a missing kernel from a skip into a failure.
needs_kernel = pytest.mark.skipif(
    not LIBRARY.exists() and not os.environ.get("REQUIRE_KERNEL"),
    reason="the kernel was not compiled; install with pip install -e . and a C compiler",
)

slow = pytest.mark.slow


def needs(*tools):
    """Skip a test without these programs. REQUIRE_LANGUAGES turns that skip into a failure."""
    is_skipped = not all(map(shutil.which, tools)) and not os.environ.get("REQUIRE_LANGUAGES")
    return pytest.mark.skipif(is_skipped, reason=f"needs {' and '.join(tools)}")


def slow_cases(*cases):
    """Return these cases of a test, marked to run only with `-m slow`."""
    arguments = (case if isinstance(case, tuple) else (case,) for case in cases)
    return [pytest.param(*case, marks=slow) for case in arguments]


def cases_in(folder, slow_words, run_a_program=False):
    """Return those cases of a folder that run a program, or else the others.

    Those with any of `slow_words` as an argument are slow.
    """
    return [
        pytest.param(
            folder,
            case,
            id=" ".join(case["args"]),
            marks=[slow] if set(case["args"]) & set(slow_words) else [],
        )
        for case in rows(f"{folder}/cases.jsonl")
        if (case["args"][0] in ("test", "grade")) == run_a_program
    ]


def part_of(whole, part):
    if isinstance(part, dict):
        return {key: part_of(whole[key], value) for key, value in part.items()}
    return whole


def assert_what_it_says(outcome, case):
    said = " ".join((outcome.err if outcome.code == 2 else outcome.out).split())
    assert [words for words in case.get("says", ()) if words not in said] == []
    assert [words for words in case.get("never_says", ()) if words in said] == []


# Python that gives each run of a program the next seed, so that its shuffles differ from run to
# run and are the same in every test. Left to chance, one fair shuffle in 1,000 is called unfair.
SEED_BY_RUN = """
import os, random
if "COUNT_OF_RUNS" in os.environ:
    with open(os.environ["COUNT_OF_RUNS"], "ab", buffering=0) as runs:
        runs.write(b".")
        random.seed(runs.tell())
else:  # it is confined, so only the name of its folder tells which run this is
    random.seed(os.getcwd().rpartition("run-")[2])
"""

_LOOKS = ("PYTHONUNBUFFERED", "NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "GITHUB_ACTIONS")


def environment(**changes):
    """A plain user's, whatever the one that runs the tests."""
    inherited = {name: value for name, value in os.environ.items() if name not in _LOOKS}
    return inherited | {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8"} | changes


def rows(name):
    found = [json.loads(line) for line in (DATA / name).read_text("utf-8").splitlines()]
    assert found
    return found


def piles_of(deal):
    return {str(number): list(map(str, pile)) for number, pile in enumerate(deal.piles, 1)}


def game(seed, rules="classic", swap=None):
    return cr.play(cr.Deal.from_seed(seed), rules, swap)
