"""Several decks in one run are part of the task, unless the assignment says one."""

import subprocess
import sys
from pathlib import Path

import pytest

import clockreplay as cr
from clockreplay.game.order import Order
from clockreplay.judge import edges
from clockreplay.judge.batches import read_batch
from clockreplay.judge.run import Run, Status
from tests.helpers import slow, slow_cases

CAUSES = {
    "print(answer); break": "answers-one-deck",
    "len(cards) - start == 52 and print(answer)": "answers-one-deck",
    "print('Deck?'); n or print(answer)": "answers-one-deck",
    "assert not n; print(answer)": "keeps-state",
    "print(f'{turned + n:02},{card}')": "keeps-state",
    "print(f'{turned + n:02},{card}'); assert n < 9": "keeps-state",
    "print('Oops' if n else answer, '\\nBye, KS' * n)": "keeps-state",
    "lost = turned < 52 or n and lost; print(answer if turned < 52 or not lost else '51,KS')": (
        "keeps-state"
    ),
}
DEEP = {
    "len(cards) < 500 or os.abort(); print(answer)": "it left 0 answers, and then it crashed",
    "n < 30 and print(answer)": "it left 30 answers, and then it ended",
    "print(answer if n < 30 else '04,KS')": "it first went wrong on deck 31",
}


def said(outcome):
    return " ".join(outcome.out.split())


@pytest.mark.parametrize("line", CAUSES)
def test_right_alone_and_wrong_together_is_wrong(answering, line):
    fields = answering(line, "--count 9 --json").json
    assert (fields["passed"], fields["causes"]) == (False, [CAUSES[line]])
    assert "wrong" not in fields["stages"].values()


@pytest.mark.parametrize("line", list(CAUSES)[:5:2])
def test_such_a_program_passes_if_one_deck_is_the_task(answering, line):
    fields = answering(line, "--count 1 --one-deck --json").json
    assert (fields["passed"], fields["remarks"], fields["one_deck_a_run"]) == (True, [], True)


@pytest.mark.parametrize(
    "line",
    ["print(answer); break", "print(f'{turned + n:02},{card}')", "n < 20 and print(answer)"],
    ids=["one deck", "state", "deep"],
)
def test_report(answering, golden, line):
    assert answering(line).out == golden


@pytest.mark.parametrize("line", DEEP)
def test_a_fault_deep_in_a_long_run_gets_a_pattern_and_no_cause(answering, line):
    fields = answering(line, "--count 9 --json").json
    assert (fields["passed"], fields["causes"], DEEP[line] in fields["pattern"]) == (
        False,
        [],
        True,
    )


@pytest.mark.parametrize("line", ["print(answer); break", *list(DEEP)[:1], *list(CAUSES)[-1:]])
def test_the_saved_decks_show_the_fault(answering, line):
    answering(line, "--count 9 --save bad.in")
    assert len(list(cr.load_all("bad.in"))) > 1
    printed = subprocess.run(
        [sys.executable, "clock.py"], input=Path("bad.in").read_bytes(), capture_output=True
    )
    right = [cr.play(deck).result for deck in cr.load_all("bad.in")]
    assert printed.stdout.decode().split() != [f"{one.turned:02},{one.last}" for one in right]


def test_one_that_answers_a_deck_late_is_told_so(answering):
    outcome = answering("len(cards) - start > 52 and print(answer)")
    assert (outcome.code, "it left 24 answers" in said(outcome)) == (1, True)


@slow
def test_answers_that_change_by_themselves_are_not_blamed_on_other_decks(answering):
    fields = answering("print(f'{random.randint(14, 52)},{card}')", "--count 1 --json").json
    assert (fields["causes"], "two different answers" in fields["pattern"]) == ([], True)


IN_ITS_OWN_WORDS = [
    "print('Fertig nach', turned, 'Karten')",
    "print(answer if turned < 52 else f'You win! Last card: {card}')",
    "print(f'Partida {n + 1}', f'Cartas: {turned}', '¡Bravo!' * (turned == 52), sep='\\n')",
]


@pytest.mark.parametrize("line", IN_ITS_OWN_WORDS)
def test_games_are_told_apart_by_how_they_end_alone(answering, line):
    assert answering(line, "--count 80 --json").json["decks"] == 104
    assert answering(line, "--count 80").code == 0
    assert (
        answering(
            f"turned, answer = (13, '13,KS') if n == 90 else (turned, answer); {line}", "--count 80"
        ).code
        == 1
    )


