"""What `stats` found, for scripts."""

from clockreplay.formats.write import Fields, csv_row, json_seed
from clockreplay.survey.fairness import Judgement
from clockreplay.survey.odds import Stats


def stats_fields(stats: Stats) -> Fields:
    return {
        "rules": stats.rules,
        "start": None if stats.start is None else json_seed(stats.start),
        "games": stats.games,
        "wins": stats.wins,
        "exact": stats.exact,
        "interval": stats.interval,
        "turned": stats.turned and {str(turned): games for turned, games in stats.turned.items()},
    }


def fairness_fields(judgement: Judgement) -> Fields:
    tests = [finding._asdict() for finding in judgement.tests]
    return {"plausible": judgement.plausible, "tests": tests}


def stats_table(stats: Stats) -> str:
    return "".join(
        csv_row(row) + "\n" for row in [("turned", "games"), *(stats.turned or {}).items()]
    )
