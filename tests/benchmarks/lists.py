"""Long lists and wide sheets, as ratios measured in one run: python -m tests.benchmarks.lists

With --against, the long lists are also timed with another scopa program, such as the last release.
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


def write_wide(path, columns):
    """One match with a column for each deal, and then as many that are the user's own."""
    deals = columns // 4
    rows = [["Player", *(f"Hand {n + 1}" for n in range(deals))]]
    rows += ([name, *("31"[(n + at) % 2] for n in range(deals))] for at, name in enumerate("AB"))
    own = ["x-seen", "yes", "no"]
    lines = (
        ",".join(row + [cell] * (columns - deals)) for row, cell in zip(rows, own, strict=True)
    )
    path.write_text("target 9999\n" + "\n".join(lines))
    return path


def write_padded(path, columns):
    """Five rows, as a spreadsheet saves them if it has one stray cell far to the right."""
    rows = ["Hand,Ann,Bob", "1,3,1", "2,1,4", "3,2,2", "4,4,0"]
    path.write_text("\n".join(row + "," * columns for row in rows) + "stray")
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
                commands["other", kind] = [args.against, *commands["long", kind][1:]]
        for kind, write, most in (("wide", write_wide, 3000), ("padded", write_padded, 16_000)):
            for size, columns in (("long", most), ("short", most // 10)):
                path = write(Path(folder, f"{size}-{kind}.csv"), columns)
                commands[size, kind] = [SCOPA, "check", path]
        samples = defaultdict(list)
        for name in [*commands, *reversed(commands)] * args.rounds:
            samples[name].append(measure(commands[name]))
    took = {name: mean(seconds for seconds, _ in runs) for name, runs in samples.items()}
    for kind in (*ROWS, "wide", "padded"):
        peak = max(megabytes for _, megabytes in samples["long", kind])
        growth = took["long", kind] / took["short", kind]
        print(f"{kind}: time at ten times the input {growth:.2f}, in {peak:.0f} MB")
        if ("other", kind) in took:
            print(f"{kind}: time against the other {took['long', kind] / took['other', kind]:.2f}")
    print(f"time for notes against a sheet: {took['long', 'txt'] / took['long', 'csv']:.2f}")


if __name__ == "__main__":
    main()
