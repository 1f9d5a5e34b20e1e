def read_deck():
    deck = []
    for i in range(4):
        row = input()
        if row == "#":
            return None
        deck += row.split(" ")
    return deck

def pile_number(card):
    letters = {"A": 1, "T": 10, "J": 11, "Q": 12, "K": 13}
    if card[0] in letters:
        return letters[card[0]]
    return int(card[0])

deck = read_deck()
while deck != None:
    piles = {n: [] for n in range(1, 14)}
    n = 1
    while len(deck) > 0:
        piles[n].append(deck.pop())
        n += 1
        if n > 13:
            n = 1

    n = 13
    turns = 0
    while len(piles[13]) > 0:
        card = piles[n].pop()
        turns += 1
        n = pile_number(card)

    print("%02d,%s" % (turns, card))
    deck = read_deck()
