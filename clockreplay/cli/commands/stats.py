from contextlib import ExitStack, closing
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from clockreplay.cli import files, options, output
from clockreplay.cli.extras import needing_pictures
from clockreplay.cli.finding import where_next
from clockreplay.cli.progress import progress_bar
from clockreplay.errors import InputError
from clockreplay.formats.reports import stats_fields, stats_table
from clockreplay.game.dealer import MAX_SEED, parse_seed
from clockreplay.game.rules import Rules

if TYPE_CHECKING:
    from clockreplay.analysis.survey.seeds import Stats


def command(
    rules: options.Rules = None,
    games: Annotated[
        int, typer.Option("--games", metavar="N", min=1, help="Play so many.")
    ] = 1_000_000,
    start: options.Start = "0",
    jobs: options.Jobs = None,
    format: Annotated[Literal["text", "json", "csv"], options.FORMAT] = "text",
    plot: Annotated[
        str | None, typer.Option("--plot", metavar="FILE", help="Save a chart: .png, .svg or .pdf.")
    ] = None,
    force: options.Force = False,
) -> None:
    """Play many games, and set them beside the exact odds.

    Examples:
      clockreplay stats
      clockreplay stats --games 10000000 --plot odds.png
    """
    chosen, first = options.rules_or_classic(rules), parse_seed(start)
    if first + games - 1 > MAX_SEED:
        raise InputError(
            f"{games:,} games from seed {first} would pass the last seed, {MAX_SEED}",
            f"Lower --start, or play at most --games {MAX_SEED - first + 1}.",
        )
    with ExitStack() as stack:
        if plot is not None:  # all that can fail is tried before the long run
            plot_format = files.format_of(plot, ("png", "svg", "pdf"))
            with needing_pictures("--plot"):
                from clockreplay.views.picture.plot import chart
            write = stack.enter_context(files.file_writer(plot, force))
        stats = _play(chosen, first, games, jobs, format)
        if plot is not None:
            write(chart(stats, plot_format))
    _report(stats, format)


def _play(rules: Rules, start: int, games: int, jobs: int | None, format: str) -> "Stats":
    from clockreplay.analysis.survey.seeds import running_stats

    stats = None
    try:
        with progress_bar() as bar, closing(running_stats(rules, start, games, jobs)) as totals:
            for stats in totals:
                bar.update(stats.games / games, f"{stats.games:,} games")
    except KeyboardInterrupt:
        if stats:
            _report(stats, format)
        played = stats.games if stats else 0
        output.note(f"stopped after {played:,} games; {where_next('--start', start + played)}")
        raise
    assert stats
    return stats


def _report(stats: "Stats", format: str) -> None:
    if format == "text":
        from clockreplay.views.terminal.stats import report

        output.show(report(stats))
    elif format == "csv":
        output.data(stats_table(stats))
    else:
        output.json_line(stats_fields(stats))
