"""Find the fewest mistakes that explain a program's games, in two steps.

1. The deal and the play fix the *path*: the order in which cards would come up. A path is right if
   the reported card lies on it at a fixed distance from the reported count, whatever the rule for
   stopping and the counting do. So every path is tried on a few decks, and the best on more.
2. On the best paths, each rule for stopping is tried, and the rest is read off the answers.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from heapq import nlargest
from typing import Any, NamedTuple

from clockreplay.game.rules import Rules
from clockreplay.replay.causes import mistakes
from clockreplay.replay.causes.mistakes import FIRST_CHOICES, Cause, Mistake, Stage
from clockreplay.replay.causes.model import Model, Observed, Path, claimed, named_card

MOST_MISTAKES = 4
# How many mistakes a path may hold, and how few and how many of those may be rare ones.
_ROUNDS = ((0, 0, 0), (1, 0, 1), (2, 0, 2), (3, 0, 1), (3, 2, 2), (4, 0, 1))
# On how many decks the paths are tried, and how many of them go on.
_HEATS = ((3, 4000), (8, 200), (30, 12))
_DECKS_FOR_ENDINGS, _DECKS_FOR_CAUSES, _CAUSES_TRIED_ON_ALL = 200, 60, 8
# What it is worth that games agree on a sign. A last card alone agrees one time in four by chance.
_WEIGHTS = {"card and count": 3, "count": 2, "card": 1, "claim": 1}

# With no log, to leave out the last king is the same as two mistakes in the answer.
_STOPS_OF_ANSWERS = [stop for stop in mistakes.STOPS if stop.id != "stops-before-fourth-king"]
_DECKS_FOR_STOPS = 9  # trying them is slow, so only the last heat does
_SLIPS = (0, -1, 1, -2, 2)  # by which a count may be out, the likeliest first
_LIMITS_OF_A_LOOP = range(1, 54)


class Explanation(NamedTuple):
    cause: Cause
    games: frozenset[int]  # the indexes of those that it explains


def search(
    games: Sequence[Observed],
    table: Sequence[Mistake],
    most: int,
    allows: Callable[[Mistake], bool] = lambda mistake: True,
) -> list[Explanation]:
    """Return the causes that explain the most games, those with the fewest mistakes first.

    The games that went wrong come first in `games`. `table` holds the mistakes of the paths.
    """
    found: list[Explanation] = []
    for models in _rounds(games[0], table, most):
        for decks, kept in _HEATS if len(games) >= 10 else ():
            if len(models) > kept:
                models = nlargest(kept, models, partial(_promise, games=games[:decks]))
        causes = [cause for model in models for cause in _with_endings(model, games, most)]
        found += _tried_on_all([cause for cause in causes if all(map(allows, cause))], games)
        if any(len(one.games) == len(games) for one in found):
            break
    return sorted(found, key=lambda one: (-len(one.games), len(one.cause), _rank(one.cause)))


def _rounds(game: Observed, table: Sequence[Mistake], most: int) -> Iterator[list[Model]]:
    """Yield the models of ever more mistakes. Of those that deal and play alike, only the first."""
    seen: set[Hashable] = set()
    for size, fewest_rare, most_rare in _ROUNDS:
        models = []
        for cause in _mixes(table, size, most_rare) if size <= most else ():
            if sum(mistake.is_rare for mistake in cause) >= fewest_rare:
                model = Model(cause, game.record)
                plays = tuple(mistake for mistake in cause if mistake.stage is Stage.PLAY)
                if (model.piles, plays) not in seen and _is_playable(model):
                    seen.add((model.piles, plays))
                    models.append(model)
        yield models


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


def _is_playable(model: Model) -> bool:
    """Tell whether the model can play. Other rules are left to the engine, which makes no slips."""
    return model.rules is Rules.CLASSIC or not {"undealt", "start", "piles", "turning"} & set(
        model.settings
    )


def _promise(model: Model, games: Sequence[Observed]) -> float:
    """Score a path by the signs on which the most games agree."""
    signs, followed = Counter[tuple[str, Hashable]](), 0
    stops = [stop.value for stop in _STOPS_OF_ANSWERS] if len(games) >= _DECKS_FOR_STOPS else []
    for game in games:
        path = model.path(game)
        followed += game.follows(path) if game.log else 0
        signs.update(_signs(game, path))
        for stop in stops:
            signs.update(_count_signs(game, model.stopped(path, stop), stop))
    best: dict[str, int] = {}
    for (kind, _), agreeing in signs.items():
        best[kind] = max(best.get(kind, 0), agreeing)
    return followed + sum(_WEIGHTS[kind] * agreeing for kind, agreeing in best.items())


def _count_signs(game: Observed, played: Path, stop: str = "") -> Iterator[tuple[str, Hashable]]:
    if game.turned is not None:
        yield "count", (stop, game.turned - len(played))
        yield "count", (stop, "left", game.turned + len(played))


def _signs(game: Observed, path: Path) -> Iterator[tuple[str, Hashable]]:
    """Yield how a game's answer stands to a path. On the right path, that is the same each time."""
    yield from _count_signs(game, path)
    if game.won == (len(path) == 52):
        yield "claim", True
    if game.last in path:
        place = path.index(game.last)
        if game.turned is not None:
            yield "card and count", game.turned - place
            yield "card and count", ("left", game.turned + place)
        yield "card", len(path) - place
        if place == 0 or game.last == named_card(path, "names-first-king"):
            yield "card", "first king" if place else "first"


