"""`--save` writes an input for any fault, and `--deal` shows that fault again, or its fix."""

import sys
from pathlib import Path

import pytest

from tests.judge import mutants
from tests.judge.works import right_and_then

RIGHT = right_and_then("print(answer)")
FAULTS = {
    "a wrong answer": (right_and_then("print(f'{turned + (turned > 20)},{card}')"), ""),
    "a crash": (right_and_then("print(answer) if turned < 52 else [][0]"), ""),
    "no card": (right_and_then("print('00,None')"), ""),
    "one deck": (right_and_then("print(answer); break"), ""),
    "its state": (mutants.edited(*mutants.LEFT_OVER["the count"]), ""),
    "an extra answer": (RIGHT + "print('04,KD')", ""),
    "no reading": ("print('44,KD')", "--no-own-shuffle"),
    "a bad end": (RIGHT + "1 / 0", "--exact"),
    "its spelling": (right_and_then("print(f'{turned},{card}')"), "--exact"),
    "another order": (RIGHT, "--order piles --one-deck"),
}


@pytest.fixture
def run(cli):
    def run(source, flags):
        Path("clock.py").write_text(source)
        return cli(f"test {flags} --", sys.executable, "-S", "clock.py")

    return run


@pytest.mark.parametrize("fault", FAULTS)
def test_what_is_saved_shows_the_fault_again(run, fault):
    source, flags = FAULTS[fault]
    assert run(source, f"--count 20 --save bad.in {flags}").code == 1
    assert run(source, f"--deal bad.in {flags}").code == 1
    if "--order" not in flags:
        assert run(RIGHT, f"--deal bad.in {flags}").code == 0


def test_a_deck_that_gets_no_verdict_is_saved_too(run):
    outcome = run(right_and_then("print(answer if turned != 4 else 'Pech!')"), "--save odd.in")
    assert (outcome.code, "odd.in holds" in outcome.err) == (2, True)
    assert run(RIGHT, "--deal odd.in --exact").out == "Right on the one deck.\n"
    assert "04,KD" in run(right_and_then("print('05,KD')"), "--deal odd.in").out


@pytest.mark.parametrize("order", ["uva", "piles"])
def test_it_gets_just_that_deal_in_the_order_of_the_assignment(cli, run, order):
    spy = "import sys; open('given', 'a').write(sys.stdin.read()); print('50,KS')"
    fields = run(spy, f"--deal 42 --order {order} --format json").json
    assert (fields["passed"], fields["decks"]) == (True, 1)
    assert cli(f"solve-check given --order {order} --format uva").out == "50,KS\n"


@pytest.mark.parametrize(
    ("source", "flags", "words"),
    [
        (RIGHT, "--deal 42 --count 5", "--count"),
        (RIGHT, "--deal 42 --own-shuffle", "--own-shuffle"),
        (RIGHT, "--deal gone.in", "gone.in"),
        ("import cards", "--deal 42", "does not start"),
        ("open('decks.txt')", "--deal 42", "--input-file"),
    ],
    ids=range(5),
)
def test_what_cannot_be_tested_is_refused(run, source, flags, words):
    outcome = run(source, flags)
    assert (outcome.code, words in outcome.err) == (2, True)
