"""One run of a program, and what it may cost."""

import sys

from clockreplay.judge.run import Status
from clockreplay.judge.runner import Launch, Program
from tests.helpers import DATA


def test_after_one_flood_the_later_ones_are_cut_short(tmp_path):
    prints_so_many_mebibytes = "print('x' * int(input()) * 1024**2)"
    program = Program(Launch([sys.executable, "-c", prints_so_many_mebibytes]), tmp_path, 60, 1)
    statuses = [run.status for size in (b"3", b"17", b"3", b"1") for run in program.runs([size])]
    assert statuses == [Status.EXITED, Status.FLOODED, Status.FLOODED, Status.EXITED]


def test_the_runs_of_a_command_take_turns_since_they_share_the_users_folder(cli, monkeypatch):
    monkeypatch.setattr("clockreplay.judge.testing.cores", lambda: 4)
    program = DATA / "verdicts/keeps_a_scratch_file.py"
    assert cli("test --one-deck --count 5 --", sys.executable, "-S", program).code == 0
