"""Rate a path by how steadily a program's answers stand to it.

Say that a program answers `45,KD`, and KD is card 44 of some path. "The count is one more than the
card's place" is then a *sign* of that game. On a wrong path, each game gives other signs. On the
right one they all give the same, however the program stops, counts or chooses its card.
"""

from collections.abc import Hashable, Iterable, Iterator
from itertools import combinations, starmap
from operator import and_

from clockreplay.replay.causes.mistakes import STOPS_OF_ANSWERS
from clockreplay.replay.causes.model import Model, Observed, Path, first_king

Signs = frozenset[Hashable]
_Sign = tuple[int, str, Hashable]  # its weight, what it relates, and how

# The less often two games share a sign by chance, the more it weighs. A count has some 50 values,
# but most lie close together. A last card is one of four kings, and a claim is mostly "lost".
_CARD_AND_COUNT, _COUNT, _CARD_OR_CLAIM = 3, 2, 1


def weight_shared(signs_of_each_game: Iterable[Signs]) -> int:
    """Add up the weight of the signs that each two games have in common."""
    return sum(map(len, starmap(and_, combinations(signs_of_each_game, 2))))


class SignReader:
    """Give the signs of one game on any path."""

    def __init__(self, game: Observed) -> None:
        self.game = game
        self._known: dict[Hashable, Signs] = {}

    def signs(self, path: Path) -> Signs:
        place = -1 if self.game.last is None else path.find(self.game.last)
        facts = len(path), place, place == first_king(path)
        if facts not in self._known:  # thousands of paths share these few facts
            self._known[facts] = _weighted(self._signs_of(*facts))
        return self._known[facts]

    def signs_with_stops(self, path: Path, model: Model) -> Signs:
        """Add how the count stands to the path when that is cut short by each wrong stop."""
        signs = self.signs(path)
        for stop in STOPS_OF_ANSWERS:
            facts = len(model.stopped(path, stop.value)), stop.id
            if facts not in self._known:
                self._known[facts] = _weighted(self._count_signs(*facts))
            signs |= self._known[facts]
        return signs

    def _signs_of(self, length: int, place: int, is_first_king: bool) -> Iterator[_Sign]:
        """Yield the signs on a path of this length. The game's card is at `place`, or else -1."""
        turned = self.game.turned
        yield from self._count_signs(length)
        if self.game.won == (length == 52):
            yield _CARD_OR_CLAIM, "the claim fits", True
        if place < 0:
            return
        if turned is not None:
            yield _CARD_AND_COUNT, "count, less the card's place", turned - place
            yield _CARD_AND_COUNT, "cards left, plus the card's place", turned + place
        yield _CARD_OR_CLAIM, "from the card to the end", length - place
        if place == 0 or is_first_king:
            yield _CARD_OR_CLAIM, "the card is the first", "king" if place else "of all"

    def _count_signs(self, length: int, stop: str = "") -> Iterator[_Sign]:
        if self.game.turned is not None:
            yield _COUNT, f"count, less the length {stop}", self.game.turned - length
            yield _COUNT, f"cards left, plus the length {stop}", self.game.turned + length


def _weighted(signs: Iterable[_Sign]) -> Signs:
    """Put each sign into a set as many times as it weighs."""
    return frozenset((*sign, n) for weight, *sign in signs for n in range(weight))
