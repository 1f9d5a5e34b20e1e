"""Change the source of a right program, run `test` on it, and hold its report to the truth.

`python -m tests.judge.mutants 200 50 SEED` does so for 200 programs with one to four mistakes, for
50 with a bug that is in no table, and for 50 that play no real game.
"""

import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from clockreplay.formats.write import listed_decks
from clockreplay.game.order import Order
from clockreplay.game.rules import Rules
from clockreplay.judge import edges
from clockreplay.judge.assignment import Assignment
from clockreplay.judge.findings import explain
from clockreplay.judge.testing import Effort, trying
from clockreplay.judge.trial import Watcher

RIGHT = """\
import sys
cards = sys.stdin.read().split()[:-1]
for start in range(0, len(cards), 52):
    deck = cards[start : start + 52][::-1]
    piles = [[] for _ in range(13)]
    for place in range(52):
        piles[place % 13].append(deck[place])
    pile, turned = 12, []
    while piles[pile]:
        card = piles[pile].pop()
        turned.append(card)
        rank = "A23456789TJQK".index(card[0])
        pile = rank
    count = len(turned)
    last = turned[-1]
    won = len(turned) == 52
    print(f"{count:02},{last}", "You win" if won else "You lose")
"""
KINGS = 'sum(c[0] == "K" for c in turned)'
CHANGES = {
    "deal": [
        ("[::-1]", ""),
        ("place % 13]", "place // 4]"),
        ("pop()", "pop(0)"),
        ("place % 13]", "(place - 1) % 13]"),
        ("place % 13]", "(place + 1) % 13]"),
        ("place % 13]", "[*range(11, -1, -1), 12][place % 13]]"),
        ("place % 13]", "[11, *range(11), 12][place % 13]]"),
        ("place % 13]", "place % 12 if place < 48 else 12]"),
        ("range(52)", "range(51)"),
        ("range(52)", "range(1, 52)"),
    ],
    "play": [
        ("= 12, []", "= 0, []"),
        ("= 12, []", "= 11, []"),
        ("= 12, []", "= 5, []"),
        ("TJQK", "TQJK"),
        ("TJQK", "TJKQ"),
        ("TJQK", "JTQK"),
        ("A23456789TJQK", "23456789TJQKA"),
        ("pile = rank", "pile = (rank + 1) % 13"),
        ("pile = rank", "pile = 0 if rank == 9 else rank"),
        ("pile = rank", "pile = rank + (0 < rank < 9)"),
    ],
    "stop": [
        ("while piles[pile]", f"while piles[pile] and {KINGS} < 3"),
        ("while piles[pile]", "while piles[pile] and len(turned) < 51"),
        ("while piles[pile]", "while piles[pile] and len(turned) < 40"),
        ("while piles[pile]", "while len(piles[pile]) > 1"),
        ("while piles[pile]", "while piles[pile] and piles[12]"),
        ("        rank =", "        if not piles[pile]: break\n        rank ="),
    ],
    "count": [
        ("count = len(turned)", f"count = {count}")
        for count in ("len(turned) + 1", "len(turned) - 1", "len(turned) + 2", "52 - len(turned)")
    ],
    "card": [
        ("turned[-1]", "turned[-1].translate({67: 83, 83: 67})"),
        ("turned[-1]", "turned[0]"),
        ("turned[-1]", "turned[-2:][0]"),
    ],
    "claim": [
        ("len(turned) == 52", won)
        for won in ("True", "False", "len(turned) != 52", "len(turned) > 50")
    ],
}
# In each of these, N stands for a number from 2 to 8.
IN_NO_TABLE = [
    ("count", "count = len(turned)", "count = len(turned) + (turned[0][0] == 'N')"),
    ("count", "count = len(turned)", "count = sum(card[0] != 'N' for card in turned)"),
    ("count", "count = len(turned)", "count = len(turned) // N * N"),
    ("card", "last = turned[-1]", "last = turned[-1] if count % N else 'KS'"),
    ("claim", "len(turned) == 52", "len(turned) > 52 - N - 1"),
    ("stop", "while piles[pile]", "while piles[pile] and turned[-1:] != ['NH']"),
    ("play", "pile = rank", "pile = 0 if card == 'NS' else rank"),
    ("deal", "    pile, turned", "    piles[N].reverse()\n    pile, turned"),
    ("deal", "    piles = [[]", "    deck = deck[N:] + deck[:N]\n    piles = [[]"),
]
# In these, N stands for a number from 1 to 52.
NO_GAME = {
    "a constant count": [("count = len(turned)", "count = N"), ("turned[-1]", "deck[N - 1]")],
    "a constant answer": [("count = len(turned)", "count = N"), ("turned[-1]", "'KD'")],
    "a count alone": [
        ('f"{count:02},{last}", "You win" if won else "You lose"', '"Cards turned: N"')
    ],
    "a fixed card": [
        ("count = len(turned)", "count = 52 - deck.index('KS')"),
        ("turned[-1]", "deck[N - 1]"),
    ],
    "the whole pack": [("count = len(turned)", "count = 52"), ("turned[-1]", "deck[N % 50 + 1]")],
    "random answers": [
        ("import sys", "import random, sys; random.seed(N)"),
        ("count = len(turned)", "count = random.randint(4, 52)"),
        ("turned[-1]", "'K' + random.choice('CDHS')"),
    ],
}
LOOP = "for start in range(0, len(cards), 52):"
# Each of these changes how a program goes from one deck to the next, or stops after the last.
LEFT_OVER = {
    "the cards turned": [(LOOP, f"turned = []\n{LOOP}"), (", turned = 12, []", " = 12")],
    "the count": [(LOOP, f"count = 0\n{LOOP}"), ("count = len", "count += len")],
    "a win": [(LOOP, f"won = False\n{LOOP}"), ("won = len", "won |= len")],
    "the piles": [
        ("    piles = [[] for _ in range(13)]\n", ""),
        (LOOP, f"piles = [[] for _ in range(13)]\n{LOOP}"),
    ],
    "the first deck": [("cards[start : start + 52]", "cards[: start + 52][:52]")],
    "the last deck": [("cards[start : start + 52][::-1]", "cards[::-1][start : start + 52]")],
    "the last card, after a win": [
        (LOOP, f"won = False\n{LOOP}"),
        ("last = turned[-1]", "last = last if won and count < 52 else turned[-1]"),
    ],
    "one answer, of the first deck": [(LOOP, "for start in [0]:")],
    "one answer, of the last deck": [("    print(", "print(")],
    "room for thirty decks": [("len(cards), 52", "min(len(cards), 30 * 52), 52")],
    "an answer for the #": [("[:-1]\n", "[:-1]\ncards += cards[-52:]\n")],
    "a pile that is always the centre": [  # this one does no harm
        (LOOP, f"pile = 12\n{LOOP}"),
        ("pile, turned = 12, []", "turned = []"),
    ],
}
# These play no game.
NO_PLAY = [
    "import random; print(f'{random.randint(4, 52):02},KS', 'You lose')",
    "import sys\nfor _ in sys.stdin.read().split()[51::52]: print('You lose')",
    "import random; print(*random.sample([r + s for r in 'A23456789TJQK' for s in 'CDHS'], 52))",
    "print('50,KS You lose')",
]


