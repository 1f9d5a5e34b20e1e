# Programming 1 - clock solitaire
card_to_pile = {
    "A": 0, "2": 1, "3": 2, "4": 3, "5": 4, "6": 5, "7": 6,
    "8": 7, "9": 8, "T": 9, "J": 10, "Q": 11, "K": 12
}

playing = True
while playing:
    first_line = input()
    if first_line.startswith("#"):
        playing = False
    else:
        the_deck = first_line.split()
        while len(the_deck) < 52:
            the_deck.extend(input().split())
        the_deck.reverse()

        # make the 13 piles
        all_piles = []
        for i in range(13):
            all_piles.append(the_deck[i*4:i*4+4])

        # play the game
        number_turned = 0
        current_pile = all_piles[12]
        while current_pile != []:
            last_card = current_pile.pop()
            number_turned += 1
            current_pile = all_piles[card_to_pile[last_card[0]]]

        print(number_turned, ",", last_card)
