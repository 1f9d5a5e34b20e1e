import os
from typing import Annotated, Literal

import typer

from clockreplay.cli import inputs, options, output
from clockreplay.cli.windows import only_match
from clockreplay.errors import InputError
from clockreplay.formats.reports import difference_fields
from clockreplay.formats.source import Source
from clockreplay.game.diff import diff
from clockreplay.game.record import with_rules
from clockreplay.game.rules import Rules
from clockreplay.terminal.diff import comparison, warnings


def command(
    a: Annotated[str, typer.Argument(metavar="DEAL", callback=only_match, help=options.DEAL_HELP)],
    b: Annotated[str, typer.Argument(metavar="DEAL", callback=only_match)],
    rules: Annotated[list[str] | None, options.RULES] = None,
    order: options.Order = None,
    format: Annotated[
        Literal["text", "json"], options.format_option("text (the default) or json")
    ] = "text",
) -> None:
    """Compare two deals or games: their cards, where they part, and how they end.

    Give --rules twice for one on each side. Exits with 1 if they differ.

    Examples:
      clockreplay diff deal.yaml fixed.yaml
      clockreplay diff 42 game.yaml --format json
    """
    chosen: list[Rules | None] = [Rules.parse(name) for name in rules] if rules else [None]
    if len(chosen) > 2:
        raise InputError(
            f"--rules was given {len(chosen)} times", "Give it once, or once for each side."
        )
    options.refuse_unused_order(order, a, b)
    first = inputs.one_deal(a, chosen[0], order)
    if a != b:
        inputs.stdin_at_most_once([a, b])
    # A pipe gives its text only once.
    is_read_once = a == b and (chosen[0] is chosen[-1] or not os.path.isfile(Source(a).path))
    second = (
        with_rules(first, chosen[-1]) if is_read_once else inputs.one_deal(b, chosen[-1], order)
    )
    difference = diff(first, second)
    if format == "json":
        inputs.show_warnings(warnings(difference))
        output.json_line(difference_fields(difference))
    else:
        output.show(comparison(difference))
    raise typer.Exit(0 if difference.same else 1)
