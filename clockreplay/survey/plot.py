"""The chart that `stats --plot` saves. It needs the extra `pictures`."""

import io

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from clockreplay.survey.odds import Stats, turned_law
from clockreplay.survey.report import title
from clockreplay.survey.words import percent

_BARS, _LAW, _WINS = "#7c9cc9", "#1b2430", "#d9930d"


def chart(stats: Stats, format: str) -> bytes:
    figure = Figure(figsize=(9, 5), dpi=150, layout="constrained")
    axes = figure.subplots()
    if stats.turned:
        _draw_lengths(axes, stats, stats.turned)
    else:
        _draw_wins(axes, stats)
    axes.set_title(title(stats), loc="left", fontweight="bold", wrap=True)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="best")
    saved = io.BytesIO()
    figure.savefig(saved, format=format)
    return saved.getvalue()


def _draw_lengths(axes: Axes, stats: Stats, turned: dict[int, int]) -> None:
    won = stats.wins / stats.games
    lost = {n: max(games - stats.wins * (n == 52), 0) / stats.games for n, games in turned.items()}
    axes.bar(list(lost), list(lost.values()), color=_BARS, label="lost")
    wins = f"won: {percent(won)}" + (f" (exact: {percent(stats.exact)})" if stats.exact else "")
    axes.bar([52], [won], bottom=lost.get(52, 0), color=_WINS, label=wins)
    if law := turned_law(stats.rules):
        chances = [float(chance) for chance in law.values()]
        axes.plot(list(law), chances, ".", color=_LAW, label="exact law: C(t−1, 3) / C(52, 4)")
    axes.set(xlabel="cards turned, t", ylabel="share of games", xlim=(0, max(53, *lost) + 0.5))
    axes.set_xticks(range(4, 53, 4))


def _draw_wins(axes: Axes, stats: Stats) -> None:
    """Draw the interval of a count of wins beside the exact odds."""
    won, (low, high) = stats.wins / stats.games, stats.interval
    label = f"won: {percent(won)}, with its 95% interval"
    spread = [[won - low], [high - won]]
    axes.errorbar([0], [won], spread, fmt="o", color=_WINS, capsize=12, linewidth=2, label=label)
    if stats.exact:
        axes.axhline(stats.exact, color=_LAW, label=f"exact: {percent(stats.exact)}")
    axes.set(ylabel="share of games won", xticks=[])
    axes.margins(y=0.3)
