import sys

data = sys.stdin.read().split()
data.remove("#")

num = {"A":0, "2":1, "3":2, "4":3, "5":4, "6":5, "7":6, "8":7, "9":8, "T":9, "J":10, "Q":11, "K":12}

for start in range(0, len(data), 52):
    deck = data[start:start+52]
    deck = deck[::-1]

    # 13 piles of 4 cards
    piles = []
    for i in range(13):
        piles.append(deck[i*4:i*4+4])

    flipped = []
    k = 0
    p = 12
    while k < 4:
        c = piles[p].pop()
        flipped.append(c)
        p = num[c[0]]
        if p == 12:
            k += 1

    print("{},{}".format(len(flipped), flipped[-1]))
