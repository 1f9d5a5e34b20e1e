"""Why a deal wins or loses.

Draw an arrow from each hour to the rank of its bottom card. A *loop* is a cycle of those
arrows that never reaches the centre. Classic is won exactly when there is no loop.
"""

from dataclasses import dataclass
from functools import reduce
from itertools import combinations

from clockreplay.errors import InputError
from clockreplay.game.cards import KING, PACK, Card
from clockreplay.game.deal import CENTRE, HOURS, Deal
from clockreplay.game.engine import Game, choice_point, choices, play
from clockreplay.game.record import Record
from clockreplay.game.rules import Rules

Loop = tuple[int, ...]
Exchange = tuple[Card, Card]

_KING_OF_SPADES = Card(KING, "S")


@dataclass(frozen=True)
class Solution:
    """Say whether a deal can be won, and why. `solve` returns one.

    `game` is the deal as it was played. `loops` lists each cycle of hours whose bottom cards
    wait for one another; a classic game is won exactly when there is none. If some cards are
    unseen, then `loops`, `swaps` and `fix` are None, and so is `winnable` if those cards decide it.
    """

    game: Game
    loops: tuple[Loop, ...] | None

    @property
    def known_loops(self) -> tuple[Loop, ...]:
        if self.loops is None:
            raise InputError("the loops depend on cards that are unseen (XX)", "Fill them in.")
        return self.loops

    @property
    def winnable(self) -> bool | None:
        """Tell whether the game is won or some second chance wins it, or None if nobody knows."""
        if self.game.rules.row.second_chance and self.loops is not None:
            return len(self.loops) <= 1
        return None if self.untried else self.game.result.won

    @property
    def untried(self) -> tuple[int, ...]:
        """Return the piles whose second chance needs an unseen card, and so may win or lose."""
        before = choice_point(self.game) if self.game.unseen else None
        if before is None:
            return ()
        offered = choices(self.game)
        return tuple(pile for pile in before.open_piles if pile not in offered)

    @property
    def swaps(self) -> tuple[int, ...] | None:
        """Return the piles with which a second chance wins. It breaks one loop, and no more."""
        if self.loops is None:
            return None
        return tuple(sorted(self.loops[0])) if len(self.loops) == 1 else ()

    @property
    def fix(self) -> tuple[Exchange, ...] | None:
        """Return the fewest exchanges, in order, that make a classic win: a king into each loop."""
        return None if self.loops is None else self._exchanges()

    @property
    def fixed(self) -> Deal:
        """Return the deal after those exchanges."""
        return reduce(lambda deal, pair: deal.exchange(*pair), self._exchanges(), self.game.deal)

    def _exchanges(self) -> tuple[Exchange, ...]:
        deal = self.game.deal
        return tuple((bottom(deal, loop[0]), _KING_OF_SPADES) for loop in self.known_loops)


def solve(game: Game) -> Solution:
    """Find why a game was won or lost."""
    return Solution(game, None if game.unseen else find_loops(game.deal))


def winning_exchanges(deal: Deal, rules: Rules) -> tuple[Exchange, ...] | None:
    """Return exchanges after which `play` wins by these rules, or None if none were found.

    Loops do not decide a game with colours, so there each pair of cards is tried, in pack order.
    """
    game = play(Record(deal, rules))
    if game.result.won:
        return ()
    if not rules.row.colours:
        return solve(game).fix
    for pair in combinations(PACK, 2):
        if play(Record(deal.exchange(*pair), rules)).result.won:
            return (pair,)
    return None


def bottom(deal: Deal, pile: int) -> Card:
    return deal.piles[pile - 1][-1]


def arrows(deal: Deal) -> dict[int, int]:
    return {hour: pile[-1].rank for hour, pile in zip(HOURS, deal.piles, strict=False)}


def find_loops(deal: Deal) -> tuple[Loop, ...]:
    """Find the loops from the bottom cards alone. Each starts at its lowest pile."""
    unfollowed = arrows(deal)
    loops = []
    for pile in HOURS:
        path = []
        while pile in unfollowed:
            path.append(pile)
            pile = unfollowed.pop(pile)
        if pile in path:
            loop = path[path.index(pile) :]
            lowest = loop.index(min(loop))
            loops.append((*loop[lowest:], *loop[:lowest]))
    return tuple(sorted(loops))


def paths_to_centre(deal: Deal) -> list[list[int]]:
    """Return the way to the centre from each hour that no arrow points to, if there is no loop."""
    arrow = arrows(deal)
    paths = [[hour] for hour in HOURS if hour not in arrow.values()]
    for path in paths:
        while path[-1] != CENTRE:
            path.append(arrow[path[-1]])
    return paths
