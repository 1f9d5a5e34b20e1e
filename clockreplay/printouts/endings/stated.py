"""What one line plainly says of how a game ended, in the words that we know."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from clockreplay.game.cards import KING, Card
from clockreplay.game.record import Face, LoggedResult
from clockreplay.printouts.rows import Row

HIGHEST_COUNT = 53  # a program may count one too many
LONGEST_ENDING = 300  # characters

# A clause that holds any other word, such as "not", "best" or "average", is no answer.
_TURNED = {"turned", "played", "exposed", "flipped", "revealed", "drawn", "uncovered", "after"}
_COUNTED = {"cards", "moves", "steps", "turns", "flips", "count", "result", "outcome", "answer"}
_LAST = {"last", "final", "ended", "ending", "finished", "finishing", "stopped", "over"}
_PLAIN_WORDS = {
    *_TURNED,
    *_COUNTED,
    *_LAST,
    *("you", "i", "we", "the", "a", "game", "card", "number", "of", "out", "total", "in", "all"),
    *("is", "was", "were", "have", "has", "been", "made", "taken", "up", "face", "with", "on"),
    *("and", "at", "won", "win", "lost", "lose", "loss", "output", "true", "false"),
}
_OF_ANOTHER_CARD = {"dealt", "deck", "pack", "pile", "read", "before", "but", "next", "second"}
LEFT_OVER = re.compile(
    r"""
      \b(?:left(?:over)?s?|remain\w*|still|hidden|face\W?down)\b
    | \b(?:un|not\ |never\ )(?:turned|played|flipped|revealed|exposed)\b
    """,
    re.VERBOSE,
)
_END_OF_CLAUSE = re.compile(r"[.!;,|()]|(?<!\w)-(?!\w)")
_WORD = re.compile(r"last|cards?(?=turned|played)|[^\W\d_]+")  # lastCard is two words
_WRAPPED_CARD = re.compile(r"(?:card)?[(\[{]\W?(?:rank|suit|value)?\W*?@\W*?[)\]}]")  # Card(rank=@)
_TURNED_COLON = re.compile(r"\bturned\W*[:=]")
NUMBERED = re.compile(r"\W*(?:game|case|deck|deal|round|test)\W*#")  # Case #3:
_COUNT_BEFORE_CARD = re.compile(
    r"""
    (?: ^\W*\#[\W_]*                                # 44,KD or 44 KD or (44, KD), and no words
      | (?:[^\w\#\s]\s*|\w\s+(?=\#['"]?\s*[,;]))    # Enter a deck: 44 KD, or: got 44,KD
        \#['"]?[\s,;|/'"(\[<_]*
    )
    (?:card[({]\w*\W*)?$                            # (44, Card(rank=13, …
    """,
    re.VERBOSE,
)
_CLAIM = re.compile(
    r"""
    (?: ^ | [^\w\s']                                        # It starts a clause,
      | \b(?!a[hs])(?:[tjqka]|\d+)[cdhs]\b | \d(?=\s+you\b)   # or follows an answer: 52,KD You win
    )
    \s*(?:(?:sorry|congratulations|game\ over|so|and|but|oh\ no)\s+)*
    (?P<who>
        (?:you|i|we|player|(?:the\ |this\ )?game(?:\ \#?\d+)?|result|outcome)
        (?:'ve|\ have|\ has|\ is|\ was)?\ +                 # You have won
    )?
    (?P<no>did\ not\ |didn't\ |not\ |no\ )?                 # You did not win
    (?:(?P<won>won|win|(?(who)wins|victory))|lost|loses?|loss|defeat)\b(?!')
    (?!\W*\d+(?!\d|\ (?:cards?|moves)))                     # but not: Won: 7, or You won 7 of 90
    (?(who)|(?=\s*(?:$|[^\w\s]|(?:after|with|on|in|this|the)\b)))   # nor: Win rate
    """,
    re.VERBOSE,
)
_FLAG = re.compile(r"\b(won|win|lost)\W+(true|false|(?:yes|no)(?! \w))\b")
_NO_CLAIM = re.compile(r"\b(if|when|unless|until|otherwise|times|games|average)\b|%|\?$")


class _Clause(NamedTuple):
    words: set[str]
    numbers: list[int]
    cards: list[Card]


def stated_by(row: Row) -> LoggedResult | None:
    """Return all that a line plainly says of how a game ended."""
    stated = _stated(row._replace(line=0))
    return stated and stated._replace(line=row.line)


def counted_cards(row: Row) -> list[tuple[int, Card]]:
    """Return each `44,KD` of a line. A program that forgets its line breaks has many to a line."""
    pairs = [
        (count, card)
        for gap, numbers, card in zip(row.gaps, row.numbers, row.cards, strict=False)
        if _COUNT_BEFORE_CARD.search(gap[-40:]) and isinstance(card, Card)
        if isinstance(count := numbers[-1], int) and count >= 0
    ]
    return pairs if len(pairs) == len(row.cards) and not row.numbers[-1] else []


@lru_cache(1024)
def _stated(row: Row) -> LoggedResult | None:
    if len(row.cards) > 1 or len(row.text) > LONGEST_ENDING:
        return None
    row = row.without_ranks()
    last: Face | None
    turned, last = _worded_answer(row)
    if turned is None and (counted := counted_cards(row)):
        [(turned, last)] = counted
    if _has_one_number_and_the_last_card(row):
        turned, last = turned or _loose_count(row), last or row.cards[0]
    said = LoggedResult(0, _claim(row.text), None, turned, last)
    return said if said != LoggedResult(0) else None


def _worded_answer(row: Row) -> tuple[int | None, Card | None]:
    """Read `Cards turned: 44`, `Last card: KD` or `Moves: 44, last card: KD`."""
    clauses = [clause for clause in _clauses(row) if clause.words <= _PLAIN_WORDS]
    named = (clause for clause in clauses if clause.words & (_LAST | _COUNTED | {"with"}))
    card = next((card for clause in named for card in clause.cards), None)
    for clause in clauses:
        is_beside_the_card = card is not None and bool(clause.words & _COUNTED)  # Moves: 44, …
        if (_speaks_of_cards_turned(clause, row) or is_beside_the_card) and _has_a_count(clause):
            return clause.numbers[0], card
    is_called_last = any(clause.words & _LAST and clause.cards for clause in clauses)
    return None, card if is_called_last else None


def _has_one_number_and_the_last_card(row: Row) -> bool:
    """Tell `50 steps taken, last card moved: KD` from `Pile 4, last card dealt: 6C`."""
    if len(row.values) != 1 or not row.cards:
        return False
    before_the_card = _END_OF_CLAUSE.split(row.gaps[0].rstrip("( "))[-1]
    words = set(_WORD.findall(before_the_card))
    is_another_card = words & _OF_ANOTHER_CARD or LEFT_OVER.search(before_the_card)
    return bool(words & {"last", "final"}) and not is_another_card


def _loose_count(row: Row) -> int | None:
    """Return a line's one number, unless that may be a pile, or the cards that are left."""
    [number] = row.values
    is_a_count = isinstance(number, int) and KING < number <= HIGHEST_COUNT
    is_something_else = LEFT_OVER.search(row.shape) or NUMBERED.match(row.shape)
    return int(number) if is_a_count and not is_something_else else None


def _speaks_of_cards_turned(clause: _Clause, row: Row) -> bool:
    """Tell `You turned 44 cards` and `Turned: 44` from `Turned 5`, which is a move."""
    has_the_form = "cards" in clause.words or _TURNED_COLON.search(row.shape)
    return bool(clause.words & _TURNED and has_the_form)


def _has_a_count(clause: _Clause) -> bool:
    """Tell `44` and `44 of 52` from `3 of 40`, and from the sum `Total cards turned: 4210`."""
    if not clause.numbers or clause.numbers[1:] not in ([], [52]):
        return False
    is_a_sum = "total" in clause.words and clause.numbers[0] > HIGHEST_COUNT
    return clause.numbers[0] >= 0 and not is_a_sum


def has_a_worded_count(row: Row) -> bool:
    """Tell `Cards turned: 44, last card: KD` from `Züge: 44, last card: KD`."""
    return _worded_answer(row)[0] is not None


def has_only_plain_words(row: Row) -> bool:
    """Tell `Last card: 44 KD` from `Stuck: 4 6C`, which has a word that no answer has."""
    return all(clause.words <= _PLAIN_WORDS for clause in _clauses(row))


def _clauses(row: Row) -> Iterator[_Clause]:
    values, cards = iter(row.values), iter(row.cards)
    for text in _END_OF_CLAUSE.split(_WRAPPED_CARD.sub("@", row.shape)):
        numbers = [next(values) for _ in range(text.count("#"))]
        faces = [next(cards) for _ in range(text.count("@"))]
        if label := NUMBERED.match(text):
            text, numbers = text[label.end() :], numbers[1:]
        yield _Clause(
            set(_WORD.findall(text)),
            [number for number in numbers if isinstance(number, int)],
            [face for face in faces if isinstance(face, Card)],
        )


def _claim(text: str) -> bool | None:
    """Tell whether a line plainly says won or lost. "The kings win" and "You win if…" do not."""
    text = text.strip().lower().replace("’", "'")
    if text in ("true", "false"):
        return text == "true"
    if flag := _FLAG.search(text):  # won: false
        return (flag[1] != "lost") == (flag[2] in ("true", "yes"))
    sentences = (part for part in re.split(r"(?<=[.!?])\s", text) if not _NO_CLAIM.search(part))
    claims = (claim for sentence in sentences for claim in _CLAIM.finditer(sentence))
    said = {bool(claim["won"]) != bool(claim["no"]) for claim in claims}
    return said.pop() if len(said) == 1 else None
