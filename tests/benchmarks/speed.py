"""Speed and memory, as ratios measured in one run: python -m tests.benchmarks.speed

Each figure is of a whole process. The commands that are compared take turns, and each counts by
its mean, so that a machine whose speed drifts treats them alike. It needs Linux or macOS.
"""

import argparse
import compileall
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import mean

from scopa_cli.resources import PACKAGE, examples

SCOPA = Path(sys.executable).with_name("scopa")
LOAD = "import sys, yaml\nfor _ in yaml.load_all(open(sys.argv[1], 'rb'), yaml.CSafeLoader): pass"
IMPORT = "import click, yaml, jsonschema, tabulate"
DEALS_A_GAME = 4


def measure(command):
    """Seconds, and the peak memory of the largest process in MB.

    A child inherits its parent's peak on Linux, so a caller must never hold an archive whole.
    """
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):
        sys.exit(f"{command} ended with status {process.returncode}")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return time.perf_counter() - started, megabytes


def simulate(path, games, *options):
    """Write an archive, and count its deals."""
    with path.open("wb") as file:
        subprocess.run(
            [SCOPA, "simulate", "--games", str(games), *options], stdout=file, check=True
        )
    with path.open("rb") as file:
        return sum(line.startswith(b"    plays:") for line in file)


def one_deal_games(path, games):
    """What programs write: a deal to a game, with its score by category."""
    simulated = path.with_suffix(".simulated")
    simulate(simulated, games, "--rule", "deals=1")
    with simulated.open("rb") as lines, path.open("wb") as file:
        file.writelines(line for line in lines if not line.startswith((b"rules:", b"result:")))


def halves(path):
    """Two archives, with the first half of this one's games and with the rest."""
    with path.open("rb") as lines:
        games = sum(line.startswith(b"---") for line in lines)
    first, second = path.with_suffix(".first"), path.with_suffix(".second")
    with path.open("rb") as lines, first.open("wb") as one, second.open("wb") as other:
        begun = 0
        for line in lines:
            if line.startswith(b"---"):
                begun += 1
            (one if begun <= games // 2 else other).write(line)
    return first, second


def side_by_side(path):
    """A command that checks each half of an archive in a process of its own, both at once."""
    one, other = (shlex.join(map(str, check(half, 1))) for half in halves(path))
    return ["sh", "-c", f"{one} & {other}; wait"]


def instructions(command):
    """As valgrind counts them, which other work on the machine does not change."""
    counter = ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null"]
    done = subprocess.run(
        [*counter, *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
    )
    return int(re.search(rb"I\s+refs:\s+([\d,]+)", done.stderr)[1].replace(b",", b""))


def check(path, jobs):
    return [SCOPA, "check", "--jobs", str(jobs), "--format", "jsonl", path]


def load(path):
    return [sys.executable, "-c", LOAD, path]


def against(other, **archives):
    """This build's instructions as a share of another's, in the text that looks for a cause."""
    for name, path in archives.items():
        mine, theirs = (instructions([one, "check", "--jobs", "1", path]) for one in (SCOPA, other))
        print(f"instructions against {other}, on {name}: {mine / theirs:.3f}", flush=True)


def take_turns(small, large, faulty, short, rounds):
    commands = {
        "load": load(small),
        "one": check(small, 1),
        "two": check(small, 2),
        "large one": check(large, 1),
        "large two": check(large, 2),
        "halves": side_by_side(small),
        "faulty one": check(faulty, 1),
        "short load": load(short),
        "short one": check(short, 1),
        "short two": check(short, 2),
        "short halves": side_by_side(short),
        "imports": [sys.executable, "-c", IMPORT],
        "match": [SCOPA, "check", examples()["clean-match"]],
    }
    half = ["imports", "match"] * 10
    half += ["load", "one", "faulty one", "two", "halves"] * 3
    half += ["short load", "short one", "short two", "short halves"] * 3
    samples = defaultdict(list)
    for name in [*half, "large one", *half[::-1], "large two"] * rounds:
        samples[name].append(measure(commands[name]))
    seconds = {name: mean(took for took, _ in runs) for name, runs in samples.items()}
    return seconds, {name: max(peak for _, peak in runs) for name, runs in samples.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000, help="about this many")
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument(
        "--against", type=Path, help="only count instructions against this other scopa"
    )
    parser.add_argument("--instructions", action="store_true", help="only count them, by valgrind")
    args = parser.parse_args()
    games = -(-args.deals // DEALS_A_GAME)
    # An installed package is compiled, and a checkout may not be.
    compileall.compile_dir(PACKAGE, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        small, large, faulty = (Path(folder, f"{n}.yaml") for n in ("small", "large", "faulty"))
        deals = simulate(small, games)
        one_deal_games(short := Path(folder, "short.yaml"), args.deals)
        if args.against:
            against(args.against, match=examples()["clean-match"], matches=small, deals=short)
            return
        if args.instructions:
            for name, path in (("matches", small), ("games of one deal", short)):
                ratio = instructions(check(path, 1)) / instructions(load(path))
                print(f"instructions against CSafeLoader, on {name}: {ratio:.2f}")
            return
        print(f"{deals} deals; {simulate(large, 10 * games)} at ten times; {os.cpu_count()} cores")
        simulate(faulty, games, "--faults", "1")
        took, peak = take_turns(small, large, faulty, short, args.rounds)
    for name, ratio in (
        ("speed of --jobs 1 against CSafeLoader", took["load"] / took["one"]),
        ("  on games of one deal", took["short load"] / took["short one"]),
        ("time with a fault in every match, against none", took["faulty one"] / took["one"]),
        ("speed of --jobs 2 against two processes", took["halves"] / took["two"]),
        ("  on games of one deal", took["short halves"] / took["short two"]),
        ("speed of --jobs 2 against --jobs 1", took["one"] / took["two"]),
        ("  at ten times the input", took["large one"] / took["large two"]),
        ("time at ten times the input", took["large one"] / took["one"]),
        ("peak memory at ten times the input", peak["large one"] / peak["one"]),
        ("  with --jobs 2", peak["large two"] / peak["two"]),
        ("time for one match against the four imports", took["match"] / took["imports"]),
    ):
        print(f"{name:<48}{ratio:6.2f}")
    print(f"largest process: {max(peak['large one'], peak['large two']):.0f} MB")
    print(f"--jobs 1: {deals / took['one']:.0f} deals a second")


if __name__ == "__main__":
    main()
