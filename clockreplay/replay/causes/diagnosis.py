"""What a program's games show: the cause of its faults if one is found, and each stage's state."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import compress
from typing import NamedTuple

from clockreplay.game.faults import compare
from clockreplay.game.transcript import Transcript
from clockreplay.replay.causes import mistakes
from clockreplay.replay.causes.mistakes import FROM_ZERO, Cause, Stage
from clockreplay.replay.causes.model import Observed
from clockreplay.replay.causes.sameness import (
    Sameness,
    differ_at_all,
    find_sameness,
    have_real_logs,
)
from clockreplay.replay.causes.search import (
    MOST_MISTAKES,
    Explanation,
    Progress,
    ignore_progress,
    search,
)
from clockreplay.replay.causes.stages import (
    FEWEST_GAMES,
    State,
    none_called_right,
    shows_its_cards,
    stages_with,
    stages_without_a_cause,
    unknown_stages,
)
from clockreplay.replay.numbering import counts_from_zero, from_one

_FEWEST_CLAIMS = 200  # won or lost alone says little
_SHARE_FINISHED = 3 / 4  # of all games, for the finished ones to speak for the program
_SHARE_RIGHT = 3 / 4
_WRONG_GAMES_FOR_EACH_EXPLAINED = 3  # so a likely cause explains a third of them or more
_GAMES_FOR_TWO_MISTAKES = 3  # without moves, fewer answers would fit some pair by chance


@dataclass(frozen=True)
class Diagnosis:
    """Hold the `causes` that explain all `games`, or else the `likely` ones that explain most."""

    games: int = 0
    causes: Cause = ()
    likely: Cause = ()
    explained: int = 0
    stages: dict[Stage, State] = field(default_factory=unknown_stages)
    others: tuple[Cause, ...] = ()  # they are as few as the causes, and explain as much
    unexplained: frozenset[int] = frozenset()  # the indexes of games that `likely` leaves
    of_answers_alone: bool = False  # the mistakes do not explain all the printed moves
    sameness: Sameness = field(default_factory=Sameness)  # where there is no cause


class _Scope(NamedTuple):
    """Say where mistakes are looked for."""

    stages: dict[Stage, State]  # as the games show them by themselves
    most_in_path: int
    progress: Progress

    def allows(self, mistake: mistakes.Mistake) -> bool:
        return self.stages[mistake.stage] is not State.RIGHT


def diagnose(
    records: Sequence[Transcript], wrong: Sequence[bool], progress: Progress = ignore_progress
) -> Diagnosis:
    """Explain the games of one program, of which those marked in `wrong` broke the rules."""
    if sum(map(_shows_its_game, records)) < FEWEST_GAMES:
        return Diagnosis(len(records))
    if 2 * sum(map(counts_from_zero, compress(records, wrong))) > len(records):
        return _with_piles_from_zero(records, progress)
    shown = stages_without_a_cause(_finished_games(records))
    has_no_answer = any(record.is_missing for record in records)
    no_cause = Diagnosis(len(records), stages=none_called_right(shown) if has_no_answer else shown)
    if not any(map(_shows_its_game, compress(records, wrong))):
        return no_cause  # it is right, or its only faults are games that it did not answer
    no_cause = replace(no_cause, sameness=find_sameness(list(map(Observed, records))))
    scope = _Scope(shown, _most_in_path(records, wrong, shown), progress)
    found = _best_explanations(records, wrong, scope)
    if not found or not found[0].cause:
        return no_cause
    best = found[0]
    if _explains_everything(best, records):
        return replace(_with_a_sure_cause(found, records), of_answers_alone=best.of_answers_alone)
    if not (_is_likely(best, wrong) and any(map(shows_its_cards, records))):
        return no_cause
    left = frozenset(range(len(records))) - best.games
    likely = replace(no_cause, likely=best.cause, explained=len(best.games), unexplained=left)
    return replace(likely, of_answers_alone=best.of_answers_alone)


def _with_piles_from_zero(records: Sequence[Transcript], progress: Progress) -> Diagnosis:
    """Name `piles-from-zero` first, and then any mistake that remains once that is undone."""
    records = list(map(from_one, records))
    wrong = [record.is_missing or bool(compare(record).problem) for record in records]
    rest = diagnose(records, wrong, progress)
    rest = replace(rest, stages=rest.stages | {Stage.PLAY: State.WRONG})
    if rest.causes or not any(wrong):
        causes, *others = ((FROM_ZERO, *cause) for cause in (rest.causes, *rest.others))
        return replace(rest, causes=causes, others=tuple(others), explained=len(records))
    left = rest.unexplained or frozenset(compress(range(len(wrong)), wrong))
    likely = (FROM_ZERO, *rest.likely)
    return replace(rest, likely=likely, explained=len(records) - len(left), unexplained=left)


def _shows_its_game(record: Transcript) -> bool:
    """Tell whether a game has an answer, or at least some moves before the program crashed."""
    return not record.is_missing or bool(record.moves)


def _finished_games(records: Sequence[Transcript]) -> list[Transcript]:
    """Return the games with an answer, unless they may be just the few that went right."""
    finished = [record for record in records if not record.is_missing]
    return finished if len(finished) >= _SHARE_FINISHED * len(records) else []


def _most_in_path(
    records: Sequence[Transcript], wrong: Sequence[bool], stages: dict[Stage, State]
) -> int:
    """Return how many mistakes the deal and the play can hold, for all that the games show."""
    if stages[Stage.PLAY] is State.RIGHT or records[0].dealless:
        return 0  # with no deals, we could not tell one path from another
    # Two of them spoil most games, though a mere `You lose` is right on most of those too.
    is_mostly_right = wrong.count(False) >= _SHARE_RIGHT * len(wrong)
    return 1 if is_mostly_right and any(map(shows_its_cards, records)) else MOST_MISTAKES


def _best_explanations(
    records: Sequence[Transcript], wrong: Sequence[bool], scope: _Scope
) -> list[Explanation]:
    """Return the causes that explain the most games, the best first."""
    # The search tries the first games most. Wrong games say more than right ones, and the random
    # decks at the end say more than the rare games that a test begins with.
    order = sorted(range(len(records)), key=lambda n: (not wrong[n], records[n].is_missing, -n))
    found = _search_by_all_that_was_printed([records[n] for n in order], scope)
    return [one._replace(games=frozenset(order[at] for at in one.games)) for one in found]


def _explains_everything(best: Explanation, records: Sequence[Transcript]) -> bool:
    """Tell whether a cause fits every game. No mistake explains a missing answer."""
    return len(best.games) == len(records) and not any(record.is_missing for record in records)


def _with_a_sure_cause(found: Sequence[Explanation], records: Sequence[Transcript]) -> Diagnosis:
    """Name the best cause, and any others that have as few mistakes and fit as well."""
    best, games = found[0], len(records)
    ties = [one.cause for one in found if one.games == best.games]
    ties = [cause for cause in ties if len(cause) == len(best.cause)]
    stages = stages_with(ties, records)
    return Diagnosis(games, best.cause, explained=games, stages=stages, others=tuple(ties[1:]))


def _is_likely(best: Explanation, wrong: Sequence[bool]) -> bool:
    """Tell whether a cause fits many of the wrong games, and more in all than no mistake does."""
    wrong_ones_explained = sum(wrong[n] for n in best.games)
    fits_enough = _WRONG_GAMES_FOR_EACH_EXPLAINED * wrong_ones_explained >= sum(wrong)
    return fits_enough and len(best.games) > wrong.count(False)


def _search_by_all_that_was_printed(
    records: Sequence[Transcript], scope: _Scope
) -> list[Explanation]:
    """Search by the moves and the answers, and then by the answers alone if that explains more."""
    games = list(map(Observed, records))
    if not _say_enough(games):
        return []
    table = mistakes.path_mistakes(records[0])
    if find_sameness(games).is_found and not have_real_logs(games):
        return _lone_mistakes(games, table, scope)
    found = search(games, table, MOST_MISTAKES, scope.allows, scope.progress, scope.most_in_path)
    if (found and len(found[0].games) == len(games)) or not _have_moves_and_answers(games):
        return found
    answers = [replace(record, moves=None, board=None) for record in records]
    if not any(compare(record).problem for record in answers):
        return found
    by_answers = _search_by_all_that_was_printed(answers, scope)
    by_answers = [one._replace(of_answers_alone=True) for one in by_answers]
    return max(found, by_answers or found, key=_games_explained)


def _lone_mistakes(
    games: Sequence[Observed], table: Sequence[mistakes.Mistake], scope: _Scope
) -> list[Explanation]:
    """Return the single mistakes that explain every game, for answers that can show no more."""
    if not differ_at_all(games):
        return []
    found = search(games, table, 1, scope.allows, scope.progress, scope.most_in_path)
    return [one for one in found if len(one.games) == len(games)]


def _say_enough(games: Sequence[Observed]) -> bool:
    """Tell whether there is more to go by than `You lose`, or else very many wins and losses."""
    if any(game.log or game.turned is not None or game.last is not None for game in games):
        return True
    return len(games) >= _FEWEST_CLAIMS and {True, False} <= {game.won for game in games}


def _have_moves_and_answers(games: Sequence[Observed]) -> bool:
    has_answers = all(game.record.result or game.record.is_missing for game in games)
    return has_answers and any(game.log for game in games)


def _games_explained(found: Sequence[Explanation]) -> int:
    return len(found[0].games) if found and found[0].cause else 0


def hints_for(records: Sequence[Transcript]) -> list[Cause]:
    """Return the usual causes that fit a few games, of which the first is wrong."""
    first = records[0]
    if counts_from_zero(first):
        mended = list(map(from_one, records))
        wrong_first = sorted(mended, key=lambda record: not compare(record).problem)
        causes = hints_for(wrong_first) if compare(wrong_first[0]).problem else [()]
        return [(FROM_ZERO, *cause) for cause in causes]
    has_moves = len(first.moves or ()) >= 2
    has_a_count = first.is_an_answer and first.result and first.result.turned is not None
    if first.unseen or not (has_moves or has_a_count or first.board):
        return []  # a claim alone would fit almost any mistake
    table = list(filter(_is_usual, mistakes.path_mistakes(first)))
    most = 2 if has_moves or len(records) >= _GAMES_FOR_TWO_MISTAKES else 1
    found = search(list(map(Observed, records)), table, most, _is_usual)
    causes = [one.cause for one in found if one.cause and len(one.games) == len(records)]
    return [cause for cause in causes if len(cause) == len(causes[0])]


def _is_usual(mistake: mistakes.Mistake) -> bool:
    return mistake.id in mistakes.FIRST_CHOICES or mistake.setting == "rules"
