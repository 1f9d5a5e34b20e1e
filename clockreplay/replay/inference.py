"""Work out a deal from the moves of its game. The cards that it never turned stay unseen."""

from collections.abc import Iterator
from dataclasses import replace

from clockreplay.game.cards import PACK, Card
from clockreplay.game.choice import offers
from clockreplay.game.engine import choice_point, play
from clockreplay.game.faults import Fault, compare
from clockreplay.game.moves import Move
from clockreplay.game.record import Face, Record, same_card
from clockreplay.game.transcript import Transcript


def deals_behind(record: Transcript) -> Iterator[Transcript]:
    """Yield the record with the deal that its moves follow furthest, for each second chance."""
    fitted = _fitted(record)
    yield fitted
    moves, choice = record.moves or (), choice_point(play(Record(fitted.deal, record.rules)))
    if choice and len(moves) > choice.n:
        offered = offers(record.rules, choice).values()
        for chosen in [card for card in offered if same_card(moves[choice.n].card, card)][:1]:
            for other in (card for card in offered if card != chosen):
                yield _fitted(replace(fitted, deal=fitted.deal.exchange(chosen, other)))


def _fitted(record: Transcript) -> Transcript:
    """Put each logged card where the game looks for it, until a fault stops that."""
    while True:
        game, checked, problem = compare(record)
        moves = game.moves
        if problem and isinstance(problem.expected, Move):
            moves = moves[: problem.expected.n - (problem.kind is not Fault.WRONG_PILE)]
        turned = {move.card for move in moves}
        if problem and problem.kind is Fault.WRONG_CARD and isinstance(problem.expected, Move):
            due, card = problem.expected.card, _unturned((record.moves or ())[checked].card, turned)
            if card and due not in turned:
                record = replace(record, deal=record.deal.exchange(due, card))
                continue
        return replace(record, unseen=frozenset(PACK) - turned)


def _unturned(face: Face, turned: set[Card]) -> Card | None:
    return next((card for card in PACK if card not in turned and same_card(face, card)), None)
