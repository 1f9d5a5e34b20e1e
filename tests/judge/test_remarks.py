"""A pass covers only what was checked, and its first line says how it was lenient."""

import sys
from pathlib import Path

import pytest

from tests.helpers import slow_cases

PROGRAM = """
import os, random, sys
cards = sys.stdin.read().split()[:-1]
piles = [[] for _ in range(13)]
for n, start in enumerate(range(0, len(cards), 52)):
    piles = [cards[start : start + 52][::-1][pile::13] for pile in range(13)]
    pile, turned = 12, 0
    while piles[pile]:
        card = piles[pile].pop()
        pile, turned = "A23456789TJQK".index(card[0]), turned + 1
    answer = f"{turned:02},{card}"
    EACH_DECK
"""
LENIENT = {
    "print(answer)": ([], "Right on all 25 decks."),
    "print(answer, '')": (["not-exact"], "a judge would reject"),
    "print('Cards turned:', turned)": (["card-not-read"], "no last card"),
    "print(turned == 52)": (["card-not-read", "count-not-read"], "no last card"),
    "print(answer); print('Solved!')": (["claim-not-read"], "lines were not understood"),
    "print('Next deck:'); print(answer)": ([], "Right on all 25 decks."),
    "print(answer); break": (["one-deck-a-run"], "only one deck a run"),
    "assert not n; print(answer)": (["one-deck-a-run"], "and crashes on two"),
    "print(f'{turned:02},K?')": (["tested-deck-by-deck", "card-not-read"], "only deck by deck"),
}


@pytest.fixture
def trial(cli):
    def run(each_deck, flags="--count 1"):
        Path("clock.py").write_text(PROGRAM.replace("EACH_DECK", each_deck))
        return cli(f"test {flags} --", sys.executable, "-S", "clock.py")

    return run


@pytest.mark.parametrize("line", LENIENT)
def test_a_lenient_pass_says_so_first(trial, line):
    remarks, words = LENIENT[line]
    outcome = trial(line)
    assert (outcome.code, words in outcome.out.splitlines()[0]) == (0, True), outcome.out
    assert trial(line, "--count 1 --format json").json["remarks"] == remarks


def test_a_pass_quotes_the_lines_that_it_did_not_check(trial):
    assert "only in part:\n  Solved!\n  and 24 more" in trial("print(answer, '\\nSolved!')").out


def test_claims_alone_vouch_for_no_other_stage(trial):
    stages = trial("print(turned == 52)", "--count 1 --format json").json["stages"]
    assert [stage for stage in stages if stages[stage] != "unknown"] == ["claim"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("print(f'{turned + n:02},{card}'); assert n < 9", "after another deck"),
        ("len(cards) < 500 or os.abort(); print(answer)", "Given many decks in one run"),
        ("len(cards) - start > 52 and print(answer)", "it left 24 answers"),
        *slow_cases(("print(f'{random.randint(14, 52)},{card}')", "two different answers")),
    ],
    ids=["wrong after a deck", "crashes late", "drops the last deck", "erratic"],
)
def test_a_run_of_many_that_goes_wrong_is_a_fault(trial, line, words):
    outcome = trial(line)
    assert (outcome.code, words in " ".join(outcome.out.split())) == (1, True), outcome


def test_a_game_with_no_answer_leaves_no_stage_right(trial):
    stages = trial("turned < 52 and print(answer)", "--count 20 --format json").json["stages"]
    assert set(stages.values()) == {"unknown"}


def test_the_verdict_is_shown_before_the_search_begins(trial, monkeypatch, capsys):
    from clockreplay.judge import trial as module

    seen, diagnose = [], module.diagnose

    def watched(*arguments):
        seen.append(capsys.readouterr().out)
        return diagnose(*arguments)

    monkeypatch.setattr(module, "diagnose", watched)
    trial("print(f'{turned + 1:02},{card}')")
    assert seen == ["Wrong on 25 of 25 decks.\n"]


def test_games_that_were_barely_read_are_not_taken_to_be_right(trial):
    outcome = trial("print(f'{turned + 1},{card}' if turned < 52 else 'You win!')")
    said = " ".join(outcome.out.split())
    wrong = int(said.split()[2])
    assert f"could be read in {25 - wrong} other games, which may be wrong too." in said


def test_a_space_that_a_judge_would_reject_is_named(trial):
    assert 'It wrote "52,KC" with a space before or after it' in trial("print(answer, '')").out


@pytest.mark.parametrize("line", [line for line in LENIENT if LENIENT[line][0]])
def test_exact_lets_no_remark_through(trial, line):
    assert trial(line, "--count 1 --exact").code == 1


@pytest.mark.parametrize("ending", ["os.abort()", "sys.exit(3)", *slow_cases("time.sleep(60)")])
def test_exact_demands_a_clean_end(trial, ending):
    line = f"import time; print(answer); n < 24 or {ending}"
    assert trial(line, "--count 1 --timeout 2").code == 0
    outcome = trial(line, "--count 1 --timeout 2 --exact")
    assert (outcome.code, outcome.out.partition(", but")[0]) == (
        1,
        "Wrong for a judge: it answers all 25 decks",
    )
