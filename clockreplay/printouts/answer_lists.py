"""A judge's answers for many decks, picked out of whatever else the program printed."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from clockreplay.analysis.transcript import Role, Seen
from clockreplay.formats.lines import Remark
from clockreplay.formats.source import Source
from clockreplay.game.cards import KING
from clockreplay.game.moves import Result
from clockreplay.game.record import LoggedResult
from clockreplay.printouts.answers import Answer, answers_in, judges_spelling
from clockreplay.printouts.decks import tell_passed_over
from clockreplay.printouts.rows import Row

SAMPLE_DECKS = 300
_SAMPLE_ROWS = 4000


class Choice(NamedTuple):
    """Which lines are the answers: those of these shapes, with the count at this place."""

    shapes: frozenset[str] | None  # None: every sure answer
    nth: int = 0

    def takes(self, answer: Answer) -> bool:
        if self.shapes is None:
            return answer.sure and answer.last is not None
        return answer.row.shape in self.shapes and self.nth < len(answer.counts)


def with_answers(rows: Iterable[Row]) -> Iterator[tuple[Row, list[Answer]]]:
    """Each row with the answers that it could be, which takes a look at the next row."""
    before: list[Row] = []
    current = None
    for at, following in enumerate(chain(rows, [None]), -1):
        if current:
            yield current, list(answers_in(current, at, [*before, *filter(None, [following])]))
            before = [current]
        current = following


def choose(answers: Sequence[Answer], right: Sequence[Result]) -> Choice | None:
    """The lines that are most like one answer for each deck, if any are."""
    by_shape: dict[str, list[Answer]] = defaultdict(list)
    for answer in answers:
        by_shape[answer.row.shape].append(answer)
    kingly = frozenset(
        shape
        for shape, alike in by_shape.items()
        if 2 * sum(not a.last or a.last.rank == KING for a in alike) > len(alike)
    )
    common = sorted(by_shape, key=lambda shape: -len(by_shape[shape]))[:8]
    options = [Choice(None)]
    options += [Choice(kingly & {a.row.shape for a in answers if a.sure})]
    options += [
        Choice(shapes, nth)
        for shapes in (kingly, *(frozenset([shape]) for shape in common))
        for nth in range(4)
    ]
    merits: dict[Choice, Hashable] = {}
    for option in options:
        taken = [answer for answer in answers if option.takes(answer)]
        counts = [answer.counts[option.nth] for answer in taken]
        agree = sum(count == result.turned for count, result in zip(counts, right, strict=False))
        complete = len(taken) == len(right)
        is_count = counts[:3] in ([0, 1, 2], [1, 2, 3])  # of the moves, or of the decks
        too_many = len(right) < SAMPLE_DECKS and len(taken) > 2 * len(right) + 2
        sure = all(answer.sure for answer in taken)
        varies = len(taken) >= 3 and len(set(counts)) > 1 and max(counts) > 13
        kings = bool(option.shapes) and option.shapes <= kingly  # type: ignore[operator]
        believable = sure or 2 * agree > len(taken) or (complete and varies and kings)
        if taken and believable and not is_count and not too_many:
            merits[option] = (complete, agree, any(answer.last for answer in taken))
    return max(merits, key=merits.__getitem__, default=None)  # type: ignore[arg-type]


class AnswerList:
    """The answers, read as they are used. `lines` gets the part of each line as it goes by."""

    def __init__(self, rows: Iterator[Row], right: Sequence[Result], source: Source) -> None:
        self._rest, self._source, self._remark = with_answers(rows), source, source.remark
        self._sample = list(islice(self._spent(self._rest), _SAMPLE_ROWS))
        self.choice = choose([a for _, answers in self._sample for a in answers], right)
        self.lines: list[Seen] = []

    @property
    def sample(self) -> list[Row]:
        return [row for row, _ in self._sample]

    def _spent(
        self, rows: Iterator[tuple[Row, list[Answer]]]
    ) -> Iterator[tuple[Row, list[Answer]]]:
        for row, answers in rows:
            if answers:
                self._source.next_deal()
            yield row, answers

    def __iter__(self) -> Iterator[LoggedResult]:
        assert self.choice
        self.lines += (self._seen(row, answers) for row, answers in self._sample)
        self._tell_passed_over(self.lines)
        told, later = False, len(self.lines)
        for count, (row, answers) in enumerate(chain(self._sample, self._spent(self._rest))):
            if count >= later and (seen := self._seen(row, answers)).part is Role.PASSED_OVER:
                self.lines.append(seen._replace(text=""))
            for answer in filter(self.choice.takes, answers):
                told = told or tell_spelling(answer, self._remark)
                yield answer.result(self.choice.nth)
        self._tell_passed_over(self.lines[later:])

    def _seen(self, row: Row, answers: list[Answer]) -> Seen:
        if self.choice and any(map(self.choice.takes, answers)):
            return Seen(row.line, row.text, Role.ANSWER)
        return Seen(row.line, row.text, Role.PASSED_OVER if row.names_a_card else Role.TEXT)

    def _tell_passed_over(self, lines: list[Seen]) -> None:
        tell_passed_over(
            [seen.line for seen in lines if seen.part is Role.PASSED_OVER], self._remark
        )


def tell_spelling(answer: Answer, remark: Remark) -> bool:
    if wanted := answer.sure and judges_spelling(answer):
        remark(f"a judge would reject line {answer.row.line} as written: it wants just {wanted}")
    return bool(wanted)
