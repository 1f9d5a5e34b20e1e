"""All that is known about a log that leaves out its opening card, as many programs' logs do.

That is no fault. The card is put in front of the log as a move with no line, and the game is then
judged like any other. Whether to put one there is decided in one of three ways:

1. If the deal is known, the deal decides. The log follows its game from move 1 or from move 2,
   and `follow` says which.
2. With no deal, any card could have come first, so it takes many logs of one program to tell.
   `printouts/readings/learning.py` gives them to `opening_of`, and holds every game to the result.
3. With neither, the opening is `UNKNOWN`. A game that is wrong both ways is wrong, and one that
   is right only with a card put in front gets no verdict (`printouts/readings/dealless.py`).
"""

from collections.abc import Collection, Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from clockreplay.game.cards import PACK, Card
from clockreplay.game.deal import CENTRE
from clockreplay.game.kings import count_kings, is_king
from clockreplay.game.record import Face, LoggedMove, rank_of, same_card

_FEWEST_LOGS = 10  # of fewer, most might lack a king by chance


class Opening(Enum):
    """Say what a program does with the first card of each game."""

    LOGGED = auto()
    LEFT_OUT = auto()
    UNKNOWN = auto()


class Following(NamedTuple):
    cards: int  # so many of a log's first cards are right
    is_from_move_2: bool


def unprinted(card: Face) -> LoggedMove:
    """Return the move that stands for an opening card. It is never compared."""
    return LoggedMove(card, line=0)


def printed(moves: Iterable[LoggedMove] | None) -> tuple[LoggedMove, ...]:
    """Return just the moves that stood in the text."""
    return tuple(move for move in moves or () if move.is_printed)


def may_lack_its_opening(moves: Sequence[LoggedMove]) -> bool:
    """Tell whether the moves have no column of numbers. A log with one must start at move 1."""
    return moves[0].n is None


def always_logged(due: Sequence[Card]) -> Sequence[Card]:
    """Return the cards of a game that its log holds, whether or not it has the opening one."""
    return due[1:]


def opens_like(first_cards: Sequence[Face], due: Sequence[Card]) -> bool:
    """Tell whether a game starts with all these cards, at its move 1 or its move 2."""
    return any(all(map(same_card, first_cards, start)) for start in (due, always_logged(due)))


def follow(logged: Sequence[Face], due: Sequence[Card]) -> Following:
    """Hold a log to a game from move 1, unless it follows clearly further from move 2."""
    whole, later = (_right_at_first(logged, start) for start in (due, always_logged(due)))
    return Following(later, True) if later > whole + 1 else Following(whole, False)


def _right_at_first(logged: Sequence[Face], due: Sequence[Card]) -> int:
    agreements = enumerate(map(same_card, logged, due))
    return next((n for n, agrees in agreements if not agrees), min(len(logged), len(due)))


def moves_followed(logged: bytes, due: bytes) -> int:
    """Count the moves of a game that a log follows, with a byte for each card.

    The search for a cause asks this of so many games that only a whole log may start at move 2.
    """
    if logged and due.startswith(logged, 1):
        return len(logged) + 1
    agreed, most = 0, min(len(logged), len(due))
    while agreed < most and logged[agreed] == due[agreed]:
        agreed += 1
    return agreed


def possible_opening(moves: Sequence[LoggedMove]) -> Card | None:
    """Return a card that could have come before these moves, if the deal is not known.

    It is a king if the log lacks one, since no game ends without all four.
    """
    logged = [move.card for move in moves]
    ranks = list(map(rank_of, logged))
    unused = (card for card in PACK if card not in logged and ranks.count(card.rank) < 4)
    leading_there = [card for card in unused if moves[0].source in (None, card.rank)]
    return max(leading_there, default=None) if may_lack_its_opening(moves) else None


def opening_of(logs: Collection[Sequence[LoggedMove]]) -> Opening:
    """Learn what a program does from its different logs, which came with no deals.

    Only the moves count. An answer or a claim is what is to be judged, so it is no evidence.
    """
    if len(logs) < _FEWEST_LOGS:
        return Opening.UNKNOWN
    # Only one game in 13 opens with a king. A program that loses more of them stops too soon.
    if 2 * sum(count_kings(move.card for move in log) < 4 for log in logs) >= len(logs):
        return Opening.LOGGED
    if any(len({move.card for move in log}) == len(PACK) for log in logs):
        return Opening.LOGGED
    shown = set(map(_shown_by, logs)) - {Opening.UNKNOWN}
    return shown.pop() if len(shown) == 1 else Opening.UNKNOWN


def _shown_by(log: Sequence[LoggedMove]) -> Opening:
    """Return what one log shows. Without its piles, one in 13 shows anything."""
    cards = [move.card for move in log]
    if possible_opening(log) is None:  # as when it has every king, and starts at the centre
        return Opening.LOGGED
    lacks_its_first_king = count_kings(cards) == 3 and is_king(cards[-1])
    is_under_way = log[0].source not in (None, CENTRE)
    return Opening.LEFT_OUT if lacks_its_first_king or is_under_way else Opening.UNKNOWN
