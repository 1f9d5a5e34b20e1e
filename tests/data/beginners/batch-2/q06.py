class Pile:
    def __init__(self):
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def draw(self):
        return self.cards.pop()


class Clock:
    order = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"]

    def __init__(self):
        self.piles = {rank: Pile() for rank in self.order}

    def deal(self, deck):
        position = 51
        for round_number in range(4):
            for rank in self.order:
                self.piles[rank].add(deck[position])
                position -= 1

    def play(self):
        # first card comes from the centre
        card = self.piles["K"].draw()
        turned = 1
        kings = 0
        while kings < 4:
            card = self.piles[card[0]].draw()
            turned += 1
            if card[0] == "K":
                kings += 1
        return str(turned).zfill(2) + "," + card


def get_deck():
    first = input()
    if first.strip() == "#":
        return None
    deck = first.split()
    for i in range(3):
        deck += input().split()
    return deck


deck = get_deck()
while deck is not None:
    clock = Clock()
    clock.deal(deck)
    print(clock.play())
    deck = get_deck()
