"""What a program says of how its game ended: a count and a card, or a plain claim in English."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from clockreplay.game.cards import KING, Card
from clockreplay.game.record import LoggedResult
from clockreplay.printouts.rows import Row

# These read a row's masked text, in which every number is "#".
_COUNT_THEN_CARD = re.compile(
    r"""(?:^|[^\w#\s]\s*|\w\s+(?=#['"]?\s*[,;]))#['"]?[\s,;|/'"(\[<]*(?:card[({]\w*\W*)?$"""
)
_TURNED = "turned|played|exposed|flipped|revealed|drawn|uncovered"
_CARDS_TURNED = re.compile(
    rf"after (?=# cards)|(?=# cards (?:were |have been )?(?:{_TURNED}))"
    rf"|(?:{_TURNED})\W+(?=# cards)|(?:cards[\W_]*(?:{_TURNED})|\bturned\W*[:=])\W*?(?=#)"
)
_CARDS_LEFT = re.compile(
    r"(?=# cards? (?:are |were |still )*(?:left|remain|face.down|hidden))"
    r"|(?:cards )?(?:left|remaining)\W+?(?=#)"
)
_CLAIM = re.compile(
    r"(?:(?:you|i|we|player|(?:the |this )?game|result|outcome)(?:'ve| have| has| is| was)?\s*)?"
    r"(?P<no>did not |didn't |not |no )?(?:(?P<won>won|wins?|victory)|lost|loses?|loss|defeat)"
    r"(?: (?:the|this) (?:game|time|round)| after .*| with .*| on .*)?"
)
_FLAG = re.compile(r"\b(won|win|lost)\W+(true|yes|false|no)\b(?! \w)")
_NOT_A_CLAIM = re.compile(r"\b(if|when|unless|until|otherwise)\b|\?|(wins?|won|lost|loss)\W+\d")
_CLOSING_LINES = 6


class Answer(NamedTuple):
    """A `sure` answer says which number is the count. Any other has some that could be."""

    at: int  # the index of its row
    row: Row
    counts: tuple[int, ...]
    last: Card | None
    sure: bool

    def result(self, nth: int = 0) -> LoggedResult:
        return LoggedResult(self.row.line, turned=self.counts[nth], last=self.last)


def states_a_result(row: Row) -> bool:
    return bool(_counted_cards(row) or _CARDS_TURNED.search(row.shape))


def _counted_cards(row: Row) -> list[tuple[int, Card]]:
    """As in `44,KD` and `(44, KD)`. A program that forgets its line breaks has many to a line."""
    pairs = [
        (numbers[-1], card)
        for gap, numbers, card in zip(row.gaps, row.numbers, row.cards, strict=False)
        if _COUNT_THEN_CARD.search(gap[-40:]) and isinstance(card, Card)
    ]
    counted = [(count, card) for count, card in pairs if isinstance(count, int)]
    return counted if len(counted) == len(row.cards) else []


def answers_in(row: Row, at: int, neighbours: Sequence[Row] = ()) -> Iterator[Answer]:
    """A count may also stand on the line before its card, or after it."""
    if counted := _counted_cards(row):
        yield from (Answer(at, row, (count,), card, True) for count, card in counted)
        return
    if len(row.cards) > 1 and isinstance(row.cards[0], Card):
        return
    last = row.cards[0] if row.cards and isinstance(row.cards[0], Card) else None
    near = [other for other in neighbours if last and not row.values and not other.cards]
    for source in (row, *near):
        if counted_in_words := _stated_count(source):
            count, is_left = counted_in_words
            if last and (not is_left or last.rank == KING):
                yield Answer(at, row, (count,), last, not is_left)
            elif not is_left and not any(other.cards and not other.values for other in neighbours):
                yield Answer(at, row, (count,), None, "cards" in row.shape)
            return
    counts = tuple(n for source in (row, *near) for n in source.values if isinstance(n, int))
    if last and 0 < len(counts) <= 4:
        yield Answer(at, row, counts, last, False)


def _stated_count(row: Row) -> tuple[int, bool] | None:
    """The cards turned, and whether that was worked out from the cards left."""
    if not any(row.numbers):
        return None
    shape = row.shape[:300]
    for pattern in (_CARDS_TURNED, _CARDS_LEFT):
        if found := pattern.search(shape):
            count = row.values[shape.count("#", 0, found.end())]
            if isinstance(count, int):
                return (count, False) if pattern is _CARDS_TURNED else (52 - count, True)
    return None


def find_answers(rows: Sequence[Row]) -> list[Answer]:
    return [
        answer
        for at, row in enumerate(rows)
        for answer in answers_in(row, at, [*rows[max(at - 1, 0) : at], *rows[at + 1 : at + 2]])
    ]


def find_claim(rows: Sequence[Row], start: int) -> tuple[int, LoggedResult] | None:
    """The closing line that says won or lost, with its index, if all such lines agree."""
    first = max(start, len(rows) - _CLOSING_LINES)
    claims = {at: claimed(row.text) for at, row in enumerate(rows[first:], first)}
    said = {at: won for at, won in claims.items() if won is not None}
    if len(set(said.values())) != 1:
        return None
    at = min(said)
    return at, LoggedResult(rows[at].line, won=said[at])


def claimed(text: str) -> bool | None:
    """Only a clause that says nothing else counts, so "the kings win" and "win rate" do not."""
    text = text[:200].lower().replace("’", "'")
    if flag := _FLAG.search(text):
        return (flag[1] != "lost") == (flag[2] in ("true", "yes"))
    if _NOT_A_CLAIM.search(text):
        return None
    clauses = (_CLAIM.fullmatch(clause.strip()) for clause in re.split(r"[^\w\s'♣♦♥♠]+", text))
    said = {bool(claim["won"]) != bool(claim["no"]) for claim in clauses if claim}
    return said.pop() if len(said) == 1 else None


def judges_spelling(answer: Answer) -> str | None:
    """What a judge would want in its place, if the answer is written any other way."""
    wanted = f"{answer.counts[0]:02},{answer.last}"
    return wanted if answer.last and answer.row.text.rstrip() != wanted else None
