"""Whatever we print reads back as the same deal, or is refused."""

from pathlib import Path

import pytest

import clockreplay as cr
from clockreplay.cli import output
from tests.helpers import ROOT, game, slow_cases

REPORTS = [
    *("show deal.yaml", "show deal.yaml --at 2", "show deal.yaml --at end --hide"),
    *("play deal.yaml --step --at end", "solve-check deal.yaml"),
    *("diff deal.yaml 3", "diff deal.yaml deal.yaml", "replay game.yaml", "replay wrong.yaml"),
    *("replay log.csv --deal deal.yaml --explain", "solve-check deal.yaml deal.yaml"),
    *("solve-check deal.yaml --rules all", "solve-check deal.yaml --format csv"),
    *("stats --games 99", "stats --games 99 --format csv"),
    *("replay wrong.yaml --json", "diff deal.yaml 3 --json"),
]
TO_READ_BACK = ["play deal.yaml", "replay deal.yaml", "share deal.yaml", "play deal.yaml --json"]
OTHERS = ["play deal.yaml --format csv", "replay deal.yaml --json", "solve-check deal.yaml --json"]
GAMES = [(7, "classic"), (42, "waste")]
GAMES += slow_cases(*(((seed, str(rules)),) for seed in (1, 8, 19, 85) for rules in cr.Rules))


@pytest.fixture(params=GAMES, ids=str)
def played(request, cli):
    """Save a game whose title names another seed, with its log and a wrong copy."""
    seed, rules = request.param
    record = cr.Record(cr.Deal.from_seed(seed), rules, notes={"title": "Like seed 5, but KS"})
    Path("deal.yaml").write_text(cr.dumps(record))
    cli("play deal.yaml -o game.yaml")
    cli("play deal.yaml -o log.csv")
    Path("wrong.yaml").write_text(
        Path("game.yaml").read_text().replace("2, kind: turn", "2, kind: take")
    )
    return game(seed, rules)


def test_a_report_is_refused_by_its_name(cli, played):
    for text in [*(cli(command).out for command in REPORTS), str(played)]:
        for reader in ("solve-check -", "replay -", "replay - --deal deal.yaml"):
            cli(reader, stdin=text).refused("does not read back")


def test_what_is_meant_to_be_read_gives_the_same_game(cli, played):
    for command in TO_READ_BACK:
        assert cr.play(cr.loads(cli(command).out)) == played


def test_nothing_else_gives_another_deal_or_is_called_wrong(cli, played):
    for text in (cli(command).out for command in OTHERS):
        outcome = cli("deal -", stdin=text)
        assert outcome.code == 2 or cr.play(cr.loads(outcome.out)) == played
        for flags in ("", "--deal deal.yaml"):
            assert cli(f"replay - {flags}", stdin=text).code != 1


@pytest.mark.parametrize("width", [80, 50])
@pytest.mark.parametrize("at", ["0", "end"])
def test_a_clock_is_known_without_its_title_and_in_ascii(cli, monkeypatch, width, at):
    monkeypatch.setattr(output, "_PIPED_WIDTH", width)
    untitled = cli(f"show 7 --at {at}").out.partition("\n")[2]
    for text in (untitled, untitled.translate(str.maketrans(output._LOOKALIKES))):
        cli("solve-check -", stdin=text).refused("a drawing of the clock")


def test_the_reports_of_test_are_refused(cli):
    reports = list(ROOT.glob("tests/judge/__snapshots__/test_trial/*.txt"))
    assert {cli("replay", path).code for path in reports} == {2}
    assert {cli("deal", path).code for path in reports} == {2}


def test_so_is_its_json(cli):
    report = cli("test --count 1 --json", ROOT / "tests/judge/clock_program.py").out
    cli("deal -", stdin=report).refused("a report of test")
