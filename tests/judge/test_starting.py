"""A program that we start is told to write UTF-8, and not to buffer, where that can be told."""

import sys
from pathlib import Path

import pytest

from tests.helpers import needs, slow_cases

WITH_SIGNS = """
import os, sys
cards = sys.stdin.read().split()[:-1]
for start in range(0, len(cards), 52):
    piles, pile, turned = [cards[start : start + 52][::-1][n::13] for n in range(13)], 12, 0
    while piles[pile]:
        card = piles[pile].pop()
        pile, turned = "A23456789TJQK".index(card[0]), turned + 1
    print(f"{turned},K" + "♣♦♥♠"["CDHS".index(card[1])])
os._exit(0)  # which flushes nothing
"""
JAVA = """
public class Signs {
    public static void main(String[] words) {
        System.out.println("no game " + (char) 0x2660);
    }
}
"""


@pytest.fixture(autouse=True)
def plain_locale(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    monkeypatch.setenv("PYTHONIOENCODING", "ascii:replace")
    monkeypatch.setenv("LC_ALL", "C")


def test_python_writes_its_suit_signs_at_once(cli):
    Path("clock.py").write_text(WITH_SIGNS, "utf-8")
    fields = cli("test --count 5 --format json --", sys.executable, "clock.py").json
    assert (fields["passed"], fields["stages"]["card"]) == (True, "right")


@needs("javac", "java")
@pytest.mark.parametrize("command", slow_cases("Signs.java", "java Signs.java"))
def test_java_writes_its_suit_signs(cli, command):
    Path("Signs.java").write_text(JAVA)
    cli(f"test -- {command}").refused("no game ♠")
