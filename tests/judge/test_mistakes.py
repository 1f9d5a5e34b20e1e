"""Each mistake, made by a real program, gets its id and its stage."""

import sys
from pathlib import Path

import pytest

from tests.helpers import slow

CLOCK = [sys.executable, "-S", Path(__file__).with_name("mistaken_program.py")]
MISTAKES = {
    "deal": "deals-from-3 deals-round-from-2 last-card-undealt first-card-undealt skips-first-card "
    "piles-share-one-list fills-centre-last fills-centre-first",
    "play": "starts-at-5 starts-at-12 exchanges-jack-queen exchanges-ace-king ten-as-ace "
    "jack-as-queen ace-high ranks-one-high digits-one-low first-card-stays puts-card-on-top",
    "stop": "stops-before-last-card stops-before-fourth-king stops-after-51 stops-after-40 "
    "stops-at-empty-centre",
    "count": "count-2-high count-4-low",
    "card": "names-card-before-last names-first-card names-first-king suits-as-chds suits-as-dhsc",
    "claim": "always-wins never-wins claim-reversed wins-at-51",
}
SEEN_ONLY_IN_MOVES = ("puts-card-on-top", "stops-before-fourth-king")


def trial(cli, *habits, flags=""):
    return cli(f"test --count 20 --format json {flags} --", *CLOCK, *habits)


def test_with_no_mistake_every_stage_is_right(cli):
    outcome = trial(cli, "claims")
    assert (outcome.code, outcome.json["stages"]) == (0, dict.fromkeys(MISTAKES, "right"))


@slow
@pytest.mark.parametrize(
    ("stage", "cause"), [(stage, id) for stage, ids in MISTAKES.items() for id in ids.split()]
)
def test_a_mistake_gets_its_id_and_its_stage(cli, stage, cause):
    outcome = trial(cli, cause, *["moves"] * (cause in SEEN_ONLY_IN_MOVES))
    fields = outcome.json
    assert (outcome.code, fields["causes"], fields["likely"]) == (1, [cause], [])
    assert (fields["stages"][stage], fields["explained"]) == ("wrong", fields["decks"])


def test_another_rule_set_is_a_cause(cli):
    assert trial(cli, flags="--rules relaxed").json["causes"] == ["rules-classic"]


def test_a_mistake_that_explains_most_answers_is_likely(cli):
    fields = trial(cli, "count-one-high", "queens").json
    assert (fields["causes"], fields["likely"]) == ([], ["count-one-high"])
    assert 0 < fields["explained"] < fields["decks"]


def test_a_program_may_name_its_own_files(cli):
    flags = "--input-file decks.txt --output-file answers.txt"
    assert trial(cli, "fixed-files", flags=flags).code == 0
