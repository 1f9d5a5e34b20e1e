"""The usual mistakes of a Clock program. Each is one entry, and `misplay` plays a game with them.

To add one, add its entry to `USUAL`: `test` will name it and `replay` will hint at it.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from clockreplay.analysis.transcript import Transcript
from clockreplay.game.cards import KING
from clockreplay.game.deal import CENTRE, PILES, Deal
from clockreplay.game.engine import Game, play, turn_until_spent
from clockreplay.game.moves import Kind, Move, Reason, Result
from clockreplay.game.order import Order
from clockreplay.game.position import CardTable
from clockreplay.game.record import Record
from clockreplay.game.rules import Rules, rules_where

Moves = Sequence[Move]


@dataclass(frozen=True)
class Mistake:
    """Describe one mistake. `says` tells the program's author what it does, and what to change."""

    id: str
    says: str
    order: Order | None = None  # reads the deck in this order
    upside_down: bool = False  # or, where the piles are known, takes each from its bottom
    seats: Callable[[list[int]], list[int]] | None = None  # changes the piles' order in dealing
    rules: Rules | None = None
    start: int | None = None
    stop: Callable[[Moves], int] | None = None  # after how many of these moves it stops
    count: Callable[[int], int] | None = None


Cause = tuple[Mistake, ...]  # mistakes that are made together


def _after_third_king(moves: Moves) -> int:
    kings = [n for n, move in enumerate(moves, 1) if move.card.rank == KING]
    return kings[2] if len(kings) > 2 else len(moves)


def _after_emptying_a_pile(moves: Moves) -> int:
    sources = [move.source for move in moves]
    return next(
        (n for n, pile in enumerate(sources, 1) if sources[:n].count(pile) == 4), len(moves)
    )


def _twelve_first(piles: list[int]) -> list[int]:
    hours = iter([12, *(pile for pile in piles if pile < 12)])
    return [pile if pile == CENTRE else next(hours) for pile in piles]


def _reads(order: Order, says: str) -> Mistake:
    return Mistake(f"order-{order}", says, order=order)


USUAL = (
    _reads(
        Order.DEALT,
        "it deals the deck from the first card listed. The deck is listed from the bottom, so "
        "reverse it before dealing.",
    ),
    _reads(
        Order.DEALT_UNDER,
        "it deals the deck from the first card listed, and turns each pile from the card dealt "
        "first. Reverse the deck before dealing, and turn the card dealt last.",
    ),
    _reads(
        Order.UVA_UNDER,
        "it turns each pile from the card that was dealt first. That is the bottom card: turn "
        "the one dealt last.",
    ),
    _reads(
        Order.PILES,
        "it gives each pile four cards in a row. Deal one card at a time round the clock, "
        "starting from the last card listed.",
    ),
    _reads(
        Order.PILES_UP,
        "it stacks four cards in a row on each pile. Deal one card at a time round the clock, "
        "starting from the last card listed.",
    ),
    Mistake(
        "anticlockwise",
        "it deals to 12, 11 and so on down to 1, and then the centre. Deal to 1 first, and go "
        "up to 12.",
        seats=lambda piles: piles[11::-1] + piles[12:],
    ),
    Mistake(
        "deals-from-centre",
        "it deals the first card to the centre. The first card belongs on pile 1, and the "
        "centre gets the 13th.",
        seats=lambda piles: [CENTRE, *(pile for pile in piles if pile != CENTRE)],
    ),
    Mistake(
        "deals-from-12",
        "it deals the first card to 12 o'clock. The first card belongs on pile 1, and 12 "
        "o'clock gets the 12th.",
        seats=_twelve_first,
    ),
    Mistake(
        "starts-at-1",
        "it turns its first card from pile 1. Play starts at the centre, the kings' pile.",
        start=1,
    ),
    Mistake(
        "stops-at-empty-pile",
        "it stops as soon as it has turned the last card of any pile. Stop only when the pile "
        "that you must turn from next is empty.",
        stop=_after_emptying_a_pile,
    ),
    Mistake(
        "stops-at-third-king",
        "it stops at the third king. Play goes on until the fourth.",
        stop=_after_third_king,
    ),
    Mistake(
        "count-one-high",
        "it reports one card too many. Count a card when it is turned, and not for the last "
        "look at an empty pile.",
        count=lambda turned: turned + 1,
    ),
    Mistake(
        "count-one-low",
        "it reports one card too few. The first card turned counts, and so does the last king.",
        count=lambda turned: turned - 1,
    ),
    Mistake(
        "counts-cards-left",
        "it reports the cards left face down. Report the cards turned, which is 52 less those.",
        count=lambda turned: 52 - turned,
    ),
)
# These two change no game: one shows only in running a program, and one only in a log's piles.
KEEPS_STATE = Mistake(
    "keeps-state",
    "it keeps something from one deck to the next. Empty the piles and reset the count before "
    "each deck.",
)
FROM_ZERO = Mistake(
    "piles-from-zero", "it numbers its piles from 0 to 12. Add 1 to each, so that the centre is 13."
)


