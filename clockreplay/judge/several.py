"""Find out whether a batch went wrong just because it held several decks, and why."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from clockreplay.game.transcript import Transcript
from clockreplay.judge.batches import Batch
from clockreplay.judge.case import Case
from clockreplay.judge.outline import outline_of
from clockreplay.judge.output import rows_of
from clockreplay.judge.run import Status
from clockreplay.replay.causes.mistakes import ANSWERS_ONE_DECK, KEEPS_STATE, Mistake

FEW_DECKS = 5


class Spoilt(NamedTuple):
    """Hold a run of several decks, in which the one at the index `at` fared worse than alone."""

    batch: Batch
    at: int
    decks_run_alone: int
    mistake: Mistake | None = None

    @property
    def case(self) -> Case:
        if self.at < len(self.batch.cases):
            return self.batch.cases[self.at]
        return Case(self.batch.decks[self.at].as_missing(), self.batch.run)


def find_spoilt(
    batch: Batch, alone: Sequence[Case], run_together: Callable[[Sequence[Transcript]], Batch]
) -> Spoilt | None:
    """Return the shortest run that shows the fault, or None if nothing shows one beyond doubt.

    `alone` holds some of the batch's decks, each answered in a run of its own.
    """
    if _answers_one_deck(batch, alone):
        return Spoilt(batch, min(batch.right_at_first, 1), len(alone), ANSWERS_ONE_DECK)
    at = _first_change(batch, alone)
    if at is None:
        return None
    for decks in _short_runs(batch, alone, at):
        few = batch if len(decks) == len(batch.decks) else run_together(decks)
        changed = _first_change(few, alone)
        if changed is not None and (few.is_whole or _is_surely_spoilt(few, alone)):
            mistake = None if _follows_a_fatal_game(few, changed, alone) else KEEPS_STATE
            return Spoilt(few, changed, len(alone), mistake)
    # One that never ends anyway may only have been too slow to get that far.
    may_be_just_slow = batch.was_cut_off and _ends_as_it_does_alone(batch, alone)
    is_right_alone = all(case.plays_rightly for case in alone)
    if is_right_alone and not may_be_just_slow and _is_surely_spoilt(batch, alone):
        return Spoilt(batch, at, len(alone))
    return None


def _short_runs(batch: Batch, alone: Sequence[Case], at: int) -> Iterator[Sequence[Transcript]]:
    """Yield the two shortest games, which are the easiest to follow, and then those up to `at`."""
    lengths = {case.record.deal: len(case.game.moves) for case in alone}
    tried = [deck for deck in batch.decks if deck.deal in lengths]
    if len(tried) > 2:
        yield sorted(tried, key=lambda deck: lengths[deck.deal])[:2]
    for size in (2, FEW_DECKS):
        yield batch.decks[max(at + 1 - size, 0) :][:size]


def _follows_a_fatal_game(batch: Batch, at: int, alone: Sequence[Case]) -> bool:
    """Tell whether the deck before is one of those that it answers, and then breaks off on."""
    fatal = {case.record.deal for case in alone if case.run and not case.run.ended_in_peace}
    has_no_answer = 0 < at == len(batch.cases)
    return has_no_answer and batch.decks[at - 1].deal in fatal and len(fatal) < len(alone)


def _answers_one_deck(batch: Batch, alone: Sequence[Case]) -> bool:
    """Tell whether it says no more for all its decks than it does for one."""
    if len(batch.cases) > 1 or not _ends_as_it_does_alone(batch, alone):
        return False
    if _follows_a_fatal_game(batch, len(batch.cases), alone):
        return False
    things_stated = outline_of(rows_of(batch.run.output), []).things_stated
    return 0 < things_stated <= max(case.outline.things_stated for case in alone)


def _first_change(batch: Batch, alone: Sequence[Case]) -> int | None:
    """Return the index of the first deck that went otherwise than alone, or got no answer."""
    by_deal = {case.record.deal: case for case in alone}
    for at, case in enumerate(batch.cases):
        if (by_itself := by_deal.get(case.record.deal)) and case.is_worse_than(by_itself):
            return at
    return None if batch.is_whole else len(batch.cases)


def _is_surely_spoilt(batch: Batch, alone: Sequence[Case]) -> bool:
    """Tell whether it broke off, or lacks some fact that every run of one deck shows."""
    if batch.run.status is Status.CANCELLED:
        return False
    if not (batch.is_whole or _ends_as_it_does_alone(batch, alone)):
        return True
    always_shown = frozenset.intersection(*(case.outline.facts for case in alone))
    return not always_shown <= outline_of(rows_of(batch.run.output), batch.decks).facts


def _ends_as_it_does_alone(batch: Batch, alone: Sequence[Case]) -> bool:
    """Tell whether it ends in peace, or else as it does after answering one deck."""
    usual = [case.run for case in alone if case.run]
    if batch.run.was_stopped:
        return any(run.was_stopped for run in usual)
    return batch.run.status in (Status.EXITED, *(run.status for run in usual))
