from collections.abc import Sequence
from typing import Annotated

import typer

from clockreplay.cli import options, output
from clockreplay.cli.matching import chosen_player, find
from clockreplay.game.dealer import parse_seed
from clockreplay.game.rules import WITH_SECOND_CHANCE, Rules
from clockreplay.survey.arguments import parse_filters, winning_unless_filtered
from clockreplay.survey.filters import DEFAULT_LIMIT

_DEFAULT_RULES = f"The default is classic, or {WITH_SECOND_CHANCE[0]} with --tricky."


def command(
    winning: options.Winning = False,
    turned: options.Turned = None,
    loops: options.Loops = None,
    tricky: options.Tricky = False,
    difficulty: options.Difficulty = None,
    rules: Annotated[str | None, options.rules_option(_DEFAULT_RULES)] = None,
    start: options.Start = "0",
    count: Annotated[
        int,
        typer.Option(
            "--count", metavar="K", callback=options.at_least_one, help="How many to find."
        ),
    ] = 10,
    limit: Annotated[
        int,
        typer.Option(
            "--limit", metavar="N", callback=options.at_least_one, help="The most seeds to look at."
        ),
    ] = DEFAULT_LIMIT,
    jobs: options.Jobs = None,
) -> None:
    """Print the seeds that pass every filter, or with no filter those that win.

    Exits with 1 if it finds too few.

    Examples:
      clockreplay search --tricky --count 2
      clockreplay search --turned 51 --start 1000
    """
    filters = parse_filters(rules, winning, turned, loops, tricky, difficulty)
    first, player = parse_seed(start), chosen_player()

    def print_seeds(seeds: Sequence[int]) -> None:
        output.data(player.lines(seeds))

    if filters.rules is not Rules.CLASSIC:  # a bare seed is played as classic
        output.note(f"these seeds are for --rules {filters.rules}, so give that when you use them")
    wanted = winning_unless_filtered(filters)
    enough = find(player, wanted, first, count, print_seeds, limit=limit, jobs=jobs)
    raise typer.Exit(0 if enough else 1)
