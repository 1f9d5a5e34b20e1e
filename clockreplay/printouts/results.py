"""A file of game results: UVa answers, a count on each line, or a table with a `turned` column."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from clockreplay.analysis.odds import Stats
from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.lines import Line, Remark, is_blank
from clockreplay.formats.notation.cells import result_from_cells
from clockreplay.formats.notation.numbers import place_in
from clockreplay.formats.notation.spelling import visible
from clockreplay.formats.source import Source, no_such_file
from clockreplay.game.record import LoggedResult
from clockreplay.game.rules import Rules
from clockreplay.phrases import quote
from clockreplay.printouts.answers import answers_in
from clockreplay.printouts.rows import Scanner
from clockreplay.printouts.tables import cells, delimiter_of

_WANTED = "Give an answer such as 44,KD or a count on each line, or a table with a turned column."
_PLAIN = re.compile(r"\s*([0-9]{1,3})\s*(?:,\s*K[CDHS]\s*)?")
_KEYED = re.compile(r'"(won|turned)":\s*"?(\w+)')
_COLUMNS = {"turned": "(cards)?turned", "won": "won|win", "games": "games"}


def read_results(source: Source, rules: Rules) -> Stats:
    if not source.exists:
        raise no_such_file(source.name, "Give the path of the results, or - for stdin.")
    turned, wins = Counter[int](), 0
    with source.blamed():
        for result, games in _results(source.stream(), source.remark):
            if result.won is None and rules.row.reuses == 1:
                problem = f"under {rules} a game can turn all 52 cards and still be lost"
                raise InputError(problem, "Give a table with the columns turned and won.")
            source.next_deal()
            turned[result.turned or 0] += games
            wins += games * (result.turned == 52 if result.won is None else result.won)
        if not turned.total():
            raise InputError("found no results", _WANTED)
    return Stats(rules, None, turned.total(), wins, dict(sorted((+turned).items())))


def _results(lines: Iterator[Line], remark: Remark) -> Iterator[tuple[LoggedResult, int]]:
    """Each with the number of games that it stands for."""
    header: tuple[str, list[str]] | None = None
    head = list(islice(lines, 200))
    scanner = Scanner(head, remark)
    for line, text in chain(head, lines):
        if is_blank(text) or not re.search(r"\w", text):
            continue
        text = visible(limits.one_line(text))
        if not header and (plain := _PLAIN.fullmatch(text)):
            found = LoggedResult(line, turned=int(plain[1])), 1
        elif "turned" in (keyed := dict(_KEYED.findall(text))):
            found = result_from_cells(keyed, line), 1
        elif new_header := _header(text):
            header = new_header
            continue
        elif header:
            found = _table_row(dict(zip(header[1], cells(text, header[0]), strict=False)), line)
        else:
            found = _answer(scanner, line, text)
        if found[0].turned is None:
            remark(f"passed over line {line}, which is no result")
        else:
            yield found


def _header(text: str) -> tuple[str, list[str]] | None:
    mark = delimiter_of(text)
    names = [re.sub(r"[\W_]", "", cell.lower()) for cell in cells(text, mark)]
    columns = [
        next((k for k, v in _COLUMNS.items() if re.fullmatch(v, name)), "") for name in names
    ]
    return (mark, columns) if "turned" in columns and not any(map(str.isdigit, names)) else None


def _table_row(row: dict[str, str], line: int) -> tuple[LoggedResult, int]:
    if re.match(r"(?i)total|sum|mean|average", next(iter(row.values()), "")):
        return LoggedResult(line), 0
    games = place_in(row.get("games", "1"))
    if row.get("turned") and (not isinstance(games, int) or games < 0):
        raise InputError(f"games is {quote(row['games'])}", "Write a whole number.", line=line)
    return result_from_cells(row, line), games if isinstance(games, int) else 0


def _answer(scanner: Scanner, line: int, text: str) -> tuple[LoggedResult, int]:
    for row in scanner.rows([(line, text)]):
        if answer := next((answer for answer in answers_in(row, 0) if answer.sure), None):
            return answer.result(), 1
        if not row.words:
            if len(row.values) == 1 and not row.cards and row.values[0] in range(1000):
                return LoggedResult(line, turned=int(row.values[0])), 1
            raise InputError(f"{quote(text)} is not a result", _WANTED, line=line)
    return LoggedResult(line), 0
