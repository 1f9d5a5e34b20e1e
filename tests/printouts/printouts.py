"""Printouts of random games, as programs might write them, each with the verdict that it deserves.

For a long run: python -m tests.printouts.printouts 5000 [SEED]
"""

import random
import sys
from collections import Counter
from typing import NamedTuple

import clockreplay as cr
from clockreplay.game.cards import PACK, RANK_NAMES, SUIT_NAMES, SUIT_SIGNS
from clockreplay.game.order import Order

SPELLINGS = [
    str,
    lambda card: card.label,
    lambda card: f"{card.label[:-1]} {card.label[-1]}",
    lambda card: str(card).lower().replace("t", "10"),
    lambda card: str(card).lower(),
    lambda card: str(card).title(),
    lambda card: str(card).replace("T", "0"),
    lambda card: str(card)[::-1],
    lambda card: f"{card.rank}{card.suit}",
    lambda card: f"{card.label[:-1]}-{card.suit}",
    lambda card: f"{SUIT_SIGNS[card.suit]}\ufe0f{card.label[:-1]}",
    lambda card: f"{RANK_NAMES[card.rank - 1].title()} of {SUIT_NAMES[card.suit].title()}",
    lambda card: f"{RANK_NAMES[card.rank - 1]}_of_{SUIT_NAMES[card.suit]}".upper(),
    lambda card: f"{card.label[:-1]} of {SUIT_NAMES[card.suit]}",
    lambda card: f"[{card}]",
    lambda card: repr((card.rank, card.suit)),
    lambda card: f"Card(suit='{SUIT_NAMES[card.suit]}', rank={card.rank})",
    lambda card: f"\x1b[{31 if card.red else 30}m{card.label}\x1b[0m",
    lambda card: chr(0x1F0A0 + 16 * "SHDC".index(card.suit) + card.rank + (card.rank > 11)),
]
MOVES = [
    "{card}",
    "{n}. {card}",
    "{n:02},{card}",
    "{source} -> {card} -> {target}",
    "Turned {card} from pile {source}",
    "Move {n}: drew {card} as the next card, so on to pile {target}",
    "Drew {card} from pile {source}\nPlaced {card} under pile {target}",
    "Drew {card}\nGoing to pile {target}",
    "[10:00:{n:02}] INFO card={card} from={source} to={target} left={left}",
    "Zug {n}: Karte {card} von Stapel {source} auf Stapel {target}",
    "Se voltea {card} y va al montón {target}",
    "第{n}步：翻开{card}，放到第{target}堆",  # noqa: RUF001
    "Ход {n}: {card} из стопки {source}",
    "| {n} | {card} | {source} | {target} |",
]
LABELS = ["Pile {}: ", "{}: ", "{:>2} | ", "Stapel {} = ", "Hour {} (4 cards) ", "Pile {}\n  "]
CHATTER = [
    "Welcome to Clock Patience!",
    "Press Enter to go on...",
    "-" * 30,
    "",
    "Shuffling 52 cards into 13 piles",
    "Ah, as I thought.",
    "Elapsed: 3 s",
    "Weiter geht's",
    "If all the cards are turned, you win.",
]
KING_LINES = [None, None, "A king! That makes {kings}.", "King {kings} of 4 found: {card}"]
ENDINGS = [
    "",
    "{turned:02},{last}",
    "You {win}!",
    "Game over",
    "Outcome: ({turned}, {last})",
    "Spielende nach {turned} Karten, letzte Karte {last}",
    "Game over on {last}.\nSorry, you {win}.",
    "Cards turned: {turned}\nLast card: {last}",
]
FAULTS = ["card", "skip", "twice", "swap", "stop", "go on", "pile"]


class Sample(NamedTuple):
    text: str
    deal: cr.Deal | None  # given apart from the text
    wrong_at: int | None


def board(piles, spell, rng, order=None):
    separator, cards = rng.choice((" ", ", ", " | ")), [list(map(spell, pile)) for pile in piles]
    if order is None:
        label, way = rng.choice(LABELS), rng.choice((1, -1))
        first = rng.choice((0, 0, 11, 12))
        numbers = [*range(first, 13), *range(first)]
        return [label.format(n + 1) + separator.join(cards[n][::way]) for n in numbers]
    listed, width = list(map(spell, order.listing(cr.Deal(piles)))), rng.choice((1, 4, 13, 52))
    return [separator.join(listed[start : start + width]) for start in range(0, 52, width)]


