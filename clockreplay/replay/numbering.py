"""The other ways in which a program may number the piles, such as from 0.

Among its own words, as in `5D goes to 4`, a program may use any of `NUMBERINGS` throughout, and the
reader turns those numbers into ours. But a column or a key that is named `from` or `to` holds our
numbers. There, piles from 0 are a fault, and one that would hide every other behind move 1.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from clockreplay.game.deal import CENTRE
from clockreplay.game.faults import compare
from clockreplay.game.moves import Place
from clockreplay.game.record import LoggedMove, rank_of
from clockreplay.game.transcript import Transcript


class Numbering(NamedTuple):
    says: str  # what the program does, for a sentence
    changes: Mapping[Place, Place]  # its number for each pile that it does not call as we do

    def theirs(self, pile: Place) -> Place:
        return self.changes.get(pile, pile)

    def ours(self, number: Place) -> Place:
        return next((pile for pile in self.changes if self.changes[pile] == number), number)


_FROM_ZERO = Numbering("numbers its piles from 0", {pile: pile - 1 for pile in range(1, 15)})
NUMBERINGS = (
    Numbering("", {}),
    _FROM_ZERO,
    Numbering("calls the centre 0", {CENTRE: 0}),
    Numbering("calls 12 o'clock 0", {12: 0}),
    Numbering("calls 12 o'clock 0 and the centre 12", {12: 0, CENTRE: 12}),
    Numbering("counts an ace as 14", {1: 14}),
)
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
    one_low = sum(said == _FROM_ZERO.theirs(due) for said, due in pairs)
    if CENTRE in piles or one_low < max(_FEWEST_PILES, _SHARE_ONE_LOW * len(pairs)):
        return False
    # A program that really sends each card one pile back has no pile 0, and turns other cards.
    return 0 in piles or compare(from_one(record)).checked > 1


def from_one(record: Transcript) -> Transcript:
    """Return the record with 1 added to each pile of its log."""
    return replace(record, moves=tuple(map(_one_up, record.moves))) if record.moves else record


def _one_up(move: LoggedMove) -> LoggedMove:
    source, target = (p if p is None else _FROM_ZERO.ours(p) for p in (move.source, move.target))
    return move._replace(source=source, target=target)
