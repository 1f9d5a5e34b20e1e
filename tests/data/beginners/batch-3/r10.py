import sys

RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K']


def read_decks():
    """Reads the input and returns a list of decks"""
    words = sys.stdin.read().split()
    words = words[:words.index('#')]
    decks = []
    for i in range(0, len(words), 52):
        decks.append(words[i:i + 52])
    return decks


def make_piles(deck):
    """Deals a deck into 13 piles"""
    piles = [[] for _ in range(13)]
    for i, card in enumerate(deck[::-1]):
        piles[i % 13].append(card)
    return piles


def play_game(piles):
    """Plays one game and returns the answer"""
    kings_seen = []
    count = 0
    position = 12
    while len(kings_seen) < 4:
        card = piles[position].pop()
        count += 1
        position = RANKS.index(card[0])
        # put it in the pile it belongs to
        piles[position].append(card)
        if card[0] == 'K' and card not in kings_seen:
            kings_seen.append(card)
    return str(count).zfill(2) + ',' + card


def main():
    for deck in read_decks():
        print(play_game(make_piles(deck)))


main()
