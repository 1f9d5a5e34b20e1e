import sys


def read_decks():
    """Read all the decks and return them as a list of lists."""
    words = []
    for line in sys.stdin:
        if line.startswith("#"):
            break
        words.extend(line.split())
    return [words[i:i + 52] for i in range(0, len(words), 52)]


def pile_for(card):
    """Return the pile that a card belongs to."""
    faces = {"A": 1, "T": 10, "J": 11, "Q": 12, "K": 13}
    if card[0] in faces:
        return faces[card[0]]
    return int(card[0])


def deal(deck):
    """Deal the deck into 13 piles."""
    piles = {n: [] for n in range(1, 14)}
    for index, card in enumerate(reversed(deck)):
        piles[index % 13 + 1].append(card)
    return piles


def play(piles):
    """Play one game."""
    count = 0
    current = 13
    card = None
    while len(piles[13]) > 0:
        card = piles[current].pop()
        count += 1
        current = pile_for(card)
    return count, card


for deck in read_decks():
    count, card = play(deal(deck))
    print("{:02d},{}".format(count, card))
