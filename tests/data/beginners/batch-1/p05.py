line1 = input().split()
line2 = input().split()
line3 = input().split()
line4 = input().split()
cards = line1 + line2 + line3 + line4
cards = cards[::-1]

clock = [[], [], [], [], [], [], [], [], [], [], [], [], []]
n = 0
for x in range(4):
    for y in range(13):
        clock[y].insert(0, cards[n])
        n = n + 1

kings = 0
total = 0
place = 12
while kings != 4:
    card = clock[place][0]
    del clock[place][0]
    total = total + 1
    if card[0] == "A":
        place = 0
    elif card[0] == "T":
        place = 9
    elif card[0] == "J":
        place = 10
    elif card[0] == "Q":
        place = 11
    elif card[0] == "K":
        place = 12
        kings = kings + 1
    else:
        place = int(card[0]) - 1
    clock[place].append(card)

print(total, ",", card)
