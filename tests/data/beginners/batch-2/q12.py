piles = {}
for n in range(1, 14):
    piles[n] = []


def rank_to_number(rank):
    if rank == "A":
        return 1
    elif rank == "T":
        return 10
    elif rank == "J":
        return 11
    elif rank == "Q":
        return 12
    elif rank == "K":
        return 13
    else:
        return int(rank)


def deal_cards(deck):
    for n in piles:
        piles[n].clear()
    number = 1
    while deck:
        piles[number].append(deck.pop(0))
        number += 1
        if number == 14:
            number = 1


def play_game():
    number = 13
    total = 0
    last = ""
    # keep going while there is a card to turn
    while piles[number]:
        last = piles[number].pop()
        total += 1
        number = rank_to_number(last[0])
    return {"total": total, "last": last}


def format_result(result):
    if result["total"] < 10:
        return "0" + str(result["total"]) + "," + result["last"]
    return str(result["total"]) + "," + result["last"]


deck = []
line = input()
while line.strip() != "#":
    deck = deck + line.split()
    if len(deck) == 52:
        deal_cards(deck)
        print(format_result(play_game()))
        deck = []
    line = input()