def spoil(moves, fault, shape, rng):
    """One wrong move, after the third. Gives the number at which it should be caught."""
    at = rng.randrange(3, len(moves))
    move = moves[at]
    if fault == "go on":
        card = rng.choice([card for card in PACK if card != moves[-1].card])
        moves.append(cr.Move(len(moves) + 1, "turn", card, 13, card.rank))
        return len(moves)
    if fault == "pile" and "{target}" in shape and at > 4:
        moves[at] = move._replace(target=move.target % 13 + 1)
    elif fault == "stop":
        del moves[at:]
    elif fault == "skip" and at < len(moves) - 1:
        del moves[at]
    elif fault == "twice":
        moves.insert(at, moves[at - 1])
    elif fault == "swap" and at < len(moves) - 1:
        moves[at : at + 2] = moves[at + 1], move
    else:
        moves[at] = move._replace(card=rng.choice([card for card in PACK if card != move.card]))
    return at + 1


def move_lines(moves, shape, spell, rng):
    king_line, chatty, kings = rng.choice(KING_LINES), rng.choice((0, 0, 0.1, 1)), 0
    for n, move in enumerate(moves, 1):
        facts = move._asdict() | {"card": spell(move.card), "n": n, "left": 52 - n}
        yield shape.format(**facts)
        kings += move.card.rank == 13
        if king_line and move.card.rank == 13:
            yield king_line.format(kings=kings, **facts)
        if rng.random() < chatty:
            yield rng.choice(CHATTER[1:4])


def sample(rng):
    game = cr.play(cr.Deal.from_seed(rng.getrandbits(64)))
    spell, shape, moves = rng.choice(SPELLINGS), rng.choice(MOVES), list(game.moves)
    wrong_at = spoil(moves, rng.choice(FAULTS), shape, rng) if rng.random() < 0.5 else None
    given = rng.random() < 0.3
    lines = rng.sample(CHATTER, rng.randrange(4))
    if rng.random() < 0.1:
        lines.append("New pack: " + " ".join(map(spell, PACK)))
    if not given or rng.random() < 0.5:
        lines += board(game.deal.piles, spell, rng, rng.choice((None, None, None, *Order)))
    lines += rng.sample(CHATTER, rng.randrange(3))
    if rng.random() < 0.1 and "{target}" not in shape:
        lines.append("Cards played: " + ", ".join(spell(move.card) for move in moves))
    else:
        lines += move_lines(moves, shape, spell, rng)
    if rng.random() < 0.2:
        end = game.position(len(game.moves))
        lines += board([down + up for down, up in zip(end.down, end.up, strict=True)], spell, rng)
    won = "win" if game.result.won else "lose"
    lines.append(rng.choice(ENDINGS).format(turned=len(moves), last=spell(moves[-1].card), win=won))
    return Sample("\n".join(lines) + "\n", game.deal if given else None, wrong_at)


def judge(one):
    try:
        verdict = cr.check(cr.loads(one.text, deal=one.deal))
    except cr.InputError as error:
        return "cannot tell", error
    found = verdict.problem and (verdict.problem.n or "the end")
    is_true = found == one.wrong_at and "card" in verdict.compared
    return ("true" if is_true else "false"), (one.wrong_at, verdict.problem, verdict.compared)


def trial(count, seed):
    """How many verdicts were true, false and withheld, and the samples of the last two kinds."""
    outcomes, odd = Counter(), []
    for number in range(count):
        one = sample(random.Random(f"{seed} {number}"))
        outcome, why = judge(one)
        outcomes[outcome] += 1
        odd += [] if outcome == "true" else [(outcome, number, why, one)]
    return outcomes, odd


if __name__ == "__main__":
    outcomes, odd = trial(int(sys.argv[1]), int([*sys.argv, 0][2]))
    for outcome, number, why, _ in odd:
        print(outcome, number, why)
    print(dict(outcomes))
