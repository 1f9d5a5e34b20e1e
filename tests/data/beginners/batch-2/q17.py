# Clock Solitaire
# Step 1: read the cards
# Step 2: deal them
# Step 3: play and print the answer

hours = {"A": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
         "9": 9, "T": 10, "J": 11, "Q": 12, "K": 13}


def read_cards():
    cards = []
    while True:
        text = input("Enter cards: ")
        if text == "#":
            break
        for card in text.split():
            cards.append(card)
    return cards


def deal_cards(cards):
    table = {}
    for hour in hours.values():
        table[hour] = []
    for lap in range(4):
        for hour in table:
            table[hour].append(cards.pop())
    return table


def count_kings(cards):
    total = 0
    for card in cards:
        if "K" in card:
            total += 1
    return total


def play(table):
    turned = []
    hour = 13
    while count_kings(turned) < 4:
        card = table[hour].pop()
        turned.append(card)
        hour = hours[card[0]]
    return turned


my_cards = read_cards()
my_table = deal_cards(my_cards)
result = play(my_table)
print(str(len(result)) + "," + result[-1])
