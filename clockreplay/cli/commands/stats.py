from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import chain
from typing import Annotated, Literal

import typer

from clockreplay.cli import files, options, output
from clockreplay.cli.extras import needing_pictures
from clockreplay.cli.matching import chosen_player, where_next
from clockreplay.cli.progress import progress_bar
from clockreplay.cli.windows import only_match
from clockreplay.errors import InputError
from clockreplay.game.dealer import parse_seed
from clockreplay.game.record import Record, with_rules
from clockreplay.game.rules import Rules, rules_or_classic
from clockreplay.phrases import series
from clockreplay.survey.arguments import running_stats
from clockreplay.survey.fairness import Judgement, judge_deals, judge_results
from clockreplay.survey.fields import fairness_fields, stats_fields, stats_table
from clockreplay.survey.odds import Stats

_YOURS = "Judge your own numbers"
_DEFAULT_GAMES = 1_000_000


def _yours(flag: str, metavar: str, help: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(
        flag,
        metavar=metavar,
        help=help,
        callback=only_match if metavar == "FILE" else None,
        rich_help_panel=_YOURS,
    )
    return option


def command(
    rules: Annotated[str | None, options.rules_option("The default is classic.")] = None,
    games: Annotated[
        int | None,
        typer.Option(
            "--games",
            metavar="N",
            callback=options.at_least_one,
            help="How many to play. The default is a million.",
        ),
    ] = None,
    start: Annotated[
        str | None, typer.Option("--start", metavar="S", help="The first seed. The default is 0.")
    ] = None,
    jobs: options.Jobs = None,
    wins: Annotated[int | None, _yours("--wins", "W", "How many you won, out of --games.")] = None,
    results: Annotated[
        str | None, _yours("--results", "FILE", "Your answers, or your counts of cards turned.")
    ] = None,
    deals: Annotated[str | None, _yours("--deals", "FILE", "The decks that you shuffled.")] = None,
    order: options.Order = None,
    format: Annotated[
        Literal["text", "json", "csv"], options.format_option("text (the default), json or csv")
    ] = "text",
    plot: Annotated[
        str | None, typer.Option("--plot", metavar="FILE", help="Save a chart: .png, .svg or .pdf.")
    ] = None,
    force: options.Force = False,
) -> None:
    """Play many games and set them beside the exact odds, or judge your own numbers by them.

    Exits with 1 if chance does not explain your numbers.

    Examples:
      clockreplay stats --games 10000000 --plot odds.png
      clockreplay stats --wins 79400 --games 1000000
      clockreplay stats --deals shuffled.txt
    """
    _refuse_mixed_sources(wins, results, deals, games, start)
    options.refuse_unused_order(order, deals)
    chosen, judgement = rules_or_classic(rules), None
    with ExitStack() as stack:
        if plot is not None:  # all that can fail is tried before the long run
            plot_format = files.format_of(plot, ("png", "svg", "pdf"))
            with needing_pictures("--plot"):
                from clockreplay.survey.plot import chart
            write = stack.enter_context(files.file_writer(plot, force, results or deals))
        if wins is not None and games:
            judgement = judge_results(Stats(chosen, None, games, wins, None))
        elif results is not None:
            judgement = _judge_results(results, chosen)
        elif deals is not None:
            judgement = _judge_deals(deals, rules, order)
        stats = judgement.stats if judgement else _play(chosen, start, games, jobs, format)
        if plot is not None:
            write(chart(stats, plot_format))
    _report(stats, format, judgement)
    raise typer.Exit(0 if judgement is None or judgement.plausible else 1)


def _refuse_mixed_sources(
    wins: int | None, results: str | None, deals: str | None, games: int | None, start: str | None
) -> None:
    sources = {"--wins": wins, "--results": results, "--deals": deals, "--start": start}
    if results is not None or deals is not None:
        sources["--games"] = games
    if len(given := options.given(sources)) > 1:
        raise InputError(f"{series(given)} cannot go together", "Give just one of them.")
    if wins is not None and games and games > 10**18:
        raise InputError("--games is more than anyone has played", "Give at most 10^18.")
    if wins is not None and (games is None or not 0 <= wins <= games):
        found = (
            "there is no --games" if games is None else f"--wins {wins} is not from 0 to {games}"
        )
        raise InputError(found, "Give the games won and played, as in --wins 770 --games 10000.")


def _judge_results(name: str, rules: Rules) -> Judgement:
    from clockreplay.cli import inputs
    from clockreplay.formats.source import Source
    from clockreplay.survey.results import read_results

    source = Source(name)
    inputs.invite_typing(name, "the results, one to a line")
    stats = read_results(source, rules)
    inputs.show_warnings(source.take_warnings(name))
    return judge_results(stats)


def _judge_deals(name: str, rules: str | None, order: str | None) -> Judgement:
    from clockreplay.cli.inputs import all_deals

    records: Iterator[Record] = all_deals(name, rules, order)
    first = next(records)
    return judge_deals((with_rules(r, first.rules) for r in chain([first], records)), first.rules)


def _play(
    rules: Rules, start: str | None, games: int | None, jobs: int | None, format: str
) -> Stats:
    first, games, stats = parse_seed(start or "0"), games or _DEFAULT_GAMES, None
    try:
        totals = running_stats(chosen_player(), rules, first, games, jobs)
        with progress_bar() as bar, closing(totals):
            for stats in totals:
                bar.update(stats.games / games, f"{stats.games:,} games")
    except KeyboardInterrupt:
        if stats:
            _report(stats, format)
        played = stats.games if stats else 0
        output.note(f"stopped after {played:,} games; {where_next('--start', first + played)}")
        raise
    assert stats
    return stats


def _report(stats: Stats, format: str, judgement: Judgement | None = None) -> None:
    if format == "text":
        from clockreplay.survey.report import judged, report

        output.show(judged(judgement) if judgement else report(stats))
    elif format == "csv":
        output.data(stats_table(stats))
    else:
        output.json_line(stats_fields(stats) | (fairness_fields(judgement) if judgement else {}))
