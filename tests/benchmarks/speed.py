"""Speed and memory, as ratios measured in one run: python -m tests.benchmarks.speed

Each figure is of a whole process. The commands that are compared take turns, and each counts
by its median. Peak memory needs a system with wait4, such as Linux or macOS.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SCOPA = str(Path(sys.executable).with_name("scopa"))
LOAD = "import sys, yaml\nfor _ in yaml.load_all(open(sys.argv[1], 'rb'), yaml.CSafeLoader): pass"
IMPORT = "import click, yaml, jsonschema, tabulate"
MATCH = str(Path(__file__).parents[2] / "fixtures" / "clean-match.yaml")
DEALS_A_GAME = 4


def measure(command):
    """Seconds, and the peak memory of the largest process in MB."""
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):
        sys.exit(f"{command} ended with status {process.returncode}")
    return time.perf_counter() - started, usage.ru_maxrss / (
        1e6 if sys.platform == "darwin" else 1e3
    )


def medians(commands, runs):
    samples = [[measure(command) for command in commands] for _ in range(runs)]
    by_command = zip(*samples, strict=True)
    return [tuple(map(statistics.median, zip(*some, strict=True))) for some in by_command]


def simulate(path, games, *options):
    with path.open("wb") as file:
        subprocess.run(
            [SCOPA, "simulate", "--games", str(games), *options], stdout=file, check=True
        )
    with path.open("rb") as file:
        return sum(line.startswith(b"    plays:") for line in file)


def check(path, jobs):
    return [SCOPA, "check", "--jobs", str(jobs), "--format", "jsonl", str(path)]


def load(path):
    return [sys.executable, "-c", LOAD, str(path)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000, help="at least this many")
    parser.add_argument("--runs", type=int, default=5)
    args = parser.parse_args()
    games = -(-args.deals // DEALS_A_GAME)
    with tempfile.TemporaryDirectory() as folder:
        small, large, faulty = (
            Path(folder, f"{name}.yaml") for name in ("small", "large", "faulty")
        )
        deals = simulate(small, games)
        print(f"{deals} deals; {simulate(large, 10 * games)} at ten times; {os.cpu_count()} cores")
        simulate(faulty, games, "--faults", "0.1")
        commands = [load(small), check(small, 1), check(small, 2), check(large, 1), check(large, 2)]
        loading, one, two, large_one, large_two, faulty_loading, faulty_one = medians(
            [*commands, load(faulty), check(faulty, 1)], args.runs
        )
    importing, match = medians(
        [[sys.executable, "-c", IMPORT], [SCOPA, "check", MATCH]], 10 * args.runs
    )
    for name, ratio in (
        ("speed of --jobs 1 against CSafeLoader", loading[0] / one[0]),
        ("  with a fault in one game in ten", faulty_loading[0] / faulty_one[0]),
        ("speed of --jobs 2 against --jobs 1", one[0] / two[0]),
        ("  at ten times the input", large_one[0] / large_two[0]),
        ("time at ten times the input", large_one[0] / one[0]),
        ("peak memory at ten times the input", large_one[1] / one[1]),
        ("  with --jobs 2", large_two[1] / two[1]),
        ("time for one match against the four imports", match[0] / importing[0]),
    ):
        print(f"{name:<46}{ratio:6.2f}")
    print(f"largest process: {max(large_one[1], large_two[1]):.0f} MB")
    print(f"--jobs 1: {deals / one[0]:.0f} deals a second")


if __name__ == "__main__":
    main()
