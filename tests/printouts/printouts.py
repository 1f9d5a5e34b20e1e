"""Printouts of random games, as programs might write them, each with the verdict that it deserves.

For a long run: python -m tests.printouts.printouts 5000 [SEED]
"""

import random
import sys
from collections import Counter
from typing import NamedTuple

import clockreplay as cr
from clockreplay.formats.source import Source
from clockreplay.game.cards import PACK, RANK_NAMES, SUIT_NAMES, SUIT_SIGNS
from clockreplay.game.order import Order
from clockreplay.loading import read_records
from clockreplay.replay.check import check_games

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
RANKS_ALONE = [lambda card: str(card.rank), lambda card: card.label[:-1]]
MOVES_OF_RANKS = [
    "Turned {card} ({left} cards left)",
    "Move {n}: drew {card} from pile {source}",
    "Turned {card}",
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
# Each with the parts that it states plainly enough to be judged on.
ENDINGS = {
    "": "",
    "Game over": "",
    "{turned:02},{last}": "count last",
    "You {win}!": "claim",
    "Outcome: ({turned}, {last})": "count last",
    "Spielende nach {turned} Karten, letzte Karte {last}": "",
    "Game over on {last}.\nSorry, you {win}.": "last claim",
    "Cards turned: {turned}\nLast card: {last}": "count last",
    "Moves made: {turned}, last card played: {last}": "count last",
    "You turned {turned} cards. You {win}. Play again? (y/n)": "count claim",
}
HARMLESS = [
    "Cards not turned: {left}",
    "Average cards turned: 42.4",
    "Best so far: 52 cards turned",
    "Games won: 0",
    "Time taken: 17 ms",
    "You won 3 of 40 games",
]
FOOTERS = [[], [], ["Thanks for playing!"], [f"Tally {n}: 0" for n in range(1, 14)]]
MOVE_FAULTS = ["card", "skip", "twice", "swap", "stop", "go on", "pile"]


class Sample(NamedTuple):
    text: str
    deal: cr.Deal | None  # given apart from the text
    wrong_at: int | str | None  # a move, or "the end"
    game: int  # the one whose verdict is due


class Style:
    """The habits of one program, which all its games share."""

    def __init__(self, rng):
        self.has_suits = rng.random() < 0.9
        self.spell = rng.choice(SPELLINGS if self.has_suits else RANKS_ALONE)
        self.shape = rng.choice(MOVES if self.has_suits else MOVES_OF_RANKS)
        self.king_line = rng.choice(KING_LINES) if self.has_suits else None
        self.chatty = rng.choice((0, 0, 0.1, 1))
        self.opening = rng.sample(CHATTER, rng.randrange(4))
        self.between = rng.sample(CHATTER, rng.randrange(3))
        self.shows_pack = self.has_suits and rng.random() < 0.1
        self.order = rng.choice((None, None, None, *Order)) if self.has_suits else None
        self.label = rng.choice(LABELS if self.has_suits else LABELS[:2])
        self.separator, self.way = rng.choice((" ", ", ", " | ")), rng.choice((1, -1))
        self.first_pile, self.width = rng.choice((0, 0, 11, 12)), rng.choice((1, 4, 13, 52))
        self.as_list = self.has_suits and rng.random() < 0.1 and "{target}" not in self.shape
        self.boards = rng.choice([None] * 14 + ["end"] * 4 + ["open", "hidden"])
        self.ending = rng.choice([e for e in ENDINGS if self.has_suits or "{last}" not in e])
        self.closing = rng.sample(HARMLESS, rng.choice((0, 0, 1, 2))) + rng.choice(FOOTERS)

    def piles(self, piles):
        numbers = [*range(self.first_pile, 13), *range(self.first_pile)]
        return [
            self.label.format(n + 1) + self.separator.join(piles[n][:: self.way]) for n in numbers
        ]

    def deal(self, deal):
        if self.order is None:
            return self.piles([list(map(self.spell, pile)) for pile in deal.piles])
        listed = list(map(self.spell, self.order.listing(deal)))
        return [self.separator.join(listed[n : n + self.width]) for n in range(0, 52, self.width)]

    def board(self, position):
        hide = (lambda card: "XX") if self.boards == "hidden" else self.spell
        pairs = zip(position.down, position.up, strict=True)
        return self.piles([[*map(hide, down), *map(self.spell, up)] for down, up in pairs])


def spoil(moves, fault, shape, rng):
    """Make one wrong move, after the fifth if there are so many. Give the number of that move."""
    at = rng.randrange(min(5, len(moves) - 1), len(moves))
    move = moves[at]
    others = [card for card in PACK if card.rank != move.card.rank]
    is_unlike_next = at < len(moves) - 1 and moves[at + 1].card in others
    if fault == "go on":
        card = rng.choice([card for card in PACK if card.rank != 13])
        moves.append(cr.Move(len(moves) + 1, "turn", card, 13, card.rank))
        return len(moves)
    if fault == "pile" and "{target}" in shape and at > 4:
        moves[at] = move._replace(target=move.target % 13 + 1)
    elif fault == "stop":
        del moves[at:]
    elif fault == "skip" and is_unlike_next:
        del moves[at]
    elif fault == "twice" and moves[at - 1].card in others:
        moves.insert(at, moves[at - 1])
    elif fault == "swap" and is_unlike_next:
        moves[at : at + 2] = moves[at + 1], move
    else:
        moves[at] = move._replace(card=rng.choice(others))
    return at + 1


def move_lines(game, moves, style, rng):
    kings = 0
    for n, move in enumerate(moves, 1):
        facts = move._asdict() | {"card": style.spell(move.card), "n": n, "left": 52 - n}
        yield style.shape.format(**facts)
        kings += move.card.rank == 13
        if style.king_line and move.card.rank == 13:
            yield style.king_line.format(kings=kings, **facts)
        if style.boards in ("open", "hidden"):
            yield from style.board(game.position(min(n, len(game.moves))))
        if rng.random() < style.chatty:
            yield rng.choice(CHATTER[1:4])


def one_game(style, rng, is_wrong, shows_deal=True):
    """Give the text of a random game, its deal, and where it is wrong."""
    game = cr.play(cr.Deal.from_seed(rng.getrandbits(64)))
    moves, wrong_at = list(game.moves), None
    fault = rng.choice(MOVE_FAULTS + ENDINGS[style.ending].split() * 2) if is_wrong else None
    if fault:
        wrong_at = spoil(moves, fault, style.shape, rng) if fault in MOVE_FAULTS else "the end"
    lines = list(style.opening)
    if style.shows_pack:
        lines.append("New pack: " + " ".join(map(style.spell, PACK)))
    lines += style.deal(game.deal) * shows_deal + style.between
    if style.as_list:
        lines.append("Cards played: " + ", ".join(style.spell(move.card) for move in moves))
    else:
        lines += move_lines(game, moves, style, rng)
    if style.boards == "end":
        lines += style.board(game.position(len(game.moves)))
    last = moves[-1].card
    if fault == "last":
        last = rng.choice([card for card in PACK if card.rank == 13 and card != last])
    facts = {
        "turned": len(moves) + (fault == "count") * rng.choice((-1, 1)),
        "last": style.spell(last),
        "win": "win" if game.result.won != (fault == "claim") else "lose",
        "left": 52 - game.result.turned,
    }
    lines += [line.format(**facts) for line in (style.ending, *style.closing)]
    return "\n".join(lines) + "\n", game.deal, wrong_at


def sample(rng):
    style, is_wrong = Style(rng), rng.random() < 0.5
    if rng.random() < 0.3:
        return Sample(*one_game(style, rng, is_wrong, shows_deal=rng.random() < 0.5), 1)
    longest = 3 if style.boards in ("open", "hidden") else rng.choice([5] * 29 + [300])
    count = rng.randint(2, longest) if rng.random() < 0.15 else 1
    wrong = rng.randrange(count) if is_wrong else None
    games = [one_game(style, rng, n == wrong) for n in range(count)]
    due = count - 1 if wrong is None else wrong
    return Sample("".join(text for text, _, _ in games), None, games[due][2], due + 1)


def verdict_on(text, deal=None):
    deals = None if deal is None else iter([cr.Record(deal)])
    source = Source("", text.encode())
    return check_games(read_records(source, None, None, checking=True, deals=deals))


def judge(one):
    try:
        verdict = verdict_on(one.text, one.deal)
    except cr.InputError as error:
        return "cannot tell", error
    found = verdict.problem and (verdict.problem.n or "the end")
    has_moves = {"card", "rank"} & set(verdict.compared)
    is_true = (found, verdict.games) == (one.wrong_at, one.game) and has_moves
    why = (one.wrong_at, one.game, verdict.games, verdict.problem, verdict.compared)
    return ("true" if is_true else "false"), why


def trial(count, seed):
    """Count the true, false and withheld verdicts, and give the samples of the last two kinds."""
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
