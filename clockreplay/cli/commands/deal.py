from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce
from itertools import product
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from clockreplay.cli import files, options, output
from clockreplay.errors import InputError
from clockreplay.formats.document.keys import check_note
from clockreplay.formats.write import DealWriter
from clockreplay.game.cards import Card
from clockreplay.game.dealer import MAX_SEED, parse_seed
from clockreplay.game.engine import play
from clockreplay.game.record import Record, require_seen, seeded
from clockreplay.game.rules import Rules, rules_or_classic

if TYPE_CHECKING:
    from clockreplay.survey.filters import Filters

_Put = Callable[[Record], None]
_TRIES_A_DEAL = 10_000
_FILTERS = ("--winning", "--turned", "--loops", "--tricky", "--difficulty")
# Some options, what each of them does, and the others that this rules out.
_CANNOT_GO_TOGETHER = (
    (("--opening",), "makes a new deal", ("a DEAL", "--fix", "--exchange")),
    (_FILTERS, "searches for a deal", ("a DEAL", "--fix", "--exchange")),
    (("--seed", "--count"), "is for new deals", ("a DEAL",)),
)


def command(
    deal: options.Deal = None,
    seed: Annotated[
        str | None,
        typer.Option("--seed", metavar="S", help="The first seed. The default is a random one."),
    ] = None,
    count: Annotated[
        int | None,
        typer.Option(
            "--count", metavar="K", callback=options.at_least_one, help="How many deals to write."
        ),
    ] = None,
    winning: options.Winning = False,
    turned: options.Turned = None,
    loops: options.Loops = None,
    tricky: options.Tricky = False,
    difficulty: options.Difficulty = None,
    fix: Annotated[bool, typer.Option("--fix", help="Write the nearest classic win.")] = False,
    title: Annotated[
        str | None, typer.Option("--title", metavar="T", help="Name the deal.")
    ] = None,
    author: Annotated[
        str | None, typer.Option("--author", metavar="A", help="Sign it with a name.")
    ] = None,
    message: Annotated[
        str | None, typer.Option("--notes", metavar="N", help="A message, shown when a page ends.")
    ] = None,
    exchange: Annotated[
        list[str] | None,  # the cards of each pair come one after the other: see main.py
        typer.Option("--exchange", metavar="A B", help="Swap two cards. May be repeated."),
    ] = None,
    opening: Annotated[
        str | None,
        typer.Option(
            "--opening", metavar="CARDS", help="Make a deal that turns these cards first."
        ),
    ] = None,
    rules: options.Rules = None,
    order: options.Order = None,
    format: Annotated[
        Literal["yaml", "json", "uva"] | None,
        options.format_option("yaml (the default), json or uva"),
    ] = None,
    path: options.Output = files.STDOUT,
    force: options.Force = False,
) -> None:
    """Write deals: a random one, those of some seeds, or any DEAL in standard form.

    Examples:
      clockreplay deal --seed 42 > deal.yaml
      clockreplay deal --winning --title "For Sam" -o gift.yaml
      clockreplay deal --opening "QH 2H 5H" --winning
      clockreplay deal 42 --exchange 6C KS --author Ann
      clockreplay deal played.txt --order turned
    """
    typed = {
        "a DEAL": deal,
        "--seed": seed,
        "--count": count,
        "--fix": fix,
        "--exchange": exchange,
        "--opening": opening,
        "--winning": winning,
        "--turned": turned,
        "--loops": loops,
        "--tricky": tricky,
        "--difficulty": difficulty,
    }
    _refuse_mixed_sources(options.given(typed))
    filtered = any(name in _FILTERS for name in options.given(typed))
    if deal is None:
        options.note_unused(order)
    given = {"title": title, "author": author, "notes": message}
    notes = {key: check_note(key, text) for key, text in given.items() if text is not None}
    pairs = _pairs(exchange or [])
    chosen_format = files.format_for(path, format, ("yaml", "json", "uva"))
    many = (count or 1) > 1 or files.means_json_lines(path)
    with files.text_writer(path, force, deal) as write:
        writer = DealWriter(chosen_format, output.note)

        def put(record: Record) -> None:
            one_of_many = many or record.source not in ("", deal)
            if one_of_many and not writer.count and chosen_format == "json":
                files.note_json_lines(path)
            record = reduce(_exchanged, pairs, replace(record, notes={**record.notes, **notes}))
            write(writer.next(_fixed(record) if fix else record, one_of_many))

        if deal is not None:
            enough = _from_file(put, deal, rules, order)
        elif filtered or opening is not None:
            from clockreplay.survey.arguments import parse_filters

            filters = parse_filters(rules, winning, turned, loops, tricky, difficulty)
            if opening is not None:
                enough = _from_opening(put, opening, filters, seed, count or 1)
            else:
                enough = _from_search(put, filters, seed, count or 1, path == files.STDOUT)
        else:
            enough = _from_seeds(put, rules_or_classic(rules), _start(seed), count or 1)
        write(writer.end())
    raise typer.Exit(0 if enough else 1)


