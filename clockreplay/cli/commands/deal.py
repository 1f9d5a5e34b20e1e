from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Literal

import typer

from clockreplay.cli import files, options, output
from clockreplay.cli.deal_changes import Changes
from clockreplay.cli.deal_sources import NewDeals, Put
from clockreplay.errors import InputError
from clockreplay.formats.write import DealWriter
from clockreplay.game.order import TURNED
from clockreplay.game.record import Record


def command(
    deal: options.Deal = None,
    seed: options.FirstSeed = None,
    count: options.Count = None,
    winning: options.Winning = False,
    turned: options.Turned = None,
    loops: options.Loops = None,
    tricky: options.Tricky = False,
    difficulty: options.Difficulty = None,
    fix: Annotated[bool, typer.Option("--fix", help="Exchange cards to make it a win.")] = False,
    title: options.Title = None,
    author: options.Author = None,
    message: options.Message = None,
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
    swap: Annotated[
        int | None,
        typer.Option("--swap", "--pick", metavar="P", help="With --order turned, the pile chosen."),
    ] = None,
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
    new = NewDeals(seed, count, winning, turned, loops, tricky, difficulty, opening)
    new.refuse_beside({"a DEAL": deal, "--fix": fix, "--exchange": exchange})
    if swap is not None and order != TURNED:
        advice = f"Save the whole game instead: clockreplay play DEAL --swap {swap} -o game.yaml"
        raise InputError("a deal file holds no choice of pile", advice)
    options.refuse_unused_order(order, deal)
    notes = {"title": title, "author": author, "notes": message}
    changes = Changes.parse(notes, exchange or [], fix)
    with _writing(path, format, force, deal, count or 1, changes) as put:
        if deal is None:
            enough = new.make(put, rules, kept=path == files.STDOUT)
        else:
            from clockreplay.cli.inputs import all_deals

            enough = True
            for record in all_deals(deal, rules, order, swap):
                put(record)
    raise typer.Exit(0 if enough else 1)


@contextmanager
def _writing(
    path: str, format: str | None, force: bool, deal: str | None, count: int, changes: Changes
) -> Iterator[Put]:
    """Yield a function that changes a deal and writes it. `deal` names the file that is read."""
    chosen_format = files.format_for(path, format, ("yaml", "json", "uva"))
    expects_many = count > 1 or files.means_json_lines(path)
    with files.text_writer(path, force, deal) as write:
        writer = DealWriter(chosen_format, output.note)

        def put(record: Record) -> None:
            # In a file of many deals, each has a source of its own, such as FILE#3.
            is_one_of_many = expects_many or record.source not in ("", deal)
            if is_one_of_many and not writer.count and chosen_format == "json":
                files.note_json_lines(path)
            write(writer.next(changes.made_to(record), is_one_of_many))

        yield put
        write(writer.end())
