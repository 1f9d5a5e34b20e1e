# Clock Solitaire

ranks = "A23456789TJQK"


def play(deck):
    piles = []
    for i in range(13):
        piles.append([])

    # deal the cards
    deck.reverse()
    for i in range(52):
        piles[i % 13].append(deck[i])

    kings = 0
    turned = 0
    current = 12
    while kings < 4:
        card = piles[current].pop()
        turned += 1
        if card[0] == "K":
            kings += 1
        current = ranks.index(card[0])

    print(str(turned) + "," + card)


deck = []
while True:
    line = input().strip()
    if line == "#":
        break
    deck += line.split()
    if len(deck) == 52:
        play(deck)
        deck = []
