"""A large competition, as ratios measured in one run: python -m tests.benchmarks.league

There is a side for every ten results, and the scores are close, so that many sides are level and
head-to-head has work to do.
"""

import argparse
import compileall
import tempfile
from itertools import product
from pathlib import Path
from random import Random

from scopa_cli.resources import PACKAGE
from tests.benchmarks.speed import SCOPA, measure

RULES = ["--rule", "deals=4", "--rule", "tie=draw", "--points", "3-1-0"]
RESULTS_A_SIDE = 10


def write_league(path, results):
    rng = Random(results)
    syllables = ["".join(letters) for letters in product("bcdfglmnprstv", "aeiou")]

    def surname():
        return "".join(rng.choices(syllables, k=3)).title()

    sides = [f"{surname()} & {surname()}" for _ in range(results // RESULTS_A_SIDE)]
    with path.open("w") as file:
        file.write("pair,points,pair,points\n")
        for _ in range(results):
            one, other = rng.sample(sides, 2)
            file.write(f"{one},{rng.randint(7, 10)},{other},{rng.randint(7, 10)}\n")
    return path


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=100_000)
    args = parser.parse_args()
    compileall.compile_dir(PACKAGE, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        short, long = (
            write_league(Path(folder, f"{results}.csv"), results)
            for results in (args.results // 10, args.results)
        )
        for style in ("text", "json", "html"):
            command = [SCOPA, "standings", "--jobs", "1", *RULES, "--format", style]
            (before, _), (took, peak), (after, _) = (
                measure([*command, path]) for path in (short, long, short)
            )
            growth = took / ((before + after) / 2)
            print(f"{style}: time at ten times the input {growth:.2f}, in {peak:.0f} MB")


if __name__ == "__main__":
    main()
