"""python -m tests.benchmarks: speed and memory against their targets. See docs/speed.md."""

import random
import subprocess
import sys
import tempfile
import time
from functools import cache, partial
from pathlib import Path
from statistics import median

from tests.benchmarks.measure import (
    CLOCKREPLAY,
    EMPTY_TYPER_APP,
    baseline_rate,
    clockreplay,
    cost,
    instruction_sets,
    processor,
)
from tests.helpers import DATA
from tests.printouts import printouts

ROUNDS = 5
SEARCH = "search --winning --count 1000000000 --jobs {jobs} --limit {size} --rules "
STATS = "stats --format json --jobs {jobs} --games {size} --rules "

# The command, how many games, and the least ratio to the baseline for each instruction set.
WORKLOADS = {
    "search, classic": (SEARCH + "classic", 60_000_000, {"avx2": 800, "avx512": 2000}),
    "search, alternating": (SEARCH + "alternating", 40_000_000, {"avx2": 600, "avx512": 1500}),
    "stats, classic": (STATS + "classic", 5_000_000, {"avx2": 100, "avx512": 150}),
    **{
        f"stats, {rules}": (STATS + rules, 2_500_000, {"avx2": 80, "avx512": 80})
        for rules in ("alternating", "waste", "waste-once", "watch", "relaxed")
    },
}


@cache
def fixed_seconds(command):
    return min(clockreplay(command.format(jobs=1, size=1)).seconds for _ in range(3))


def rate(command, size, jobs=1, kernel=""):
    """Games a second, less the time that the same command takes over one game."""
    seconds = clockreplay(command.format(jobs=jobs, size=size), kernel).seconds
    return size / (seconds - fixed_seconds(command))


def against_baseline(measure, rounds=ROUNDS):
    """Each round is set against a baseline taken just before, so that both meet the same load."""
    pairs = [(baseline_rate(), measure()) for _ in range(rounds)]
    return median(ours / base for base, ours in pairs), median(ours for _, ours in pairs)


def speeds():
    for kernel in instruction_sets():
        for name, (command, size, targets) in WORKLOADS.items():
            ratio, ours = against_baseline(partial(rate, command, size, kernel=kernel))
            found = f"{ratio:,.0f}× ({ours / 1e6:.1f} million a second)"
            target = targets.get(kernel, 0)
            yield f"{name}, {kernel}", found, f"≥ {target}×" if target else "none", ratio >= target
    for name in ("search, classic", "stats, classic"):
        command, size, _ = WORKLOADS[name]
        gain = median(rate(command, 2 * size, 2) / rate(command, 2 * size) for _ in range(7))
        yield f"{name}, --jobs 2 against 1", f"{gain:.2f}×", "≥ 1.7×", gain >= 1.7


def start_up():
    clockreplay("deal --seed 42")  # writes the bytecode
    ratio = median(
        clockreplay("deal --seed 42").seconds / cost(EMPTY_TYPER_APP).seconds for _ in range(41)
    )
    yield "deal --seed 42, against an empty typer app", f"{ratio:.2f}×", "≤ 1.3×", ratio <= 1.3


def memory():
    commands = {
        "search, 200 million seeds": "search --count 200000000 --limit 200000000",
        "search, 10 million that all match": "search --turned 4..52 --count 10000000",
        "stats, 20 million games": "stats --rules waste --games 20000000",
    }
    for name, command in commands.items():
        peak = clockreplay(f"{command} --jobs 1000").megabytes
        yield f"memory of {name}", f"{peak:.0f} MB", "< 40 MB", peak < 40


def solve_check(folder):
    commands = {}
    for decks in (2_000, 20_000, 100_000):
        path = folder / f"{decks}.in"
        subprocess.run(
            [*CLOCKREPLAY, *f"deal --seed 0 --count {decks} -o".split(), path], check=True
        )
        commands[decks] = [*CLOCKREPLAY, "solve-check", path, "--format"]
    plain = [sys.executable, DATA / "programs/plain_solution.py", path]
    ratio = median(
        cost([*commands[100_000], "uva"]).seconds / cost(plain).seconds for _ in range(3)
    )
    yield (
        "solve-check --format uva, against a ten-line solution",
        f"{ratio:.1f}×",
        "≤ 2×",
        ratio <= 2,
    )
    for format in ("text", "json"):
        command = [*commands[20_000], format]
        ratio, ours = against_baseline(lambda command=command: 20_000 / cost(command).seconds, 3)
        found = f"1/{1 / ratio:.1f}× ({ours:,.0f} a second)"
        yield f"solve-check --format {format}, end to end", found, "≥ 1/15×", ratio >= 1 / 15
    few, many = (cost([*command, "text"]) for command in list(commands.values())[:2])
    longer, space = many.seconds / few.seconds, many.megabytes / few.megabytes
    yield "solve-check, time of ten times the decks", f"{longer:.1f}×", "≤ 11×", longer <= 11
    yield "solve-check, memory of the same", f"{space:.2f}×", "≤ 1.05×", space <= 1.05


def replaying(folder):
    rng = random.Random(0)
    style, costs = printouts.Style(random.Random(4)), []
    for games in (100, 1000):
        path = folder / f"{games}.txt"
        path.write_text("".join(printouts.one_game(style, rng, False)[0] for _ in range(games)))
        costs.append(clockreplay(f"replay {path}"))
    longer, space = (many / few for few, many in zip(*costs, strict=True))
    yield "replay, time of 1,000 games against 100", f"{longer:.1f}×", "≤ 11×", longer <= 11
    yield "replay, memory of the same", f"{space:.2f}×", "≤ 1.05×", space <= 1.05


def testing(folder):
    source = Path(__file__).with_name("clock.c")
    for name, mistakes, target in (("a right C program", 0, 5), ("one with four mistakes", 1, 30)):
        program = folder / f"clock{mistakes}"
        subprocess.run(["cc", "-O2", f"-DMISTAKES={mistakes}", source, "-o", program], check=True)
        ratio = median(
            clockreplay(f"test -- {program}").seconds / clockreplay("deal --seed 42").seconds
            for _ in range(ROUNDS)
        )
        yield (
            f"test, {name}, against deal --seed 42",
            f"{ratio:.1f}×",
            f"≤ {target}×",
            ratio <= target,
        )
    few, many = (clockreplay(f"test --count {n} -- {folder}/clock0") for n in (5_000, 50_000))
    ratio = many.megabytes / few.megabytes
    yield "test, memory of ten times the decks", f"{ratio:.2f}×", "≤ 1.05×", ratio <= 1.05


def main():
    started = time.perf_counter()
    print(f"{processor()}. The baseline plays {baseline_rate():,.0f} games a second.\n")
    print("| what | measured | target |\n|---|---|---|")
    all_met = True
    with tempfile.TemporaryDirectory() as folder:
        for rows in (
            start_up(),
            speeds(),
            solve_check(Path(folder)),
            replaying(Path(folder)),
            testing(Path(folder)),
            memory(),
        ):
            for name, found, target, met in rows:
                print(f"| {name} | {found} | {target}{'' if met else ' MISSED'} |", flush=True)
                all_met &= met
    print(f"\nThis took {time.perf_counter() - started:.0f} seconds.")
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
