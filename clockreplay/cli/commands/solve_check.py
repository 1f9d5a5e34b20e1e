import os
from typing import Annotated, Literal

import typer

from clockreplay.analysis.solve import explain
from clockreplay.cli import inputs, options, output
from clockreplay.cli.windows import every_match
from clockreplay.formats import reports
from clockreplay.game.engine import play, result_of
from clockreplay.views.terminal.solve_check import one_line, proof, total


def command(
    deals: Annotated[
        list[str], typer.Argument(metavar="DEAL...", callback=every_match, help=options.DEAL_HELP)
    ],
    rules: options.Rules = None,
    order: options.Order = None,
    format: Annotated[
        Literal["text", "json", "csv", "uva"],
        options.format_option("text (the default), json, csv or uva"),
    ] = "text",
) -> None:
    """Say whether each deal can be won, and why.

    Exits with 1 if any cannot, except with --format uva.

    Examples:
      clockreplay solve-check 42
      clockreplay solve-check decks.in --format uva
    """
    inputs.stdin_at_most_once(deals)
    count = winnable = 0
    is_awaited = not all(map(os.path.isfile, deals))  # whoever writes to a pipe may wait for each
    for record in (record for name in deals for record in inputs.all_deals(name, rules, order)):
        if format == "uva":
            output.data(reports.uva_answer(result_of(record)), is_awaited)
            continue
        solution, source = explain(play(record)), record.source
        if format == "json":
            output.json_line(reports.solution_fields(source, solution))
        elif format == "csv":
            header = "" if count else reports.SOLUTION_HEADER
            output.data(header + reports.solution_row(source, solution))
        elif deals == [source]:
            output.show(proof(record, solution))
        else:
            output.plain(one_line(source, solution))
        count, winnable = count + 1, winnable + solution.winnable
    output.data("")  # flushes the answers that were held back
    if format == "text" and count > 1:
        output.plain(total(winnable, count))
    raise typer.Exit(0 if winnable == count else 1)
