"""Notice a log whose piles are numbered from 0, which hides every other fault behind move 1."""

from dataclasses import replace

from clockreplay.game.deal import CENTRE
from clockreplay.game.faults import compare
from clockreplay.game.record import LoggedMove, rank_of
from clockreplay.game.transcript import Transcript

_FEWEST_PILES = 3
_SHARE_ONE_LOW = 3 / 4  # and not all, since the log may have another fault too


def counts_from_zero(record: Transcript) -> bool:
    """Tell whether the piles of a log are one too low, as in `5D,12,4` and then `AS,4,0`."""
    moves = record.moves or ()
    ranks = [rank_of(move.card) for move in moves]
    pairs = [
        (said, due)
        for move, source, target in zip(moves, [CENTRE, *ranks], ranks, strict=False)
        for said, due in ((move.source, source), (move.target, target))
        if isinstance(said, int)
    ]
    piles = {said for said, _ in pairs}
    one_low = sum(said == due - 1 for said, due in pairs)
    if CENTRE in piles or one_low < max(_FEWEST_PILES, _SHARE_ONE_LOW * len(pairs)):
        return False
    # A program that really sends each card one pile back has no pile 0, and turns other cards.
    return 0 in piles or compare(from_one(record)).checked > 1


def from_one(record: Transcript) -> Transcript:
    """Return the record with 1 added to each pile of its log."""
    return replace(record, moves=tuple(map(_one_up, record.moves))) if record.moves else record


def _one_up(move: LoggedMove) -> LoggedMove:
    source, target = (p + 1 if isinstance(p, int) else p for p in (move.source, move.target))
    return move._replace(source=source, target=target)
