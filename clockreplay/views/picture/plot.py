"""The chart that `stats --plot` saves. It needs the extra `pictures`."""

import io

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from clockreplay.analysis.odds import turned_law
from clockreplay.analysis.survey.seeds import Stats
from clockreplay.views.terminal.stats import percent, title

_BARS, _LAW, _WINS = "#7c9cc9", "#1b2430", "#d9930d"


def chart(stats: Stats, format: str) -> bytes:
    figure = Figure(figsize=(9, 5), dpi=150, layout="constrained")
    axes = figure.subplots()
    won = stats.wins / stats.games
    lost = {n: (games - stats.wins * (n == 52)) / stats.games for n, games in stats.turned.items()}
    axes.bar(list(lost), list(lost.values()), color=_BARS, label="lost")
    wins = f"won: {percent(won)}" + (f" (exact: {percent(stats.exact)})" if stats.exact else "")
    axes.bar([52], [won], bottom=lost.get(52, 0), color=_WINS, label=wins)
    if law := turned_law(stats.rules):
        chances = [float(chance) for chance in law.values()]
        axes.plot(list(law), chances, ".", color=_LAW, label="exact law: C(t−1, 3) / C(52, 4)")
    axes.set(xlabel="cards turned, t", ylabel="share of games", xlim=(0, 53.5))
    axes.set_xticks(range(4, 53, 4))
    axes.set_title(title(stats), loc="left", fontweight="bold", wrap=True)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="best")
    saved = io.BytesIO()
    figure.savefig(saved, format=format)
    return saved.getvalue()
