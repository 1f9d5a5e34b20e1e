"""Step 1 of the search: find the paths on which a program's answers lie.

The deal and the play fix the *path*: the order in which cards would come up. A path is right if the
reported card lies on it at a fixed distance from the reported count, whatever the rule for stopping
and the counting do. So every path is tried on a few decks, and the best on more.
"""

from collections.abc import Hashable, Iterator, Sequence
from heapq import nlargest
from itertools import combinations, starmap
from operator import and_
from typing import NamedTuple

from clockreplay.game.rules import Rules
from clockreplay.game.transcript import Transcript
from clockreplay.replay.causes.mistakes import STOPS_OF_ANSWERS, Cause, Mistake, Stage
from clockreplay.replay.causes.model import Dealt, Model, Observed, Path, first_king, up_to_king


class Round(NamedTuple):
    """Say how many mistakes a path holds, and how many of them may be rare ones."""

    mistakes: int
    rare: range


ROUNDS = (
    Round(0, range(1)),
    Round(1, range(2)),
    Round(2, range(3)),
    Round(3, range(2)),
    Round(3, range(2, 3)),
    Round(4, range(2)),
)
# On how many decks the paths are tried, and how many of them go on.
_HEATS = ((3, 1500), (8, 150), (24, 12))
_HEATS_AFTER_SIFTING = ((3, 600), (8, 30), (24, 6))
_DECKS_FOR_STOPS = 9  # trying them is slow, so only the last heat does
# What it is worth that games agree on a sign. A last card alone agrees one time in four by chance.
_WEIGHTS = {"card and count": 3, "count": 2, "card": 1, "claim": 1}

# One model deals and another plays, so that each is built once and serves in many pairs.
_Pair = tuple[Model, Model]
_Signs = frozenset[Hashable]


class PathFinder:
    """Rate the paths that a table of mistakes gives, by the games of one program."""

    def __init__(self, games: Sequence[Observed], table: Sequence[Mistake]) -> None:
        self._like, self._table = games[0].record, table
        self._games = list(map(_SignReader, games[: _HEATS[-1][0]]))
        self._dealers: list[Model] = []
        self._players: list[Model] = []
        self._largest = -1  # the most mistakes in any of those

    def every_path(self, round: Round) -> list[Model]:
        return [self._joined(pair) for pair in self._pairs(round)]

    def best_paths(self, round: Round, most: int) -> list[Model]:
        """Return the few that fit best, for a cause that may hold so many mistakes in all."""
        pairs, heats = self._pairs(round), _HEATS
        if most - round.mistakes <= 1:
            pairs = _sifted(pairs, self._games[0].game, most > round.mistakes)
            heats = _HEATS_AFTER_SIFTING if round.mistakes > 1 else _HEATS
        for decks, kept in heats:
            if len(pairs) > kept:
                pairs = _most_promising(pairs, self._games[:decks], kept)
        return [self._joined(pair) for pair in pairs]

    def _joined(self, pair: _Pair) -> Model:
        return Model(pair[0].cause + pair[1].cause, self._like)

    def _pairs(self, round: Round) -> list[_Pair]:
        self._add_models(round.mistakes)
        players: dict[tuple[int, int], list[Model]] = {}
        for player in self._players:
            players.setdefault((len(player.cause), _count_rare(player.cause)), []).append(player)
        pairs = []
        for dealer in self._dealers:
            deals_every_card = "undealt" not in dealer.settings
            for rare in round.rare:
                lacking = round.mistakes - len(dealer.cause), rare - _count_rare(dealer.cause)
                fitting = players.get(lacking, [])
                pairs += [(dealer, p) for p in fitting if deals_every_card or p.is_classic]
        return pairs

    def _add_models(self, most: int) -> None:
        """Build those of up to so many mistakes. Of dealers that deal alike, keep the simplest."""
        of_the_deal = [mistake for mistake in self._table if mistake.stage is Stage.DEAL]
        of_the_play = [mistake for mistake in self._table if mistake.stage is Stage.PLAY]
        fewest_rare = {dealer.piles: _count_rare(dealer.cause) for dealer in self._dealers}
        while self._largest < most:
            self._largest += 1
            for dealer in _models(of_the_deal, self._largest, self._like):
                rare = _count_rare(dealer.cause)
                if rare < fewest_rare.get(dealer.piles, rare + 1):
                    fewest_rare[dealer.piles] = rare
                    self._dealers.append(dealer)
            self._players += _models(of_the_play, self._largest, self._like)


def _models(table: Sequence[Mistake], size: int, like: Transcript) -> list[Model]:
    """Return a model for each choice of so many mistakes, those with the fewest rare ones first."""
    most_rare = max(round.rare[-1] for round in ROUNDS if round.mistakes >= size)
    causes = [cause for cause in _mixes(table, size, most_rare) if _can_play(cause, like.rules)]
    return [Model(cause, like) for cause in sorted(causes, key=_count_rare)]


