"""Find the answers and claims of one game.

A line is judged only if it says what it is, or if many games show that. Any other line may bear
the game out, but never makes it wrong.
"""

from collections import Counter
from collections.abc import Mapping, Sequence

from clockreplay.game.cards import KING
from clockreplay.game.faults import same_result
from clockreplay.game.moves import Result
from clockreplay.game.record import LoggedResult, rank_of
from clockreplay.printouts.endings.meanings import Meanings
from clockreplay.printouts.endings.stated import (
    NUMBERED,
    counted_cards,
    has_a_worded_count,
    has_only_plain_words,
    stated_by,
)
from clockreplay.printouts.rows import Row

_NUMBERS_OF_AN_ENDING = 6


def find_endings(
    rows: Mapping[int, Row], closing: int, moves: int, right: Result, meanings: Meanings
) -> dict[int, LoggedResult]:
    """Return what each line says of the ending of a game whose log has so many moves, or none.

    The closing lines start at the index `closing`.
    """
    has_log = bool(moves)
    rows = {at: row.without_ranks() for at, row in rows.items()}
    # A number agrees by chance beside too short a log, or among many others.
    numbers = {number for at, row in rows.items() if at >= closing for number in row.values}
    may_confirm = moves >= right.turned if has_log else len(numbers) <= _NUMBERS_OF_AN_ENDING
    tabled = _tabled(rows, has_log) if len(rows) > 1 else set()
    endings = {}
    for at, row in rows.items():
        said = stated_by(row)
        if said and has_log and not _is_beyond_doubt(row, said, right):
            said = None
        if said and _may_be_a_pile(row, said, [rows.get(at - 1), rows.get(at + 1)]):
            said = None
        if said and _may_count_the_cards_left(row, said, right):
            said = said._replace(turned=None)
        said = _with_meanings(said, row, meanings)
        if at >= closing:
            said = said or _borne_out(row, right, by_its_number_alone=may_confirm)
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


def _tabled(rows: Mapping[int, Row], has_log: bool) -> set[int]:
    """Return the lines of a running count, or of a table of earlier games: `Game 2: lost`."""
    shapes = Counter(shape for shape, _ in {(row.shape, row.text) for row in rows.values()})
    tabled = {at for at, row in rows.items() if shapes[row.shape] > 1 and (has_log or row.words)}
    numbered = {at for at, row in rows.items() if NUMBERED.match(row.shape) and stated_by(row)}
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
    if has_only_plain_words(row):
        return is_king or is_high
    return is_king and is_high and said.turned != 52 - right.turned


def _may_be_a_pile(row: Row, said: LoggedResult, neighbours: Sequence[Row | None]) -> bool:
    """Tell `5 KS`, above or below `4 6C 7C` or an empty `6`, from the answer `05,KS`."""
    if not (said.last and said.turned is not None and said.turned <= KING) or "," in row.gaps[0]:
        return False
    return any(other and other.numbers[0] and not stated_by(other) for other in neighbours)


def _may_count_the_cards_left(row: Row, said: LoggedResult, right: Result) -> bool:
    """Tell whether the number of `Übrig: 17, last card: KS` is that of the cards left."""
    is_in_unknown_words = not (counted_cards(row) or has_a_worded_count(row))
    return said.turned == 52 - right.turned != right.turned and is_in_unknown_words


def _borne_out(row: Row, right: Result, by_its_number_alone: bool) -> LoggedResult | None:
    """Return what a line such as `Spielende nach 50 Karten, letzte Karte KS` confirms."""
    last = right.last if row.cards == (right.last,) else None
    is_left = row.values == [52 - right.turned]
    counts = row.values[:-1] if row.values[1:] and row.values[-1] == 52 else row.values  # 33 of 52
    if (
        right.turned
        and (last or (by_its_number_alone and not row.cards))
        and (right.turned in counts or (is_left and last))
    ):
        return LoggedResult(row.line, turned=right.turned, last=last)
    return None
