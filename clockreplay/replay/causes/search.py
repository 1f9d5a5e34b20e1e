"""Find the fewest mistakes that explain a program's games, in two steps.

1. `paths.py` finds the mistakes of the deal and the play that fit best.
2. On those paths, each rule for stopping is tried, and the rest is read off the answers.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from clockreplay.game.cards import PACK, SUITS
from clockreplay.replay.causes import mistakes
from clockreplay.replay.causes.mistakes import FIRST_CHOICES, Cause, Mistake
from clockreplay.replay.causes.model import Model, Observed, Path, claimed, named_card
from clockreplay.replay.causes.paths import PathFinder
from clockreplay.replay.causes.rounds import ROUNDS
from clockreplay.replay.causes.stages import FEWEST_GAMES

MOST_MISTAKES = 4
_DECKS_FOR_ENDINGS, _DECKS_FOR_CAUSES, _CAUSES_TRIED_ON_ALL = 60, 60, 8
_DECKS_FOR_EACH_FIT = 8  # a likely cause fits one in three, and a sample may fall short of that
_SLIPS = (0, -1, 1, -2, 2)  # by which a count may be out, the likeliest first
_LIMITS_OF_A_LOOP = range(1, 54)


Progress = Callable[[float], object]  # it is told the share of the search that is done


def ignore_progress(share: float) -> None:
    """Drop the progress of a search that nobody watches."""


class Explanation(NamedTuple):
    cause: Cause
    games: frozenset[int]  # the indexes of those that it explains
    of_answers_alone: bool = False  # their printed moves were left aside


def search(
    games: Sequence[Observed],
    table: Sequence[Mistake],
    most: int,
    allows: Callable[[Mistake], bool] = lambda mistake: True,
    progress: Progress = ignore_progress,
    most_in_path: int = MOST_MISTAKES,
) -> list[Explanation]:
    """Return the causes that explain the most games, those with the fewest mistakes first.

    The games that went wrong come first in `games`. `table` holds the mistakes of the paths.
    """
    finder = PathFinder(games, table)
    found: list[Explanation] = []
    for done, round in enumerate(ROUNDS):
        if round.mistakes > min(most, most_in_path):
            break
        progress(done / len(ROUNDS))
        models = (
            finder.best_paths(round, most)
            if len(games) >= FEWEST_GAMES
            else finder.every_path(round)
        )
        causes = [cause for model in models for cause in _with_endings(model, games, most)]
        found += _tried_on_all([cause for cause in causes if all(map(allows, cause))], games)
        if any(len(one.games) == len(games) for one in found):
            break
    return sorted(found, key=lambda one: (-len(one.games), len(one.cause), _rank(one.cause)))


def _with_endings(model: Model, games: Sequence[Observed], most: int) -> Iterator[Cause]:
    """Yield a path's mistakes with each rule for stopping, and what then fits the answers best."""
    yield model.cause
    if len(model.cause) == most:
        return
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
        yield from mistakes.STOPS_OF_ANSWERS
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
    return _mixed_up_suits(said) or _best_option(mistakes.CARDS, said, named_card)


def _mixed_up_suits(said: Sequence[tuple[int, Path]]) -> Mistake | None:
    """Read off which suit it writes for which. One game in four fits by chance, so all must."""
    pairs = {(PACK[path[-1]].suit, PACK[last].suit) for last, path in said}
    written = dict(pairs)
    is_one_for_one = len(pairs) == len(written) == len(set(written.values())) == len(SUITS)
    if not is_one_for_one or all(suit == written[suit] for suit in SUITS):
        return None
    return mistakes.suits_written_as(written)


def _claim_mistake(games: Sequence[tuple[Observed, int]]) -> Mistake | None:
    said = [(game.won, turned) for game, turned in games if game.won is not None]
    # One game is enough to deny "always" or "never", however many others would fit.
    denied = {"never-wins" if won else "always-wins" for won, _ in said}
    return _best_option([m for m in mistakes.CLAIMS if m.id not in denied], said, claimed)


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
    models = [model for model in models if _may_be_likely(model, sample[: (len(sample) + 1) // 2])]
    scores = [sum(map(model.explains, sample)) for model in models]
    highest = max(scores, default=0)
    best = [model for model, score in zip(models, scores, strict=True) if score == highest]
    for model in best if len(games) == len(sample) else best[:_CAUSES_TRIED_ON_ALL]:
        explained = (n for n, game in enumerate(games) if model.explains(game))
        yield Explanation(model.cause, frozenset(explained))


def _may_be_likely(model: Model, first_games: Sequence[Observed]) -> bool:
    """Tell whether a cause fits enough of the first games, which are wrong ones, to be tried on."""
    return _DECKS_FOR_EACH_FIT * sum(map(model.explains, first_games)) >= len(first_games)


def _rank(cause: Cause) -> list[int]:
    """Order causes of one size: those whose mistakes are all among the first choices come first."""
    places = [(*FIRST_CHOICES, mistake.id).index(mistake.id) for mistake in cause]
    return [places.count(len(FIRST_CHOICES)), sum(mistake.is_rare for mistake in cause), *places]
