"""`test`, on real programs."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import clockreplay as cr
from clockreplay.judge.edges import EDGE_SEEDS
from tests.helpers import PROGRAM, environment, game, slow_cases

PYTHON = [sys.executable, "-S"]
CLOCK = [*PYTHON, str(Path(__file__).with_name("clock_program.py"))]
COMMON_MISTAKES = """order-dealt order-dealt-under order-uva-under order-piles order-piles-up
anticlockwise deals-from-centre deals-from-12 starts-at-1 stops-at-empty-pile stops-at-third-king
count-one-high count-one-low counts-cards-left"""


@pytest.fixture
def trial(cli):
    return lambda bugs, flags="--count 20": cli(
        f"test --format json {flags} --", *CLOCK, *bugs.split()
    )


def test_the_edges_are_what_they_claim():
    games = [game(seed) for seed in EDGE_SEEDS]
    losses = [one for one in games if not one.result.won]
    assert {one.result.last.suit for one in games if one.result.won} == set("CDHS")
    assert {one.result.last.suit for one in losses} == set("CDHS")
    assert {one.moves[0].card.rank for one in losses} == set(range(1, 14))
    assert {4, 5, 9, 10, 51} <= {one.result.turned for one in games}
    assert [13, 13] in [[move.card.rank for move in one.moves[:2]] for one in games[5:]]


@pytest.mark.parametrize("habits", ["", "prompts no-zero", "{}", *slow_cases("moves")])
def test_a_right_program_passes(trial, habits):
    outcome = trial(habits, "")
    assert (outcome.code, outcome.err) == (0, "")
    has_prompts = "prompts" in habits
    assert outcome.json == {
        "passed": True,
        "remarks": ["not-exact"] * has_prompts,
        "unchecked": {
            "first": ["Enter 52 cards: 52,KC"] * has_prompts,
            "count": 1024 * has_prompts,
        },
        "decks": 1024,
        "wrong": 0,
        "one_deck_a_run": False,
        "own_shuffle": False,
        "causes": [],
        "likely": [],
        "explained": 0,
        "stages": dict.fromkeys(["deal", "play", "stop", "count", "card"], "right")
        | {"claim": "unknown"},
        "pattern": None,
        "source": None,
        "example": None,
    }


@pytest.mark.parametrize(
    "bugs",
    [
        *slow_cases(*COMMON_MISTAKES.split()),
        "keeps-state",
        "order-dealt count-one-low",
        "anticlockwise count-one-high",
        "deals-from-12 stops-at-third-king",
        "starts-at-1 counts-cards-left",
        "count-one-high keeps-state",
    ],
)
def test_each_cause_is_named(trial, bugs):
    outcome = trial(bugs)
    assert (outcome.code, outcome.json["causes"], outcome.json["pattern"]) == (
        1,
        bugs.split(),
        None,
    )


def test_a_saved_file_of_answers_gets_the_same_cause(cli):
    cli("deal --seed 0 --count 30 -o decks.in")
    bugs = ["deals-from-centre", "count-one-high"]
    answers = subprocess.check_output([*CLOCK, "decks.in", *bugs], text=True)
    fields = cli("replay - --deal decks.in --format json", stdin=answers).json
    assert (fields["causes"], "first card to the centre" in fields["hint"]) == (bugs, True)


@pytest.mark.parametrize(
    ("bugs", "pattern"),
    [
        (
            "queens",
            "open with a queen, unlike every deck that passes. Where it goes wrong, the last card",
        ),
        ("win-is-silent", "All 6 are wins"),
        ("win-crashes", "exit code 1"),
        *slow_cases(("win-hangs", "did not end in time")),
        ("win-is-silent count-one-low", "For 6 there is no answer"),
    ],
)
def test_no_cause_is_invented(trial, bugs, pattern):
    fields = trial(bugs, "--count 20 --timeout 1.5 --jobs 6").json
    assert (fields["causes"], fields["decks"], fields["one_deck_a_run"]) == ([], 44, False)
    assert pattern in fields["pattern"]


@pytest.mark.parametrize("habits", ["one-deck prompts", *slow_cases("one-deck moves no-answer")])
def test_a_program_for_one_deck_is_told_its_other_mistakes_too(trial, habits):
    assert trial(habits, "--count 20 --one-deck").json["passed"]
    causes = trial(f"{habits} deals-from-centre").json["causes"]
    assert causes == ["deals-from-centre", "answers-one-deck"]


@pytest.mark.parametrize("habit", ["then-waits", "then-crashes", *slow_cases("then-loops")])
@pytest.mark.parametrize("decks", ["", *slow_cases("--one-deck")])
def test_a_program_that_lingers_is_judged_on_its_answers(trial, habit, decks):
    outcome = trial(habit, f"--count 1 --timeout 2 --jobs 4 {decks}")
    assert (outcome.code, "judged on its answers" in outcome.err) == (0, True)


def test_answers_that_cannot_be_read_vouch_for_no_stage(cli):
    source = Path(CLOCK[-1]).read_text().replace(",{turned[-1]}", ",undefined")
    Path("clock.py").write_text(source)
    outcome = cli("test --count 20 --format json --", *PYTHON, "clock.py", "starts-at-1")
    assert (outcome.code, set(outcome.json["stages"].values())) == (1, {"unknown"})


def test_exact_demands_a_judges_bytes(trial):
    assert trial("", "--exact").code == 0
    fields = trial("no-zero", "--exact --count 1").json
    assert (fields["wrong"], fields["causes"], "judge" in fields["pattern"]) == (3, [], True)
    assert trial("prompts", "--exact").code == 1


@pytest.mark.parametrize(
    "bugs",
    ["one-deck deals-from-centre", "moves court", "win-crashes", "order-dealt count-one-low", ""],
    ids=lambda bugs: bugs.replace(" ", "_") or "right",
)
def test_report(cli, golden, bugs):
    outcome = cli("test --count 20 --", *CLOCK, *bugs.split())
    assert "\x1b" not in outcome.out
    assert outcome.out.partition("Its errors")[0] == golden


@pytest.mark.parametrize(("bugs", "decks"), [("count-one-low", 1), ("keeps-state", 2)])
def test_the_saved_file_shows_the_fault(cli, trial, bugs, decks):
    example = trial(bugs, "--count 1 --save bad.in").json["example"]
    saved = list(cr.load_all("bad.in"))
    assert (len(saved), saved[-1].deal) == (decks, cr.loads(json.dumps(example["piles"])).deal)
    answers = subprocess.check_output([*CLOCK, "bad.in", bugs], text=True)
    assert cli("replay - --deal bad.in", stdin=answers).code == 1


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("print('Win rate: 7.7% \\x1b[2J[/x]')", "Win rate: 7.7% \\x1b[2J[/x]"),
        ("import sys; sys.stdout.buffer.write(bytes(range(256)) * 99)", "can be checked"),
        ("import nothing", "No module named"),
    ],
    ids=range(3),
)
def test_a_program_with_nothing_to_check_gets_one_message(cli, code, words):
    cli("test --timeout 1 --jobs 4 --", *PYTHON, "-c", code).refused(words)


def test_a_program_that_cannot_start_gets_one_message(cli):
    Path("clock.txt").write_text("Not a program.")
    cli("test -- ./nothing").refused("no such program")
    cli("test -- ./clock.txt").refused("clock.txt")


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can follow a daemon")
@pytest.mark.parametrize("way_out", [None, signal.SIGINT, signal.SIGTERM])
def test_nothing_is_left_behind(tmp_path, way_out):
    forks = (
        "import os, time\nif not os.fork(): os.setsid()\n"
        "print(os.getpid(), file=open('pids', 'a'), flush=True); time.sleep(60)"
    )
    (tmp_path / "tmp").mkdir()
    command = [
        *PROGRAM,
        "test",
        "--timeout",
        "60" if way_out else "0.5",
        "--",
        *PYTHON,
        "-c",
        forks,
        "{}",
    ]
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment(TMPDIR=str(tmp_path / "tmp"))
    ) as process:
        pids = tmp_path / "pids"
        while not pids.exists() or len(pids.read_text().split()) < 2:
            assert process.poll() is None
            time.sleep(0.02)
        if way_out:
            process.send_signal(way_out)
    assert process.returncode == (128 + way_out if way_out else 1)
    assert not any(map(is_alive, pids.read_text().split()))
    assert os.listdir(tmp_path / "tmp") == []


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_a_source_file_is_compiled_and_its_errors_are_shown_as_written(cli):
    assert cli("test --count 20", str(Path(__file__).parents[1] / "benchmarks/clock.c")).code == 0
    Path("broken.c").write_text("int main(void) {\n    return turned;\n}\n")
    cli("test broken.c").refused("broken.c:2:12", "return turned;")


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_a_crash_shows_the_programs_own_line(cli):
    Path("clock.js").write_text("const piles = [];\npiles[12].pop();\n")
    outcome = cli("test clock.js")
    assert (outcome.code, "piles[12].pop();" in outcome.out, "TypeError" in outcome.out) == (
        1,
        True,
        True,
    )
    assert "node:internal" not in outcome.out


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal")
def test_ctrl_c_prints_what_has_been_found(tmp_path):
    counted = "import runpy, sys; open('runs', 'a').write('x'); runpy.run_path(sys.argv.pop(1))"
    program = [*PYTHON, "-c", counted, CLOCK[-1], "one-deck", "count-one-high"]
    command = [*PROGRAM, "test", "--one-deck", "--count", "100000", "--", *program]
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment(), stdout=subprocess.PIPE, text=True
    ) as process:
        while not (tmp_path / "runs").exists() or (tmp_path / "runs").stat().st_size < 80:
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        assert "one too high" in process.communicate()[0]
    assert process.returncode == 130


def test_a_pattern_says_how_few_decks_it_rests_on(answering, monkeypatch):
    monkeypatch.setattr("clockreplay.judge.trial._CASES_KEPT", 1)
    outcome = answering("print(f'{turned % 7 + 1:02},{card}')", "--count 5")
    assert "What follows rests on only 1 of the decks." in " ".join(outcome.out.split())
