"""What a search asks of a game, and whether any game could give it."""

from dataclasses import dataclass

from clockreplay.errors import InputError
from clockreplay.game.rules import REUSES, Rules

_FEWEST_TURNED = {Rules.ALTERNATING: 2, Rules.WATCH: 5}


@dataclass(frozen=True)
class Filters:
    """All must hold. A set that plainly cannot is refused as it is made."""

    rules: Rules
    winning: bool = False
    turned: range | None = None
    loops: int | None = None
    tricky: bool = False

    def __post_init__(self) -> None:
        if reason := self._clash() or self._turned_clash():
            raise InputError(f"no deal can match: {reason}", "Change or drop a filter.")

    def _clash(self) -> str | None:
        if self.loops is not None and not 0 <= self.loops <= 12:
            return f"twelve hours make from 0 to 12 loops, not {self.loops}"
        if self.tricky and self.rules is not Rules.WATCH:
            return f"--tricky is a watch puzzle, and {self.rules} has no swap"
        if self.tricky and self.winning:
            return "--tricky needs the default swap to lose, and --winning needs it to win"
        if self.tricky and self.loops not in (None, 1):
            return "a --tricky deal has exactly one loop"
        if self.winning and self.loops and self._fewest_left_by_loops():
            allowed = "at most one loop" if self.rules is Rules.WATCH else "no loop"
            return f"a win under {self.rules} has {allowed}"
        return None

    def _turned_clash(self) -> str | None:
        if self.turned is None:
            return None
        fewest = _FEWEST_TURNED.get(self.rules, 4)
        bounds = [(fewest, 52, f"{self.rules} turns from {fewest} to 52 cards")]
        if self.winning:
            bounds.append((52, 52, "a win turns all 52 cards"))
        if self.tricky:
            bounds.append((fewest, 51, "a --tricky deal is lost, so it turns at most 51 cards"))
        if self.loops == 0 and self.rules in (Rules.CLASSIC, Rules.WATCH):
            bounds.append((52, 52, "a deal with no loop turns all 52 cards"))
        if left := self._fewest_left_by_loops():
            reason = f"with --loops {self.loops}, {self.rules} turns at most {52 - left} cards"
            bounds.append((fewest, 52 - left, reason))
        for low, high, reason in bounds:
            if self.turned.start > high or self.turned.stop <= low:
                return reason
        return None

    def _fewest_left_by_loops(self) -> int:
        """Each loop keeps a card face down, unless the swap or the clockwise rule opens it."""
        if not self.loops or self.rules in REUSES:
            return 0
        return self.loops - 1 if self.rules is Rules.WATCH else self.loops
