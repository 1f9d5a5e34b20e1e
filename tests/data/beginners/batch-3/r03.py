import sys

values = {'A': 1, '2': 2, '3': 3, '4': 4, '5': 5, '6': 6, '7': 7,
          '8': 8, '9': 9, 'T': 10, 'J': 11, 'Q': 12, 'K': 13}

def deal(cards):
    clock = {n: [] for n in range(1, 14)}
    hour = 1
    for c in reversed(cards):
        clock[hour].append(c)
        hour = hour + 1
        if hour > 13:
            hour = 1
    return clock

def game(clock):
    faceup = []
    kings = 0
    hour = 13
    while kings != 4:
        top = clock[hour].pop(0)   # take the top card
        faceup.append(top)
        hour = values[top[0]]
        if hour == 13:
            kings = kings + 1
    return len(faceup), faceup[-1]

cards = []
for line in sys.stdin:
    if '#' in line:
        break
    cards.extend(line.split())
    if len(cards) == 52:
        n, last = game(deal(cards))
        print(f"{n:02d},{last}")
        cards = []
