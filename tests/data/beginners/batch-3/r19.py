def convert(letter):
    if letter.isdigit():
        return int(letter)
    return {"A": 1, "T": 10, "J": 11, "Q": 12, "K": 13}[letter]

answers = []

while True:
    text = input()
    if text == "#":
        break
    rows = [text, input(), input(), input()]

    clock = [[] for x in range(14)]  # 0 is not used
    for row in rows:
        cards = row.split()
        cards.reverse()
        for x in range(13):
            clock[x + 1].append(cards[x])

    kings = 0
    score = 0
    where = 13
    while True:
        card = clock[where].pop()
        score += 1
        where = convert(card[0])
        if where == 13:
            kings += 1
            if kings == 4:
                break
    answers.append(f"{score},{card}")

for a in answers:
    print(a)
