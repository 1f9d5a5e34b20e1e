"""A UVa 170 solution that makes the mistakes whose ids are on its command line."""

import sys

bugs = set(sys.argv[1:])
RANKS = "A23456789TJQK"
PILE_OF = {
    "exchanges-jack-queen": {11: 12, 12: 11},
    "exchanges-ace-king": {1: 13, 13: 1},
    "ten-as-ace": {10: 1},
    "jack-as-queen": {11: 12},
    "ace-high": {rank % 13 + 1: rank for rank in range(1, 14)},
    "ranks-one-high": {rank: rank % 13 + 1 for rank in range(1, 14)},
    "digits-one-low": {rank: rank - 1 for rank in range(2, 10)},
}
SEATS = {
    "deals-from-3": [*range(3, 13), 1, 2, 13],
    "deals-round-from-2": [*range(2, 14), 1],
}


def chosen(options, default):
    return next((value for name, value in options.items() if name in bugs), default)


def dealt(deck):
    deck = deck[::-1]
    deck = deck[1:] if "skips-first-card" in bugs else deck
    piles = {pile: [] for pile in range(1, 14)}
    piles = dict.fromkeys(piles, piles[1]) if "piles-share-one-list" in bugs else piles
    hours = [*range(1, 13)] * 4
    apart = {"fills-centre-last": hours + [13] * 4, "fills-centre-first": [13] * 4 + hours}
    seats = chosen(apart, [*chosen(SEATS, range(1, 14))] * 4)
    missing = chosen({"first-card-undealt": 0, "last-card-undealt": 51}, None)
    for place, card in enumerate(deck):
        if place != missing:
            piles[seats[place]].append(card)
    return piles


def played(piles):
    pile, turned = chosen({"starts-at-5": 5, "starts-at-12": 12}, 13), []
    fewest_left = 2 if "stops-before-last-card" in bugs else 1
    most_turned = chosen({"stops-after-51": 51, "stops-after-40": 40}, 60)
    while len(piles[pile]) >= fewest_left and len(turned) < most_turned:
        stays = "first-card-stays" in bugs and not turned
        turned.append(piles[pile][-1] if stays else piles[pile].pop())
        rank = RANKS.index(turned[-1][0]) + 1
        pile = chosen(PILE_OF, {}).get(rank, rank)
        if "puts-card-on-top" in bugs:
            piles[pile].append(turned[-1])
        if "stops-at-empty-centre" in bugs and not piles[13]:
            break
    return turned[:-1] if "stops-before-fourth-king" in bugs else turned


with open("decks.txt") if "fixed-files" in bugs else sys.stdin as source:
    cards = source.read().split()[:-1]
if "fixed-files" in bugs:
    sys.stdout = open("answers.txt", "w")  # noqa: SIM115
for start in range(0, 52 if "one-deck" in bugs else len(cards), 52):
    turned = played(dealt(cards[start : start + 52]))
    if "moves" in bugs:
        print(*(f"Turned {card}" for card in turned), sep="\n")
    count = len(turned) + chosen({"count-one-high": 1, "count-2-high": 2, "count-4-low": -4}, 0)
    count += 2 * ("queens" in bugs and turned[0][0] == "Q")
    kings = [card for card in turned if card[0] == "K"]
    lasts = {
        "names-card-before-last": turned[-2:],
        "names-first-card": turned,
        "names-first-king": kings,
    }
    suits = chosen({"suits-as-chds": "CHDS", "suits-as-dhsc": "DHSC"}, "CDHS")
    last = chosen(lasts, turned[-1:])[0].translate(str.maketrans("CDHS", suits))
    print(f"{count:{'' if 'no-zero' in bugs else '02'}},{last}")
    claims = {
        "claims": len(turned) == 52,
        "always-wins": True,
        "never-wins": False,
        "claim-reversed": len(turned) != 52,
        "wins-at-51": len(turned) >= 51,
    }
    if bugs & claims.keys():
        print("You win" if chosen(claims, None) else "You lose")
