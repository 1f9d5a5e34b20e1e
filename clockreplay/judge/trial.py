"""What a test of one program has found so far: a case for each game, and how the runs went."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from clockreplay.game.order import Order
from clockreplay.game.record import amended
from clockreplay.game.transcript import Seen
from clockreplay.judge.assignment import Assignment
from clockreplay.judge.case import Case
from clockreplay.judge.flaw import Flaw, FlawKind
from clockreplay.judge.patterns import Pattern, find_pattern
from clockreplay.judge.run import Run, Status
from clockreplay.judge.several import Spoilt
from clockreplay.replay.causes.diagnosis import Diagnosis, diagnose
from clockreplay.replay.causes.mistakes import (
    ANSWERS_ONE_DECK,
    OF_SEVERAL_DECKS,
    Cause,
    Mistake,
    Stage,
)
from clockreplay.replay.causes.search import Progress, ignore_progress
from clockreplay.replay.causes.stages import State, none_called_right, unknown_stages
from clockreplay.replay.unchecked import Unchecked
from clockreplay.survey.fairness import Judgement

# So many right and so many wrong cases are kept, and the others only counted.
_CASES_KEPT = 1100
_BYTES_KEPT = 2000
_SHARE_UNREAD = 1 / 10


@dataclass
class Trial:
    """Collect the cases of one program. Its findings are worked out when first asked for."""

    assignment: Assignment
    cases: list[Case] = field(default_factory=list)
    decks: int = 0
    wrong: int = 0
    own_shuffle: bool = False
    spoilt: Spoilt | None = None  # a run of several decks that went worse than runs of one
    fairness: Judgement | None = None
    flaw: Flaw | None = None  # the first
    # For each way of not ending well, a run that gave its answers and then did so.
    lingered: dict[Status, Run] = field(default_factory=dict)
    is_erratic: bool = False  # it gave one deck two different answers, each in a run of its own
    inexact: tuple[str, str] | None = None  # a right answer as it was written, and as a judge wants
    cards_not_read: int = 0  # so many games showed no last card, or only its rank
    counts_not_read: int = 0
    barely_read: int = 0  # so many count as right, though neither of those was read
    unchecked: Unchecked = field(default_factory=Unchecked)
    stopped_early: bool = False
    pressed_enter: bool = False
    repeats_by_the_clock: int = 0
    unread: list[tuple[str, Run]] = field(default_factory=list)  # each with the reason
    unread_count: int = 0
    _diagnosis: Diagnosis | None = None

    def add(self, case: Case) -> None:
        self.decks += 1
        self.wrong += not case.is_right
        self.cards_not_read += not case.shows_its_last_card
        self.counts_not_read += not case.shows_its_count
        self.barely_read += case.is_right and not (case.shows_its_count or case.shows_its_last_card)
        if case.record.account.unchecked:
            self.add_unchecked(case.record.account.unchecked)
            case.record = amended(case.record, account=case.record.account._replace(unchecked=()))
        if (self.decks - self.wrong if case.is_right else self.wrong) <= _CASES_KEPT:
            case.run = case.run and case.run._replace(output=case.run.output[:_BYTES_KEPT])
            self.cases.append(case)

    def add_unchecked(self, lines: Sequence[Seen]) -> None:
        self.unchecked = self.unchecked.with_game(lines)

    def add_flaw(self, flaw: Flaw, decks: int = 1) -> None:
        """Count so many decks as wrong, though they have no cases."""
        self.decks, self.wrong = self.decks + decks, max(self.wrong + decks, 1)
        run = flaw.run._replace(output=flaw.run.output[:_BYTES_KEPT])
        self.flaw = self.flaw or flaw._replace(run=run)

    def add_spoilt(self, spoilt: Spoilt) -> None:
        self.spoilt, self.wrong = spoilt, max(self.wrong, 1)

    def add_lingering(self, run: Run) -> None:
        """Note how a run that gave its answers ended, unless that was well, or was our doing."""
        if run.status not in (Status.EXITED, Status.CANCELLED):
            self.lingered[run.status] = run._replace(output=b"")

    def add_unread(self, reason: str, run: Run) -> None:
        self.unread_count += 1
        self.unread = self.unread or [(reason, run._replace(output=run.output[:_BYTES_KEPT]))]

    @property
    def failures(self) -> list[Case]:
        return [case for case in self.cases if not case.is_right]

    @property
    def spoilt_only(self) -> Spoilt | None:
        """Return the run of several decks that went wrong, if no deck went wrong alone."""
        return None if self.failures else self.spoilt

    @property
    def has_a_bad_pack(self) -> bool:
        return self.flaw is not None and self.flaw.kind is FlawKind.BAD_PACK

    @property
    def is_surely_wrong(self) -> bool:
        """Tell whether its faults are beyond doubt.

        If many of its games could not be read, the others may be misread, unless a cause fits them.
        """
        if not self.wrong or self.flaw or self.unread_count < _SHARE_UNREAD * self.decks:
            return bool(self.wrong)
        if any(case.surely_lacks_an_answer for case in self.cases):
            return True  # it is the program that broke off, and not our reading
        return bool(self.diagnosis.causes or self.diagnosis.likely)

    @property
    def passed(self) -> bool:
        # Every other remark is about its output, and so is a fault of a judge's bytes already.
        if self.assignment.exact and self.lingered:
            return False
        return self.has_no_fault

    @property
    def has_no_fault(self) -> bool:
        """Tell whether it would pass if every remark were let through."""
        return not self.wrong and (self.fairness is None or self.fairness.plausible)

    @property
    def diagnosis(self) -> Diagnosis:
        return self.find_the_cause(ignore_progress)

    def find_the_cause(self, progress: Progress) -> Diagnosis:
        """Search for the cause, just once, when all the cases are in. That may take seconds."""
        if self._diagnosis:
            return self._diagnosis
        wrong = [not case.plays_rightly for case in self.cases]
        found = diagnose([case.record for case in self.cases], wrong, progress)
        if self.has_a_bad_pack:
            found = Diagnosis(found.games, stages=unknown_stages() | {Stage.DEAL: State.WRONG})
        elif self.flaw and self.flaw.kind is not FlawKind.EXTRA_ANSWER:
            found = _with_flawed_games(found, self.decks)
        if self.assignment.order is not Order.UVA and not self.own_shuffle:
            found = _with_a_deal_only_as_an_order(found)
        if self.spoilt:
            found = _with_a_spoilt_run(found, self.spoilt.mistake, is_right_alone=not any(wrong))
        self._diagnosis = found
        return found

    @cached_property
    def unexplained(self) -> list[Case]:
        """Return the failures that the likely mistakes do not explain."""
        left = self.diagnosis.unexplained
        return [case for n, case in enumerate(self.cases) if n in left and not case.is_right]

    @cached_property
    def example(self) -> Case | None:
        """Return the failing case with the shortest game, of those that have most to show."""
        # Any game of a bad pack goes wrong, and shows no more.
        if not self.wrong or self.has_a_bad_pack:
            return None
        if spoilt := self.spoilt_only:
            return spoilt.case
        failures = self.unexplained or self.failures
        return min(failures, key=lambda case: len(case.game.moves), default=None)

    @cached_property
    def pattern(self) -> Pattern | None:
        if any(case.record.dealless for case in self.cases):
            return None
        passing = [case.game for case in self.cases if case.is_right]
        return find_pattern([case.game for case in self.failures], passing)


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
