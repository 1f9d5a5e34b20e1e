"""A judge's answers to UVa 170: `44,KD`, one for each deck."""

import re
from collections.abc import Iterable, Iterator

from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.lines import Line, is_blank
from clockreplay.formats.spelling import scan
from clockreplay.game.cards import KING, Card
from clockreplay.game.record import LoggedResult
from clockreplay.phrases import quote

_ANSWER = re.compile(r"""[\s"']*([0-9]{1,3})["'\s]*[,;\t](.{1,20})""")


def _answer(number: int, text: str) -> LoggedResult | None:
    match = _ANSWER.fullmatch(text.rstrip())
    tokens = scan(match[2]) if match else []
    if match and len(tokens) == 1 and isinstance(tokens[0], Card):
        return LoggedResult(number, turned=int(match[1]), last=tokens[0])
    return None


def are_answers(head: list[Line]) -> bool:
    """`1,5D` may be a numbered move; answers do not count up, and end on kings or are padded."""
    lines = [(number, text) for number, text in head if re.search(r"\d", text)]
    answers = [answer for line in lines if (answer := _answer(*line))]
    counts = [answer.turned for answer in answers]
    if not answers or len(answers) * 2 < len(lines):
        return False
    if counts[:3] in ([0, 1, 2], [1, 2, 3]):
        return False
    kings = sum(isinstance(a.last, Card) and a.last.rank == KING for a in answers)
    return kings * 2 > len(answers) or all(re.match(r"[ \d]\d\b", text) for _, text in lines)


def read_answers(lines: Iterable[Line]) -> Iterator[LoggedResult]:
    budget = limits.Budget()
    for number, text in lines:
        budget.spend(text, number)
        if answer := _answer(number, text):
            budget.reset()
            yield answer
        elif re.search(r"\d", text) and not is_blank(text):
            advice = "Write the cards turned and the last card, as in 44,KD."
            raise InputError(f"{quote(text)} is not an answer", advice, line=number)
