def get_pile(card):
    rank = card[0]
    if rank == 'A':
        return 1
    elif rank == 'T':
        return 10
    elif rank == 'J':
        return 11
    elif rank == 'Q':
        return 12
    elif rank == 'K':
        return 13
    else:
        return int(rank)

decks = []
deck = []
line = input()
while line != '#':
    for c in line.split():
        deck.append(c)
    if len(deck) == 52:
        decks.append(deck)
        deck = []
    line = input()

for deck in decks:
    piles = [[] for i in range(13)]
    for r in range(4):
        for p in range(13):
            piles[p].append(deck.pop())

    # start in the middle
    card = piles[12].pop()
    count = 0
    kings = 0
    if card[0] == 'K':
        kings = 1
    while kings < 4:
        card = piles[get_pile(card) - 1].pop()
        count += 1
        if card[0] == 'K':
            kings += 1

    print(str(count).zfill(2) + ',' + card)
