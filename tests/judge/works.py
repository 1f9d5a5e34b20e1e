"""Right programs in each language, and ways to lay them out as people hand them in."""

import io
import tarfile
import zipfile
from pathlib import Path

from tests.helpers import DATA

PYTHON = (DATA / "statements/slips.py").read_text("utf-8")
C_SHARP = (DATA / "classes/Program.cs").read_text("utf-8")

# This compiles as C and as C++, once `pile_of` is declared above it.
C_MAIN = r"""
#include <stdio.h>
int main(void) {
    char cards[52][4];
    for (;;) {
        int taken[13] = {0}, at = 12, turned = 0, n;
        char *card = 0;
        for (n = 0; n < 52; n++) if (scanf("%3s", cards[n]) != 1 || cards[n][0] == '#') return 0;
        for (; taken[at] < 4; turned++) {
            card = cards[12 - at + 13 * taken[at]++];
            at = pile_of(card[0]);
        }
        printf("%02d,%s\n", turned, card);
    }
}
"""
C_HEADER = "int pile_of(char rank);\n"
C_RULES = """
#include <string.h>
int pile_of(char rank) { const char *all = "A23456789TJQK"; return strchr(all, rank) - all; }
"""
C = C_RULES + C_MAIN

JAVA_MAIN = """
public class Clock {
    public static void main(String[] words) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        String[] cards = new String[52];
        while (true) {
            for (int n = 0; n < 52; n++) if ((cards[n] = in.next()).equals("#")) return;
            int[] taken = new int[13];
            int at = 12, turned = 0;
            String card = "";
            for (; taken[at] < 4; turned++) {
                card = cards[12 - at + 13 * taken[at]++];
                at = Rules.pileOf(card);
            }
            System.out.printf("%02d,%s%n", turned, card);
        }
    }
}
"""
JAVA_RULES = """
class Rules { static int pileOf(String card) { return "A23456789TJQK".indexOf(card.charAt(0)); } }
"""
JAVA = JAVA_MAIN + JAVA_RULES

JAVASCRIPT = r"""
const cards = require("fs").readFileSync(0, "utf8").split(/\s+/);
for (let start = 0; start + 52 < cards.length; start += 52) {
  let taken = Array(13).fill(0), at = 12, turned = 0, card;
  for (; taken[at] < 4; turned++) {
    card = cards[start + 12 - at + 13 * taken[at]++];
    at = require("./rules").indexOf(card[0]);
  }
  console.log(`${String(turned).padStart(2, "0")},${card}`);
}
"""


_PLAYS_EACH_DECK = """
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


def right_and_then(each_deck):
    """Return Python that plays each deck rightly, and then does as this line says."""
    return _PLAYS_EACH_DECK.replace("EACH_DECK", each_deck)


def lay_out(folder, files):
    """Write each text, or bytes, at its path below a folder, and return that folder."""
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(folder)


def tarred(files, compression="gz"):
    """Return the bytes of a tar. A key is a name, or a `TarInfo`."""
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode=f"w:{compression}") as archive:
        for name, text in files.items():
            entry = tarfile.TarInfo(name) if isinstance(name, str) else name
            entry.size = len(text.encode())
            archive.addfile(entry, io.BytesIO(text.encode()))
    return stream.getvalue()


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    """Return the bytes of a zip. A key is a name, or a `ZipInfo`."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def everything_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")}