@slow
def test_a_slow_one_is_cut_so_too(answering):
    line = f"time.sleep(0.05); {IN_ITS_OWN_WORDS[1]}"
    assert answering(line, "--count 30 --timeout 2").code == 0


@pytest.mark.parametrize(
    "line",
    slow_cases(
        "time.sleep(0.05); print(answer)",
        "time.sleep(0.05); held = held + [answer] if n else [answer]; "
        "len(cards) - start == 52 and print(*held, sep='\\n')",
    ),
    ids=["as it goes", "at the end"],
)
def test_a_slow_program_passes_in_smaller_batches(answering, line):
    fields = answering(line, "--count 80 --timeout 3 --json").json
    assert (fields["passed"], fields["remarks"], fields["decks"]) == (True, [], 104)


def test_so_does_a_talkative_one(answering):
    fields = answering("print((' ' * 9999 + '\\n') * 20 + answer)", "--count 80 --json").json
    assert (fields["passed"], fields["remarks"], fields["decks"]) == (True, [], 104)


@pytest.mark.parametrize(
    ("line", "causes"),
    slow_cases(
        ("n and time.sleep(60); print(answer)", ["keeps-state"]),
        ("n == 20 and time.sleep(60); print(answer)", []),
    ),
)
def test_one_that_gets_stuck_is_not_taken_for_slow(answering, line, causes):
    fields = answering(line, "--count 9 --timeout 2 --json").json
    assert (fields["passed"], fields["causes"]) == (False, causes)


@slow
def test_no_verdict_where_two_decks_do_not_fit_in_the_time(answering):
    outcome = answering("time.sleep(1.1); print(answer)", "--count 1 --timeout 2 --jobs 8")
    outcome.refused("too slow to play two decks", "--timeout")


def test_reading_a_long_output_stops_when_the_time_is_up():
    decks = list(edges.decks(0, 76, cr.Rules.CLASSIC, Order.UVA))
    results = (cr.play(deck).result for deck in decks)
    text = "".join((" " * 9999 + "\n") * 3 + f"{one.turned:02},{one.last}\n" for one in results)
    run = Run(text.encode(), b"", Status.EXITED, 0, 0, 0)
    in_time, late = (read_batch(run, decks, deadline) for deadline in (float("inf"), 0))
    assert (len(in_time.decks), len(late.decks)) == (100, 60)
    assert (in_time.is_mostly_right, late.is_mostly_right) == (True, True)


@pytest.mark.parametrize("flags", ["", "--one-deck"])
def test_an_answer_for_no_deck_is_wrong(answering, flags):
    outcome = answering(
        "print(answer); len(cards) - start == 52 and print('13,KS')", f"--count 1 {flags}"
    )
    assert (outcome.code, "13,KS" in outcome.out) == (1, True)


def test_a_summary_is_no_extra_answer(answering):
    outcome = answering("print(answer); n == 24 and print('Best game: 52,KC')")
    assert (outcome.code, "in part:\n  Best game: 52,KC" in outcome.out) == (0, True)


def test_games_that_cannot_be_told_apart_are_no_pass(answering):
    line = (
        "all = [*all, (turned, card)] if n else [(turned, card)]; len(cards) - start == 52 and "
        "print('Cards turned:', *(a for a, _ in all), '\\nLast card:', *(b for _, b in all))"
    )
    answering(line).refused("cannot be told apart")


def test_a_right_program_whose_first_batch_is_given_up_for_its_silence_passes(
    answering, monkeypatch
):
    monkeypatch.setattr("clockreplay.judge.runner._SECONDS_OF_SILENCE", 0)
    outcome = answering("n or __import__('time').sleep(0.05); print(answer)")
    assert outcome.out == "Right on all 25 decks.\n"


@slow
def test_a_fault_of_several_decks_is_found_after_more_games_than_are_kept(answering):
    deck = " ".join(map(str, Order.UVA.listing(cr.Deal.from_seed(2500))))
    is_late = f"n and ' '.join(cards[start : start + 52]) == '{deck}'"
    outcome = answering(f"print('13,KS' if {is_late} else answer)", "--count 3000")
    assert outcome.out.startswith("Wrong in a run of several decks")
