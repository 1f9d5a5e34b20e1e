"""The states that a game on the page can be in, and the style rules that follow them."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from clockreplay.game.deal import HOURS
from clockreplay.sharing.page.places import pile_styles
from clockreplay.sharing.page.timeline import NO_PICK, Branch, Timeline
from clockreplay.sharing.scene import Scene

# Each state sets some switches, which style/base.css explains.
_OPENING = "--title-lines:none"
_STOPPED = "--if-stopped:initial;--unless-stopped:none"
_ENDED = (
    f"{_STOPPED};--if-ended:initial;--until-end:none;--if-playing:none;"
    "--room-for-words:31vh;--least-table:215px"
)
_WON = f"{_ENDED};--if-won:initial;--wins:1;--victor:var(--accent)"
_LOST = f"{_ENDED};--if-lost:initial"
# The sender's message may give the answer away, so it waits for that.
_UNSOLVED = (
    f"{_LOST};--if-unsolved:initial;--unless-unsolved:none;--if-message:var(--if-explaining)"
)
_ASKING = "--if-asking:initial;--if-playing:none;--least-table:220px"


@dataclass
class PageGame:
    """Hold one deal of a page. Its ids all start with its `letter`."""

    scene: Scene
    letter: str

    @cached_property
    def timeline(self) -> Timeline:
        return Timeline(self.scene.game)

    @property
    def is_a_puzzle(self) -> bool:
        """Tell whether the game opens at its second chance."""
        return self.timeline.choice is not None and self.scene.n == self.timeline.choice.n

    @property
    def opens_at_its_beginning(self) -> bool:
        """Tell whether "Play again" leads to where the page opened, so that a reset can do it."""
        return self.is_a_puzzle or self.scene.n == 0

    @property
    def beginning(self) -> str:
        """Return the id of the input that starts the game again. A puzzle begins at its choice."""
        return f"{self.letter}-afresh" if self.opens_at_its_beginning else self.step(0)

    def step(self, n: int) -> str:
        return f"{self.letter}{n}"

    def explaining_twin(self, n: int) -> str:
        """Return the id of the input that shows the last move, `n`, with the reasons."""
        return f"{self.letter}{n}w"

    def retry_twin(self, pile: int) -> str:
        """Return the id of the input that shows the choice again, without the pile that lost."""
        return f"{self.letter}r{pile}"

    @property
    def retried_picks(self) -> list[int]:
        """Return the losing piles that have a `retry_twin`. In a puzzle, "Try again" is a reset."""
        lost = filter(self.is_unsolved, self.timeline.endings)
        return [] if self.is_a_puzzle else [branch.pick for branch in lost]

    def pick(self, pile: int) -> str:
        return f"{self.letter}p{pile}"

    def is_unsolved(self, branch: Branch) -> bool:
        """Tell whether a branch loses where another would have won."""
        others = self.timeline.endings
        return not branch.game.result.won and any(other.game.result.won for other in others)

    def styles(self) -> str:
        """Return the CSS for this deal's piles, its second chance and its endings."""
        selectors: dict[str, list[str]] = defaultdict(list)
        for n in sorted({0, self.scene.n}):
            selectors[_OPENING].append(f"#{self.pick(NO_PICK)}~.n{n}:checked~*")
        if choice := self.timeline.choice:
            selectors[_ASKING].append(f"#{self.pick(NO_PICK)}~.n{choice.n}:checked~*")
            selectors[_STOPPED].append(f"#{self.pick(NO_PICK)}:checked~.n{choice.n}:checked~*")
        for pile in self.retried_picks:
            twin = f"#{self.retry_twin(pile)}:checked"
            selectors[_STOPPED].append(f"#{self.pick(pile)}:checked~{twin}~*")
            selectors["display:none"].append(f"{twin}~.game .offer.t{pile}")
        opening = pile_styles(self.timeline.branches[0].positions)
        selectors[";".join(opening)].append(f"#{self.step(0)}~*")
        for pick, _, positions in self.timeline.branches[1:]:
            changed = (one for one in pile_styles(positions) if one not in opening)
            selectors[";".join(changed)].append(f"#{self.pick(pick)}:checked~*")
        for branch in self.timeline.endings:
            lost = _UNSOLVED if self.is_unsolved(branch) else _LOST
            selectors[_WON if branch.game.result.won else lost].append(
                f"#{self.pick(branch.pick)}:checked~.n{len(branch.game.moves)}:checked~*"
            )
        return "".join(f"{','.join(when)}{{{state}}}" for state, when in selectors.items())


def shared_styles(steps: int) -> str:
    """Return the rules for all deals.

    Class `at7` shows at move 7, and `if7` if pile 7 is picked.
    """
    moves = (
        f".n{n}:checked~.game .timed>[style]{{--n:{n}}}.n{n}:checked~.game .at{n}{{display:block}}"
        for n in range(steps)
    )
    picks = (
        f".p{p}:checked~.game .if{p}{{display:block}}"
        f".p{p}:checked~.game .timed>[style]"
        f"{{--start:var(--t{p},var(--t,9999));--stop:var(--z{p},var(--z))}}"
        for p in (NO_PICK, *HOURS)
    )
    return "".join((*moves, *picks))
