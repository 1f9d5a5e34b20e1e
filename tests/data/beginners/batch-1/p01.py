# Clock Solitaire

values = {"A": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
          "8": 8, "9": 9, "T": 10, "J": 11, "Q": 12, "K": 13}

while True:
    line = input()
    if line == "#":
        break
    deck = line.split()
    for i in range(3):
        deck = deck + input().split()
    deck.reverse()

    piles = {}
    for i in range(1, 14):
        piles[i] = []
    for i in range(52):
        piles[i % 13 + 1].append(deck[i])

    kings = 0
    turned = 0
    current = 13
    while kings < 4:
        card = piles[current].pop()
        turned += 1
        current = values[card[0]]
        if current == 13:
            kings += 1

    print(str(turned) + "," + card)
