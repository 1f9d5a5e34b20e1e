"""What a program's answers add up to: a cause if one explains them all, else what they share."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from clockreplay.analysis.causes import mistakes
from clockreplay.analysis.causes.mistakes import Cause
from clockreplay.analysis.check import explains
from clockreplay.analysis.fairness import Judgement
from clockreplay.analysis.faults import Problem, compare, same_result
from clockreplay.game.cards import KING, PACK, SUITS
from clockreplay.game.engine import Game, play
from clockreplay.game.record import LoggedResult, Record
from clockreplay.trial.runner import Run

_CHANCE_OF_A_FALSE_PATTERN = 1e-5


@dataclass(eq=False)
class Case:
    """One deck, and what the program made of it."""

    deck: Record
    found: LoggedResult | None = None
    printout: Record | None = None  # all that it printed, if that includes moves or a board
    run: Run | None = None  # the run that it had to itself, without its long output
    misspelt: bool = False  # its answer is not in a judge's very bytes, and had to be

    @cached_property
    def game(self) -> Game:
        return play(self.deck.deal, self.deck.rules)

    @cached_property
    def problem(self) -> Problem | None:
        return compare(self.printout).problem if self.printout else None

    @property
    def is_answered(self) -> bool:
        return bool(self.found or self.printout)

    @property
    def plays_rightly(self) -> bool:
        answer_fits = not self.found or same_result(self.found, self.game.result, self.deck.suited)
        return self.is_answered and answer_fits and not self.problem

    @property
    def is_right(self) -> bool:
        return self.plays_rightly and not self.misspelt

    def is_explained_by(self, cause: Cause) -> bool:
        if self.printout and not explains(cause, replace(self.printout, order=self.deck.order)):
            return False
        if self.found:
            return same_result(
                self.found, mistakes.misplay(self.deck, cause).result, self.deck.suited
            )
        return self.is_answered


class Trait(Enum):
    """Something that can be true of a game."""

    WON = auto()
    LOST = auto()
    TURNS_AT_MOST = auto()
    TURNS_AT_LEAST = auto()
    TURNS_EXACTLY = auto()
    OPENS_WITH_RANK = auto()
    OPENS_WITH_TWO_KINGS = auto()
    ENDS_ON_SUIT = auto()
    TURNS_CARD = auto()


class Shared(NamedTuple):
    """A trait of every failing game, and the number of passing games that have it too."""

    trait: Trait
    value: object
    passing: int


@dataclass
class Trial:
    cases: list[Case]
    one_deck_a_run: bool = False
    lingered: Run | None = None  # a run that gave its answers, and then did not end well
    extra_answers: int = 0
    too_slow_for_all: bool = False
    untested: int = 0  # decks left out because so many runs timed out
    varies: bool = False  # the same deck got two different answers
    alone: list[Case] | None = None  # set if failing decks fared otherwise when run alone
    fairness: Judgement | None = None

    @cached_property
    def failures(self) -> list[Case]:
        return [case for case in self.cases if not case.is_right]

    @property
    def passed(self) -> bool:
        return not self.failures and (self.fairness is None or self.fairness.plausible)

    @cached_property
    def example(self) -> Case | None:
        return min(self.failures, key=lambda case: len(case.game.moves), default=None)

    @cached_property
    def cause(self) -> Cause:
        if self.alone is not None and all(case.plays_rightly for case in self.alone):
            return (mistakes.KEEPS_STATE,)
        if self.alone is not None:
            other = find_cause(self.alone)
            return (*other, mistakes.KEEPS_STATE) if len(other) == 1 else ()
        return find_cause(self.cases)

    @cached_property
    def shared(self) -> Shared | None:
        """The trait that best sets the failing decks apart, unless chance could have done it."""
        failing = [case.game for case in self.failures]
        passing = [case.game for case in self.cases if case.is_right]
        if not failing or not passing:
            return None
        found = [
            Shared(trait, value, sum(map(holds, passing)))
            for trait, value, holds in _traits(failing)
            if all(map(holds, failing))
        ]
        best = min(found, key=lambda shared: shared.passing)
        share = (best.passing + len(failing)) / len(self.cases)
        stands_out = not best.passing or share ** len(failing) < _CHANCE_OF_A_FALSE_PATTERN
        return best if stands_out and 2 * best.passing < len(passing) else None


def find_cause(cases: Sequence[Case]) -> Cause:
    """The fewest usual mistakes that explain every answer, the right ones too."""
    wrong = [case for case in cases if not case.plays_rightly]
    is_told = any(case.printout or (case.found and case.found.turned is not None) for case in wrong)
    if not wrong or (not is_told and len(cases) < 200):  # "won" or "lost" alone says too little
        return ()
    possible = mistakes.possible(cases[0].deck, other_rules=False)
    usual = [mistake for mistake in possible if mistake in mistakes.USUAL]
    for cause in mistakes.causes(usual, pairs=True):
        if all(case.is_explained_by(cause) for case in (*wrong[:5], *cases)):
            return cause
    return ()


def _traits(failing: Sequence[Game]) -> Iterator[tuple[Trait, object, Callable[[Game], bool]]]:
    """The plainest first, since the first of equals is the one named."""
    lengths = sorted(game.result.turned for game in failing)
    rank = failing[0].moves[0].card.rank
    yield Trait.WON, None, lambda game: game.result.won
    yield Trait.LOST, None, lambda game: not game.result.won
    yield Trait.OPENS_WITH_RANK, rank, lambda game: game.moves[0].card.rank == rank
    yield Trait.OPENS_WITH_TWO_KINGS, None, lambda g: all(m.card.rank == KING for m in g.moves[:2])
    for suit in SUITS:
        yield Trait.ENDS_ON_SUIT, suit, lambda game, suit=suit: game.result.last.suit == suit  # type: ignore[misc]
    yield Trait.TURNS_EXACTLY, lengths[0], lambda game: game.result.turned == lengths[0]
    yield Trait.TURNS_AT_MOST, lengths[-1], lambda game: game.result.turned <= lengths[-1]
    yield Trait.TURNS_AT_LEAST, lengths[0], lambda game: game.result.turned >= lengths[0]
    for card in PACK if len(failing) > 20 else ():
        yield Trait.TURNS_CARD, card, lambda g, card=card: any(m.card == card for m in g.moves)  # type: ignore[misc]
