"""What a program is told fits its fault, and no other."""

import sys

import pytest

from tests.helpers import slow_cases

READS = "import os, sys; cards = sys.stdin.read().split()\n"
ADVICE = {
    "loop": "endless loop",
    "file": "write {} for that",
    "buffer": "unflushed",
    "input": "does not read its input",
    "answer": "as in 44,KD",
    "flood": "flooded its output",
    "crash": "it crashed",
}
PROGRAMS = {
    "never ends": (READS + "while True: pass", "loop buffer"),
    "wants a name": ("import sys; open(sys.argv[1])", "file crash"),
    "shows its usage": ("print('usage: clock FILE')", "file answer"),
    "floods with one game": ("while True: print('Turned 5D from pile 13 ' * 9)", "loop flood"),
    "raises an error": (READS + "cards[99999]", "crash"),
    "does not start": ("print(", "crash"),
    "dies at once": (READS + "os.abort()", "crash buffer"),
    "prints no answer": (READS + "print('Done.')", "answer"),
    "plays its own deck": ("print('44,KD')", "input file"),
}
SLOW = ("floods with one game", "plays its own deck", "never ends")


@pytest.mark.parametrize("name", [*sorted(PROGRAMS.keys() - set(SLOW)), *slow_cases(*SLOW)])
def test_the_advice_fits_the_fault(cli, name):
    source, wanted = PROGRAMS[name]
    outcome = cli("test --timeout 2 --jobs 4 --", sys.executable, "-S", "-c", source)
    outcome.refused()
    assert {kind for kind, words in ADVICE.items() if words in outcome.err} == set(wanted.split())


def test_a_program_that_was_given_a_file_is_not_told_to_ask_for_one(cli):
    outcome = cli("test --", sys.executable, "-S", "-c", "print('Done.')", "{}")
    outcome.refused("as in 44,KD")
    assert "{}" not in outcome.err
