"""What `assignment` hands out agrees with what `grade` will demand."""

import shlex
from pathlib import Path

import pytest

from clockreplay.formats.write import listed_decks
from clockreplay.game.order import Order
from clockreplay.game.rules import Rules
from clockreplay.judge.edges import decks
from tests.judge.works import PYTHON, everything_in, lay_out


def text_for(cli, flags):
    assert cli(f"assignment task --force {flags}").code == 0
    return Path("task/assignment.md").read_text("utf-8")


@pytest.mark.parametrize(
    "flags",
    [
        "--rules waste --order piles --exact --one-deck --input-file in.txt --output-file out.txt",
        "--rules watch --own-shuffle --stdin mine.txt",
    ],
    ids=["our decks", "its own"],
)
def test_the_text(cli, golden, flags):
    Path("mine.txt").write_text("y\n")
    assert text_for(cli, flags) == golden


@pytest.mark.parametrize("flags", ["", "--rules relaxed --order dealt", "--rules waste-once"])
def test_the_answers_are_those_of_the_decks(cli, flags):
    text_for(cli, flags)
    for name, count in (("sample", 3), ("edges", 24)):
        answers = Path(f"task/{name}.out").read_text()
        assert cli(f"solve-check task/{name}.in --format uva {flags}").out == answers
        assert len(answers.split()) == count


def test_each_rule_set_and_each_order_has_words_of_its_own(cli):
    def section(flag, value, start, end):
        return text_for(cli, f"{flag} {value}").partition(start)[2].partition(end)[0]

    assert len({section("--rules", one, "## The play", "##") for one in Rules}) == len(Rules)
    assert len({section("--order", one, "To deal", "With") for one in Order}) == len(Order)


@pytest.mark.parametrize(
    ("flags", "code"),
    [("", 0), ("--exact --one-deck", 0), ("--order dealt", 1), ("--input-file it's", 1)],
)
def test_its_last_line_gives_the_verdict_of_grade(cli, flags, code):
    lay_out(".", {"clock.py": PYTHON})
    name, *words = shlex.split(text_for(cli, flags).splitlines()[-1])
    assert (name, "--no-own-shuffle" in words) == ("clockreplay", True)
    assert cli("", *words, "--count", 1).code == cli(f"grade clock.py {flags}").code == code


def test_nothing_is_written_if_anything_would_be_replaced(cli):
    before = everything_in(lay_out("task", {"edges.out": "mine"}))
    cli("assignment task").refused("edges.out", "--force")
    cli("assignment task/edges.out").refused("cannot make this folder")
    assert everything_in("task") == before


@pytest.mark.parametrize("rules", Rules)
def test_a_program_that_gives_the_right_answers_passes_under_every_rule_set(cli, rules):
    """Some rules move the last card twice, so its answer is also true of an earlier move."""
    Path("decks.in").write_text(listed_decks(list(decks(0, 200, rules, Order.UVA)), Order.UVA))
    Path("answers").write_text(cli(f"solve-check decks.in --format uva --rules {rules}").out)
    outcome = cli(f"test --rules {rules} --count 200 --exact -- cat answers")
    assert (outcome.code, outcome.out) == (0, "Right on all 224 decks.\n")
