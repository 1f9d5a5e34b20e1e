import shutil
import subprocess
import sys

from tests.helpers import ROOT, environment

WITHOUT_WINGS = [
    "deal --seed 19 --rules watch --title Hi -o deal.yaml",
    "deal --seed 0 --count 3 -o decks.in",
    "deal decks.in -o deals.jsonl",
    "play deal.yaml --swap 7 -o game.json",
    "play decks.in#2 --step",
    "show game.json --at end",
    "diff deal.yaml 19 --rules watch",
    "solve-check decks.in deals.jsonl --format uva",
    "search --limit 500",
    "share deal.yaml -o deal.html",
    "share deal.html -o deal.svg",
    "share deal.svg",
    "play clock1-aabheboqopbzgsx2wrvcpernnfdszrh44eectm5go4stroadh6yq",
    "replay game.json",
]


def test_our_own_files_need_neither_wing(tmp_path):
    wings = shutil.ignore_patterns("printouts", "trial")
    shutil.copytree(ROOT / "clockreplay", tmp_path / "clockreplay", ignore=wings)
    # The installed package is hidden, and the libraries that it needs are not.
    paths = [path for path in sys.path if path.endswith("site-packages")]
    settings = environment(PYTHONPATH=":".join(paths))

    def run(command):
        program = [sys.executable, "-S", "-m", "clockreplay", *command.split()]
        return subprocess.run(program, cwd=tmp_path, env=settings, capture_output=True, text=True)

    for command in WITHOUT_WINGS:
        assert (done := run(command)).returncode == 0, (command, done.stderr)
    (tmp_path / "list.txt").write_text("5H, TC, JC")
    assert "clockreplay.printouts" in run("play list.txt").stderr
