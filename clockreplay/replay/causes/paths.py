"""Step 1 of the search: find the paths on which a program's answers lie.

The deal and the play fix the *path*: the order in which cards would come up. `rounds.py` lists the
mixes of mistakes that give each path, and `signs.py` rates a path by some games. To rate them all
by many games would be far too slow, so each is tried on a few, and only the best on more.
"""

from collections.abc import Sequence
from heapq import nlargest
from typing import NamedTuple

from clockreplay.replay.causes.mistakes import Mistake
from clockreplay.replay.causes.model import Dealt, Model, Observed, up_to_king
from clockreplay.replay.causes.rounds import Mix, Mixer, Round
from clockreplay.replay.causes.signs import SignReader, weight_shared


class _Cut(NamedTuple):
    """Say by how many games the paths are rated, and how many of the best are kept."""

    games: int
    kept: int
    tries_each_stop: bool = False  # that is slow


# Three games are the fewest that show a steady sign, and many wrong paths still pass by chance, so
# the first cut keeps many. Each later one has three times the games, and keeps far fewer. Smaller
# cuts are quicker, but may lose the true cause. The sweep of mutants shows whether they do.
_CUTS = (_Cut(3, 1500), _Cut(8, 150), _Cut(24, 12, tries_each_stop=True))
# Those that are left after sifting fit one game already, so the right one is nearer the top.
_CUTS_AFTER_SIFTING = (_Cut(3, 600), _Cut(8, 30), _Cut(24, 6, tries_each_stop=True))


class PathFinder:
    """Find the paths that a table of mistakes gives, and that fit the games of one program."""

    def __init__(self, games: Sequence[Observed], table: Sequence[Mistake]) -> None:
        self._like = games[0].record
        self._mixer = Mixer(table, self._like)
        self._readers = list(map(SignReader, games[: _CUTS[-1].games]))

    def every_path(self, round: Round) -> list[Model]:
        return [Model(mix.cause, self._like) for mix in self._mixer.mixes(round)]

    def best_paths(self, round: Round, most: int) -> list[Model]:
        """Return the few that fit best, for a cause that may hold so many mistakes in all."""
        mixes, cuts = self._mixer.mixes(round), _CUTS
        left_for_the_ending = most - round.mistakes
        if left_for_the_ending <= 1:
            mixes = _sifted(mixes, self._readers[0].game, may_end_wrongly=left_for_the_ending > 0)
            cuts = _CUTS_AFTER_SIFTING if round.mistakes > 1 else _CUTS
        for cut in cuts:
            if len(mixes) > cut.kept:
                mixes = self._best_of(mixes, cut)
        return [Model(mix.cause, self._like) for mix in mixes]

    def _best_of(self, mixes: list[Mix], cut: _Cut) -> list[Mix]:
        """Rate each path by the signs that its games share, and by how far their logs follow it."""
        readers = self._readers[: cut.games]
        games = [reader.game for reader in readers]
        dealt = {dealer: list(map(dealer.dealt, games)) for dealer in {m.dealer for m in mixes}}
        has_logs = any(game.log for game in games)

        def rating(mix: Mix) -> float:
            paths = list(map(mix.player.path_through, dealt[mix.dealer]))
            if cut.tries_each_stop:
                models = [Model(mix.cause, self._like)] * len(paths)
                signs = map(SignReader.signs_with_stops, readers, paths, models)
            else:
                signs = map(SignReader.signs, readers, paths)
            followed = sum(map(Observed.follows, games, paths)) if has_logs else 0
            # Each game adds a point for a move followed, and about half the weight of its signs.
            return followed + weight_shared(signs) / len(games)

        return nlargest(cut.kept, mixes, rating)


def _sifted(mixes: list[Mix], game: Observed, may_end_wrongly: bool) -> list[Mix]:
    """Keep the paths that could give one game, with no further mistake or with just one.

    The largest rounds leave so few mistakes for the ending, so one game rules out most of them.
    """
    dealt = {dealer: dealer.dealt(game) for dealer in {mix.dealer for mix in mixes}}
    return [mix for mix in mixes if _may_give(game, mix.player, dealt[mix.dealer], may_end_wrongly)]


def _may_give(game: Observed, player: Model, dealt: Dealt, may_end_wrongly: bool) -> bool:
    path = player.path_through(dealt)
    if game.log:
        return game.follows(path) >= len(game.log)
    turned, last = game.turned, game.last
    if may_end_wrongly and turned and last is not None and path.find(last) == turned - 1:
        return True  # a wrong stop spoils both the count and the card, but keeps them together
    # After a mistake, the fourth king and the first empty pile differ, and either may end play.
    for end in (path, up_to_king(path, 4)):
        has_the_count = turned is None or turned == player.turned(end)
        has_the_card = last is None or last == end[-1]
        if (has_the_count or has_the_card) if may_end_wrongly else (has_the_count and has_the_card):
            return True
    return False