def possible(record: Record, other_rules: bool = True) -> list[Mistake]:
    """Return the mistakes that a program could make with this deal, as it was written down."""
    if record.order is Order.UVA:
        mistakes = list(USUAL)
    else:
        mistakes = [*_misreadings(record), *(mistake for mistake in USUAL if not mistake.order)]
    playable = rules_where(lambda row: other_rules and (record.suited or not row.colours))
    return mistakes + [
        Mistake(f"rules-{rules}", f"it plays by other rules: {rules.row.help}.", rules=rules)
        for rules in playable
        if rules is not record.rules
    ]


def _misreadings(record: Record) -> Iterator[Mistake]:
    if record.order and not Transcript.of(record).labelled:
        for order in (order for order in Order if order is not record.order):
            yield _reads(order, f"it reads the deck in another order: {order.meaning}.")
    else:
        other = {Order.PILES: Order.PILES_UP, Order.PILES_UP: Order.PILES}.get(record.order)  # type: ignore[arg-type]
        says = "it takes each pile from the bottom card. Turn the top card first."
        yield Mistake("upside-down", says, order=other, upside_down=True)


def causes(mistakes: Sequence[Mistake], pairs: bool) -> list[Cause]:
    """Return each mistake alone, and then each two that can be made together."""
    together = (
        (one, other)
        for one, other in combinations(mistakes if pairs else (), 2)
        if not (one.order and other.order) and not (one.rules and other.rules)
    )
    return [*((mistake,) for mistake in mistakes), *together]


def misread(record: Record, cause: Cause) -> Record:
    """Return the deal and the rules as a program with these mistakes would take them."""
    deal, rules, seats = record.deal, record.rules, list(PILES)
    for mistake in cause:
        if mistake.upside_down:
            deal = Deal(pile[::-1] for pile in deal.piles)
        elif mistake.order and record.order:
            deal = mistake.order.arrange(record.order.listing(deal))
        seats = mistake.seats(seats) if mistake.seats else seats
        rules = mistake.rules or rules
    if seats != list(PILES):
        deal = Deal(deal.piles[seats.index(pile)] for pile in PILES)
    return replace(record, deal=deal, rules=rules)


def plays_by_the_rules(cause: Cause) -> bool:
    return not any(mistake.start or mistake.stop or mistake.count for mistake in cause)


def misplay(record: Record, cause: Cause) -> Game:
    """Return what such a program would do and report.

    Unlike every other game, it may be illegal.
    """
    taken = misread(record, cause)
    game = play(taken.deal, taken.rules)
    if plays_by_the_rules(cause):
        return game
    moves: Moves = game.moves
    for mistake in cause:
        if mistake.start:
            table = CardTable(taken.deal)
            turn_until_spent(table, mistake.start, Kind.TURN)
            moves = table.moves
        moves = moves[: mistake.stop(moves)] if mistake.stop else moves
    turned = len({move.card for move in moves})
    won = game.result.won if moves is game.moves else turned == 52
    for mistake in cause:
        turned = mistake.count(turned) if mistake.count else turned
    reason = game.result.reason if moves is game.moves else Reason.EMPTY_PILE
    return replace(game, moves=tuple(moves), result=Result(won, reason, turned, moves[-1].card))
