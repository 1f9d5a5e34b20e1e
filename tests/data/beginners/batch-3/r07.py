#clock solitaire assignment
faces = {"A":1, "J":11, "Q":12, "K":13}

def getRank(card):
    if card[0] in faces:
        return faces[card[0]]
    return int(card[:-1])

allLines = []
while True:
    x = input()
    if x == "#":
        break
    allLines.append(x)

for d in range(0, len(allLines), 4):
    cards = " ".join(allLines[d:d+4]).split()
    cards = cards[::-1]
    piles = [[],[],[],[],[],[],[],[],[],[],[],[],[]]
    for i in range(len(cards)):
        piles[i%13].insert(0, cards[i])

    kingCount = 0
    moves = 0
    rank = 13
    while kingCount < 4:
        myCard = piles[rank-1][0]
        del piles[rank-1][0]
        moves += 1
        rank = getRank(myCard)
        if rank == 13:
            kingCount += 1
    print(moves, myCard, sep=",")
