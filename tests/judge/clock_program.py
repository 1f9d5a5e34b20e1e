"""A UVa 170 solution that makes the mistakes named on its command line."""

import os
import sys
import time

bugs = set(sys.argv[1:])
files = [word for word in bugs if os.path.isfile(word)]
with open(files[0]) if files else sys.stdin as source:
    cards = source.read().split()[:-1]
count = 0
for start in range(0, 52 if "one-deck" in bugs else len(cards), 52):
    deck = cards[start : start + 52]
    if not bugs & {"order-dealt", "order-dealt-under", "order-piles", "order-piles-up"}:
        deck.reverse()
    seats = list(range(13))
    if "anticlockwise" in bugs:
        seats = [*range(11, -1, -1), 12]
    if "deals-from-centre" in bugs:
        seats = [12, *seats[:12]]
    if "deals-from-12" in bugs:
        seats = [11, *range(11), 12]
    piles = [[] for _ in range(13)]
    for place, card in enumerate(deck):
        piles[seats[place // 4 if bugs & {"order-piles", "order-piles-up"} else place % 13]] += [
            card
        ]
    end = 0 if bugs & {"order-dealt-under", "order-uva-under", "order-piles"} else -1
    pile, kings, turned = 0 if "starts-at-1" in bugs else 12, 0, []
    if "prompts" in bugs:
        print("Enter 52 cards: ", end="")
    while piles[pile] and not (kings == 3 and "stops-at-third-king" in bugs):
        turned.append(piles[pile].pop(end))
        if "moves" in bugs:
            print(f"Turned {turned[-1]} from pile {pile + 1}")
        if "stops-at-empty-pile" in bugs and not piles[pile]:
            break
        pile = ("A23456789TQJK" if "court" in bugs else "A23456789TJQK").index(turned[-1][0])
        kings += pile == 12
    count = count * ("keeps-state" in bugs) + len(turned)
    said = count + ("count-one-high" in bugs) - ("count-one-low" in bugs)
    said = 52 - said if "counts-cards-left" in bugs else said
    said += 2 * ("queens" in bugs and turned[0][0] == "Q")
    if len(turned) == 52:
        if "win-crashes" in bugs:
            raise IndexError("pop from \x1b[31mempty[/] list")
        if "win-hangs" in bugs:
            time.sleep(60)
        if "win-is-silent" in bugs:
            continue
    if "no-answer" not in bugs:
        print(f"{said:{'' if 'no-zero' in bugs else '02'}},{turned[-1]}", flush=True)
if "then-waits" in bugs:
    time.sleep(60)
while "then-loops" in bugs:
    print("Another deck? " * 50)
sys.exit("then-crashes" in bugs)
