"""Which of the numbers beside a log's cards are its piles."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import pairwise

from clockreplay.formats.lines import Remark
from clockreplay.game.deal import CENTRE
from clockreplay.game.moves import WASTE, Move, Place
from clockreplay.game.record import LoggedMove, rank_of, same_card

# A number, the index of its move, and the place in its line that it shares with others.
Beside = tuple[Hashable, int, Place]

# What a program may call the piles. Using one of these throughout is no fault.
_NUMBERINGS: dict[str, Mapping[Place, Place]] = {
    "": {},
    "numbers its piles from 0": {number: number + 1 for number in range(14)},
    "calls the centre 0": {0: CENTRE},
    "calls 12 o'clock 0": {0: 12},
    "calls 12 o'clock 0 and the centre 12": {0: 12, 12: CENTRE},
    "counts an ace as 14": {14: 1},
}
_FEWEST_MATCHES = 3


def with_piles(
    moves: Sequence[LoggedMove], numbers: Iterable[Beside], expected: Sequence[Move], remark: Remark
) -> list[LoggedMove]:
    """Fill in `source` and `target` from each number that matches one of them on most moves."""
    columns: dict[Hashable, list[tuple[int, Place]]] = defaultdict(list)
    for place, index, number in numbers:
        columns[place].append((index, number))
    moves, due = list(moves), _due(moves, expected)
    for column in columns.values():
        scores = {
            (end, name): sum(numbering.get(number, number) == due[i][end] for i, number in column)
            for name, numbering in _NUMBERINGS.items()
            for end in (1, 0)
        }
        end, name = best = max(scores, key=scores.__getitem__)
        if scores[best] < _FEWEST_MATCHES or not _is_pile(column, scores[best]):
            continue
        if name:
            remark(f"the program {name}, so its piles were renumbered to match ours")
        field = ("source", "target")[end]
        for index, number in column:
            pile, move = _NUMBERINGS[name].get(number, number), moves[index]
            is_rank = due[index][end] == WASTE and pile == rank_of(move.card)
            if not is_rank and getattr(move, field) in (None, due[index][end]):
                moves[index] = move._replace(**{field: pile})  # type: ignore[arg-type]
    return moves


def _is_pile(column: list[tuple[int, Place]], matches: int) -> bool:
    """In a short game, a count or a constant can match on most moves by chance."""
    numbers = [number for _, number in column if isinstance(number, int)]
    steady = len({after - before for before, after in pairwise(numbers)}) <= 1
    return matches == len(column) or (2 * matches > len(column) and not steady)


def _due(moves: Sequence[LoggedMove], expected: Sequence[Move]) -> list[tuple[Place, Place]]:
    """Each move's two piles: by the rules while the log is right, and then by its own cards."""
    due: list[tuple[Place, Place]] = []
    for index, move in enumerate(moves):
        if index < len(expected) and same_card(move.card, expected[index].card):
            due.append((expected[index].source, expected[index].target))
        else:
            due.append((rank_of(moves[index - 1].card) if index else CENTRE, rank_of(move.card)))
    return due
