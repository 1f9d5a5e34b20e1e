order = "A23456789TJQK"

while True:
    l1 = input()
    l2 = input()
    l3 = input()
    l4 = input()
    if l1 == "#":
        break
    cards = l1.split() + l2.split() + l3.split() + l4.split()

    piles = []
    for a in range(13):
        piles.append([])
    a = 0
    for card in cards:
        piles[a].append(card)
        a += 1
        if a == 13:
            a = 0

    counter = 0
    kings = 0
    a = 12
    done = False
    while done == False:
        card = piles[a].pop()
        counter += 1
        a = order.find(card[0])
        if a == 12:
            kings += 1
        if kings == 4:
            done = True

    print("{:02},{}".format(counter, card))
