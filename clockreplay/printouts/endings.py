"""Step 4, for the end of a game: what a program says of its count, its last card and its win.

A line is judged only if it says what it is, or if many games show that. Any other line may bear
the game out, but never makes it wrong.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from clockreplay.game.cards import KING, Card
from clockreplay.game.faults import same_result
from clockreplay.game.moves import Result
from clockreplay.game.record import Face, LoggedResult, rank_of
from clockreplay.printouts.columns import Slot, fit, number_columns, steady_series
from clockreplay.printouts.rows import Row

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
    *("and", "at", "won", "win", "lost", "lose", "loss", "output"),
}
_END_OF_CLAUSE = re.compile(r"[.!;,|()]|(?<!\w)-(?!\w)")
_WORD = re.compile(r"last|cards?(?=turned|played)|[^\W\d_]+")  # lastCard is two words
_WRAPPED_CARD = re.compile(r"(?:card)?[(\[{]\W?(?:rank|suit|value)?\W*?@\W*?[)\]}]")  # Card(rank=@)
_TURNED_COLON = re.compile(r"\bturned\W*[:=]")  # unlike `Turned 5`, which is a move
_NUMBERED = re.compile(r"\W*(?:game|case|deck|deal|round|test)\W*#")  # Case #3:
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
_GAMES_FOR_A_CARD = 20  # any king is the last card one time in four


class Meanings(NamedTuple):
    """Name the slots that hold the count and the last card, though their words do not say so."""

    turned: frozenset[Slot] = frozenset()
    last: frozenset[str] = frozenset()


class _Clause(NamedTuple):
    words: set[str]
    numbers: list[int]
    cards: list[Card]


def stated_by(row: Row) -> LoggedResult | None:
    """Return all that a line plainly says of how a game ended."""
    stated = _stated(row._replace(line=0))
    return stated and stated._replace(line=row.line)


def find_endings(
    rows: Mapping[int, Row], closing: int, has_log: bool, right: Result, meanings: Meanings
) -> dict[int, LoggedResult]:
    """Return what each line says of the ending. The closing lines start at the index `closing`."""
    rows = {at: row.without_ranks() for at, row in rows.items()}
    tabled = _tabled(rows, has_log) if len(rows) > 1 else set()
    endings = {}
    for at, row in rows.items():
        said = stated_by(row)
        if said and has_log and not _is_beyond_doubt(row, said, right):
            said = None
        said = _with_meanings(said, row, meanings)
        if at >= closing:
            said = said or _borne_out(row, right)
        elif said and (said.turned is None or said.last is None):
            continue  # only a whole answer can stand above the game
        if said and at not in tabled:
            endings[at] = said
    return endings


def summary(endings: Sequence[LoggedResult], right: Result) -> LoggedResult | None:
    """Join endings into one result. Where they differ, take a wrong one, so that none is hidden."""
    if len(endings) < 2:
        return endings[0] if endings else None
    wrong_first = sorted(endings, key=lambda said: same_result(said, right, suited=True))
    joined = LoggedResult(wrong_first[0].line)
    for name in ("won", "turned", "last"):
        values = [value for said in endings if (value := getattr(said, name)) is not None]
        values.sort(key=lambda value: value == getattr(right, name))
        joined = joined._replace(**{name: values[0]}) if values else joined
    return joined


def learn_meanings(games: Sequence[Sequence[Row]], results: Sequence[Result]) -> Meanings:
    """Find the count and the last card among the lines that each of many games has just once."""
    once: list[tuple[int, Row]] = []
    for n, rows in enumerate(games):
        plain = [row.without_ranks() for row in rows]
        shapes = Counter(row.shape for row in plain)
        once += [(n, row) for row in plain if shapes[row.shape] == 1 and len(row.cards) < 2]
    unsaid = [(n, row) for n, row in once if not _is_answer(stated_by(row))]
    is_said = len(unsaid) < len(once)
    offered = {"turned": [r.turned for r in results], "left": [52 - r.turned for r in results]}
    cards: dict[str, list[tuple[int, Face]]] = defaultdict(list)
    for n, row in unsaid:
        cards[row.shape] += [(n, card) for card in row.cards]
    count = set()
    for slot, cells in number_columns(unsaid).items():
        column = [(cell.at, cell.value) for cell in cells]
        name = fit(column, offered | steady_series(column), least=2)[0]
        is_alone = slot[0] == "#" or _are_kings(cards[slot[0]])
        is_fallback_count = name is None and is_alone and not is_said and len(column) == len(games)
        if name == "turned" or (is_fallback_count and _could_be_counts(column)):
            count.add(slot)
    lasts = {"last": [result.last for result in results]}
    last = {shape for shape, _ in count if _are_kings(cards[shape])}
    last |= {shape for shape in cards if fit(cards[shape], lasts, _GAMES_FOR_A_CARD)[0]}
    return Meanings(frozenset(count), frozenset(last))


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
    if len(row.cards) > 1 or len(row.text) > 300:
        return None
    row = row.without_ranks()
    turned, last = _worded_answer(row)
    if turned is None and (counted := counted_cards(row)):
        [(turned, last)] = counted
    said = LoggedResult(0, _claim(row.text), None, turned, last)
    return said if said != LoggedResult(0) else None


def _worded_answer(row: Row) -> tuple[int | None, Card | None]:
    """Read `Cards turned: 44`, `Last card: KD` or `Moves: 44, last card: KD`."""
    clauses = [clause for clause in _clauses(row) if clause.words <= _PLAIN_WORDS]
    named = (clause for clause in clauses if clause.words & (_LAST | _COUNTED | {"with"}))
    last = next((card for clause in named for card in clause.cards), None)
    for words, numbers, _ in clauses:
        is_turned = words & _TURNED and ("cards" in words or _TURNED_COLON.search(row.shape))
        if (is_turned or (last and words & _COUNTED)) and numbers and numbers[1:] in ([], [52]):
            is_running_total = "total" in words and numbers[0] > 53
            if numbers[0] >= 0 and not is_running_total:
                return numbers[0], last
    return None, last if any(words & _LAST and cards for words, _, cards in clauses) else None


def _clauses(row: Row) -> Iterator[_Clause]:
    values, cards = iter(row.values), iter(row.cards)
    for text in _END_OF_CLAUSE.split(_WRAPPED_CARD.sub("@", row.shape)):
        numbers = [next(values) for _ in range(text.count("#"))]
        faces = [next(cards) for _ in range(text.count("@"))]
        if label := _NUMBERED.match(text):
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


def _tabled(rows: Mapping[int, Row], has_log: bool) -> set[int]:
    """Return the lines of a running count, or of a table of earlier games: `Game 2: lost`."""
    shapes = Counter(shape for shape, _ in {(row.shape, row.text) for row in rows.values()})
    tabled = {at for at, row in rows.items() if shapes[row.shape] > 1 and (has_log or row.words)}
    numbered = {at for at, row in rows.items() if _NUMBERED.match(row.shape) and stated_by(row)}
    return tabled | numbered if len({rows[at].values[0] for at in numbered}) > 1 else tabled


def _with_meanings(said: LoggedResult | None, row: Row, meanings: Meanings) -> LoggedResult | None:
    for slot, value in enumerate(row.values if meanings.turned else ()):
        if (row.shape, slot) in meanings.turned and isinstance(value, int):
            said = (said or LoggedResult(row.line))._replace(turned=value)
    if meanings.last and row.shape in meanings.last:
        said = (said or LoggedResult(row.line))._replace(last=row.cards[0])
    return said


def _is_beyond_doubt(row: Row, said: LoggedResult, right: Result) -> bool:
    """Tell an answer from `Stuck: 4 6C` or `Cards left: 17, KS`, which also follow a log."""
    if said.last is None or said.turned is None or not counted_cards(row):
        return True
    is_king, is_high = rank_of(said.last) == KING, said.turned > KING
    if all(clause.words <= _PLAIN_WORDS for clause in _clauses(row)):
        return is_king or is_high
    return is_king and is_high and said.turned != 52 - right.turned


def _borne_out(row: Row, right: Result) -> LoggedResult | None:
    """Return what a line such as `Spielende nach 50 Karten, letzte Karte KS` confirms."""
    last = right.last if row.cards == (right.last,) else None
    is_left = row.values == [52 - right.turned]
    if (
        right.turned
        and (last or not row.cards)
        and (right.turned in row.values or (is_left and last))
    ):
        return LoggedResult(row.line, turned=right.turned, last=last)
    return None


def _is_answer(said: LoggedResult | None) -> bool:
    return said is not None and said.turned is not None


def _are_kings(column: Sequence[tuple[int, Face]]) -> bool:
    return 2 * sum(rank_of(card) == KING for _, card in column) > len(column)


def _could_be_counts(column: Sequence[tuple[int, object]]) -> bool:
    return len(column) >= 3 and 2 * sum(n in range(26, 54) for _, n in column) > len(column)
