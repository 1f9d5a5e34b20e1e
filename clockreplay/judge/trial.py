"""What a test of one program has found so far: a case for each game, and how the runs went."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from clockreplay.game.engine import Game
from clockreplay.game.faults import Comparison, compare
from clockreplay.game.order import Order
from clockreplay.game.record import LoggedResult
from clockreplay.game.transcript import Transcript
from clockreplay.judge.patterns import Pattern, find_pattern
from clockreplay.judge.runner import Run
from clockreplay.replay.causes.diagnosis import Diagnosis, diagnose
from clockreplay.replay.causes.mistakes import KEEPS_STATE, Cause, Stage
from clockreplay.replay.causes.stages import State
from clockreplay.survey.fairness import Judgement

# So many right and so many wrong cases are kept, and the others only counted.
_CASES_KEPT = 1100
_BYTES_KEPT = 2000


@dataclass(eq=False)
class Case:
    """Hold one deck, and what the program made of it."""

    record: Transcript
    run: Run | None = None  # the run that it had to itself, or in which it got no answer
    misspelt: bytes | None = None  # what stood where a judge looks for its answer, if that is wrong

    @cached_property
    def comparison(self) -> Comparison:
        return compare(self.record)

    @property
    def game(self) -> Game:
        return self.comparison.game

    @property
    def is_answered(self) -> bool:
        return not self.record.is_missing

    @property
    def plays_rightly(self) -> bool:
        return self.is_answered and not self.comparison.problem

    @property
    def is_right(self) -> bool:
        return self.plays_rightly and self.misspelt is None

    @property
    def found(self) -> LoggedResult | None:
        """Return the program's answer, or else what its log comes to."""
        said, moves = self.record.result, self.record.moves
        if not moves or (said and said.turned is not None):
            return said
        said = said or LoggedResult(moves[-1].line)
        return said._replace(turned=len(moves), last=said.last or moves[-1].card)


@dataclass
class Trial:
    """Collect the cases of one program. Its findings are worked out when first asked for."""

    cases: list[Case] = field(default_factory=list)
    decks: int = 0
    wrong: int = 0
    order: Order = Order.UVA  # in which its decks were listed
    one_deck_a_run: bool = False
    own_shuffle: bool = False
    alone: list[Case] | None = None  # set if decks fare otherwise alone than after other decks
    fairness: Judgement | None = None
    bad_pack: str = ""  # what is wrong with a deal of the program's own that is no pack
    answered_of_many: int | None = None  # set if a run of many decks ended after so many
    lingered: Run | None = None  # a run that gave its answers, and then did not end well
    extra_answers: bool = False
    too_slow_for_all: bool = False
    stopped_early: bool = False
    pressed_enter: bool = False
    repeats_by_the_clock: int = 0
    unread: list[tuple[str, Run]] = field(default_factory=list)  # each with the reason
    unread_count: int = 0

    def add(self, case: Case) -> None:
        self.decks += 1
        self.wrong += not case.is_right
        if (self.decks - self.wrong if case.is_right else self.wrong) <= _CASES_KEPT:
            case.run = case.run and case.run._replace(output=case.run.output[:_BYTES_KEPT])
            self.cases.append(case)

    def add_unread(self, reason: str, run: Run) -> None:
        self.unread_count += 1
        self.unread = self.unread or [(reason, run._replace(output=run.output[:_BYTES_KEPT]))]

    @property
    def failures(self) -> list[Case]:
        return [case for case in self.cases if not case.is_right]

    @property
    def passed(self) -> bool:
        return not self.wrong and (self.fairness is None or self.fairness.plausible)

    @cached_property
    def diagnosis(self) -> Diagnosis:
        cases = self.cases if self.alone is None else self.alone
        found = diagnose([c.record for c in cases], [not case.plays_rightly for case in cases])
        if self.bad_pack:
            return replace(found, causes=(), stages=found.stages | {Stage.DEAL: State.WRONG})
        if self.order is not Order.UVA and not self.own_shuffle:
            found = _with_a_deal_only_as_an_order(found)
        if self.alone is not None and (found.causes or all(c.plays_rightly for c in self.alone)):
            causes, stages = (*found.causes, KEEPS_STATE), found.stages
            unknown = {s: State.UNKNOWN for s, state in stages.items() if state is State.RIGHT}
            return replace(
                found,
                games=self.decks,
                causes=causes,
                explained=self.decks,
                stages=stages | unknown,
            )
        return found

    @cached_property
    def example(self) -> Case | None:
        """Return the failing case with the shortest game, of those that are left unexplained."""
        left = self.diagnosis.unexplained if self.alone is None else ()
        failures = [c for n, c in enumerate(self.cases) if n in left and not c.is_right]
        return min(failures or self.failures, key=lambda case: len(case.game.moves), default=None)

    @cached_property
    def pattern(self) -> Pattern | None:
        if self.answered_of_many is not None or any(case.record.dealless for case in self.cases):
            return None
        passing = [case.game for case in self.cases if case.is_right]
        return find_pattern([case.game for case in self.failures], passing)


def named_order(cause: Cause) -> Order | None:
    """Return the value of --order that does all that these mistakes do to the deal, if one does."""
    of_the_deal = [mistake for mistake in cause if mistake.stage is Stage.DEAL]
    of_the_deal = [mistake for mistake in of_the_deal if mistake is not KEEPS_STATE]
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
