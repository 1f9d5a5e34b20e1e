"""What `stats` says: games played, beside the exact odds."""

from rich.text import Text

from clockreplay.phrases import plural
from clockreplay.survey import words
from clockreplay.survey.fairness import Judgement
from clockreplay.survey.odds import Stats, best_swap_chance, turned_law
from clockreplay.survey.words import percent
from clockreplay.terminal import style
from clockreplay.words.rules import why_these_odds

_BAR_WIDTH = 44
_EIGHTHS = " ▏▎▍▌▋▊▉"


def title(stats: Stats) -> str:
    games = f"{plural(stats.games, 'game')} of {stats.rules}"
    if stats.start is None:
        return games
    return f"{games}, seeds {stats.start} to {stats.start + stats.games - 1}"


def judged(judgement: Judgement) -> list[Text]:
    return [*_figures(judgement.stats, ours=False), style.BLANK, *tests(judgement)]


def tests(judgement: Judgement) -> list[Text]:
    lines = [style.verdict(words.verdict(judgement), judgement.plausible)]
    for found in judgement.tests:
        name, said = words.describe_test(judgement, found)
        look = style.BAD if found in judgement.failed else ""
        lines.append(Text.assemble((f"  {name:<28}", style.QUIET), (said, look)))
    return lines + [line for said in words.advice(judgement) for line in (style.BLANK, Text(said))]


def report(stats: Stats) -> list[Text]:
    return [*_figures(stats, ours=True), style.BLANK, Text(why_these_odds(stats.rules))]


def _figures(stats: Stats, ours: bool) -> list[Text]:
    low, high = stats.interval
    rows = {"wins": f"{stats.wins:,} = {percent(stats.wins / stats.games)}"}
    if ours or stats.exact is None:  # beside a verdict, an interval would be a second answer
        rows["95% interval"] = f"{percent(low)} to {percent(high)}"
    if stats.exact is not None:
        rows["exact odds"] = f"{stats.odds} = {percent(stats.exact)}"
    if ours and stats.exact is not None:
        outside = "outside the interval, as in about 1 run in 20"
        rows[""] = "inside the interval" if low <= stats.exact <= high else outside
    if stats.rules.row.second_chance:
        best = best_swap_chance()
        rows["best choice"] = f"{best} = {percent(best)}, cards seen"
    figures = [Text.assemble((f"{name:<14}", style.QUIET), said) for name, said in rows.items()]
    histogram = _histogram(stats, stats.turned) if stats.turned else []
    return [Text(title(stats), "bold"), *histogram, style.BLANK, *figures]


def _histogram(stats: Stats, games: dict[int, int]) -> list[Text]:
    law = turned_law(stats.rules)
    bins = [range(low, low + 4) for low in range(1, 53, 4)]
    seen = [sum(games.get(n, 0) for n in turned) / stats.games for turned in bins]
    header = "cards turned" + " " * (_BAR_WIDTH - 4) + "   played" + ("     exact" if law else "")
    lines = [Text(header, style.QUIET)]
    for turned, share in zip(bins, seen, strict=True):
        whole, part = divmod(round(share / (max(seen) or 1) * _BAR_WIDTH * 8), 8)
        bar = ("█" * whole + _EIGHTHS[part].strip()).ljust(_BAR_WIDTH)
        line = Text.assemble(
            f"{turned[0]:>2}-{turned[-1]:<2}   ", (bar, style.BACK), f"{share:>9.3%}"
        )
        if law:
            line.append(f"{float(sum(law.get(n, 0) for n in turned)):>10.3%}", style.ACCENT)
        lines.append(line)
    return lines
