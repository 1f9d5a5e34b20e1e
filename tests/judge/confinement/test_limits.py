"""A run that passes a limit is ended, and the report names that limit.

Each program here stops by itself a little past the limit, in case the limit fails.
"""

import sys
from pathlib import Path

import pytest

from clockreplay.judge.confinement.limits import Limit
from clockreplay.judge.confinement.rights import confine
from clockreplay.judge.run import Status
from clockreplay.judge.runner import Launch, Program
from tests.helpers import needs, slow
from tests.judge.works import JAVA, PYTHON, lay_out, right_and_then

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="starts sleep")

TAKES_MEMORY = "import time; kept = b'x' * 1100 * 1024**2; time.sleep(2)\n"
WRITES_A_LOT = "open('big', 'wb').write(b'x' * 65 * 1024**2)\n"
STARTS_MANY = """
import subprocess, sys
apart = sys.platform == "linux"  # elsewhere that would take them out of our sight
sleepers = [subprocess.Popen(["sleep", "2"], start_new_session=apart) for _ in range(70)]
sleepers[-1].wait()
"""
WRITES_MANY_FILES = """
for n in range(17):
    open(str(n), "wb").truncate(63 * 1024**2)
"""


@pytest.fixture
def starts(monkeypatch):
    """List each run of a Python file that is really started."""
    started, run_in = [], Program._run_in

    def listing(program, *others):
        started.extend(word for word in program.launch.command if word.endswith(".py"))
        return run_in(program, *others)

    monkeypatch.setattr(Program, "_run_in", listing)
    return started


@pytest.mark.parametrize(
    ("greed", "said"),
    [
        pytest.param(TAKES_MEMORY, "more than 1 GiB of memory", id="memory"),
        pytest.param(WRITES_A_LOT, "more than 64 MiB to one file", id="one file"),
        pytest.param(WRITES_MANY_FILES, "more than 1 GiB of files", id="all files"),
        pytest.param(STARTS_MANY, "more than 64 processes", id="processes"),
    ],
)
def test_the_limit_is_named_and_the_program_is_soon_left_alone(cli, starts, greed, said):
    Path("ann.py").write_text(f"{greed}raise SystemExit(1)")
    row = cli("grade ann.py --json --jobs 2").json
    assert row["verdict"] == "wrong"
    assert said in row["summary"]
    assert 0 < len(starts) <= 4


def test_a_limit_that_only_some_decks_bring_on_is_shown_on_such_a_deck(cli, starts):
    on_a_win = f"if answer.startswith('52'): {WRITES_A_LOT}    print(answer)"
    Path("clock.py").write_text(right_and_then(on_a_win))
    fields = cli("test clock.py --json --jobs 2").json
    assert fields["example"]["expected"]["won"]
    assert "more than 64 MiB" in fields["pattern"]
    assert len(starts) < 40


def test_a_limit_that_is_passed_after_every_answer_is_a_remark_or_ends_the_runs(cli, starts):
    Path("clock.py").write_text(PYTHON + WRITES_A_LOT)
    assert cli("test clock.py --count 1 --json").json["remarks"] == ["passes-a-limit"]
    starts.clear()
    outcome = cli("test clock.py --one-deck --jobs 2")
    assert outcome.out.startswith("Wrong: it keeps passing a limit.")
    assert len(starts) <= 8


def test_a_right_program_whose_log_is_too_long_for_all_the_decks_passes_in_smaller_batches(cli):
    logs = "open('log', 'ab').truncate((n + 1) * 1024**2); print(answer)"
    Path("clock.py").write_text(right_and_then(logs))
    assert cli("test clock.py --count 100").out == "Right on all 124 decks.\n"


def test_the_files_that_were_handed_in_count_towards_no_limit(cli, monkeypatch):
    monkeypatch.setattr(Limit.ALL_FILES, "most", 100_000)
    lay_out("work", {"clock.py": PYTHON, "cards.png": b"x" * 200_000})
    assert cli("test work --count 1").code == 0


@slow
@needs("javac", "java")
def test_the_garbage_of_a_java_program_is_not_held_against_it(cli):
    litters = "for (int n = 0; n < 60000; n++) litter = new byte[100000];"
    source = JAVA.replace("String[] cards", f"{litters} String[] cards")
    Path("Clock.java").write_text(
        source.replace("class Clock {", "class Clock { static byte[] litter;")
    )
    assert cli("test Clock.java --count 1").out == "Right on all 25 decks.\n"


@pytest.mark.parametrize(
    "makes",
    [
        "for _ in range(1500): os.mkdir('d'); os.chdir('d')",
        "os.mkdir('d', 0o300); open('d/x', 'w')",
    ],
    ids=["nested", "locked"],
)
def test_awkward_folders_are_removed_with_the_run(tmp_path, makes):
    launch = Launch([sys.executable, "-c", f"import os\n{makes}"], confine(is_enforced=False))
    (runs := tmp_path / "runs").mkdir()
    assert Program(launch, runs, timeout=30, jobs=1).run(b"").status is Status.EXITED
    assert list(runs.iterdir()) == []
