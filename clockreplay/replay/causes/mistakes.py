"""The mistakes that a Clock program can make. Each is one option of one of its six stages.

The ids are for scripts. docs/contributing.md says how to add a mistake.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, partial
from itertools import combinations
from typing import Any

from clockreplay.game.cards import KING, PACK, RANK_NAMES, SUITS, Card
from clockreplay.game.deal import CENTRE, HOURS, PILES
from clockreplay.game.order import Dealing, Order, Seats, other_dealings
from clockreplay.game.rules import rules_where
from clockreplay.game.transcript import Transcript
from clockreplay.phrases import series


class Stage(StrEnum):
    DEAL = "deal"
    PLAY = "play"
    STOP = "stop"
    COUNT = "count"
    CARD = "card"
    CLAIM = "claim"


@dataclass(frozen=True)
class Mistake:
    """Describe one mistake. It gives a wrong `value` to one `setting` of the model.

    `says` tells the program's author what the program does, and what to change.
    """

    id: str
    stage: Stage
    setting: str
    value: Any = field(compare=False)
    says: str = field(compare=False)
    is_rare: bool = False  # it is looked for beside few others


Cause = tuple[Mistake, ...]  # mistakes that are made together, one at most for each setting

# Where few games are known, only these are offered. They also come first among equals.
FIRST_CHOICES = (
    *(f"order-{order}" for order in Order),
    *("upside-down", "anticlockwise", "deals-from-centre", "deals-from-12", "starts-at-1"),
    *("stops-at-empty-pile", "stops-at-third-king"),
    *("count-one-high", "count-one-low", "counts-cards-left"),
)

ONE_PILE = "piles-share-one-list"
_ONE_AT_A_TIME = "Deal one card at a time round the clock"
_UVA_ORDERS = {
    "dealt": "It deals from the first card listed. Start from the last.",
    # Beginners deal these two in several ways, so they are told by their effect.
    "dealt-under": "It has its piles in reverse order, with the first card listed on top of pile "
    "1. That card belongs on top of the centre, and the last card listed at the bottom of pile 1.",
    "uva-under": "It has each pile upside down, and turns the bottom card first. The top card is "
    "the one dealt last, so add cards to a pile and take them off it at the same end.",
    "piles": f"It gives each pile four cards in a row. {_ONE_AT_A_TIME}, from the last.",
    "piles-up": f"It stacks four cards at once on each pile. {_ONE_AT_A_TIME}, from the last.",
    "uva-piles": f"It gives each pile four cards in a row. {_ONE_AT_A_TIME}, later cards on top.",
    "uva-piles-up": f"It stacks four cards in a row on each pile. {_ONE_AT_A_TIME}.",
}


def path_mistakes(record: Transcript) -> list[Mistake]:
    """Return the mistakes that change which cards come up, for a deal written as this one was."""
    playable = rules_where(lambda row: record.suited or not row.colours)
    other_rules = [
        Mistake(
            f"rules-{rules}",
            Stage.PLAY,
            "rules",
            rules,
            f"It plays by other rules: {rules.row.help}.",
        )
        for rules in playable
        if rules is not record.rules
    ]
    return [
        *_orders(record),
        *_seatings(),
        *_UNDEALT,
        *_OTHER_SPREADS,
        *map(starts_at, HOURS),
        *_rank_maps(),
        *_TURNINGS,
        *other_rules,
    ]


def _orders(record: Transcript) -> Iterator[Mistake]:
    for dealing in other_dealings(record.listed_order, record.is_in_piles, reseat=False):
        name = _name_of(dealing)
        if record.is_in_piles:
            says = "It takes each pile from the bottom card. Turn the top card first."
            yield Mistake("upside-down", Stage.DEAL, "dealing", dealing, says)
        else:
            other = f"It reads the deck in another order: {dealing.meaning}."
            says = _UVA_ORDERS[name] if record.order is Order.UVA else other
            yield Mistake(f"order-{name}", Stage.DEAL, "dealing", dealing, says)


def _name_of(dealing: Dealing) -> str:
    return dealing.order or ("uva-piles-up" if dealing.later_on_top else "uva-piles")


def _seatings() -> Iterator[Mistake]:
    """Yield the mistakes that deal to the piles in another order. Each changes the seats so far."""
    says = "It deals anticlockwise. Deal to 1 first, and go up to 12 and then the centre."
    yield Mistake("anticlockwise", Stage.DEAL, "direction", lambda s: s[11::-1] + s[12:], says)
    says = "It deals the first card to the centre. That belongs on pile 1, and the centre is 13th."
    yield Mistake("deals-from-centre", Stage.DEAL, "centre", _centre_first, says)
    for first in reversed(HOURS):
        says = f"It deals the first card to {first} o'clock. That card belongs on pile 1."
        hours, circle = partial(_hours_from, first), partial(_circle_from, first)
        yield Mistake(f"deals-from-{first}", Stage.DEAL, "first", hours, says, first not in (1, 12))
        yield Mistake(f"deals-round-from-{first}", Stage.DEAL, "first", circle, says, first != 2)


def _centre_first(seats: Seats) -> Seats:
    return CENTRE, *(pile for pile in seats if pile != CENTRE)


def _circle_from(first: int, seats: Seats) -> Seats:
    at = seats.index(first)
    return seats[at:] + seats[:at]


@cache
def _hours_from(first: int, seats: Seats) -> Seats:
    """Turn the hours round, and leave the centre its place in the dealing."""
    hours = iter(_circle_from(first, tuple(pile for pile in seats if pile != CENTRE)))
    return tuple(pile if pile == CENTRE else next(hours) for pile in seats)


_UNDEALT = [
    Mistake(id, Stage.DEAL, "spread", id, f"{says} Check the bounds of the loop that deals.")
    for id, says in {
        "last-card-undealt": "The last card is never dealt, or never turned: the centre has three.",
        "first-card-undealt": "It leaves out the first card that it should deal.",
        "skips-first-card": "It skips the first card, so each of the others goes one pile early.",
    }.items()
]
_ROUND_ALL = "Go round all 13 piles four times, with the centre after pile 12."
_OTHER_SPREADS = [
    Mistake(id, Stage.DEAL, "spread", id, says, is_rare=id != ONE_PILE)
    for id, says in {
        ONE_PILE: "It plays as if all 13 piles were one. Give each pile a list of its own: "
        "`[[]] * 13` and `fill([])` make just one list, which they all share.",
        "fills-centre-last": "It deals round the 12 hours, and the last four cards to the centre. "
        + _ROUND_ALL,
        "fills-centre-first": "It deals four cards to the centre, and the rest round the hours. "
        + _ROUND_ALL,
    }.items()
]


def starts_at(pile: int) -> Mistake:
    says = f"It turns its first card from pile {pile}. Play starts at the centre."
    return Mistake(f"starts-at-{pile}", Stage.PLAY, "start", pile, says, pile not in (1, 12))


def _rank_maps() -> Iterator[Mistake]:
    """Yield the mistakes that send some ranks to other piles than their own."""
    aces = "An ace belongs on pile 1, a two on pile 2, and a king in the centre."
    maps = {
        "ten-as-ace": ({10: 1}, "It sends tens to pile 1, with the aces. A ten goes to pile 10."),
        "ranks-one-high": (
            {r: r % 13 + 1 for r in PILES},
            f"It sends each card one pile on. {aces}",
        ),
        "ace-high": ({r % 13 + 1: r for r in PILES}, f"It sends each card one pile back. {aces}"),
    }
    for step, word in ((1, "high"), (-1, "low")):
        for top, name in ((9, "digits"), (10, "numbers")):
            says = f"It sends the cards from 2 to {top} one pile too {word}. {aces}"
            maps[f"{name}-one-{word}"] = {rank: rank + step for rank in range(2, top + 1)}, says
    for id, (piles, says) in maps.items():
        yield Mistake(id, Stage.PLAY, "piles", piles, says)
    for rank in (10, 11, 12):  # as when a switch lacks a break
        id = f"{RANK_NAMES[rank - 1]}-as-{RANK_NAMES[rank]}"
        says = f"It sends {_ranks_to(rank, rank + 1)}, with the {RANK_NAMES[rank]}s."
        yield Mistake(id, Stage.PLAY, "piles", {rank: rank + 1}, says, is_rare=True)
    for one, other in combinations(PILES, 2):
        id = f"exchanges-{RANK_NAMES[one - 1]}-{RANK_NAMES[other - 1]}"
        says = f"It sends {_ranks_to(one, other)} and {_ranks_to(other, one)}."
        is_rare = one < 10 and (one, other) != (1, KING)
        yield Mistake(id, Stage.PLAY, "piles", {one: other, other: one}, says, is_rare)


def _ranks_to(rank: int, pile: int) -> str:
    ranks = RANK_NAMES[rank - 1] + ("es" if rank == 6 else "s")
    return f"{ranks} to {'the centre' if pile == CENTRE else f'pile {pile}'}"


def _options(stage: Stage, setting: str, sayings: dict[str, str]) -> list[Mistake]:
    return [Mistake(id, stage, setting, id, says) for id, says in sayings.items()]


_TURNINGS = _options(
    Stage.PLAY,
    "turning",
    {
        "first-card-stays": "It turns the first card but leaves it on its pile, so that card "
        "comes up again. Remove it, as you do the others.",
        "puts-card-on-top": "It puts each card on top of its pile, and so turns the same card "
        "again. A turned card goes under the pile, and is never turned again.",
    },
)
STOPS = _options(
    Stage.STOP,
    "stop",
    {
        "stops-at-empty-pile": "It stops as soon as it has turned the last card of any pile. Stop "
        "only when the pile that you must turn from next is empty.",
        "stops-at-empty-centre": "It stops as soon as it has taken the last card off the centre. "
        "That card is seldom a king. Play goes on until the fourth king is turned.",
        "stops-at-third-king": "It stops at the third king. Play goes on until the fourth.",
        "stops-before-last-card": "It stops when the next pile has one card left. That card must "
        "be turned too.",
        "stops-before-fourth-king": "It stops without turning the last king, which is a move too.",
    },
)
# With no log, to leave out the last king is the same as two mistakes in the answer.
STOPS_OF_ANSWERS = [stop for stop in STOPS if stop.id != "stops-before-fourth-king"]
COUNTS_LEFT = Mistake(
    "counts-cards-left",
    Stage.COUNT,
    "count",
    lambda turned: 52 - turned,
    "It reports the cards left face down. Report the cards turned, which is 52 less those.",
)
CARDS = _options(
    Stage.CARD,
    "card",
    {
        "names-card-before-last": "It names the card before the last one turned.",
        "names-first-card": "It names the first card turned, and not the last.",
        "names-first-king": "It names the first king turned, and not the last.",
    },
)
CLAIMS = _options(
    Stage.CLAIM,
    "claim",
    {
        "always-wins": "It calls every game a win. A game is won only if all 52 cards are turned.",
        "never-wins": "It never calls a game a win. One is won if all 52 cards are turned.",
        "claim-reversed": "It calls each win a loss, and each loss a win.",
        "wins-at-51": "It calls a game won with one card still face down. All 52 must be turned.",
    },
)
# These change no game. Two show only in a run of several decks, and one only in a log's piles.
OF_SEVERAL_DECKS = KEEPS_STATE, ANSWERS_ONE_DECK = _options(
    Stage.DEAL,
    "state",
    {
        "keeps-state": "It carries something over from one deck to another. Start afresh for each "
        "deck: take just its own 52 cards, empty the piles and reset the count.",
        "answers-one-deck": "It answers only one deck of those that it is given. Have it read, "
        "play and answer each deck in turn, with a fresh list of cards, until the line #.",
    },
)
FROM_ZERO = Mistake(
    "piles-from-zero",
    Stage.PLAY,
    "numbering",
    None,
    "It numbers its piles from 0 to 12. Add 1 to each, so that the centre is 13.",
)


def stops_after(moves: int) -> Mistake:
    says = f"It never turns more than {moves} cards. Let only the fourth king end the loop."
    return Mistake(f"stops-after-{moves}", Stage.STOP, "stop", moves, says)


def suits_written_as(written: Mapping[str, str]) -> Mistake:
    """Return the mistake of writing one suit for another. Its value has a card for each card."""
    cards = tuple(PACK.index(Card(card.rank, written[card.suit])) for card in PACK)
    slips = series(f"{written[suit]} for {suit}" for suit in SUITS if written[suit] != suit)
    says = f"It writes the suit {slips}. List the suits in the same order wherever it uses them."
    id = f"suits-as-{''.join(map(written.__getitem__, SUITS)).lower()}"
    return Mistake(id, Stage.CARD, "card", cards, says)


def count_off_by(difference: int) -> Mistake:
    size, way = abs(difference), "high" if difference > 0 else "low"
    word = "one" if size == 1 else str(size)
    advice = {
        1: " Count a card when it is turned, and not for the last look at an empty pile.",
        -1: " The first card turned counts, and so does the last king.",
        -4: " The four kings count too.",
    }
    says = f"Its count is {word} too {way}.{advice.get(difference, '')}"
    return Mistake(f"count-{word}-{way}", Stage.COUNT, "count", lambda n: n + difference, says)
