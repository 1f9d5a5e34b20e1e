class Pile:
    def __init__(self):
        self.down = []
        self.up = []

    def add(self, card):
        self.down.append(card)

    def turn(self):
        return self.down.pop()


names = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"]
answers = []

line = input("Enter the deck: ")
while line != "#":
    lines = [line, input(), input(), input()]

    clock = {}
    for name in names:
        clock[name] = Pile()

    for l in lines:
        cards = l.split()
        cards.reverse()
        for i in range(13):
            clock[names[i]].add(cards[i])

    rank = "K"
    score = 0
    while len(clock["K"].up) < 4:
        card = clock[rank].turn()
        rank = card[0]
        clock[rank].up.append(card)
        score += 1

    answers.append(str(score).zfill(2) + "," + card)
    line = input("Enter the deck: ")

for a in answers:
    print(a)
