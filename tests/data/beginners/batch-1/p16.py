#clock solitaire game
order = "A23456789TJQK"
playing = True

while playing:
    rows = []
    for i in range(4):
        rows.append(input().split())
    if rows[0][0] == "#":
        playing = False
    else:
        allcards = rows[0] + rows[1] + rows[2] + rows[3]
        allcards.reverse()
        piles = [[] for x in range(13)]
        for i in range(len(allcards)):
            piles[i % 13].append(allcards[i])

        kingcount = 0
        cardcount = 0
        index = 12
        while kingcount < 4:
            topcard = piles[index].pop(0)
            cardcount += 1
            index = order.find(topcard[0])
            if "K" in topcard:
                kingcount += 1
        print(f"{cardcount},{topcard}")
