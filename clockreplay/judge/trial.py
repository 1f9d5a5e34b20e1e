"""What a test of one program has found so far. Each finding makes a new `Trial` of the last."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from clockreplay.game.transcript import Doubt, Seen, Transcript
from clockreplay.judge.assignment import Assignment
from clockreplay.judge.case import Case
from clockreplay.judge.flaw import Flaw, FlawKind
from clockreplay.judge.run import Run, Status
from clockreplay.judge.several import Spoilt
from clockreplay.judge.spelling import Inexact
from clockreplay.replay.unchecked import Unchecked
from clockreplay.survey.fairness import Judgement

# So many right and so many wrong cases are kept, which is all of a usual test.
_CASES_KEPT = 1100


class Outcome(Enum):
    """Name the verdict on the games that were read. The first that holds is the one given."""

    WRONG_IN_SEVERAL = auto()  # though every deck is right in a run of its own
    EXTRA_ANSWER = auto()  # and no other fault
    KEEPS_PASSING_A_LIMIT = auto()
    WRONG_GAMES = auto()
    UNFAIR_GAMES = auto()  # none is wrong, but together they do not fit the odds
    UNFAIR_DEALS = auto()  # likewise, of a program that prints nothing else
    ENDS_BADLY_FOR_A_JUDGE = auto()  # which is a fault only under --exact
    RIGHT = auto()  # perhaps with remarks


class Tally(NamedTuple):
    """Count a program's games, since not all of them are kept."""

    decks: int = 0
    wrong: int = 0  # a fault that belongs to a whole run counts as one, if no deck is wrong
    unanswered: int = 0  # of the wrong ones
    unread: int = 0  # these are not among the `decks`
    cards_not_read: int = 0  # so many showed no last card, or only its rank
    counts_not_read: int = 0
    barely_read: int = 0  # so many count as right, though neither of those was read

    def with_case(self, case: Case) -> "Tally":
        is_right = case.is_right
        no_card, no_count = not case.shows_its_last_card, not case.shows_its_count
        return Tally(
            decks=self.decks + 1,
            wrong=self.wrong + (not is_right),
            unanswered=self.unanswered + (not case.is_answered),
            unread=self.unread,
            cards_not_read=self.cards_not_read + no_card,
            counts_not_read=self.counts_not_read + no_count,
            barely_read=self.barely_read + (is_right and no_card and no_count),
        )


class OwnShuffle(NamedTuple):
    """Hold what is found only of a program that deals for itself."""

    pressed_enter: bool = False
    repeats_by_the_clock: int = 0
    fairness: Judgement | None = None