def _with_endings(model: Model, games: Sequence[Observed], most: int) -> Iterator[Cause]:
    """Yield a path's mistakes with each rule for stopping, and what then fits the answers best."""
    yield model.cause
    games = _both_ends(games, _DECKS_FOR_ENDINGS)
    paths = [model.path(game) for game in games]
    for stop in _stops(games):
        played = [model.stopped(path, stop.value if stop else None) for path in paths]
        pairs = list(zip(games, played, strict=True))
        turned = [(game, model.turned(path)) for game, path in pairs]
        options = (stop, _count_mistake(turned), _card_mistake(pairs), _claim_mistake(turned))
        ending = tuple(filter(None, options))
        for cause in (ending, ending[:-1]):  # a claim may only follow from a wrong count
            if len(model.cause + cause) <= most:
                yield model.cause + cause


def _both_ends(games: Sequence[Observed], count: int) -> list[Observed]:
    """Return so many games, wrong ones from the start and right ones from the end."""
    return [*games[: count // 2], *games[count // 2 :][-count // 2 :]]


def _stops(games: Sequence[Observed]) -> Iterator[Mistake | None]:
    """Yield the rules for stopping that these games could show, after `None` for no mistake."""
    yield None
    lengths = [len(game.log) for game in games if game.log and not game.record.is_missing]
    counts = [game.turned for game in games if game.turned is not None]
    if lengths:
        yield from mistakes.STOPS
        yield from _stops_after([max(lengths)])
    elif counts or any(game.last is not None for game in games):
        yield from _STOPS_OF_ANSWERS
        if any(counts):  # the count itself may be a little out, or be that of the cards left
            yield from _stops_after([*(max(counts) + slip for slip in _SLIPS), 52 - min(counts)])


def _stops_after(limits: Sequence[int]) -> Iterator[Mistake]:
    return (mistakes.stops_after(n) for n in dict.fromkeys(limits) if n in _LIMITS_OF_A_LOOP)


def _count_mistake(games: Sequence[tuple[Observed, int]]) -> Mistake | None:
    counts = [(game.turned, turned) for game, turned in games if game.turned is not None]
    differences = Counter(said - turned for said, turned in counts)
    [(difference, agreeing)] = differences.most_common(1) or [(0, 0)]
    if sum(said == 52 - turned for said, turned in counts) > agreeing:
        return mistakes.COUNTS_LEFT
    return mistakes.count_off_by(difference) if agreeing > differences[0] else None


def _card_mistake(games: Sequence[tuple[Observed, Path]]) -> Mistake | None:
    said = [(game.last, path) for game, path in games if game.last is not None]
    return _best_option(mistakes.CARDS, said, named_card)


def _claim_mistake(games: Sequence[tuple[Observed, int]]) -> Mistake | None:
    said = [(game.won, turned) for game, turned in games if game.won is not None]
    return _best_option(mistakes.CLAIMS, said, claimed)


def _best_option(
    options: Sequence[Mistake], said: Sequence[tuple[object, Any]], answer: Callable[..., object]
) -> Mistake | None:
    """Return the mistake under which `answer` gives most of what was said, if one does better."""

    def agreeing(mistake: Mistake | None) -> int:
        return sum(value == answer(game, mistake and mistake.value) for value, game in said)

    return max([None, *options], key=agreeing)


def _tried_on_all(causes: Sequence[Cause], games: Sequence[Observed]) -> Iterator[Explanation]:
    """Try the causes on some games, and the simplest of those that do best there on all."""
    sample = _both_ends(games, _DECKS_FOR_CAUSES)
    ranked = sorted(dict.fromkeys(causes), key=lambda cause: (len(cause), _rank(cause)))
    models = [Model(cause, games[0].record) for cause in ranked]
    scores = [sum(map(model.explains, sample)) for model in models]
    best = [model for model, score in zip(models, scores, strict=True) if score == max(scores)]
    for model in best if len(games) == len(sample) else best[:_CAUSES_TRIED_ON_ALL]:
        explained = (n for n, game in enumerate(games) if model.explains(game))
        yield Explanation(model.cause, frozenset(explained))


def _rank(cause: Cause) -> list[int]:
    """Order causes of one size: those whose mistakes are all among the first choices come first."""
    places = [(*FIRST_CHOICES, mistake.id).index(mistake.id) for mistake in cause]
    return [places.count(len(FIRST_CHOICES)), sum(mistake.is_rare for mistake in cause), *places]
