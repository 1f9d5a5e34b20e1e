"""Every way in which a deal can be played, and at which moves each thing is on show.

A second chance has up to twelve branches, which show much the same things at other moves. So each
thing is written once, with its timing in each branch, and its style shows it when its time comes.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple, TypeVar

from clockreplay.game.engine import Game, choice_point, choices
from clockreplay.game.position import Position

NO_PICK = 0

_Thing = TypeVar("_Thing", bound=Hashable)


class Branch(NamedTuple):
    pick: int
    game: Game
    positions: list[Position]


class Timing(NamedTuple):
    start: int
    stop: int | None = None  # with None, a card stays to the end, and all else for one move


class Timeline:
    """Hold the branches of a game. The first, with no pile picked, ends at the choice."""

    def __init__(self, game: Game) -> None:
        self.choice = choice_point(game)
        opening = list(game.positions())[: self.choice.n + 1 if self.choice else None]
        self.branches = [Branch(NO_PICK, game, opening)]
        for pile, picked in choices(game).items():
            self.branches.append(Branch(pile, picked, list(picked.positions())))

    @property
    def endings(self) -> list[Branch]:
        return self.branches[1:] or self.branches

    @property
    def last_moves(self) -> list[int]:
        """Return each move at which some branch ends the game."""
        return sorted({len(branch.game.moves) for branch in self.endings})

    @property
    def longest(self) -> list[Position]:
        return max((branch.positions for branch in self.branches), key=len)

    def showing(self, shown: Callable[[Game, Position], _Thing]) -> Iterator[tuple[_Thing, str]]:
        """Yield each thing that `shown` gives for some position, with the style that times it."""

        def stretches(branch: Branch) -> Iterator[tuple[_Thing, Timing]]:
            for thing, run in groupby(branch.positions, lambda now: shown(branch.game, now)):
                first, *rest = (position.n for position in run)
                if thing:
                    yield thing, Timing(first, rest[-1] + 1 if rest else None)

        return self.merged(stretches)

    def merged(
        self, timed: Callable[[Branch], Iterable[tuple[_Thing, Timing]]]
    ) -> Iterator[tuple[_Thing, str]]:
        """Yield each thing of any branch once, with the style that times it."""
        timings: dict[tuple[_Thing, int], dict[int, Timing]] = defaultdict(dict)
        for branch in self.branches:
            showings = Counter[_Thing]()  # a thing's nth showing is matched across branches
            for thing, timing in timed(branch):
                showings[thing] += 1
                timings[thing, showings[thing]][branch.pick] = timing
        for (thing, _), by_pick in timings.items():
            if len(by_pick) == len(self.branches) and len(set(by_pick.values())) == 1:
                yield thing, _style("", by_pick[NO_PICK])
            else:
                yield thing, ";".join(_style(pick, timing) for pick, timing in by_pick.items())


def _style(pick: int | str, timing: Timing) -> str:
    """Write a timing as `--t:4;--z:9`, or as `--t7:4;--z7:9` if it is only that of pile 7."""
    return f"--t{pick}:{timing.start}" + (f";--z{pick}:{timing.stop}" if timing.stop else "")
