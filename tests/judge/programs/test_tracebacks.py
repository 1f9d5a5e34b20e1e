"""A crash or an endless loop is placed in the author's own source, and nowhere else."""

import signal
import sys
from pathlib import Path

import pytest

from tests.helpers import needs, slow
from tests.judge import works
from tests.judge.works import lay_out, right_and_then

# In each of these, the line to blame ends with the word "here".
JAVA_LIST = (
    works.JAVA_MAIN
    + """
class Rules {
    static int pileOf(String card) {
        return new java.util.ArrayList<Integer>().get(0); // here
    }
}
"""
)
JAVA_LOOP = JAVA_LIST.replace("return new", "while (true) card.length(); // here\n// ")
NODE = """
function play(piles) {
  return [].reduce(() => piles); // here
}
play(require("fs").readFileSync(0, "utf8"));
"""
C_SHARP = """
using System; using System.Collections.Generic;
class Clock {
    static void Main() {
        var pile = new Stack<string>();
        Console.ReadLine();
        Console.WriteLine(pile.Pop()); // here
        Console.WriteLine("Done");
    }
}
"""
ES_MODULE = NODE.replace('require("fs")', "fs") + 'import fs from "fs";'
IN_A_MODULE = {
    "clock.py": "import my.rules\nmy.rules.play(input())",
    "my/rules.py": "def play(deck):\r\n\x0c\r\n\t1 / 0  # here",
}


def placed(cli, files, words):
    """Return the line that is named, and the one that is to blame."""
    lay_out("work", files)
    source = cli(f"test --count 1 --timeout 1.5 --format json {words}").json["source"]
    lines = ((name, n, line) for name in files for n, line in enumerate(files[name].split("\n"), 1))
    return source, next(
        {"file": name, "line": n} for name, n, line in lines if line.endswith("here")
    )


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"clock.py": right_and_then("random.choice([])  # here")}, "work/clock.py"),
        ({"clock.py": right_and_then("1 / 0  # here")}, f"-- {sys.executable} work/clock.py"),
        ({"clock.py": right_and_then("while True: print(card)  # here")}, "work"),
        (IN_A_MODULE, "work"),
        pytest.param({"Mine.java": "package a.b;" + JAVA_LIST}, "work", marks=needs("javac")),
        pytest.param({"Clock.java": JAVA_LOOP}, "work/Clock.java", marks=[needs("javac"), slow]),
        pytest.param({"my clock (1).js": NODE}, "work", marks=needs("node")),
        pytest.param({"my clock.mjs": ES_MODULE}, "work", marks=needs("node")),
        pytest.param({"Clock.cs": C_SHARP}, "work/Clock.cs", marks=needs("mcs")),
    ],
    ids=range(9),
)
def test_the_innermost_line_of_the_author_is_named(cli, files, words):
    named, to_blame = placed(cli, files, words)
    assert named == to_blame


def test_an_endless_loop_is_placed_though_we_ignore_ctrl_c(cli):
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        named, to_blame = placed(cli, {"a.py": right_and_then("while True: pass  # here")}, "work")
        assert (named, signal.getsignal(signal.SIGINT)) == (to_blame, signal.SIG_IGN)
    finally:
        signal.signal(signal.SIGINT, before)


def test_a_traceback_cannot_make_us_quote_another_pupil(cli):
    victim = Path("class/bo/clock.py").absolute()
    frames = "".join(f'  File "{name}", line 1, in x\n' for name in (victim, "../../1/clock.py"))
    files = {"ann/clock.py": f"input(); raise SystemExit({frames!r})", "bo/clock.py": "SECRET = 1"}
    cli("grade --reports reports", lay_out("class", files))
    assert "SECRET" not in Path("reports/ann-clock.py.txt").read_text("utf-8")
