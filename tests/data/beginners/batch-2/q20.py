import sys
from collections import defaultdict


class Deck:
    def __init__(self):
        self.cards = []

    def add_line(self, line):
        self.cards += line.split()

    def is_full(self):
        return len(self.cards) == 52

    def deal(self):
        piles = defaultdict(list)
        for i, card in enumerate(reversed(self.cards)):
            piles[i % 13 + 1].append(card)
        return piles


class Player:
    LOOKUP = {"A": 1, "T": 10, "J": 11, "Q": 12, "K": 13}

    def find_pile(self, card):
        if card[0].isdigit():
            return int(card[0])
        return self.LOOKUP[card[0]]

    def play(self, piles):
        self.count = 0
        self.card = piles[13].pop()
        while True:
            pile = piles[self.find_pile(self.card)]
            if not pile:
                break
            self.card = pile.pop()
            self.count += 1

    def report(self):
        print(f"{self.count:02d}, {self.card}")


if __name__ == "__main__":
    player = Player()
    deck = Deck()
    for line in sys.stdin:
        if line.strip() == "#":
            break
        deck.add_line(line)
        if deck.is_full():
            player.play(deck.deal())
            player.report()
            deck = Deck()
