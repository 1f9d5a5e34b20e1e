"""A game that was played with real cards, and typed in the order in which they were turned.

We start from any deal, and ask the engine which card it would turn next. That one is exchanged for
the card that was typed, which leaves all the earlier moves as they were.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.formats.notation.assemble import NO_SUITS
from clockreplay.formats.notation.spelling import unreadable
from clockreplay.formats.notation.unseen import missing_cards, unseen_among
from clockreplay.formats.request import Request
from clockreplay.game.cards import KING, PACK, SUITS, Card
from clockreplay.game.deal import Deal
from clockreplay.game.engine import Game, play, record_of
from clockreplay.game.kings import count_kings, is_king
from clockreplay.game.moves import REUSE_KINDS, Kind, Move
from clockreplay.game.record import Face, LoggedMove, Record, rank_of, same_card, with_rules
from clockreplay.game.rules import Rules, rules_or_classic
from clockreplay.game.transcript import Doubt, Transcript
from clockreplay.phrases import quote
from clockreplay.printouts.rows import Row

_AS_TURNED = "List each card once, in the order turned, and check the --rules."
_PIECE_OF_A_CARD = re.compile(
    r"""
      \#                            # a number or a rank, as a row masks it
    | \b[atjqkcdhsx]{1,4}\b         # h, jj, xx or jhth
    | \b(?:[tjqk]\w|\w[cdhs])\b     # kz or zh
    """,
    re.VERBOSE,
)
_LONGEST_LONE_PIECE = 5  # characters
_NOTHING_TO_CHECK = Doubt(
    "the deal was made from these very cards, so they cannot be held against it",
    "Name the real deal with --deal, or use `clockreplay play`.",
)


class _Typed(NamedTuple):
    face: Face
    line: int


def from_turned(rows: Sequence[Row], request: Request) -> Transcript:
    """Return the deal in which these cards come up in this order. All the others are unseen."""
    typed, warn = list(_cards_in(rows)), request.source.warn
    if not typed:
        raise InputError("found no cards", _AS_TURNED)
    _refuse_pieces_of_cards([row for row in rows if not row.comment], len(typed))
    suited = all(isinstance(card.face, Card) for card in typed)
    rules = rules_or_classic(request.rules)
    record = with_rules(Transcript(Deal.from_deck(PACK), suited=suited), rules)
    if not suited:
        warn(NO_SUITS)
    pile = _pile_shown_by(typed, rules) if request.swap is None else request.swap
    game, turned = _game_turning(typed, record, pile)
    missing = missing_cards(turned)
    record = replace(record, deal=game.deal, unseen=unseen_among(missing))
    is_whole = not any(move.card in missing for move in game.moves)
    if request.swap is None and pile and not (is_whole and _is_surely_its_pile(game, typed)):
        problem = "these cards do not show which pile was chosen for the second chance"
        raise InputError(problem, "Name it with --swap, which `play` and `deal` take.")
    if not is_whole:
        warn(f"under {rules} the game goes on, so it cannot be played to its end")
    elif game.swap:
        record = _with_its_second_chance(record, game, typed[-1].line, request)
    return record


def _cards_in(rows: Sequence[Row]) -> Iterator[_Typed]:
    for row in rows:
        if row.misspelt and not row.comment:
            raise unreadable(row.misspelt).at(line=row.line)
        yield from (_Typed(face, row.line) for face in row.cards if not row.comment)


def _refuse_pieces_of_cards(rows: Sequence[Row], cards: int) -> None:
    """Refuse `2C 3 H KD`. A deck would be a card short, but here nothing else shows the slip.

    Whatever stands beside most of the cards, as in `1. 5D` or `5D to 5`, is no slip.
    """
    pieces = [(row, _pieces_beside_cards(row)) for row in rows]
    times = Counter(piece for _, found in pieces for piece in found)
    for row, found in pieces:
        if any(2 * times[piece] <= cards for piece in found):
            problem = f"{quote(row.text)} holds what may be a mistyped card"
            raise InputError(problem, "Write each card as in 7H, and nothing else.", line=row.line)


def _pieces_beside_cards(row: Row) -> list[str]:
    if not row.cards and len(row.text.strip()) > _LONGEST_LONE_PIECE:
        return []  # a heading
    gaps = (gap for gap in row.gaps if not gap.endswith(":"))  # nor is `Game 3:` a card
    return [piece for gap in gaps for piece in _PIECE_OF_A_CARD.findall(gap)]


def _pile_shown_by(typed: Sequence[_Typed], rules: Rules) -> int | None:
    """Return the pile of the second chance, if the cards are a whole game that has one.

    Such a game ends when that pile is reached for the last time, so its last rank names it.
    """
    ranks = [rank_of(card.face) for card in typed]
    later = [rank for n, rank in enumerate(ranks) if rank != KING and count_kings(ranks[:n]) >= 4]
    return later[-1] if later and rules.row.second_chance else None


def _game_turning(
    typed: Sequence[_Typed], record: Record, pile: int | None
) -> tuple[Game, list[Card]]:
    """Return a game that starts with these cards, and the different cards among them."""
    game, turned, n = play(record), list[Card](), 0
    for face, line in typed:
        moves = [move for move in game.moves[n:] if move.kind not in REUSE_KINDS]
        if moves and moves[0].kind is Kind.SWAP and not same_card(face, moves[0].card):
            moves, n = moves[1:], n + 1  # the king's own move may be left out
        n += 1
        if moves and moves[0].card in turned and same_card(face, moves[0].card):
            continue  # under watch, the fourth king comes again
        card = _new_card(_Typed(face, line), turned, moves, game.rules)
        turned.append(card)
        # Until the fourth king, the stand-ins might leave that pile with nothing to take.
        may_choose = count_kings(turned) == 4 or not game.rules.row.second_chance
        deal = game.deal.exchange(moves[0].card, card)
        game = play(Record(deal, game.rules), pile if may_choose else None)
    return game, turned


def _new_card(typed: _Typed, turned: list[Card], moves_left: list[Move], rules: Rules) -> Card:
    """Return the card, with the next free suit if it has none, unless no game could turn it now."""
    face, line = typed
    card = face if isinstance(face, Card) else Card(face, SUITS[_count_of(face, turned) % 4])
    if card in turned:
        problem = f"{face} is turned again as card {len(turned) + 1}"
        advice = "Leave out the reuses of the waste." if rules.row.reuses else _AS_TURNED
        raise InputError(f"{problem}, after card {turned.index(card) + 1}", advice, line=line)
    if not moves_left or moves_left[0].card in turned:
        problem = f"{face} comes after {turned[-1]}, which ends the game under {rules}"
        raise InputError(problem, _AS_TURNED, line=line)
    return card


def _is_surely_its_pile(game: Game, typed: Sequence[_Typed]) -> bool:
    """Tell whether the cards could not also be a game of another pile, cut short.

    Where the pile is the default one, it would have been taken anyway.
    """
    ends_with_the_king = is_king(typed[-1].face)
    return game.result.won or ends_with_the_king or game.swap == play(record_of(game)).swap


def _with_its_second_chance(
    record: Transcript, game: Game, line: int, request: Request
) -> Transcript:
    """Give a record the moves of its game, since only those say which pile was chosen."""
    if request.swap is None:
        request.source.warn(f"the second chance was taken to be at pile {game.swap}; see --swap")
    moves = tuple(LoggedMove(m.card, line, m.n, m.kind, m.source, m.target) for m in game.moves)
    return replace(record, moves=moves, doubt=_NOTHING_TO_CHECK if request.checking else None)


def _count_of(rank: int, cards: list[Card]) -> int:
    return sum(card.rank == rank for card in cards)
