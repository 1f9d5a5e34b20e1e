"""Measure speed and memory, and fail if either has got worse. See docs/speed.md.

Run it as: python -m tests.benchmarks
"""

import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks import page
from tests.benchmarks.measure import (
    CLOCKREPLAY,
    EMPTY_TYPER_APP,
    baseline_seconds,
    clockreplay,
    cost,
    instruction_sets,
    processor,
    ratio_of,
)
from tests.helpers import DATA, game
from tests.printouts import printouts

SEARCH = "search --winning --count 1000000000 --jobs {jobs} --limit {size} --rules "
STATS = "stats --format json --jobs {jobs} --games {size} --rules "
START = "deal --seed 42"
# Among these, four crash, one never ends, and five go wrong only in a run of several decks.
MIXED_CLASS = (
    "p01 p02 p03 p04 p05 p06 p07 p08 p11 p12 p13 p14 p16 p17 p20 "
    "q02 q06 q09 q13 q14 q15 q16 q17 q19"
)
TRIES = 3  # a busy machine spoils one measurement, but a real slowdown spoils them all

# The command, how many games, and the floor of its ratio to the plain loop, by instruction set.
WORKLOADS = {
    "search, classic": (SEARCH + "classic", 60_000_000, {"avx2": 720, "avx512": 1000}),
    "search, alternating": (SEARCH + "alternating", 40_000_000, {"avx2": 500, "avx512": 900}),
    "stats, classic": (STATS + "classic", 5_000_000, {"avx2": 80, "avx512": 130}),
    **{
        f"stats, {rules}": (STATS + rules, 2_500_000, {"avx2": 60, "avx512": 80})
        for rules in ("alternating", "waste", "waste-once", "watch", "relaxed")
    },
}


class Check(NamedTuple):
    """Hold the ratio of two measures to a floor or a ceiling."""

    name: str
    one: Callable[[], float]
    other: Callable[[], float]
    rounds: int
    floor: float = 0
    ceiling: float = float("inf")

    def run(self):
        """Print a row of the table, and tell whether the ratio is within its limit."""
        for _ in range(TRIES):
            ratio = ratio_of(self.one, self.other, self.rounds)
            if holds := self.floor <= ratio <= self.ceiling:
                break
        found = f"{ratio:,.0f}×" if ratio >= 20 else f"{ratio:.2f}×"
        limit = f"≥ {self.floor}×" if self.floor else f"≤ {self.ceiling}×"
        print(f"| {self.name} | {found} | {limit}{'' if holds else ' FAILED'} |", flush=True)
        return holds


def seconds(command):
    return lambda: clockreplay(command).seconds


def megabytes(command):
    return lambda: clockreplay(command).megabytes


@cache
def seconds_to_start(command):
    return min(clockreplay(command.format(jobs=1, size=1)).seconds for _ in range(3))


def seconds_a_game(command, size, jobs=1, kernel=""):
    """Return the time of one game, less the time that the command takes to start."""
    taken = clockreplay(command.format(jobs=jobs, size=size), kernel).seconds
    return (taken - seconds_to_start(command)) / size


def start_up():
    name = "deal --seed 42, against an empty typer app"
    yield Check(name, seconds(START), lambda: cost(EMPTY_TYPER_APP).seconds, 41, ceiling=1.5)


def surveys():
    for kernel in instruction_sets():
        for name, (command, size, floors) in WORKLOADS.items():
            ours = partial(seconds_a_game, command, size, kernel=kernel)
            yield Check(f"{name}, {kernel}", baseline_seconds, ours, 5, floors.get(kernel, 1))
    for name in ("search, classic", "stats, classic"):
        command, size, _ = WORKLOADS[name]
        one, two = (partial(seconds_a_game, command, 2 * size, jobs) for jobs in (1, 2))
        yield Check(f"{name}, --jobs 2 against 1", one, two, 5, floor=1.4)


def decks_in(folder, count):
    path = folder / f"{count}.in"
    subprocess.run([*CLOCKREPLAY, *f"deal --seed 0 --count {count} -o".split(), path], check=True)
    return path


def solve_check(folder):
    few, many, most = (decks_in(folder, count) for count in (2_000, 20_000, 100_000))
    yield Check(
        "solve-check --format uva, against a ten-line solution",
        seconds(f"solve-check {most} --format uva"),
        lambda: cost([sys.executable, DATA / "programs/plain_solution.py", most]).seconds,
        rounds=5,
        ceiling=1.9,
    )
    for format in ("text", "json"):
        yield Check(
            f"solve-check --format {format}, against the plain loop",
            seconds(f"solve-check {many} --format {format}"),
            lambda: 20_000 * baseline_seconds(),
            rounds=3,
            ceiling=8,
        )
    yield from growth("solve-check", f"solve-check {few}", f"solve-check {many}")


def growth(name, small, large):
    """Hold a command to linear time and constant memory."""
    name += ", on ten times the input"
    yield Check(f"{name}: time", seconds(large), seconds(small), 1, ceiling=11)
    yield Check(f"{name}: memory", megabytes(large), megabytes(small), 1, ceiling=1.2)


def replaying(folder):
    rng, style = random.Random(0), printouts.Style(random.Random(4))
    for games in (100, 1000):
        text = "".join(printouts.one_game(style, rng, False)[0] for _ in range(games))
        (folder / f"{games}.txt").write_text(text)
    yield from growth("replay", f"replay {folder}/100.txt", f"replay {folder}/1000.txt")


