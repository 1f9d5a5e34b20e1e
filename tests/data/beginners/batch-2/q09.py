from collections import deque
import sys

card_values = {
    'A': 1,
    '2': 2,
    '3': 3,
    '4': 4,
    '5': 5,
    '6': 6,
    '7': 7,
    '8': 8,
    '9': 9,
    '10': 10,
    'J': 11,
    'Q': 12,
    'K': 13,
}


def get_value(card):
    rank = card[:-1]
    return card_values[rank]


def make_piles(deck):
    piles = [deque() for i in range(13)]
    deck = deck[::-1]
    for i in range(len(deck)):
        piles[i % 13].append(deck[i])
    return piles


def run_game(deck):
    piles = make_piles(deck)
    face_up = []
    kings_found = 0
    place = 13
    while kings_found < 4:
        card = piles[place - 1].popleft()
        face_up.append(card)
        place = get_value(card)
        if place == 13:
            kings_found = kings_found + 1
    print("%02d,%s" % (len(face_up), face_up[-1]))


def main():
    deck = []
    for word in sys.stdin.read().split():
        if word == '#':
            return
        deck.append(word)
        if len(deck) == 52:
            run_game(deck)
            deck = []


main()
