# Clock Solitaire assignment
import sys


class Solitaire:
    names = "A23456789TJQK"
    piles = {}

    def __init__(self, deck):
        self.deck = deck
        self.kings = 0
        self.moves = 0
        self.last_card = ""

    def set_up(self):
        for name in self.names:
            self.piles[name] = []
        self.deck.reverse()
        # four cards for every pile
        for i, name in enumerate(self.names):
            for j in range(4):
                self.piles[name].append(self.deck[i * 4 + j])

    def turn_card(self, name):
        self.last_card = self.piles[name].pop()
        self.moves += 1
        if self.last_card[0] == "K":
            self.kings += 1
        return self.last_card[0]

    def is_finished(self):
        return self.kings == 4

    def show_result(self):
        print(self.moves, self.last_card, sep=",")


rows = []
for row in sys.stdin:
    row = row.strip()
    if row == "#":
        break
    rows.append(row)

for start in range(0, len(rows), 4):
    game = Solitaire(" ".join(rows[start:start + 4]).split())
    game.set_up()
    name = "K"
    while not game.is_finished():
        name = game.turn_card(name)
    game.show_result()