def finding_causes(folder):
    """Time the search where it finds nothing, and where nearly every game is right."""
    decks, games = decks_in(folder, 30), [game(seed) for seed in range(30)]
    answers = [f"{played.result.turned:02},{played.result.last}\n" for played in games]
    texts = {
        "right": answers,
        "one-wrong": [*answers[:7], "04,KD\n", *answers[8:]],
        "unexplained": answers[1:] + answers[:1],  # each is the answer to another deck
    }
    for name, lines in texts.items():
        (folder / f"{name}.out").write_text("".join(lines))
    right, one_wrong, unexplained = (
        seconds(f"replay {folder}/{name}.out --deal {decks}") for name in texts
    )
    yield Check("replay, one wrong answer of 30, against none", one_wrong, right, 7, ceiling=2.3)
    yield Check(
        "replay, 30 that nothing explains, against none wrong", unexplained, right, 5, ceiling=11
    )


def testing(folder):
    source = Path(__file__).with_name("clock.c")
    for name, mistakes, ceiling in (
        ("a right C program", 0, 10),
        ("one with four mistakes", 1, 50),
    ):
        program = folder / f"clock{mistakes}"
        subprocess.run(["cc", "-O2", f"-DMISTAKES={mistakes}", source, "-o", program], check=True)
        ours = seconds(f"test -- {program}")
        yield Check(f"test, {name}, against {START}", ours, seconds(START), 5, ceiling=ceiling)
    few, many = (megabytes(f"test --count {n} -- {folder}/clock0") for n in (5_000, 50_000))
    yield Check("test, on ten times the input: memory", many, few, 1, ceiling=1.2)


def confining():
    """Test one Python program from its source, and as a command, which is not confined."""
    program = DATA / "statements/slips.py"
    for flags, rounds in (("", 21), (" --one-deck", 9)):
        confined, free = (
            seconds(f"test{flags} --jobs 2 -- {words}") for words in (program, f"python3 {program}")
        )
        name = f"test{flags}, confined, against unconfined"
        yield Check(name, confined, free, rounds, ceiling=1.2)


def marking(folder):
    """Mark 28 sound programs, and the same with one that floods and one that never ends."""
    sound = (DATA / "statements/slips.py").read_text("utf-8")
    programs = {f"{n}.py": sound for n in range(28)}
    bad = {
        "floods.py": sound.replace('if "logs-pile-then-card" in on:', "while True:"),
        "never-ends.py": sound.replace('if "never-removes" in on', "if True"),
    }
    for name, files in (("sound", programs), ("class", programs | bad)):
        (folder / name).mkdir()
        for file, source in files.items():
            (folder / name / file).write_text(source, "utf-8")
    whole = cache(lambda: clockreplay(f"grade {folder}/class"))  # it waits for two timeouts
    name = "grade, 30 with one that floods and one that never ends"
    sound_ones = seconds(f"grade {folder}/sound")
    yield Check(f"{name}, against the other 28", lambda: whole().seconds, sound_ones, 1, ceiling=6)
    yield Check(
        f"{name}: memory, against 150 MB", lambda: whole().megabytes, lambda: 150, 1, ceiling=1
    )


def marking_beginners(folder):
    """Mark 24 programs with mixed slips in six languages, and 24 right ones in Python."""
    batches = sorted((DATA / "beginners").glob("batch-[12]/*"))
    programs = [path for path in batches if path.stem in MIXED_CLASS.split()]
    for name in ("mixed", "right"):
        (folder / name).mkdir()
    for path in programs:
        shutil.copy(path, folder / "mixed")
        shutil.copy(DATA / "statements/slips.py", folder / "right" / f"{path.stem}.py")
    mixed, right = (seconds(f"grade {folder}/{name}") for name in ("mixed", "right"))
    yield Check("grade, 24 with mixed slips, against 24 right ones", mixed, right, 1, ceiling=6)


def sharing(folder):
    """Time a tap against one on a page that does nothing but let a blank card glide."""
    (blank := folder / "blank.html").write_text(page.BLANK)
    with page.chromium() as browser:
        for name, deal, ceiling in (("gift", "85", 3.3), ("puzzle", "57 --puzzle", 3.8)):
            ours = folder / f"{name}.html"
            clockreplay(f"share {deal} -o {ours}")
            for scripts, how in ((True, "with scripts"), (False, "without scripts")):
                tap, blank_tap = (
                    partial(page.seconds_a_tap, browser, one, scripts) for one in (ours, blank)
                )
                what = f"a tap on a {name} {how}, against a blank page"
                yield Check(what, tap, blank_tap, 3, ceiling=ceiling)
            end, tap = (
                partial(time_of, browser, ours)
                for time_of in (page.seconds_to_the_end, page.seconds_a_tap)
            )
            yield Check(f"End on a {name}, against a tap on it", end, tap, 3, ceiling=1.8)


def memory():
    commands = {
        "search, 200 million seeds": "search --count 200000000 --limit 200000000",
        "search, 10 million that all match": "search --turned 4..52 --count 10000000",
        "stats, 20 million games": "stats --rules waste --games 20000000",
    }
    for name, command in commands.items():
        ours = megabytes(f"{command} --jobs 2")
        yield Check(f"{name}: memory, against {START}", ours, megabytes(START), 1, ceiling=1.8)


def main():
    started = time.perf_counter()
    print(f"{processor()}. The plain loop plays {1 / baseline_seconds():,.0f} games a second.\n")
    print("| what | measured | limit |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        groups = (
            start_up(),
            surveys(),
            solve_check(folder),
            replaying(folder),
            finding_causes(folder),
            testing(folder),
            confining(),
            marking(folder),
            marking_beginners(folder),
            sharing(folder),
        )
        held = [check.run() for checks in (*groups, memory()) for check in checks]
    print(f"\nThis took {time.perf_counter() - started:.0f} seconds.")
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
