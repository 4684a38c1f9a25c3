"""How soon `quiz --from` asks its first question: python -m tests.benchmarks.practice

Each simulated match of two players is given to a new process, which ends at its first question.
Its worksheet, in the same run, shows what waiting for all the advice would cost.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median


def run(*arguments):
    started = time.perf_counter()
    command = [sys.executable, "-m", "scopa_cli", *map(str, arguments)]
    done = subprocess.run(command, input="", capture_output=True, text=True, check=True)
    return time.perf_counter() - started, done.stdout


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=40)
    ways = {
        "first question": ["quiz", "--from"],
        "first question, one player": ["quiz", "--player", "Anna", "--from"],
        "every question": ["quiz", "--worksheet", "--from"],
    }
    seconds = {name: [] for name in ways}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "match.yaml")
        for seed in range(parser.parse_args().matches):
            path.write_text(run("simulate", "--seed", seed)[1], "utf-8")
            for name, arguments in ways.items():
                seconds[name].append(run(*arguments, path)[0])
    for name, times in seconds.items():
        ratio = median(times) / median(seconds["every question"])
        print(f"{name}: median {median(times):.2f} s, worst {max(times):.2f} s, ratio {ratio:.2f}")


if __name__ == "__main__":
    main()
