"""What it costs to find a likely cause: python -m tests.benchmarks.causes

Each faulty archive is timed against a clean one of as many matches, deal for deal, in turn.
"""

import argparse
import compileall
import json
import tempfile
from collections import defaultdict
from pathlib import Path
from random import Random

from scopa_cli.resources import PACKAGE
from tests.benchmarks.speed import SCOPA, measure, simulate
from tests.programs import Program, program_with

ONE_BUG = (
    "a sum may be taken beside an equal card",
    "the dealer gets the leftovers",
    "the ace and the five are exchanged",
    "a total must be over 11",
    "no table is thrown in",
)
RARE_GAMES = ([], ["--players", "3"], ["--players", "6"], ["--rules", "scientifico"])


def logged(path, program, matches):
    """Write a program's log, and count its deals."""
    rng, deals = Random(0), 0
    with path.open("w") as file:
        for _ in range(matches):
            log = program.play_match(rng)
            deals += len(log["deals"])
            file.write(f"{json.dumps(log)}\n")
    return deals


def check(path, *options):
    return [SCOPA, "check", path, "--jobs", "1", *options]


def against(clean, others, rounds):
    """The time for a deal of each archive, as a multiple of a clean one's, in text and in JSON."""
    archives, took = {"clean": clean, **others}, defaultdict(float)
    for name in [*archives, *reversed(archives)] * rounds:
        path, deals = archives[name]
        for style in ("text", "json"):
            took[name, style] += measure(check(path, "--format", style))[0] / deals
    for name in others:
        ratios = (took[name, style] / took["clean", style] for style in ("text", "json"))
        print(f"{name:<48}{'  '.join(f'{ratio:.2f}' for ratio in ratios)}", flush=True)


def memory(path):
    larger = path.with_stem("larger")
    with larger.open("wb") as file:
        for _ in range(10):
            with path.open("rb") as lines:
                file.writelines(lines)
    small, large = (measure(check(one, "--statistics", "--jobs", "2")) for one in (path, larger))
    print(f"peak memory at ten times the input, with both summaries: {large[1] / small[1]:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=1)
    args = parser.parse_args()
    compileall.compile_dir(PACKAGE, quiet=1)
    with tempfile.TemporaryDirectory() as folder:

        def simulated(name, *options):
            return (path := Path(folder, f"{name}.yaml")), simulate(path, args.matches, *options)

        def played(name, program):
            return (path := Path(folder, f"{name}.jsonl")), logged(path, program, args.matches)

        print(f"{'':<48}text  JSON")
        clean, slips = simulated("clean"), simulated("slips", "--faults", "1")
        against(clean, {"a slip in every match": slips}, args.rounds)
        broken = {bug: played(bug, program_with(bug)) for bug in ONE_BUG}
        against(played("sound", Program()), broken, args.rounds)
        plain, counted = (measure(check(clean[0], *more))[0] for more in ([], ["--statistics"]))
        print(f"time with --statistics, against without: {counted / plain:.2f}")
        memory(broken[ONE_BUG[0]][0])
    seconds = [measure([SCOPA, "simulate", "--rare", *options])[0] for options in RARE_GAMES]
    print(f"simulate --rare: {seconds[0]:.1f} s, and {max(seconds):.1f} s at worst")


if __name__ == "__main__":
    main()
