"""List the ways in which a deal and its play can go wrong together, the likeliest first.

About 140 mistakes change which cards come up, so four of them can be mixed in millions of ways.
Three in four are rare ones, such as exchanging the fives and the eights. The search therefore goes
in rounds, allows few rare mistakes, and stops after the first round that explains every game.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from clockreplay.game.rules import Rules
from clockreplay.game.transcript import Transcript
from clockreplay.replay.causes.mistakes import Cause, Mistake, Stage
from clockreplay.replay.causes.model import Model


class Round(NamedTuple):
    """Say how many mistakes of the deal and the play are mixed, and how many of them are rare."""

    mistakes: int
    rare: tuple[int, ...]


# The comments give about how many mixes that makes for a UVa deck.
ROUNDS = (
    Round(0, rare=(0,)),  # 1
    Round(1, rare=(0, 1)),  # 140
    Round(2, rare=(0, 1, 2)),  # 5,000
    Round(3, rare=(0, 1)),  # 20,000
    Round(3, rare=(2,)),  # 40,000
    Round(4, rare=(0, 1)),  # 70,000
)


class Mix(NamedTuple):
    """Hold one model that deals and another that plays. Each is built once, for many mixes."""

    dealer: Model
    player: Model

    @property
    def cause(self) -> Cause:
        return self.dealer.cause + self.player.cause


class Mixer:
    """Mix the mistakes of a table, for decks that are `like` this one."""

    def __init__(self, table: Sequence[Mistake], like: Transcript) -> None:
        self._like, self._table = like, table
        self._dealers: list[Model] = []
        self._players: list[Model] = []
        self._largest = -1  # the most mistakes in any of those

    def mixes(self, round: Round) -> list[Mix]:
        self._add_models(round.mistakes)
        players: dict[tuple[int, int], list[Model]] = {}
        for player in self._players:
            players.setdefault((len(player.cause), _count_rare(player.cause)), []).append(player)
        mixes = []
        for dealer in self._dealers:
            # Other rules than the classic ones are played by the engine, which needs a whole pack.
            deals_every_card = all(len(pile) == 4 for pile in dealer.piles[1:])
            for rare in round.rare:
                lacking = round.mistakes - len(dealer.cause), rare - _count_rare(dealer.cause)
                fitting = players.get(lacking, [])
                mixes += [Mix(dealer, p) for p in fitting if deals_every_card or p.is_classic]
        return mixes

    def _add_models(self, most: int) -> None:
        """Build those of up to so many mistakes. Of dealers that deal alike, keep the simplest."""
        of_the_deal = [mistake for mistake in self._table if mistake.stage is Stage.DEAL]
        of_the_play = [mistake for mistake in self._table if mistake.stage is Stage.PLAY]
        fewest_rare = {dealer.piles: _count_rare(dealer.cause) for dealer in self._dealers}
        while self._largest < most:
            self._largest += 1
            for dealer in _models(of_the_deal, self._largest, self._like):
                rare = _count_rare(dealer.cause)
                if dealer.piles not in fewest_rare or rare < fewest_rare[dealer.piles]:
                    fewest_rare[dealer.piles] = rare
                    self._dealers.append(dealer)
            self._players += _models(of_the_play, self._largest, self._like)


def _models(table: Sequence[Mistake], size: int, like: Transcript) -> list[Model]:
    """Return a model for each choice of so many mistakes, those with the fewest rare ones first."""
    most_rare = max(round.rare[-1] for round in ROUNDS if round.mistakes >= size)
    causes = [cause for cause in _choices(table, size, most_rare) if _can_play(cause, like.rules)]
    return [Model(cause, like) for cause in sorted(causes, key=_count_rare)]


def _choices(table: Sequence[Mistake], size: int, rare: int) -> Iterator[Cause]:
    """Yield each choice of so many mistakes, with one for a setting and at most so many rare."""
    if not size:
        yield ()
        return
    for at, mistake in enumerate(table):
        if mistake.is_rare <= rare:
            rest = [m for m in table[at + 1 :] if m.setting != mistake.setting] if size > 1 else []
            for others in _choices(rest, size - 1, rare - mistake.is_rare):
                yield mistake, *others


def _count_rare(cause: Cause) -> int:
    return sum(mistake.is_rare for mistake in cause)


def _can_play(cause: Cause, rules: Rules) -> bool:
    """Tell whether the model can play so. Other rules are left to the engine, which never slips."""
    plays = {mistake.setting: mistake.value for mistake in cause if mistake.stage is Stage.PLAY}
    has_a_slip = bool(plays.keys() - {"rules"})
    return plays.get("rules", rules) is Rules.CLASSIC or not has_a_slip
