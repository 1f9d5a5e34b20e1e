"""Where the viewer is in a game, and what each key does to that."""

from collections.abc import Callable
from typing import NamedTuple

from clockreplay.game.cards import KING
from clockreplay.game.engine import Game, choice_point, choices, play
from clockreplay.game.position import Position
from clockreplay.game.record import Record
from clockreplay.phrases import series

_NEXT = (" ", "enter", "right")
_BACK = ("left", "backspace")


class Stop(NamedTuple):
    """Make the viewer stop after move `n`, where a record goes wrong, and show a message."""

    n: int
    message: str


class Stepper:
    """Keep the viewer's place in a game. With `deal_again`, the key n starts another one."""

    def __init__(
        self,
        record: Record,
        game: Game,
        may_choose: bool = True,
        stop: Stop | None = None,
        deal_again: Callable[[], Record] | None = None,
    ) -> None:
        self.stop, self.deal_again = stop, deal_again
        self.results: list[tuple[int | None, bool | None]] = []  # each seed, and whether it won
        self._begin(record, game, may_choose)

    def _begin(self, record: Record, game: Game, may_choose: bool = True) -> None:
        self.record, self.game = record, game
        self.results.append((record.seed, None))
        self.n = 0
        self.reveal = self.autoplay = self.helping = False
        self.typed = ""  # digits of a pile, while the choice is asked
        self._choice = choice_point(game) if may_choose else None
        self.offered = choices(game)

    @property
    def position(self) -> Position:
        return self.game.position(self.n)

    @property
    def end(self) -> int:
        return self.stop.n if self.stop else len(self.game.moves)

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
        elif key == "n" and self.deal_again:
            record = self.deal_again()
            self._begin(record, play(record))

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
