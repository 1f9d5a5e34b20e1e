ranks = ['A','2','3','4','5','6','7','8','9','T','J','Q','K']

def game(deck):
    piles = []
    for i in range(13):
        piles.append([])
    #deal the cards
    pos = 0
    for card in reversed(deck):
        piles[pos].append(card)
        pos = (pos + 1) % 13
    #play
    moves = 0
    kings = 0
    pos = 12
    while True:
        card = piles[pos].pop()
        moves = moves + 1
        if card[0] == 'K':
            kings = kings + 1
        if kings == 4:
            break
        pos = ranks.index(card[0])
        piles[pos].insert(0, card)
    if moves < 10:
        print("0" + str(moves) + "," + card)
    else:
        print(str(moves) + "," + card)

while True:
    text = input()
    if text == "#":
        break
    game(text.split())
