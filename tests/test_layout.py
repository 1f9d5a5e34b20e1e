import shutil
import subprocess
import sys

import pytest

from tests.helpers import ROOT, environment

FEATURES = ("sharing", "replay", "printouts", "survey", "judge")
OF_THE_CORE = [
    "deal --seed 19 --rules watch --title Hi -o deal.yaml",
    "deal deal.yaml --notes Hello -o deal.yaml --force",
    "deal --seed 0 --count 3 -o decks.in",
    "deal decks.in --fix -o deals.jsonl",
    "play deal.yaml --swap 7 -o game.json",
    "play decks.in#2 --step",
    "play clock1-aabheboqopbzgsx2wrvcpernnfdszrh44eectm5go4stroadh6yq",
    "show game.json --at end",
    "diff game.json game.json",
    "diff deal.yaml 19 --rules watch --format json",
    "solve-check deal.yaml",
    "solve-check decks.in deals.jsonl --format uva",
]
OF_OUR_OWN_FILES = [
    *OF_THE_CORE,
    "share deal.yaml -o deal.html",
    "share deal.html -o deal.svg",
    "share deal.svg",
    "replay game.json",
    "search --limit 500",
]


@pytest.mark.parametrize(
    ("left_out", "commands"),
    [(FEATURES, OF_THE_CORE), (("printouts", "judge"), OF_OUR_OWN_FILES)],
    ids=["the core alone", "without other people's programs"],
)
def test_commands_work_without_the_features_that_they_do_not_use(tmp_path, left_out, commands):
    shutil.copytree(ROOT / "clockreplay", tmp_path / "clockreplay")
    for feature in left_out:
        shutil.rmtree(tmp_path / "clockreplay" / feature)
    # The installed package is hidden, and the libraries that it needs are not.
    paths = [path for path in sys.path if path.endswith("site-packages")]
    settings = environment(PYTHONPATH=":".join(paths))

    def run(command):
        program = [sys.executable, "-S", "-m", "clockreplay", *command.split()]
        return subprocess.run(program, cwd=tmp_path, env=settings, capture_output=True, text=True)

    for command in commands:
        assert (done := run(command)).returncode == 0, (command, done.stderr)
    (tmp_path / "list.txt").write_text("5H, TC, JC")
    assert "clockreplay.printouts" in run("play list.txt").stderr
