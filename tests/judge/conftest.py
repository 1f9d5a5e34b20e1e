import sys
from pathlib import Path

import pytest

PROGRAM = """
import os, random, sys, time
cards = sys.stdin.read().split()[:-1]
for n, start in enumerate(range(0, len(cards), 52)):
    piles = [cards[start : start + 52][::-1][pile::13] for pile in range(13)]
    pile, turned, kings = 12, 0, []
    while piles[pile]:
        card = piles[pile].pop()
        pile, turned = "A23456789TJQK".index(card[0]), turned + 1
        kings += [(turned, card)] * (pile == 12)
    answer = f"{turned:02},{card}"
    EACH_DECK
"""


@pytest.fixture(autouse=True)
def count_of_runs(monkeypatch, tmp_path_factory):
    """Name the file in which `SEED_BY_RUN` counts."""
    monkeypatch.setenv("COUNT_OF_RUNS", str(tmp_path_factory.mktemp("count") / "runs"))


@pytest.fixture
def answering(cli):
    """Test a program that plays each deck rightly, and then does as a line of Python says."""

    def run(each_deck, flags="--count 1"):
        Path("clock.py").write_text(PROGRAM.replace("EACH_DECK", each_deck))
        return cli(f"test {flags} --", sys.executable, "-S", "clock.py")

    return run
