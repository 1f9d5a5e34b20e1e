"""Cut a text that prints no deals: a game begins where its answers, or its moves, begin again."""

from collections.abc import Iterator, Sequence
from itertools import chain, takewhile

from clockreplay.game.moves import WASTE
from clockreplay.game.record import Face
from clockreplay.printouts.games.kinds import LineSorter
from clockreplay.printouts.games.under_way import appending_to, has_four_kings
from clockreplay.printouts.moves.finder import LogFinder
from clockreplay.printouts.rows import Row, is_suited

_REPEATS_OF_A_NEW_GAME = 3  # its kings alone make so many, and a second chance makes just one


class Pattern:
    """Hold what the first game of a text with no deals shows of all its games."""

    def __init__(self, sample: Sequence[Row], kinds: LineSorter, has_log: bool) -> None:
        self.kinds, self.ending = kinds, kinds.surest(sample, has_log)
        first = list(takewhile(lambda row: kinds.of(row) != self.ending, sample))
        self.opening = {
            kinds.of(row) or row.shape for row in first if row.cards or row.values or kinds.of(row)
        }
        log = LogFinder(dict(enumerate(first)), True).likeliest() if is_suited(first) else ()
        self.move_start = first[log[0].at].gaps[0] if log else None
        # With a waste, the moves go on after the fourth king and turn cards again.
        self.ends_at_kings = not self.ending and not any(WASTE in row.values for row in sample)


def cut_at_endings(rows: Iterator[Row], pattern: Pattern) -> Iterator[list[Row]]:
    ahead: list[Row] = []
    while True:
        game: list[Row] = []
        cut = _next_cut(appending_to(chain(ahead, rows), game), pattern)
        yield game[:cut]
        if cut is None:
            return
        ahead = game[cut:]


def _next_cut(rows: Iterator[Row], pattern: Pattern) -> int | None:
    """Return where the next game begins, once a second answer or repeated cards bear that out."""
    seen: set[Face] = set()
    cut, repeats, has_ended = None, 0, False
    for at, row in enumerate(rows):
        kind = pattern.kinds.of(row)
        is_move = bool(row.cards) and not kind and row.gaps[0] == pattern.move_start
        opens = has_ended and (kind or row.shape) in pattern.opening
        goes_on = is_move and (has_ended or (pattern.ends_at_kings and has_four_kings(seen)))
        if cut is None and (opens or goes_on):
            cut = at
        if kind == pattern.ending:
            if has_ended and (cut is not None or not seen):
                return at if cut is None else cut
            has_ended = True
        elif cut is None and (is_move or (seen and len(row.cards) == 1)):
            seen.update(row.cards)
        elif is_move:
            repeats += len(seen.intersection(row.cards))
            if repeats >= _REPEATS_OF_A_NEW_GAME:
                return cut
    return None
