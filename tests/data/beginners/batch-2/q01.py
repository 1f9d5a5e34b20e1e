# Clock Solitaire

RANKS = {"A": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
         "8": 8, "9": 9, "T": 10, "J": 11, "Q": 12, "K": 13}


class Card:
    def __init__(self, text):
        self.rank = text[0]
        self.suit = text[1]

    def value(self):
        return RANKS[self.rank]

    def __str__(self):
        return self.rank + self.suit


class Game:
    def __init__(self, cards):
        self.cards = cards
        self.piles = {}
        for number in range(1, 14):
            self.piles[number] = []

    def deal(self):
        for _ in range(4):
            for number in range(1, 14):
                self.piles[number].append(self.cards.pop())

    def play(self):
        kings = 0
        turned = 0
        current = 13
        while kings < 4:
            card = self.piles[current].pop()
            turned += 1
            if card.rank == "K":
                kings += 1
            current = card.value()
        print(f"{turned},{card}")


def main():
    cards = []
    while True:
        line = input().strip()
        if line == "#":
            break
        for text in line.split():
            cards.append(Card(text))
        if len(cards) == 52:
            game = Game(cards)
            game.deal()
            game.play()
            cards = []


if __name__ == "__main__":
    main()
