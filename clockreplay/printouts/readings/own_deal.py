"""Read a game whose text gives its own deal: as cards, or by a seed or a share code.

Cards can be dealt in many ways. So the printout is read against each deal that it may mean, and
the reading with the strongest `Evidence` is taken.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum, auto
from typing import NamedTuple

from clockreplay.game.faults import compare
from clockreplay.game.transcript import Role, Transcript
from clockreplay.printouts.readings.dealing import (
    Candidate,
    candidates,
    on_the_dealing,
    only_the_answer_shows,
)
from clockreplay.printouts.readings.doubts.with_a_deal import (
    chosen_by_its_answer,
    find_doubt,
    unexplained,
)
from clockreplay.printouts.readings.habits import Habits
from clockreplay.printouts.readings.logs import reading_of, whole_stray_log, with_log
from clockreplay.printouts.readings.printout import Printout
from clockreplay.printouts.readings.reading import Reading
from clockreplay.replay.causes.mistakes import starts_at
from clockreplay.replay.causes.model import Model, Observed

_FEWEST_MOVES_FROM_PILE_1 = 10


class Evidence(IntEnum):
    """Rank what can show that a deal is the one that was played, from the weakest up."""

    NONE = auto()
    LOG_FROM_PILE_1 = auto()  # a long log is its whole game, but for starting at one o'clock
    RIGHT_ANSWER = auto()  # only for an assumed deal, since an answer fits others by chance
    CLOSING_BOARD = auto()  # a wrong one, below 13 piles that are taken as they were printed
    RIGHT_BOARD = auto()
    LOG = auto()  # its first moves follow the deal
    RIGHT_LOG = auto()


class _Tried(NamedTuple):
    evidence: Evidence
    reading: Reading
    candidate: Candidate

    @property
    def strength(self) -> tuple[Evidence, int, bool, bool]:
        """Rank by evidence. Of equals, prefer the one that explains more, and then the plainer."""
        followed = self.reading.log.followed if self.reading.log else 0
        return self.evidence, followed, bool(self.reading.closing), self.candidate.is_assumed


def read_with_its_own_deal(printout: Printout, habits: Habits) -> Transcript | None:
    """Return the game under the deal that it follows, or None if no deal is borne out."""
    tried = list(_tried_in_turn(printout, habits))
    borne_out = [one for one in tried if one.evidence is not Evidence.NONE]
    # The weakest evidence is slow to find, so it is looked for only if there is no other.
    borne_out = borne_out or list(filter(None, map(_from_pile_1, tried)))
    if not borne_out:
        return None
    best = max(borne_out, key=lambda one: one.strength)
    reading, candidate = best.reading, best.candidate
    if _was_chosen_by_its_answer(best, tried):
        doubt = chosen_by_its_answer(reading, candidate.other_dealing)
        record = reading.finished(doubt, [only_the_answer_shows(candidate)])
    else:
        is_shown = bool(reading.log or reading.closing)
        record = reading.finished(find_doubt(reading), on_the_dealing(candidate, is_shown))
    return beside_the_named_deals(record, printout)


def _tried_in_turn(printout: Printout, habits: Habits) -> Iterator[_Tried]:
    """Yield a reading for each deal, until one has the strongest evidence that there is."""
    for candidate in (one for one in candidates(printout) if not one.is_ruled_out):
        reading = reading_of(printout, candidate.deal, habits, candidate.layout)
        if candidate.layout is None and printout.layouts and not reading.log:
            continue  # cards win over a seed, unless the moves follow the seed
        tried = _Tried(_evidence(reading, candidate), reading, candidate)
        yield tried
        if tried.evidence is Evidence.RIGHT_LOG:
            return


def _evidence(reading: Reading, candidate: Candidate) -> Evidence:
    if reading.log:
        return Evidence.RIGHT_LOG if reading.is_right else Evidence.LOG
    evidence = _evidence_of_its_end(reading, candidate)
    # Where there seem to be moves, only moves can speak for a deal.
    return Evidence.NONE if evidence is Evidence.NONE or reading.stray_log else evidence


def _evidence_of_its_end(reading: Reading, candidate: Candidate) -> Evidence:
    layout = candidate.layout
    if reading.closing and reading.is_right:
        return Evidence.RIGHT_BOARD
    if not candidate.is_assumed:
        return Evidence.NONE
    if reading.closing:
        is_in_piles = layout and len(layout.board.filled) == 13
        return Evidence.CLOSING_BOARD if is_in_piles else Evidence.NONE
    said = reading.record.result
    # 52 cards above a bare `You win` may be the moves, and no deal.
    may_be_its_moves = said and said.turned is None and layout and layout.may_be_a_log
    is_borne_out = said and reading.is_right and not may_be_its_moves
    return Evidence.RIGHT_ANSWER if is_borne_out else Evidence.NONE


def _from_pile_1(tried: _Tried) -> _Tried | None:
    """Return the reading with its log, if that is the whole game as it goes from one o'clock.

    A wrong first move is mostly a sign of a misread deal, but not if one mistake explains them all.
    """
    cells = tried.reading.table or whole_stray_log(tried.reading)
    reading = with_log(tried.reading, cells) if cells else tried.reading
    if reading.log is None or len(reading.log.moves) < _FEWEST_MOVES_FROM_PILE_1:
        return None
    moves = Observed(replace(reading.deal, moves=reading.log.moves))
    is_explained = Model((starts_at(1),), reading.deal).explains(moves)
    return _Tried(Evidence.LOG_FROM_PILE_1, reading, tried.candidate) if is_explained else None


def _was_chosen_by_its_answer(best: _Tried, tried: Sequence[_Tried]) -> bool:
    """Tell whether the closing board fits another deal as well, under which the answer is wrong.

    A won game's board fits every deal that wins, and its last card agrees one time in four. So
    an answer cannot show that a deal is read otherwise than as assumed.
    """
    if best.evidence is not Evidence.RIGHT_BOARD or best.candidate.is_assumed:
        return False
    rivals = (one.reading for one in tried if not _is_a_new_pack(one.candidate))
    return any(one.closing and not one.is_right and _fits_but_for_its_answer(one) for one in rivals)


def _fits_but_for_its_answer(reading: Reading) -> bool:
    return not compare(replace(reading.record, result=None)).problem


def with_its_deal_in_doubt(printout: Printout, habits: Habits) -> Transcript | None:
    """Return the deal as it is stated or assumed, with the reason why it cannot be checked."""
    on_boards = [one for one in candidates(printout) if one.layout]
    # A pack that is not yet shuffled is the deal only if there is no other.
    first = min(on_boards, key=_is_a_new_pack, default=None)
    if first is None or (layout := first.layout) is None:
        return None
    assumed = reading_of(printout, first.deal, habits, layout)
    others = (
        reading_of(printout, one.deal, habits, layout)
        for one in on_boards
        if one.layout is layout and one is not first
    )
    record = replace(first.deal, doubt=unexplained(assumed, others), warnings=())
    roles = dict.fromkeys(layout.board.span, Role.DEAL)
    return printout.account(record, roles, assumed.closing_start, turned=0)


def _is_a_new_pack(candidate: Candidate) -> bool:
    return bool(candidate.layout and candidate.layout.board.is_new_pack)


def beside_the_named_deals(record: Transcript, printout: Printout) -> Transcript:
    """Let the cards win over a seed or a share code that stands beside them."""
    for name, other in printout.named.items():
        if other.deal != record.deal:
            warning = f"the cards are not those of {name}, so that was left out"
            record = replace(record, warnings=(*record.warnings, warning))
        elif other.seed is not None:
            record = replace(record, seed=other.seed)
    return record
