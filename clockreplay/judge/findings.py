"""What a finished trial comes to: whether it gets a verdict, its cause, and the game to show."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from itertools import chain, combinations

from clockreplay.game.order import Order
from clockreplay.game.transcript import Doubt, Transcript
from clockreplay.judge.case import Case
from clockreplay.judge.flaw import FlawKind
from clockreplay.judge.patterns import Pattern, find_pattern
from clockreplay.judge.run import Run
from clockreplay.judge.several import FEW_DECKS
from clockreplay.judge.shrinking import Retry, least_failure
from clockreplay.judge.trial import Trial
from clockreplay.phrases import plural
from clockreplay.replay.causes.diagnosis import Diagnosis, diagnose
from clockreplay.replay.causes.mistakes import (
    ANSWERS_ONE_DECK,
    OF_SEVERAL_DECKS,
    Cause,
    Mistake,
    Stage,
)
from clockreplay.replay.causes.model import Model, Observed
from clockreplay.replay.causes.search import Progress, ignore_progress
from clockreplay.replay.causes.stages import State, none_called_right, unknown_stages

_SHARE_UNREAD = 1 / 10


class Lead(Enum):
    """Name the best lead to a fault that no cause explains. The first that holds is taken."""

    FLAW = auto()
    LONG_RUN = auto()  # it goes wrong only deep into a run of many decks
    ERRATIC = auto()
    SPELLING = auto()  # its answers are right, but are not a judge's bytes
    NO_ANSWER = auto()
    WRONG_DEAL = auto()
    LIKELY_CAUSE = auto()
    SAME_ANSWERS = auto()
    NO_DEAL = auto()
    WRONG_MOVE = auto()
    WRONG_ENDING = auto()  # after right moves
    WRONG_ANSWER = auto()  # with no moves to look at


@dataclass(frozen=True)
class Findings:
    """Hold a trial with its diagnosis. The report is made from this alone."""

    trial: Trial
    _searched: Diagnosis | None = None
    _cut_down: Case | None = None

    @cached_property
    def diagnosis(self) -> Diagnosis:
        return self._searched or _diagnosis_of(self.trial, ignore_progress)

    @cached_property
    def unexplained(self) -> list[Case]:
        """Return the failures that the likely mistakes do not explain."""
        left = self.diagnosis.unexplained
        return [case for n, case in enumerate(self.trial.cases) if n in left and not case.is_right]

    @cached_property
    def example(self) -> Case | None:
        """Return the failing case with the shortest game, of those that have most to show."""
        if not self.trial.wrong or self.trial.has_flaw(FlawKind.BAD_PACK):
            return None  # any game of a bad pack goes wrong, and shows no more
        if spoilt := self.trial.spoilt_only:
            return spoilt.case
        if self._cut_down:
            return self._cut_down
        failures = _at_the_usual_line(self.trial.failures) or self.unexplained
        failures = sorted(
            failures or self.trial.failures,
            key=lambda case: (not case.record.moves, len(case.game.moves)),
        )
        telling = (case for case in failures if self._shows_every_mistake(case))
        return next(chain(telling, failures), None)

    def fits_of(self, case: Case) -> list[bool]:
        """Tell which sets of the mistakes found explain a case.

        The first answer is for them all, and each of the others for all but one.
        """
        cause = self.diagnosis.causes or self.diagnosis.likely
        cause = tuple(mistake for mistake in cause if mistake not in OF_SEVERAL_DECKS)
        fewer = combinations(cause, len(cause) - 1) if cause else []
        game = Observed(case.record)
        return [Model(some, case.record).explains(game) for some in (cause, *fewer)]

    def _shows_every_mistake(self, case: Case) -> bool:
        return len(self.diagnosis.causes) < 2 or not any(self.fits_of(case)[1:])

    @property
    def broken_run(self) -> Run | None:
        """Return the run that shows where it crashes or does not end, if one does."""
        trial, example = self.trial, self.example
        runs = [example.run if example and not example.is_answered else None]
        runs += [trial.flaw and trial.flaw.run, *trial.lingered.values()]
        return next((run for run in runs if run and run.source), None)

    @property
    def failing_decks(self) -> Sequence[Transcript]:
        """Return the example's deck, with any others that it needs in order to fail."""
        if spoilt := self.trial.spoilt_only:
            decks = spoilt.batch.decks
            return decks[:2] if spoilt.mistake is ANSWERS_ONE_DECK else decks
        if self.example:
            return [] if self.example.record.dealless else [self.example.record]
        return () if self.trial.passed else self.trial.decks_to_try

    @cached_property
    def pattern(self) -> Pattern | None:
        if any(case.record.dealless for case in self.trial.cases):
            return None
        passing = [case.game for case in self.trial.cases if case.is_right]
        failing = [*self.trial.failures, *filter(None, [self._cut_down])]
        return find_pattern([case.game for case in dict.fromkeys(failing)], passing)

    @property
    def lead(self) -> Lead | None:
        trial, example = self.trial, self.example
        if example is None:
            return Lead.FLAW if trial.flaw else None
        diagnosis = self.diagnosis
        problem, has_moves = example.comparison.problem, bool(example.record.moves)
        is_deep = trial.spoilt and len(trial.spoilt.batch.decks) > FEW_DECKS
        holds = {
            Lead.LONG_RUN: trial.spoilt and not trial.spoilt.mistake and is_deep,
            Lead.ERRATIC: trial.is_erratic,
            Lead.SPELLING: example.plays_rightly,
            Lead.NO_ANSWER: not example.is_answered,
            Lead.WRONG_DEAL: diagnosis.stages[Stage.DEAL] is State.WRONG and not trial.own_shuffle,
            Lead.LIKELY_CAUSE: diagnosis.likely,
            Lead.SAME_ANSWERS: diagnosis.sameness.is_found and not has_moves,
            Lead.NO_DEAL: example.record.dealless,
            Lead.WRONG_MOVE: has_moves and problem and problem.n,
            Lead.WRONG_ENDING: has_moves or diagnosis.stages[Stage.STOP] is State.RIGHT,
            Lead.WRONG_ANSWER: True,
        }
        return None if diagnosis.causes else next(lead for lead in holds if holds[lead])


