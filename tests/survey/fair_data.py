"""Fair data sets of mixed sizes. For a long run: python -m tests.survey.fair_data 10000"""

import random
import sys
from collections import Counter

import clockreplay as cr
from clockreplay.game.cards import PACK
from clockreplay.survey.fairness import judge_deals, judge_results
from clockreplay.survey.odds import Stats

CLASSIC = cr.Rules.CLASSIC


def shuffled(count, shuffle):
    for _ in range(count):
        deck = list(PACK)
        shuffle(deck)
        yield cr.Record(cr.Deal.from_deck(deck))


def judge_one(rng):
    kind = rng.random()
    if kind < 0.2:
        return judge_deals(shuffled(int(10 ** rng.uniform(1, 3)), rng.shuffle), CLASSIC)
    # A game is as long as the place of the last king in a shuffled pack.
    games = int(10 ** rng.uniform(1, 4))
    turned = Counter(max(rng.sample(range(1, 53), 4)) for _ in range(games))
    return judge_results(Stats(CLASSIC, None, games, turned[52], turned if kind < 0.6 else None))


def false_alarms(count, seed=0):
    rng = random.Random(seed)
    return sum(not judge_one(rng).plausible for _ in range(count))


if __name__ == "__main__":
    print(false_alarms(int(sys.argv[1])), "called implausible")
