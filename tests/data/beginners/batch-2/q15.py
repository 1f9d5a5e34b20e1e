from dataclasses import dataclass

PILE_OF = dict(zip("A23456789TJQK", range(13)))
CENTRE = 12


@dataclass
class Card:
    rank: str
    suit: str


def parse_line(line):
    return [Card(word[0], word[1]) for word in line.split()]


def deal(deck):
    piles = [[] for _ in range(13)]
    for i, card in enumerate(deck[::-1]):
        piles[i % 13].insert(0, card)
    return piles


def put_under(piles, card):
    target = PILE_OF[card.rank]
    piles[target].append(card)
    return target


def play(piles):
    current = CENTRE
    turned = 0
    # the game is over when the pile has run out
    while len(piles[current]) > 0:
        card = piles[current].pop(0)
        turned += 1
        current = put_under(piles, card)
    return turned, card


def main():
    while True:
        line = input()
        if "#" in line:
            break
        deck = parse_line(line)
        while len(deck) < 52:
            deck.extend(parse_line(input()))
        turned, card = play(deal(deck))
        print(f"{turned:02},{card.rank}{card.suit}")


if __name__ == "__main__":
    main()
