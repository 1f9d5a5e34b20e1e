"""The closing lines that no verdict covers, such as a `Solved!` that we cannot read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from clockreplay.game.transcript import Seen

_LINES_QUOTED = 5
_VARYING = re.compile(r"\S*(?:[\d♣♦♥♠]|\b[ATJQK][CDHS]\b)\S*\s*")  # a number or a card


@dataclass(frozen=True)
class Unchecked:
    """Hold the first few of those lines, and count them all."""

    quoted: tuple[Seen, ...] = ()
    count: int = 0

    def with_game(self, lines: Sequence[Seen]) -> "Unchecked":
        """Add the lines of one more game. What every game prints is quoted only once."""
        if not lines:
            return self
        known = {_VARYING.sub("", seen.text) for seen in self.quoted}
        new = (seen for seen in lines if _VARYING.sub("", seen.text) not in known)
        return Unchecked((*self.quoted, *new)[:_LINES_QUOTED], self.count + len(lines))