def _refuse_mixed_sources(given: list[str]) -> None:
    for names, does, others in _CANNOT_GO_TOGETHER:
        for name, other in product(names, others):
            if name in given and other in given:
                raise InputError(f"{name} {does}, so it cannot go with {other}", "Leave one out.")


# Each source hands its deals to `put`, and tells whether it had as many as were asked for.


def _from_file(put: _Put, name: str, rules: str | None, order: str | None) -> bool:
    from clockreplay.cli.inputs import all_deals

    for record in all_deals(name, rules, order):
        put(record)
    return True


def _from_seeds(put: _Put, rules: Rules, start: int, count: int) -> bool:
    for seed in range(start, min(start + count, MAX_SEED + 1)):
        put(seeded(seed, rules))
    if (left := MAX_SEED + 1 - start) < count:
        output.note(f"wrote {left:,} of {count:,}; {MAX_SEED} is the last seed")
    return left >= count


def _from_search(put: _Put, filters: "Filters", seed: str | None, count: int, kept: bool) -> bool:
    from clockreplay.cli.matching import chosen_player, find

    start = options.random_seed() if seed is None else parse_seed(seed)
    is_first = True

    def put_found(seeds: Sequence[int]) -> None:
        nonlocal is_first
        if is_first and seed is None:
            output.note(f"drew seed {seeds[0]} at random, from those that match")
        elif is_first and seeds[0] != start:
            output.note(f"seed {seeds[0]} is the first from {start} that matches")
        is_first = False
        for found in seeds:
            put(seeded(found, filters.rules))

    return find(chosen_player(), filters, start, count, put_found, flag="--seed", kept=kept)


def _from_opening(put: _Put, text: str, filters: "Filters", seed: str | None, count: int) -> bool:
    from clockreplay.game.solve import solve
    from clockreplay.survey.opening import deal_opening_with, parse_opening, possible_lengths

    opening = parse_opening(text)
    lengths, start = possible_lengths(opening, filters), _start(seed)
    seeds, found = range(start, min(start + count * _TRIES_A_DEAL, MAX_SEED + 1)), 0
    for deal in (deal_opening_with(opening, lengths, one) for one in seeds):
        if filters.passes(solve(play(Record(deal, filters.rules)))):
            put(Record(deal, filters.rules))
            if (found := found + 1) == count:
                return True
    output.note(f"found {found:,} of {count:,} in {len(seeds):,} shuffles; try another --seed")
    return False


def _start(seed: str | None) -> int:
    if seed is not None:
        return parse_seed(seed)
    drawn = options.random_seed()
    output.note(f"drew seed {drawn} at random")
    return drawn


def _pairs(names: list[str]) -> list[tuple[Card, Card]]:
    if len(names) % 2:
        raise InputError("--exchange has only one card", "Give two, as in --exchange 6C KS.")
    cards = list(map(Card.parse, names))
    return list(zip(cards[::2], cards[1::2], strict=True))


def _exchanged(record: Record, pair: tuple[Card, Card]) -> Record:
    if pair[0] == pair[1]:
        raise InputError(f"--exchange names {pair[0]} twice", "Give two different cards.")
    if unseen := record.unseen.intersection(pair):
        problem = f"{min(unseen)} is unseen (XX), so nobody knows where it lies"
        raise InputError(problem, "Fill it in first.", source=record.source)
    return replace(record, deal=record.deal.exchange(*pair), seed=None)


def _fixed(record: Record) -> Record:
    from clockreplay.game.solve import solve
    from clockreplay.words.narration import deal_name
    from clockreplay.words.why import exchanges

    require_seen(record, "--fix")
    solution, name = solve(play(Record(record.deal))), deal_name(record)
    if not solution.known_loops:
        output.note(f"{name}: already a classic win, so nothing was exchanged")
        return record
    output.note(f"{name}: exchanged {exchanges(solution)}, for a classic win")
    return replace(record, deal=solution.fixed, seed=None)
