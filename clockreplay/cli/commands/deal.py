import os
from dataclasses import replace
from typing import Annotated, Literal

import typer

from clockreplay.cli import files, options, output
from clockreplay.errors import InputError
from clockreplay.formats.document.keys import check_note
from clockreplay.formats.write import DealWriter
from clockreplay.game.dealer import MAX_SEED, parse_seed
from clockreplay.game.record import Record, seeded


def command(
    deal: options.Deal = None,
    seed: Annotated[
        str | None, typer.Option("--seed", metavar="S", help="The first seed. By default, random.")
    ] = None,
    count: Annotated[
        int | None, typer.Option("--count", metavar="K", min=1, help="Write so many deals.")
    ] = None,
    winning: options.Winning = False,
    turned: options.Turned = None,
    loops: options.Loops = None,
    tricky: options.Tricky = False,
    fix: Annotated[bool, typer.Option("--fix", help="Write the nearest classic win.")] = False,
    title: Annotated[
        str | None, typer.Option("--title", metavar="T", help="Name the deal.")
    ] = None,
    rules: options.Rules = None,
    order: options.Order = None,
    format: Annotated[Literal["yaml", "json", "uva"] | None, options.FORMAT] = None,
    path: options.Output = files.STDOUT,
    force: options.Force = False,
) -> None:
    """Write deals: a random one, those of some seeds, or any DEAL in standard form.

    Examples:
      clockreplay deal --seed 42 > deal.yaml
      clockreplay deal --winning --title "For Sam" -o gift.yaml
      clockreplay deal cards.txt --order piles --fix
    """
    filtered = options.any_filter(winning, turned, loops, tricky)
    if filtered and (fix or deal is not None):
        beside = "--fix" if fix else "a DEAL"
        raise InputError(
            f"filters search for a seed, so they cannot go with {beside}", "Leave one out."
        )
    if deal is not None and (seed is not None or count is not None):
        raise InputError(
            "--seed and --count make new deals, but a DEAL was given", "Leave one out."
        )
    if deal is None:
        options.note_unused(order)
    notes = {} if title is None else {"title": check_note("title", title)}
    count = count or 1
    chosen_format = files.format_for(path, format, ("yaml", "json", "uva"))
    with files.text_writer(path, force) as write:
        writer = DealWriter(chosen_format, output.note)
        lines_of_json = count > 1 or files.means_json_lines(path)

        def put(record: Record, one_of_many: bool = False) -> None:
            record = replace(record, notes={**record.notes, **notes})
            write(writer.next(_fixed(record) if fix else record, lines_of_json or one_of_many))

        enough = True
        if deal is not None:
            from clockreplay.cli.inputs import all_deals

            for record in all_deals(deal, rules, order):
                put(record, one_of_many=record.source != deal)
        elif filtered:
            from clockreplay.cli.finding import find, parse_filters

            filters, start = parse_filters(rules, winning, turned, loops, tricky), _start(seed)

            def put_found(seeds: list[int]) -> None:
                if not writer.count and seeds[0] != start:
                    output.note(f"seed {seeds[0]} is the first from {start} that matches")
                for found in seeds:
                    put(seeded(found, filters.rules))

            enough = find(
                filters, start, count, put_found, flag="--seed", kept=path == files.STDOUT
            )
        else:
            chosen, start = options.rules_or_classic(rules), _start(seed)
            for each in range(start, min(start + count, MAX_SEED + 1)):
                put(seeded(each, chosen))
            if not (enough := writer.count == count):
                output.note(f"wrote {writer.count:,} of {count:,}; {MAX_SEED} is the last seed")
        write(writer.end())
    raise typer.Exit(0 if enough else 1)


def _start(seed: str | None) -> int:
    if seed is not None:
        return parse_seed(seed)
    drawn = int.from_bytes(os.urandom(4))
    output.note(f"drew seed {drawn} at random")
    return drawn


def _fixed(record: Record) -> Record:
    from clockreplay.analysis.solve import solve
    from clockreplay.views.text.narration import deal_name
    from clockreplay.views.text.why import exchanges

    solution, name = solve(record.deal), deal_name(record)
    if not solution.loops:
        output.note(f"{name}: already a classic win, so nothing was exchanged")
        return record
    output.note(f"{name}: exchanged {exchanges(solution)}, for a classic win")
    return replace(record, deal=solution.fixed, seed=None)
