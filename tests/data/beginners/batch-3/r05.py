def pile_number(card):
    r = card[0]
    if r == "A":
        return 0
    elif r == "T":
        return 9
    elif r == "J":
        return 10
    elif r == "Q":
        return 11
    elif r == "K":
        return 12
    else:
        return int(r) - 1

line = input()
while line != "#":
    deck = line.split()
    for i in range(3):
        deck = deck + input().split()

    piles = [[] for i in range(13)]
    for round in range(4):
        for p in range(13):
            piles[p].append(deck.pop())
    #print(piles[12])

    # first card comes from the middle
    card = piles[12].pop()
    total = 1
    while len(piles[12]) > 0:
        p = pile_number(card)
        card = piles[p].pop()
        total = total + 1

    if total < 10:
        print("0" + str(total) + "," + card)
    else:
        print(str(total) + "," + card)
    line = input()