def findings_of(source, count=None):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "clock.py").write_text(source)
        command = [sys.executable, "-S", f"{folder}/clock.py"]
        with trying(
            command, Assignment(), Effort(1, count=count), Watcher(lambda n: None)
        ) as tried:
            return explain(tried.trial, retry=tried.retry)


def mutant(seed):
    """Return the stages that were changed, and the source."""
    rng, source = random.Random(seed), RIGHT
    stages = rng.sample(list(CHANGES), rng.randint(1, 4))
    for stage in stages:
        source = source.replace(*rng.choice(CHANGES[stage]))
    return set(stages), source


def stranger(seed):
    stage, old, new = IN_NO_TABLE[seed % len(IN_NO_TABLE)]
    return {stage}, RIGHT.replace(old, new.replace("N", str(random.Random(seed).randint(2, 8))))


def impostor(seed):
    """Return a program that plays no game. Its deal may be wrong too, which changes nothing."""
    rng, source = random.Random(seed), RIGHT
    changes = [*list(NO_GAME.values())[seed % len(NO_GAME)], rng.choice(CHANGES["deal"])]
    for old, new in changes:
        source = source.replace(old, new.replace("N", str(rng.randint(1, 52))))
    return set(CHANGES), source


def edited(*changes):
    source = RIGHT
    for old, new in changes:
        assert old in source, old
        source = source.replace(old, new)
    return source


def forgetful(seed):
    """Return a program that leaves something over from a deck, and may have another mistake."""
    rng = random.Random(seed)
    source = edited(*rng.choice(list(LEFT_OVER.values())))
    return source.replace(*rng.choice(CHANGES[rng.choice(list(CHANGES))]))


def differs(source, count):
    """Tell whether it prints other than the right program does, in one run on the test's decks."""
    decks = listed_decks(edges.decks(0, count, Rules.CLASSIC, Order.UVA)).encode()
    one, right = (
        subprocess.run([sys.executable, "-S", "-c", code], input=decks, capture_output=True).stdout
        for code in (source, RIGHT)
    )
    return one != right


def is_evidence(findings):
    """Tell whether its answers vary enough to show several mistakes."""
    return not findings.diagnosis.sameness.is_found


def wrongly_blamed(findings, changed):
    stages = findings.diagnosis.stages
    return [stage for stage in stages if stages[stage] == "wrong" and stage not in changed]


def main(mutants, strangers, first_seed):
    for make, count in ((mutant, mutants), (stranger, strangers), (impostor, strangers)):
        tally = Counter()
        for seed in range(first_seed, first_seed + count):
            changed, source = make(seed)
            findings = findings_of(source)
            found, blames = findings.diagnosis, wrongly_blamed(findings, changed)
            cause = found.causes or (found.likely if make is impostor else ())
            tally.update(cause=bool(cause), fact=not is_evidence(findings), blame=bool(blames))
            if blames or bool(cause) != (make is mutant and is_evidence(findings)):
                print(make.__name__, seed, changed, [one.id for one in cause], blames, flush=True)
        print(
            f"{count} {make.__name__}s: {tally['cause']} got a cause, {tally['fact']} only the "
            f"fact that they hardly vary, and {tally['blame']} a false blame"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
