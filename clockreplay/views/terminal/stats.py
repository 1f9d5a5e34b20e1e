"""What `stats` says: games played, beside the exact odds."""

from fractions import Fraction

from rich.text import Text

from clockreplay.analysis.odds import best_swap_chance, turned_law
from clockreplay.analysis.survey.seeds import Stats
from clockreplay.game.rules import Rules
from clockreplay.phrases import plural
from clockreplay.views.terminal import style

_BAR_WIDTH = 44
_EIGHTHS = " ▏▎▍▌▋▊▉"

_WHY = {
    Rules.CLASSIC: "Cards turn up in a uniformly random order, and the game is won just when the "
    "last of the 52 is a king: 4 chances in 52, or 1 in 13.",
    Rules.ALTERNATING: "A classic win is 1 in 13, and each of the 13 ranks must also come in "
    "alternating colours, which is 1 in 3.",
    Rules.WASTE: "As in classic, the last of the 52 cards must be a king, which is 1 in 13. "
    "Two reuses then always empty the waste.",
    Rules.WASTE_ONCE: "The last of the 52 cards must be a king, which is 1 in 13, and one reuse "
    "must be enough for each of the 13 ranks, which is 2 in 3.",
    Rules.WATCH: "Besides the classic 1 in 13, a swap into a pile with n of the N face-down "
    "cards wins n times in N.",
}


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
    where = "inside" if low <= stats.exact <= high else "outside"
    rows = {
        "wins": f"{stats.wins:,} = {percent(stats.wins / stats.games)}",
        "95% interval": f"{percent(low)} to {percent(high)}",
        "exact odds": f"{stats.exact} = {percent(stats.exact)}",
        "": f"{where} the interval" + (", as in about 1 run in 20" if where == "outside" else ""),
    }
    if stats.rules is Rules.WATCH:
        best = best_swap_chance()
        rows["best swap"] = f"{best} = {percent(best)}, cards seen"
    figures = [Text.assemble((f"{name:<14}", style.QUIET), said) for name, said in rows.items()]
    lines = [Text(title(stats), "bold"), *_histogram(stats), style.BLANK, *figures]
    return [*lines, style.BLANK, Text(_WHY[stats.rules])]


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
