"""What `stats` says: games played, beside the exact odds."""

from fractions import Fraction

from rich.text import Text

from clockreplay.analysis.odds import best_swap_chance, turned_law
from clockreplay.analysis.survey.seeds import Stats
from clockreplay.phrases import plural
from clockreplay.views.terminal import style
from clockreplay.views.text.rules import why_these_odds

_BAR_WIDTH = 44
_EIGHTHS = " ▏▎▍▌▋▊▉"


def title(stats: Stats) -> str:
    last = stats.start + stats.games - 1
    return f"{plural(stats.games, 'game')} of {stats.rules}, seeds {stats.start} to {last}"


def percent(share: float | Fraction) -> str:
    """To four figures, however small."""
    if not share:
        return "0%"
    decimals = max(3 - int(f"{float(share) * 100:.3e}".partition("e")[2]), 0)
    return f"{float(share):.{decimals}%}"


def report(stats: Stats) -> list[Text]:
    low, high = stats.interval
    rows = {
        "wins": f"{stats.wins:,} = {percent(stats.wins / stats.games)}",
        "95% interval": f"{percent(low)} to {percent(high)}",
    }
    if stats.exact is not None:
        inside = low <= stats.exact <= high
        rows["exact odds"] = f"{stats.exact} = {percent(stats.exact)}"
        rows[""] = (
            "inside the interval" if inside else "outside the interval, as in about 1 run in 20"
        )
    if stats.rules.row.second_chance:
        best = best_swap_chance()
        rows["best choice"] = f"{best} = {percent(best)}, cards seen"
    figures = [Text.assemble((f"{name:<14}", style.QUIET), said) for name, said in rows.items()]
    lines = [Text(title(stats), "bold"), *_histogram(stats), style.BLANK, *figures]
    return [*lines, style.BLANK, Text(why_these_odds(stats.rules))]


def _histogram(stats: Stats) -> list[Text]:
    law = turned_law(stats.rules)
    bins = [range(low, low + 4) for low in range(1, 53, 4)]
    seen = [sum(stats.turned.get(n, 0) for n in turned) / stats.games for turned in bins]
    header = "cards turned" + " " * (_BAR_WIDTH - 4) + "   played" + ("     exact" if law else "")
    lines = [Text(header, style.QUIET)]
    for turned, share in zip(bins, seen, strict=True):
        whole, part = divmod(round(share / max(seen) * _BAR_WIDTH * 8), 8)
        bar = ("█" * whole + _EIGHTHS[part].strip()).ljust(_BAR_WIDTH)
        line = Text.assemble(
            f"{turned[0]:>2}-{turned[-1]:<2}   ", (bar, style.BACK), f"{share:>9.3%}"
        )
        if law:
            line.append(f"{float(sum(law.get(n, 0) for n in turned)):>10.3%}", style.ACCENT)
        lines.append(line)
    return lines
