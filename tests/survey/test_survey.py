"""Searching and counting over ranges of seeds, with whichever player is installed."""

import pytest

import clockreplay as cr
from clockreplay.game.dealer import MAX_SEED
from clockreplay.survey import players
from clockreplay.survey.filters import Filters
from clockreplay.survey.impossible import why_impossible
from clockreplay.survey.seeds import running_stats, search
from tests.helpers import game, needs_kernel, rows


def found(filters, start, count, limit, jobs=1):
    batches = search(players.player(), filters, start, count, limit, jobs)
    return [seed for finds in batches for seed in finds.seeds]


def totals(rules, start, games, jobs=None):
    return list(running_stats(players.player(), cr.Rules(rules), start, games, jobs))


@needs_kernel
@pytest.mark.parametrize("row", rows("vectors/counts.jsonl"), ids=lambda row: row["rules"])
def test_counts_match_the_vectors(row):
    *_, stats = totals(row["rules"], row["start"], row["games"])
    assert stats.wins == row["wins"]
    assert {str(turned): games for turned, games in stats.turned.items()} == row["turned"]
    filters, first_wins = Filters(cr.Rules(row["rules"]), winning=True), row["first_wins"]
    assert found(filters, 0, len(first_wins), 10**9, None) == first_wins


@needs_kernel
@pytest.mark.parametrize("jobs", [2, 7, 10**6])
def test_the_number_of_jobs_changes_nothing(jobs, monkeypatch):
    monkeypatch.setattr("clockreplay.survey.seeds.cores", lambda: 16)
    filters = Filters(cr.Rules.CLASSIC, loops=3)
    assert found(filters, 5, 10**6, 4_000_000, jobs) == found(filters, 5, 10**6, 4_000_000)
    assert totals("classic", 5, 900_000, jobs) == totals("classic", 5, 900_000, 1)


def test_a_search_stops_at_the_last_seed():
    last = range(MAX_SEED - 299, MAX_SEED + 1)
    wins = [seed for seed in last if game(seed).result.won]
    assert found(Filters(cr.Rules.CLASSIC, winning=True), last.start, 999, 10**9) == wins


@pytest.mark.parametrize("command", ["search", "stats --games 2000", "deal --seed 0 --tricky"])
@pytest.mark.parametrize(
    ("content", "why"), [(None, "was not compiled"), (b"no library", "cannot be loaded")]
)
def test_with_no_kernel_the_engine_answers_and_says_so_once(
    cli, monkeypatch, tmp_path, command, content, why
):
    fast = cli(command)
    monkeypatch.delenv(players.SETTING, raising=False)
    monkeypatch.setattr(players, "LIBRARY", tmp_path / "libkernel.so")
    if content:
        players.LIBRARY.write_bytes(content)
    slow = cli(command)
    assert (slow.code, slow.out, slow.err.count(why)) == (0, fast.out, 1)
    assert why in cli("--version").out


@needs_kernel
def test_the_setting_holds_the_kernel_back(cli, monkeypatch):
    for value, said in (("portable", "kernel, portable"), ("None", "slow Python engine")):
        monkeypatch.setenv(players.SETTING, value)
        assert said in cli("--version").out
    monkeypatch.setenv(players.SETTING, "fast")
    cli("search").refused(players.SETTING, "avx2")


@pytest.mark.parametrize(
    ("rules", "fewest"), [("classic", 4), ("alternating", 2), ("watch", 5), ("relaxed", 5)]
)
def test_the_fewest_cards_that_a_game_can_turn(rules, fewest):
    too_few, enough = (
        Filters(cr.Rules(rules), turned=range(n, n + 1)) for n in (fewest - 1, fewest)
    )
    assert why_impossible(too_few, "--tricky") == f"{rules} turns from {fewest} to 52 cards"
    assert why_impossible(enough, "--tricky") is None
