"""Reading a log whose deal is given apart from it, as other programs' logs are."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.document.keys import RESULT_KEYS
from clockreplay.formats.document.moves import move_from_tree, moves_from_tree, result_from_tree
from clockreplay.formats.document.schema import Document
from clockreplay.formats.document.tree import Entries, Items, Node, by_key
from clockreplay.formats.lines import Line
from clockreplay.formats.printout.answers import are_answers, read_answers
from clockreplay.formats.printout.prose import printed_moves
from clockreplay.formats.printout.tables import find_header, table_moves
from clockreplay.formats.sniff import Form, is_printed_log, sniff, trees
from clockreplay.formats.source import Source, no_such_file
from clockreplay.game.deal import Deal
from clockreplay.game.record import LoggedMove, LoggedResult
from clockreplay.game.rules import Rules


@dataclass(frozen=True)
class Log:
    """`rules` and `deal` are there only if the log itself states them."""

    moves: tuple[LoggedMove, ...]
    result: LoggedResult | None = None
    rules: Rules | None = None
    deal: Deal | None = None
    warnings: tuple[str, ...] = ()


@contextmanager
def open_log(source: Source) -> Iterator[Log | Iterator[LoggedResult]]:
    """The log of one game, or else a judge's answers, which are read as they are used."""
    name = source.name
    if not source.exists:
        raise no_such_file(name, "Give the log's path, or - for stdin.")
    with source.lines() as all_lines:
        form, head, lines = sniff(all_lines)
        if form is Form.ROWS and not find_header(head) and are_answers(head):
            if source.pick is not None:
                raise InputError("answers are checked as a whole", "Leave out the #.")
            yield read_answers(lines)
            return
        if form is Form.JSON or (form is Form.YAML and not is_printed_log(head)):
            parts = _tree_logs(trees(form, lines), source)
        else:
            parts = iter([partial(_text_log, _whole(lines), source)])
        _, log = source.only(source.select(parts), "game")
    yield replace(log, warnings=source.take_remarks(name))


def _whole(lines: Iterator[Line]) -> list[Line]:
    budget, kept = limits.Budget(), []
    for number, text in lines:
        budget.spend(text, number)
        kept.append((number, text))
    return kept


def _text_log(lines: list[Line], source: Source) -> Log:
    if header := find_header(lines):
        moves = list(table_moves(lines, header, source.remark))
    elif not (moves := printed_moves(lines, source.remark)):
        raise _no_moves()
    if moves:
        limits.check_moves(len(moves), moves[-1].line)
    return Log(tuple(moves))


def _tree_logs(parts: Iterator[Callable[[], Node]], source: Source) -> Iterator[Callable[[], Log]]:
    """Objects that hold `moves` are a game each. Any others are the rows of one table."""
    if (part := next(parts, None)) is None:
        raise _no_moves()
    first = part()
    if isinstance(first, Items):
        yield lambda: Log(moves_from_tree(first))
    elif isinstance(first, Entries) and {"moves", "piles"} & by_key(first).keys():
        yield from (partial(_document_log, tree, source) for tree in chain([part], parts))
    else:
        yield partial(_row_log, chain([first], (tree() for tree in parts)), source)


def _document_log(tree: Callable[[], Node], source: Source) -> Log:
    document = Document(tree(), source.remark)
    if (moves := document.moves()) is None:
        raise _no_moves()
    deal = document.record().deal if document.get("piles") else None
    return Log(moves, document.result(), document.rules(), deal)


def _row_log(rows: Iterator[Node], source: Source) -> Log:
    moves, result = [], None
    for count, row in enumerate(rows):
        limits.check_moves(count, row.line)
        keys = by_key(row).keys() if isinstance(row, Entries) else set()
        if keys & {"card", "from", "to"}:
            moves.append(move_from_tree(row))
            limits.check_moves(len(moves), row.line)
        elif keys & set(RESULT_KEYS):
            result = result_from_tree(row)
        else:
            source.remark(f"passed over line {row.line}, which names no card")
    if not moves:
        raise _no_moves()
    return Log(tuple(moves), result)


def _no_moves() -> InputError:
    return InputError(
        "found no moves",
        "Give a game file, a table with a card column, or the cards in the order turned.",
    )