def _at_the_usual_line(failures: Sequence[Case]) -> list[Case]:
    """Return those with no answer that broke off at the line at which most did."""
    by_line: dict[tuple[str, int], list[Case]] = defaultdict(list)
    for case in failures:
        if not case.is_answered and case.run and (source := case.run.source):
            by_line[source.file, source.line].append(case)
    return max(by_line.values(), key=len, default=[])


def why_no_verdict(trial: Trial) -> Doubt | None:
    """Return a trial's doubt, unless a fault that is beyond doubt makes the program wrong."""
    if trial.doubt is None or _is_surely_wrong(trial):
        return None
    if not trial.tally.unread:
        return trial.doubt
    games = plural(trial.tally.unread, "game")
    return trial.doubt._replace(problem=f"{games} could not be read ({trial.doubt.problem})")


def _is_surely_wrong(trial: Trial) -> bool:
    """Tell whether its faults are beyond doubt.

    If many of its games could not be read, the others may be misread, unless a cause fits them.
    """
    if not trial.wrong or trial.flaw or trial.tally.unread < _SHARE_UNREAD * trial.decks:
        return bool(trial.wrong)
    if any(case.surely_lacks_an_answer for case in trial.cases):
        return True  # it is the program that broke off, and not our reading
    diagnosis = explain(trial).diagnosis
    return bool(diagnosis.causes or diagnosis.likely)


def explain(
    trial: Trial, progress: Progress = ignore_progress, retry: Retry | None = None
) -> Findings:
    """Search for the cause of a trial's faults, and for its least game. That may take seconds.

    A trial with no fault needs no search, and its stages are worked out only if they are shown.
    """
    findings = Findings(trial, _diagnosis_of(trial, progress) if trial.wrong else None)
    case = findings.example
    if retry is None or case is None or case.plays_rightly or trial.spoilt_only:
        return findings
    if not (case.is_answered or case.surely_lacks_an_answer):
        return findings
    fits = findings.fits_of(case)
    least = least_failure(case, retry, is_alike=lambda other: findings.fits_of(other) == fits)
    return replace(findings, _cut_down=least)


def _diagnosis_of(trial: Trial, progress: Progress) -> Diagnosis:
    wrong = [not case.plays_rightly for case in trial.cases]
    found = diagnose([case.record for case in trial.cases], wrong, progress)
    if trial.has_flaw(FlawKind.BAD_PACK):
        found = Diagnosis(found.games, stages=unknown_stages() | {Stage.DEAL: State.WRONG})
    elif trial.flaw and not trial.has_flaw(FlawKind.EXTRA_ANSWER):
        found = _with_flawed_games(found, trial.decks)
    if trial.assignment.order is not Order.UVA and not trial.own_shuffle:
        found = _with_a_deal_only_as_an_order(found)
    if trial.spoilt:
        found = _with_a_spoilt_run(found, trial.spoilt.mistake, is_right_alone=not any(wrong))
    return found


def named_order(cause: Cause) -> Order | None:
    """Return the value of --order that does all that these mistakes do to the deal, if one does."""
    of_the_deal = [mistake for mistake in cause if mistake.stage is Stage.DEAL]
    of_the_deal = [mistake for mistake in of_the_deal if mistake not in OF_SEVERAL_DECKS]
    if [mistake.setting for mistake in of_the_deal] != ["dealing"]:
        return None
    order: Order | None = of_the_deal[0].value.order
    return order


def _with_a_deal_only_as_an_order(found: Diagnosis) -> Diagnosis:
    """Keep just the stages for any other wrong deal, whose sentence would describe UVa's."""
    cause = found.causes or found.likely
    if named_order(cause) or all(mistake.stage is not Stage.DEAL for mistake in cause):
        return found
    return Diagnosis(found.games, stages=found.stages)


def _with_flawed_games(found: Diagnosis, games: int) -> Diagnosis:
    """Claim less of a diagnosis, since some games had a flaw and were no part of it."""
    likely, stages = found.causes or found.likely, none_called_right(found.stages)
    return replace(found, games=games, causes=(), others=(), likely=likely, stages=stages)


def _with_a_spoilt_run(
    alone: Diagnosis, mistake: Mistake | None, is_right_alone: bool
) -> Diagnosis:
    """Add the mistake of a run of several decks to those of the decks run alone."""
    spoils_no_game = mistake is ANSWERS_ONE_DECK  # any other may lie in any stage
    found = alone if spoils_no_game else replace(alone, stages=none_called_right(alone.stages))
    if mistake and (alone.causes or is_right_alone):
        return replace(found, causes=(*alone.causes, mistake), explained=alone.games)
    return found
