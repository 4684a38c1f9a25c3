"""Long lists of results, as ratios measured in one run: python -m tests.benchmarks.lists

With --against, the sheet is also timed with another scopa program, such as the last release.
"""

import argparse
import compileall
import tempfile
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import mean

from scopa_cli.resources import PACKAGE
from tests.benchmarks.speed import SCOPA, measure

SIDES = 200
ROWS = {"csv": "{round},{a},{b},{first},{second}\n", "txt": "{a} - {b} {first}-{second}\n"}


def write_list(path, results):
    rng = Random(results)
    names = [f"{first} {last}son" for first in "Ada Ben Cy Di Eva".split() for last in _surnames()]
    with path.open("w") as file:
        file.write("Round,Side,Side,Points,Points\n" if path.suffix == ".csv" else "Results\n")
        for number in range(results):
            a, b = rng.sample(names, 2)
            first, second = rng.sample([rng.randint(11, 14), rng.randint(0, 10)], 2)
            row = {"round": number // 50 + 1, "a": a, "b": b, "first": first, "second": second}
            file.write(ROWS[path.suffix[1:]].format(**row))
    return path


def _surnames():
    return [f"{a}{b}r" for a in "BDFGHJKL" for b in "aeiou"][: SIDES // 5]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--against", type=Path, help="another scopa program")
    args = parser.parse_args()
    compileall.compile_dir(PACKAGE, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        commands = {}
        for kind in ROWS:
            for size, results in (("long", args.results), ("short", args.results // 10)):
                path = write_list(Path(folder, f"{size}.{kind}"), results)
                commands[size, kind] = [SCOPA, "standings", "--jobs", "1", path]
        if args.against:
            commands["other", "csv"] = [args.against, *commands["long", "csv"][1:]]
        samples = defaultdict(list)
        for name in [*commands, *reversed(commands)] * args.rounds:
            samples[name].append(measure(commands[name]))
    took = {name: mean(seconds for seconds, _ in runs) for name, runs in samples.items()}
    for kind in ROWS:
        peak = max(megabytes for _, megabytes in samples["long", kind])
        growth = took["long", kind] / took["short", kind]
        print(f"{kind}: time at ten times the input {growth:.2f}, in {peak:.0f} MB")
    print(f"time for notes against a sheet: {took['long', 'txt'] / took['long', 'csv']:.2f}")
    if args.against:
        print(f"time against {args.against}: {took['long', 'csv'] / took['other', 'csv']:.2f}")


if __name__ == "__main__":
    main()
