"""python -m tests.benchmarks: speed and memory against their targets. See docs/speed.md."""

import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from tests.benchmarks.measure import CLOCKREPLAY, EMPTY_TYPER_APP, baseline_rate, clockreplay, cost

ROUNDS = 9
SEARCH = "search --winning --count 1000000000 --jobs {jobs} --limit {size} --rules "
STATS = "stats --format json --jobs {jobs} --games {size} --rules "

# The command, how many games, and the least ratio to the baseline.
WORKLOADS = {
    "search, classic": (SEARCH + "classic", 40_000_000, 200),
    "search, alternating": (SEARCH + "alternating", 40_000_000, 200),
    "stats, classic": (STATS + "classic", 5_000_000, 25),
    **{
        f"stats, {rules}": (STATS + rules, 2_000_000, 8)
        for rules in ("alternating", "waste", "waste-once", "watch")
    },
}


def rate(command, size, jobs=1):
    """Games a second, less the time that the same command takes over one game."""
    seconds = [clockreplay(command.format(jobs=jobs, size=n)).seconds for n in (size, 1)]
    return size / (seconds[0] - seconds[1])


def against_baseline(measure):
    """Each round is set against a baseline taken just before, so that both meet the same load."""
    rounds = [(baseline_rate(), measure()) for _ in range(ROUNDS)]
    return median(ours / base for base, ours in rounds), median(ours for _, ours in rounds)


def speeds():
    for name, (command, size, target) in WORKLOADS.items():
        ratio, ours = against_baseline(lambda command=command, size=size: rate(command, size))
        yield (
            name,
            f"{ratio:.0f}× ({ours / 1e6:.1f} million a second)",
            f"≥ {target}×",
            ratio >= target,
        )
    for name in ("search, classic", "stats, classic"):
        command, size, _ = WORKLOADS[name]
        gain = median(rate(command, 2 * size, 2) / rate(command, 2 * size) for _ in range(ROUNDS))
        yield f"{name}, --jobs 2 against 1", f"{gain:.2f}×", "≥ 1.6×", gain >= 1.6


def start_up():
    clockreplay("deal --seed 42")  # writes the bytecode
    ratio = median(
        clockreplay("deal --seed 42").seconds / cost(EMPTY_TYPER_APP).seconds for _ in range(41)
    )
    yield "deal --seed 42, against an empty typer app", f"{ratio:.2f}×", "≤ 1.3×", ratio <= 1.3


def memory():
    for name in ("search, classic", "stats, waste"):
        command, size, _ = WORKLOADS[name]
        # The parent and two workers, each counted in full at the size of the largest.
        peak = 3 * clockreplay(command.format(jobs=2, size=10 * size)).megabytes
        yield f"{name}, memory over {10 * size:,} seeds", f"{peak:.0f} MB", "< 150 MB", peak < 150


def solve_check(folder):
    commands = {}
    for decks in (5_000, 50_000):
        path = folder / f"{decks}.in"
        subprocess.run(
            [*CLOCKREPLAY, *f"deal --seed 0 --count {decks} -o".split(), path], check=True
        )
        commands[decks] = [*CLOCKREPLAY, "solve-check", path, "--format"]
    for format in ("uva", "text", "json"):
        command = [*commands[50_000], format]
        ratio, ours = against_baseline(lambda command=command: 50_000 / cost(command).seconds)
        found = f"1/{1 / ratio:.1f}× ({ours:,.0f} a second)"
        yield f"solve-check --format {format}, end to end", found, "≥ 1/15×", ratio >= 1 / 15
    few, many = (cost([*command, "text"]) for command in commands.values())
    time, space = many.seconds / few.seconds, many.megabytes / few.megabytes
    yield "solve-check, time of 50,000 decks against 5,000", f"{time:.1f}×", "≤ 11×", time <= 11
    yield "solve-check, memory of the same", f"{space:.2f}×", "≤ 1.05×", space <= 1.05


def testing(folder):
    source = Path(__file__).with_name("clock.c")
    for name, mistakes, target in (("a right C program", 0, 10), ("one with two mistakes", 1, 30)):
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


def main():
    print(f"Baseline: {baseline_rate():,.0f} games a second\n")
    print("| what | measured | target |\n|---|---|---|")
    all_met = True
    with tempfile.TemporaryDirectory() as folder:
        for rows in (
            start_up(),
            speeds(),
            solve_check(Path(folder)),
            testing(Path(folder)),
            memory(),
        ):
            for name, found, target, met in rows:
                print(f"| {name} | {found} | {target}{'' if met else ' MISSED'} |", flush=True)
                all_met &= met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