def _mixes(table: Sequence[Mistake], size: int, rare: int) -> Iterator[Cause]:
    """Yield each choice of so many mistakes, with one for a setting and at most so many rare."""
    if not size:
        yield ()
        return
    for at, mistake in enumerate(table):
        if mistake.is_rare <= rare:
            rest = [m for m in table[at + 1 :] if m.setting != mistake.setting] if size > 1 else []
            for others in _mixes(rest, size - 1, rare - mistake.is_rare):
                yield mistake, *others


def _count_rare(cause: Cause) -> int:
    return sum(mistake.is_rare for mistake in cause)


def _can_play(cause: Cause, rules: Rules) -> bool:
    """Tell whether the model can play so. Other rules are left to the engine, which never slips."""
    plays = {mistake.setting: mistake.value for mistake in cause if mistake.stage is Stage.PLAY}
    return plays.pop("rules", rules) is Rules.CLASSIC or not plays


def _sifted(pairs: list[_Pair], game: Observed, may_end_wrongly: bool) -> list[_Pair]:
    """Keep the paths that could give one game, with no further mistake or with just one.

    The rounds with the most paths leave so few for the ending, so one deck rules out most of them.
    """
    dealt = {dealer: dealer.dealt(game) for dealer in {dealer for dealer, _ in pairs}}
    return [pair for pair in pairs if _may_give(game, pair[1], dealt[pair[0]], may_end_wrongly)]


def _may_give(game: Observed, player: Model, dealt: Dealt, may_end_wrongly: bool) -> bool:
    path = player.path_through(dealt)
    if game.log:
        return game.follows(path) >= len(game.log)
    turned, last = game.turned, game.last
    if may_end_wrongly and turned and last is not None and path.find(last) == turned - 1:
        return True  # a wrong stop spoils both the count and the card, but keeps them together
    for end in (path, up_to_king(path, 4)):
        has_the_count = turned is None or turned == player.turned(end)
        has_the_card = last is None or last == end[-1]
        if (has_the_count or has_the_card) if may_end_wrongly else (has_the_count and has_the_card):
            return True
    return False


class _SignReader:
    """Tell how one game's answer stands to a path. On the right path, all games say the same."""

    def __init__(self, game: Observed) -> None:
        self.game = game
        self._known: dict[Hashable, _Signs] = {}

    def signs(self, path: Path) -> _Signs:
        place = -1 if self.game.last is None else path.find(self.game.last)
        facts = len(path), place, place == first_king(path)
        if facts not in self._known:  # thousands of paths share these few facts
            self._known[facts] = _weighted(self._signs_of(*facts))
        return self._known[facts]

    def signs_with_stops(self, path: Path, model: Model) -> _Signs:
        signs = self.signs(path)
        for stop in STOPS_OF_ANSWERS:
            facts = len(model.stopped(path, stop.value)), stop.id
            if facts not in self._known:
                self._known[facts] = _weighted(self._count_signs(*facts))
            signs |= self._known[facts]
        return signs

    def _signs_of(
        self, length: int, place: int, is_first_king: bool
    ) -> Iterator[tuple[str, Hashable]]:
        turned = self.game.turned
        yield from self._count_signs(length)
        if self.game.won == (length == 52):
            yield "claim", True
        if place < 0:
            return
        if turned is not None:
            yield "card and count", turned - place
            yield "card and count", ("left", turned + place)
        yield "card", length - place
        if place == 0 or is_first_king:
            yield "card", "first king" if place else "first"

    def _count_signs(self, length: int, stop: str = "") -> Iterator[tuple[str, Hashable]]:
        if self.game.turned is not None:
            yield "count", (stop, self.game.turned - length)
            yield "count", (stop, "left", self.game.turned + length)


def _weighted(signs: Iterator[tuple[str, Hashable]]) -> _Signs:
    """Put each sign into a set as many times as it is worth."""
    return frozenset((*sign, n) for sign in signs for n in range(_WEIGHTS[sign[0]]))


def _most_promising(pairs: list[_Pair], readers: list[_SignReader], kept: int) -> list[_Pair]:
    """Rate each path by the signs that its games share, and by how far their logs follow it."""
    games = [reader.game for reader in readers]
    dealers = {dealer for dealer, _ in pairs}
    dealt = {dealer: list(map(dealer.dealt, games)) for dealer in dealers}
    has_logs = any(game.log for game in games)

    def promise(pair: _Pair) -> float:
        dealer, player = pair
        paths = list(map(player.path_through, dealt[dealer]))
        if len(games) < _DECKS_FOR_STOPS:
            signs = map(_SignReader.signs, readers, paths)
        else:
            model = Model(dealer.cause + player.cause, games[0].record)
            signs = map(_SignReader.signs_with_stops, readers, paths, [model] * len(paths))
        shared = sum(map(len, starmap(and_, combinations(signs, 2))))
        followed = sum(map(Observed.follows, games, paths)) if has_logs else 0
        return followed + shared / len(games)

    return nlargest(kept, pairs, promise)
