"""Where the viewer is in a game, and what each key does to that."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from clockreplay.game.cards import KING
from clockreplay.game.engine import Game, choice_point, choices
from clockreplay.game.position import Position
from clockreplay.game.record import Record
from clockreplay.phrases import series

_NEXT = (" ", "enter", "right")
_BACK = ("left", "backspace")


class Stop(NamedTuple):
    """Make the viewer stop after move `n`, where a record goes wrong, and show a message."""

    n: int
    message: str


class Start(NamedTuple):
    """Hold a game to view, and the move at which it opens."""

    record: Record
    game: Game
    n: int = 0


class Stepper:
    """Keep the viewer's place in a game. The key n goes on to the next of the `later` ones.

    `count` is the number of games in all, or None if they are random and never run out.
    """

    def __init__(
        self,
        record: Record,
        game: Game,
        may_choose: bool = True,
        stop: Stop | None = None,
        later: Iterable[Start] = (),
        count: int | None = 1,
    ) -> None:
        self.stop, self._later, self.count = stop, iter(later), count
        self.results: list[tuple[int | None, bool | None]] = []  # each seed, and whether it won
        self._begin(Start(record, game), may_choose)

    def _begin(self, start: Start, may_choose: bool = True) -> None:
        self.record, self.game, self.n = start
        self.results.append((self.record.seed, None))
        self.reveal = self.autoplay = self.helping = False
        self.typed = ""  # digits of a pile, while the choice is asked
        self._choice = choice_point(self.game) if may_choose else None
        self.offered = choices(self.game)

    @property
    def position(self) -> Position:
        return self.game.position(self.n)

    @property
    def end(self) -> int:
        return self.stop.n if self.stop else len(self.game.moves)

    @property
    def has_another(self) -> bool:
        return len(self.results) != self.count

    @property
    def standing(self) -> str:
        """Say how far the player has come, where there are several games."""
        if self.count is None:
            return self.tally
        return f"deal {len(self.results)} of {self.count}" if self.count > 1 else ""

    @property
    def tally(self) -> str:
        finished = [won for _, won in self.results if won is not None]
        return f"won {sum(finished)} of {len(finished)}"

    @property
    def summary(self) -> str:
        """Give the tally and the seed of each game, so that a good one can be played again."""
        said = [f"{self.tally.capitalize()}."]
        for word, outcome in (("Won", True), ("Lost", False), ("Not finished", None)):
            if seeds := [seed for seed, won in self.results if won is outcome]:
                said.append(f"{word}: seed{'s' * (len(seeds) > 1)} {series(seeds)}.")
        return " ".join(said)

    @property
    def has_won(self) -> bool:
        return self.n == self.end and self.game.result.won and not self.stop

    @property
    def asking(self) -> bool:
        return self._choice is not None and self.n == self._choice.n

    @property
    def chosen(self) -> int | None:
        """Return the pile that Enter would choose, if it can."""
        pile = int(self.typed) if self.typed else self.game.swap
        return pile if pile in self.offered else None

    def press(self, key: str) -> None:
        was_playing, self.autoplay = self.autoplay, self.autoplay and key == "r"
        if self.helping or key == "?":  # any key closes the list, and does no more
            self.helping = not self.helping
            return
        if self.asking and self._answer(key):
            return
        self.typed = ""
        if key in _NEXT:
            self.step()
        elif key in _BACK:
            self.n = max(self.n - 1, 0)
        elif key in ("g", "home"):
            self.n = 0
        elif key in ("G", "end"):
            self._run_until(lambda: False)
        elif key == "k":
            self._run_until(lambda: self.game.moves[self.n - 1].card.rank == KING)
        elif key == "a":
            self.autoplay = not was_playing and self._can_step()
        elif key == "r":
            self.reveal = not self.reveal
        elif key == "n":
            self.next_game()

    def next_game(self) -> None:
        if start := next(self._later, None):
            self._begin(start)

    def step(self) -> None:
        self.n += self._can_step()
        self.autoplay = self.autoplay and self._can_step()
        if self.n == self.end and self.results[-1][1] is None:  # only the first ending counts
            self.results[-1] = (self.record.seed, self.game.result.won)

    def _can_step(self) -> bool:
        return self.n < self.end and not self.asking

    def _run_until(self, arrived: Callable[[], bool]) -> None:
        self.step()
        while self._can_step() and not arrived():
            self.step()

    def _answer(self, key: str) -> bool:
        """Take a key as part of the choice of a pile.

        Only Enter chooses, as space may be held down.
        """
        if key.isascii() and key.isdigit():
            self.typed = self.typed + key if self.typed + key in ("10", "11", "12", "13") else key
        elif key in ("up", "down", "\t"):
            piles = list(self.offered)
            place = piles.index(self.chosen) if self.chosen else 0
            self.typed = str(piles[(place + (-1 if key == "up" else 1)) % len(piles)])
        elif key == "backspace" and self.typed:
            self.typed = self.typed[:-1]
        elif key == "enter" and self.chosen:
            self.game = self.offered[self.chosen]
            self.n, self.typed = self.n + 1, ""
        else:
            return key in _NEXT
        return True