@dataclass(frozen=True)
class Trial:
    assignment: Assignment
    tally: Tally = field(default_factory=Tally)
    cases: tuple[Case, ...] = ()
    flaw: Flaw | None = None  # the first
    spoilt: Spoilt | None = None  # a run of several decks that went worse than runs of one
    is_erratic: bool = False  # it gave one deck two different answers, each in a run of its own
    own_shuffle: OwnShuffle | None = None
    # For each way of not ending well, a run that gave its answers and then did so.
    lingered: Mapping[Status, Run] = field(default_factory=dict)
    inexact: Inexact | None = None  # the first
    unchecked: Unchecked = field(default_factory=Unchecked)
    doubt: Doubt | None = None  # the first. Only a sure fault outweighs it
    stopped_early: bool = False
    decks_to_try: Sequence[Transcript] = ()  # they show a fault or a doubt that has no case

    def with_cases(self, cases: Iterable[Case]) -> "Trial":
        tally, kept, unchecked = self.tally, list(self.cases), self.unchecked
        for case in cases:
            tally = tally.with_case(case)
            if (tally.decks - tally.wrong if case.is_right else tally.wrong) <= _CASES_KEPT:
                kept.append(case.trimmed())
            unchecked = unchecked.with_game(case.record.account.unchecked)
        return replace(self, tally=tally, cases=tuple(kept), unchecked=unchecked)

    def with_unchecked(self, lines: Sequence[Seen]) -> "Trial":
        return replace(self, unchecked=self.unchecked.with_game(lines))

    def with_flaw(self, flaw: Flaw, decks: int = 1) -> "Trial":
        """Count so many decks as wrong, though they have no cases."""
        tally = self.tally._replace(decks=self.decks + decks, wrong=max(self.wrong + decks, 1))
        return replace(self, tally=tally, flaw=self.flaw or flaw._replace(run=flaw.run.trimmed()))

    def with_spoilt(self, spoilt: Spoilt) -> "Trial":
        return replace(self, tally=self.tally._replace(wrong=max(self.wrong, 1)), spoilt=spoilt)

    def with_ending(self, run: Run) -> "Trial":
        """Note how a run that gave its answers ended, unless that was well, or was our doing."""
        if run.status in (Status.EXITED, Status.CANCELLED):
            return self
        return replace(self, lingered={**self.lingered, run.status: run._replace(output=b"")})

    def with_doubt(self, doubt: Doubt) -> "Trial":
        return replace(self, doubt=self.doubt or doubt)

    def with_unread_game(self, doubt: Doubt, deck: Transcript | None = None) -> "Trial":
        tally = self.tally._replace(unread=self.tally.unread + 1)
        decks = [deck] if deck and not self.doubt else self.decks_to_try
        return replace(self, tally=tally, doubt=self.doubt or doubt, decks_to_try=decks)

    def stopped(self) -> "Trial":
        """Note that it is given no more decks, though some are left."""
        return replace(self, stopped_early=True)

    @property
    def decks(self) -> int:
        return self.tally.decks

    @property
    def wrong(self) -> int:
        return self.tally.wrong

    @cached_property
    def failures(self) -> list[Case]:
        return [case for case in self.cases if not case.is_right]

    @property
    def fairness(self) -> Judgement | None:
        return self.own_shuffle.fairness if self.own_shuffle else None

    def has_flaw(self, kind: FlawKind) -> bool:
        return self.flaw is not None and self.flaw.kind is kind

    @property
    def outcome(self) -> Outcome:
        if self.spoilt and not self.failures:
            return Outcome.WRONG_IN_SEVERAL
        if self.has_flaw(FlawKind.EXTRA_ANSWER) and not self.failures:
            return Outcome.EXTRA_ANSWER
        if self.has_flaw(FlawKind.KEEPS_PASSING_A_LIMIT):
            return Outcome.KEEPS_PASSING_A_LIMIT
        if self.wrong:
            return Outcome.WRONG_GAMES
        if self.fairness and not self.fairness.plausible:
            return Outcome.UNFAIR_GAMES if self.decks else Outcome.UNFAIR_DEALS
        # Every other remark is about its output, and so is a fault of a judge's bytes already.
        is_fatal = self.assignment.exact and self.lingered
        return Outcome.ENDS_BADLY_FOR_A_JUDGE if is_fatal else Outcome.RIGHT

    @property
    def passed(self) -> bool:
        return self.outcome is Outcome.RIGHT

    @property
    def has_no_fault(self) -> bool:
        """Tell whether it would pass if every remark were let through."""
        return self.outcome in (Outcome.RIGHT, Outcome.ENDS_BADLY_FOR_A_JUDGE)

    @property
    def spoilt_only(self) -> Spoilt | None:
        return self.spoilt if self.outcome is Outcome.WRONG_IN_SEVERAL else None


@dataclass
class Watcher:
    """Follow a test under way. It keeps the latest trial, so what was found outlasts Ctrl-C."""

    progress: Callable[[int], object]  # it is told how many decks or runs are done
    latest: Trial | None = None

    def saw(self, trial: Trial) -> Trial:
        self.latest = trial
        self.progress(trial.decks)
        return trial
