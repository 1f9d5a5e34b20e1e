from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from typing import Annotated, Literal

import typer

from clockreplay.cli import files, options, output
from clockreplay.cli.deal_changes import Changes
from clockreplay.cli.deal_sources import Put, from_file, from_opening, from_search, from_seeds
from clockreplay.errors import InputError
from clockreplay.formats.write import DealWriter
from clockreplay.game.order import TURNED
from clockreplay.game.record import Record
from clockreplay.game.rules import rules_or_classic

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
    fix: Annotated[bool, typer.Option("--fix", help="Exchange cards to make it a win.")] = False,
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
    flags = {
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
    typed = options.given(flags)
    _refuse_mixed_sources(typed)
    if swap is not None and order != TURNED:
        advice = f"Save the whole game instead: clockreplay play DEAL --swap {swap} -o game.yaml"
        raise InputError("a deal file holds no choice of pile", advice)
    options.refuse_unused_order(order, deal)
    notes = {"title": title, "author": author, "notes": message}
    changes = Changes.parse(notes, exchange or [], fix)
    wanted = count or 1

    with _writing(path, format, force, deal, wanted, changes) as put:
        if deal is not None:
            enough = from_file(put, deal, rules, order, swap)
        elif opening is not None or any(flag in _FILTERS for flag in typed):
            from clockreplay.survey.arguments import parse_filters

            filters = parse_filters(rules, winning, turned, loops, tricky, difficulty)
            if opening is not None:
                enough = from_opening(put, opening, filters, seed, wanted)
            else:
                enough = from_search(put, filters, seed, wanted, kept=path == files.STDOUT)
        else:
            enough = from_seeds(put, rules_or_classic(rules), seed, wanted)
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


def _refuse_mixed_sources(given: list[str]) -> None:
    for names, does, others in _CANNOT_GO_TOGETHER:
        for name, other in product(names, others):
            if name in given and other in given:
                raise InputError(f"{name} {does}, so it cannot go with {other}", "Leave one out.")
