import sys

RANKS = "A23456789TJQK"


def deal(cards):
    piles = [[] for _ in range(13)]
    for i, card in enumerate(cards):
        piles[i % 13].append(card)
    return piles


def play(piles):
    pile = 12
    count = 0
    last = None
    while piles[pile]:
        last = piles[pile].pop()
        count += 1
        pile = RANKS.index(last[0])
    return count, last


def main():
    cards = []
    for line in sys.stdin:
        if line.strip() == "#":
            break
        cards.extend(line.split())
        if len(cards) == 52:
            count, last = play(deal(cards))
            print(f"{count:02d},{last}")
            cards = []


main()
