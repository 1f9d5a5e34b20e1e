"""A program that shows no game gets the verdict and the advice that fit it, and no other."""

import sys
from pathlib import Path

import pytest

from tests.helpers import SEED_BY_RUN, slow_cases

READS = "import os, sys; cards = sys.stdin.read().split()\n"
DEALS = f"{SEED_BY_RUN}pack = [r + s for s in 'CDHS' for r in 'A23456789TJQK']\n"
DEALS += "random.shuffle(pack); print(*pack)\n"
ADVICE = {
    "loop": "endless loop",
    "file": "write {} for that",
    "output": "with --output-file",
    "buffer": "unflushed",
    "input": "does not read its input",
    "answer": "as in 44,KD",
    "flood": "flooded its output",
    "crash": "it crashed",
    "start": "does not start",
    "replies": "for --stdin",
}
# Each has its exit code under `test`, its verdict under `grade`, and the advice of `test`.
PROGRAMS = {
    "never ends": (READS + "while True: pass", 1, "wrong", "loop buffer"),
    "floods with one game": (
        "while True: print(('Turned 5D ' * 9 + '\\n') * 99)",
        1,
        "wrong",
        "loop flood",
    ),
    "raises an error": (READS + "cards[99999]", 1, "wrong", "crash"),
    "raises an error before reading": ("[][0]", 1, "wrong", "crash"),
    "dies at once": (READS + "os.abort()", 1, "wrong", "crash buffer"),
    "prints nothing": (READS, 1, "wrong", "output"),
    "names no card": ("print('00,None')", 1, "wrong", ""),
    "ends on a queen": ("print('44,QD')", 1, "wrong", ""),
    "deals and crashes": (DEALS + "pack[52]", 1, "wrong", "crash"),
    "deals and names no card": (DEALS + "print('00,None')", 1, "wrong", ""),
    "deals and asks": (DEALS + "int(input('Bet?'))", 2, "wrong", "crash replies"),
    "wants a name": ("import sys; open(sys.argv[1])", 2, "wrong", "file crash"),
    "asks for a name": ("open(input())", 2, "wrong", "file crash"),
    "shows its usage": ("print('usage: clock FILE')", 2, "wrong", "file answer"),
    "prints no answer": (READS + "print('Done.')", 2, "wrong", "answer"),
    "prints a win rate": ("import random; print(random.random(), '%')", 2, "wrong", "answer"),
    "plays its own deck": ("print('44,KD')", 2, "wrong", "input file"),
    "does not start": ("print(", 2, "untested", "start"),
    "lacks a module": ("import nothing", 2, "untested", "start"),
    "cannot be read": (READS + "print('Hash', ''.join(cards)[:9])", 2, "untested", "answer"),
    "cannot be read, below a card": (
        READS + "print('Try 7H'); print('Hash', ''.join(cards)[:9]); sys.exit(9)",
        2,
        "untested",
        "answer crash",
    ),
}
QUICK = ["raises an error", "names no card", "wants a name", "does not start", "cannot be read"]


@pytest.mark.parametrize("name", [*QUICK, *slow_cases(*sorted(PROGRAMS.keys() - set(QUICK)))])
def test_the_verdict_and_the_advice_fit_the_fault(cli, name):
    source, code, verdict, wanted = PROGRAMS[name]
    Path("clock.py").write_text(source)
    outcome = cli("test --timeout 2 --jobs 4 --count 20 clock.py")
    said = " ".join((outcome.out + outcome.err).split())
    assert outcome.code == code, said
    assert {kind for kind, words in ADVICE.items() if words in said} == set(wanted.split()), said
    assert cli("grade --timeout 2 --jobs 4 --json clock.py").json["verdict"] == verdict


@pytest.mark.parametrize("source", ["print('44,KD')", DEALS], ids=["one answer", "its own deals"])
def test_a_pupil_can_get_the_verdict_that_grade_will_give(cli, source):
    Path("clock.py").write_text(source)
    outcome = cli("test --no-own-shuffle clock.py")
    assert (outcome.code, "does not play the decks that it is given" in outcome.out) == (1, True)
    assert "--" not in outcome.out


def test_a_program_that_was_given_a_file_is_not_told_to_ask_for_one(cli):
    outcome = cli("test --", sys.executable, "-S", "-c", "print('Done.')", "{}")
    outcome.refused("as in 44,KD")
    assert "{}" not in outcome.err
