"""A file of game results: UVa answers, a count on each line, or a table with a `turned` column."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.lines import Line, Warn, is_blank
from clockreplay.formats.notation.cells import result_from_cells
from clockreplay.formats.notation.numbers import place_in
from clockreplay.formats.notation.spelling import visible
from clockreplay.formats.source import Source, no_such_file
from clockreplay.game.record import LoggedResult
from clockreplay.game.rules import Rules
from clockreplay.phrases import quote
from clockreplay.printouts.endings.stated import stated_by
from clockreplay.printouts.rows import Row, scan
from clockreplay.printouts.tables import delimiter_of, header_cells, table_rows
from clockreplay.survey.odds import Stats

Tally = Iterator[tuple[LoggedResult, int]]  # each result, and the number of games that had it

_WANTED = "Give an answer such as 44,KD or a count on each line, or a table with a turned column."
_KEYED = re.compile(r'"(won|turned)":\s*"?(\w+)')  # "turned": 44
_TOTAL = re.compile(r"(?i)total|sum|mean|average")
_COLUMNS = {
    "turned": "(cards)?turned",
    "won": "won|win",
    "games": "games|count|freq(uency)?|times|occurrences",
}
_SHAPES_COUNTED, _LINES_OF_A_HEADING = 1000, 2
_ROWS_OF_A_TALLY = 5  # so many rising counts in a row are no accident


def read_results(source: Source, rules: Rules) -> Stats:
    if not source.exists:
        raise no_such_file(source.name, "Give the path of the results, or - for stdin.")
    turned, wins = Counter[int](), 0
    with source.blamed():
        for result, games in _results(source.stream(), source.warn):
            if result.won is None and rules.row.reuses == 1:
                problem = f"under {rules} a game can turn all 52 cards and still be lost"
                raise InputError(problem, "Give a table with the columns turned and won.")
            source.next_deal()
            turned[result.turned or 0] += games
            wins += games * (result.turned == 52 if result.won is None else result.won)
        if not turned.total():
            raise InputError("found no results", _WANTED)
    return Stats(rules, None, turned.total(), wins, dict(sorted((+turned).items())))


def _results(lines: Iterator[Line], warn: Warn) -> Tally:
    head = list(islice(lines, 20))
    for at, (_, text) in enumerate(head):
        if "turned" in _column_names(text) and not _KEYED.search(text):
            yield from _from_rows(scan(head[:at], warn), warn)
            yield from _from_table(text, chain(head[at + 1 :], lines), warn)
            return
    yield from _from_rows(scan(chain(head, lines), warn), warn)


def _from_rows(rows: Iterator[Row], warn: Warn) -> Tally:
    games = wins = 0
    passed_over: dict[str, tuple[Row, int]] = {}  # the first line of each shape, and their number
    for row in map(Row.without_ranks, rows):
        if row.comment or not re.search(r"\w", row.text):
            continue
        if result := _result_on(row):
            games, wins = games + 1, wins + (result.turned == 52)
            yield result, 1
            continue
        warn(f"passed over line {row.line}, which is no result")
        if row.shape in passed_over or len(passed_over) < _SHAPES_COUNTED:
            first, times = passed_over.get(row.shape, (row, 0))
            passed_over[row.shape] = first, times + 1
    for row, times in passed_over.values():
        if games and _may_be_games(row, times, games, wins):
            problem = f"{times:,} lines such as {quote(row.text)} may be games, but give no count"
            advice = "Give every game its count of cards turned, or delete those lines."
            raise InputError(problem, advice, line=row.line)


def _result_on(row: Row) -> LoggedResult | None:
    """Return the result that a line gives, or None if it is in words that give no count."""
    said, keyed = stated_by(row), dict(_KEYED.findall(row.text))
    if "turned" in keyed:
        return result_from_cells(keyed, row.line)
    if said and said.turned is not None:
        return said
    if row.words:
        return None
    if len(row.values) == 1 and not row.cards and row.values[0] in range(1000):
        return LoggedResult(row.line, turned=int(row.values[0]))
    raise InputError(f"{quote(row.text)} is not a result", _WANTED, line=row.line)


def _may_be_games(row: Row, times: int, games: int, wins: int) -> bool:
    """Tell whether lines such as `Solved!` may stand in place of some counts, and not beside them.

    To leave those games out would make fair results look biased.
    """
    is_too_common_for_the_wins = max(wins, _LINES_OF_A_HEADING) < times < games / 2
    outnumbers_the_games = times > games and stated_by(row) is not None  # `You lose`
    return is_too_common_for_the_wins or outnumbers_the_games


def _column_names(header: str) -> list[str]:
    """Return our name for each column of a header, or "" for one that we do not use."""
    header = visible(header[: limits.LONGEST_LINE])
    names = [re.sub(r"[\W_]", "", cell.lower()) for cell in header_cells(header)]
    if any(map(str.isdigit, names)):
        return []
    return [next((k for k, v in _COLUMNS.items() if re.fullmatch(v, name)), "") for name in names]


def _from_table(header: str, lines: Iterator[Line], warn: Warn) -> Tally:
    """Read a game to a row, or a tally. Refuse a table that may be either."""
    names, delimiter = _column_names(header), delimiter_of(header)
    rows, last_turned, may_be_a_tally = 0, -1, "games" not in names
    for line, values in table_rows(lines, delimiter):
        if _is_empty_or_a_comment(values, delimiter):
            continue
        row = dict(zip(names, values, strict=False))
        is_the_header_again = _column_names(",".join(values)) == names
        is_a_game = any(row.get(name) for name in _COLUMNS)
        if _TOTAL.match(values[0]) or not is_a_game or is_the_header_again:
            warn(f"passed over line {line}, which is no result")
            continue
        if not row.get("turned"):
            raise InputError("this game has nothing under turned", "Fill it in.", line=line)
        result, games = result_from_cells(row, line), _number_of_games(row.get("games", "1"), line)
        turned = result.turned or 0
        may_be_a_tally &= turned > last_turned and _has_an_unnamed_number(names, values)
        rows, last_turned = rows + 1, turned
        yield result, games
    if may_be_a_tally and rows >= _ROWS_OF_A_TALLY:
        raise InputError(
            "turned rises row by row, so each row may be one game or a tally of many",
            'If it is a tally, name its column of counts "games". If not, give turned alone.',
        )


def _is_empty_or_a_comment(values: list[str], delimiter: str) -> bool:
    """Tell `---,---` and `# my games` from a row such as `#1,44`, which has several cells."""
    is_comment = is_blank("".join(values)) and (len(values) < 2 or not delimiter)
    return is_comment or not any(re.search(r"\w", value) for value in values)


def _number_of_games(cell: str, line: int) -> int:
    games = place_in(cell)
    if not isinstance(games, int) or games < 0:
        raise InputError(f"{quote(cell)} is no number of games", _WANTED, line=line)
    return games


def _has_an_unnamed_number(names: list[str], values: list[str]) -> bool:
    """Tell whether a row has a number that may count games, as the 7 under `turned,n` is."""
    return any(value.isdecimal() for name, value in zip(names, values, strict=False) if not name)
