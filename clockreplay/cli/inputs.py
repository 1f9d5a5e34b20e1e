"""Turn a command's arguments into records and games, and print the readers' warnings."""

import re
import sys
from collections.abc import Callable, Generator, Iterable, Iterator, Sized
from contextlib import contextmanager
from itertools import chain, islice

from clockreplay.cli import options, output
from clockreplay.errors import InputError, located
from clockreplay.formats.notation.assemble import NoDealError
from clockreplay.formats.source import STDIN, Source
from clockreplay.game.dealer import parse_seed
from clockreplay.game.engine import Game, choice_point, play
from clockreplay.game.record import Record, seeded
from clockreplay.game.rules import WITH_SECOND_CHANCE, rules_or_classic
from clockreplay.game.transcript import Role, Transcript
from clockreplay.loading import only_record, read_records
from clockreplay.phrases import line_ranges, quote, series

_MOST_NOTES = 10
_RECORDED = (Role.MOVE, Role.MOVE_AGAIN, Role.CLOSING_BOARD, Role.ANSWER)


def one_deal(name: str, rules: str | None, order: str | None, swap: int | None = None) -> Record:
    invite_typing(name)
    source = Source(name)
    return _as_a_deal(only_record(read_records(source, rules, order, swap=swap), source))


def all_deals(
    name: str,
    rules: str | None,
    order: str | None,
    swap: int | None = None,
    before_reading: Callable[[], None] = lambda: None,
) -> Iterator[Record]:
    invite_typing(name)
    source = Source(name, before_reading=before_reading)
    yield from map(_as_a_deal, read_records(source, rules, order, many=True, swap=swap))
    show_warnings(source.take_warnings(name))


def deals_up_to(
    most: int, purpose: str, name: str, rules: str | None, order: str | None, swap: int | None
) -> list[Record]:
    """Return all the deals of a file, unless it has more than `purpose` can take."""
    records = list(islice(all_deals(name, rules, order, swap), most + 1))
    if len(records) > most:
        problem = f"this holds more deals than the limit of {most:,} for {purpose}"
        raise InputError(problem, f"Split it, or pick one, as in {name}#1.", source=name)
    return records


@contextmanager
def naming(record: Record, among: Sized) -> Iterator[None]:
    """Have an error name the deal that is at fault, where there are many."""
    try:
        yield
    except InputError as error:
        raise error.at(record.source if len(among) > 1 else "") from None


def _as_a_deal(record: Record) -> Record:
    show_warnings(record.warnings)
    if isinstance(record, Transcript) and (lines := record.lines_of(*_RECORDED)):
        said = f"a game is recorded on {line_ranges(lines)}; `clockreplay replay` checks it"
        output.note(located(said, record.source))
    return record


def games_to_check(
    log: str, deal: str | None, rules: str | None, order: str | None
) -> Generator[Transcript, None, None]:
    """Yield each game of a log as it is read, or its one deal if it holds no game."""
    stdin_at_most_once([log, deal or ""])
    options.refuse_unused_order(order, log, deal)
    invite_typing(log, "a game, or the cards in the order turned")
    source, notes = Source(log), 0
    decks = None if deal is None else all_deals(deal, rules, order)
    records = read_records(source, rules, order, checking=True, deals=decks)
    try:
        first = next(records)
        if deal is None and not Transcript.of(first).has_something_to_check:
            first = only_record(chain([first], records), source)
        for record in chain([first], records):
            show_warnings(record.warnings[: max(_MOST_NOTES - notes, 0)])
            notes += len(record.warnings)
            yield Transcript.of(record)
    except NoDealError as error:
        if deal is None:
            error.advice = "If it is a log, name the deal that it is a log of, with --deal."
        raise
    finally:
        show_warnings(source.take_warnings(log))
        if notes > _MOST_NOTES:
            output.note(f"{notes - _MOST_NOTES:,} more notes were left out; see --explain")


def chosen_game(
    deal: str | None, seed: str | None, rules: str | None, order: str | None, swap: int | None
) -> tuple[Record, Game]:
    options.refuse_unused_order(order, deal)
    if deal is not None and seed is None:
        record = one_deal(deal, rules, order, swap)
    elif seed is not None and deal is None:
        record = seeded(parse_seed(seed), rules_or_classic(rules))
    else:
        raise not_one_way(is_both=deal is not None)
    return record, played(record, swap)


def not_one_way(is_both: bool) -> InputError:
    found = "both a DEAL and --seed were given" if is_both else "no deal was given"
    return InputError(found, "Give one: a file such as deal.yaml, or --seed 42.")


def played(record: Record, swap: int | None) -> Game:
    game = play(record, swap=swap)
    if swap is not None and game.swap is None:
        unused = f"the game is won before any second chance, so pile {swap} was not used"
        output.note(located(unused, record.source))
    return game


def move_number(game: Game, at: str) -> int:
    """Return the number of moves that `--at` names."""
    name = at.strip().lower()
    if name == "end":
        return len(game.moves)
    if name == "swap":
        if choice := choice_point(game):
            return choice.n
        raise InputError(
            "this game has no swap",
            f"--at swap needs --rules {series(WITH_SECOND_CHANCE, 'or')}, and a classic loss.",
        )
    if not re.fullmatch(r"-?[0-9]{1,30}", name):
        raise InputError(f"--at {quote(at)} is not a move", "Give a number, end or swap.")
    return game.position(int(name)).n


def reads_stdin(name: str) -> bool:
    return Source(name).path == STDIN


def stdin_at_most_once(names: Iterable[str]) -> None:
    if sum(map(reads_stdin, names)) > 1:
        raise InputError("stdin was named twice, and can be read only once", "Save one to a file.")


def invite_typing(name: str, what: str = "a deal, or 52 cards such as 5H TC JC") -> None:
    if reads_stdin(name) and sys.stdin and sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        output.note(f"type or paste {what}, then press {end} on a line of its own")


def show_warnings(warnings: Iterable[str]) -> None:
    for warning in warnings:
        output.note(warning)
