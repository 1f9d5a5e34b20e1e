"""Deals as tables in random layouts. For a long run: python -m tests.printouts.layouts 5000"""

import json
import random
import sys
from collections import Counter

import clockreplay as cr
from tests.printouts.printouts import SPELLINGS

PILE_NAMES = [
    str,
    "Pile {}".format,
    "{}:00".format,
    "{} o'clock".format,
    "{}.0".format,
    lambda n: "centre" if n == 13 else str(n),
    lambda n: "A23456789TJQK"[n - 1],
    lambda n: "Middle" if n == 13 else f"Hour {n}",
    lambda n: ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII", "K"][
        n - 1
    ],
]
DEPTH_NAMES = [
    ["Top", "Second", "Third", "Bottom"],
    ["top card", "2nd card", "3rd card", "bottom card"],
    ["Card 1 (top)", "Card 2", "Card 3", "Card 4 (bottom)"],
    ["c1", "c2", "c3", "c4"],
]
UPWARDS = ["bottom first", "Bottom card first", "from bottom to top", "top card last"]
DOWNWARDS = ["", "", "top first", "top to bottom", "Rock bottom, my first deal", "Deal 3 of 2026"]


def joined(table, rng):
    mark = rng.choice((",", ";", "\t", " | ", "   "))
    quoted = [
        [f'"{cell}"' if mark.strip() and mark in cell else cell for cell in row] for row in table
    ]
    rows = [mark.join(row) for row in quoted]
    return [f"| {row} |" for row in rows] if mark == " | " else rows


def numbers(rng):
    first = rng.choice((1, 1, 12, 13))
    in_turn = [*range(first, 14), *range(1, first)]
    return rng.sample(in_turn, 13) if rng.random() < 0.2 else in_turn


def pile_to_a_row(piles, name, rng):
    up = rng.random() < 0.4
    label = rng.choice(("{}: ", "{} - ", "{}\t", "{} = ", "{}\n"))
    rows = [
        label.format(name(n)) + " ".join(piles[n - 1][:: -1 if up else 1]) for n in numbers(rng)
    ]
    heading = rng.choice(("{}", "# {}", "My piles ({})")).format(
        rng.choice(UPWARDS if up else DOWNWARDS)
    )
    return [heading, *rows] if rng.random() < 0.8 else [*rows, heading]


def named_columns(piles, name, rng):
    table = [["Pile", *rng.choice(DEPTH_NAMES), "Row", "Checked by"]]
    table += [[name(n), *piles[n - 1], str(row), "Ann"] for row, n in enumerate(numbers(rng), 1)]
    columns = rng.sample(range(7), 7) if rng.random() < 0.5 else range(5)
    return joined([[row[column] for column in columns] for row in table], rng)


def pile_to_a_column(piles, name, rng):
    order, names = numbers(rng), rng.choice([None, *DEPTH_NAMES[:2]])
    depths = rng.choice(([0, 1, 2, 3], [3, 2, 1, 0])) if names else range(4)
    table = [["Depth"] * bool(names) + [name(n) for n in order]]
    table += [([names[d]] if names else []) + [piles[n - 1][d] for n in order] for d in depths]
    return joined(table, rng)


def card_to_a_row(piles, name, rng):
    depths = rng.choice((["1", "2", "3", "4"], ["0", "1", "2", "3"], DEPTH_NAMES[0]))
    rows = [[name(n), depths[d], piles[n - 1][d]] for n in numbers(rng) for d in range(4)]
    rows = rng.sample(rows, 52) if rng.random() < 0.3 else rows[:: rng.choice((1, -1))]
    columns = rng.sample(range(3), 3)
    return joined([[row[c] for c in columns] for row in [["pile", "depth", "card"], *rows]], rng)


def as_code(piles, name, rng):
    by_name = {name(n): piles[n - 1] for n in numbers(rng)}
    value = rng.choice(
        (
            piles,
            by_name,
            {"piles": by_name},
            {"tableau": by_name},
            {"piles": [{label: pile} for label, pile in by_name.items()]},
            {"piles": [{"pile": label, "cards": pile} for label, pile in by_name.items()]},
            [{"pile": label, "cards": pile} for label, pile in by_name.items()],
        )
    )
    as_json = json.dumps(value, indent=rng.choice((None, 2)), ensure_ascii=False)
    return [rng.choice((as_json, as_json, repr(value), f"clock = {value!r}"))]


LAYOUTS = [pile_to_a_row, named_columns, pile_to_a_column, card_to_a_row, as_code]


def sample(rng):
    deal = cr.Deal.from_seed(rng.getrandbits(64))
    spell = rng.choice([spelling for spelling in SPELLINGS if spelling(deal.deck[0]).isprintable()])
    piles = [list(map(spell, pile)) for pile in deal.piles]
    return deal, "\n".join(rng.choice(LAYOUTS)(piles, rng.choice(PILE_NAMES), rng)) + "\n"


def trial(count, seed):
    outcomes, odd = Counter(), []
    for number in range(count):
        deal, text = sample(random.Random(f"{seed} {number}"))
        try:
            record = cr.loads(text)
            guess = "guessed" if record.warnings else "misread in silence"
            outcome, why = "right" if record.deal == deal else guess, record.warnings
        except cr.InputError as error:
            outcome, why = "refused", error
        outcomes[outcome] += 1
        odd += [] if outcome == "right" else [(outcome, why, text)]
    return outcomes, odd


if __name__ == "__main__":
    outcomes, odd = trial(int(sys.argv[1]), int([*sys.argv, 0][2]))
    for outcome, why, text in odd:
        print(outcome, why, repr(text[:200]))
    print(dict(outcomes))
