"""How many planted bugs the tests notice: python -m tests.benchmarks.mutants

It runs mutmut, as pyproject.toml sets it up, on a seeded sample of its mutants, and lists the
survivors. `mutmut show NAME` prints one.
"""

import argparse
import subprocess
import sys
from pathlib import Path
from random import Random

MUTMUT = Path(sys.executable).with_name("mutmut")
# mutmut writes all its mutants only when asked to run some.
A_FEW = "scopa_cli.settle.case_file.*"
CAUGHT = ("killed", "timeout")


def mutmut(*arguments):
    done = subprocess.run([MUTMUT, *arguments], stdout=subprocess.PIPE, text=True, check=True)
    return done.stdout


def outcomes():
    lines = mutmut("results", "--all", "true").splitlines()
    return dict(line.strip().split(": ") for line in lines if "__mutmut_" in line)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    mutmut("run", A_FEW)
    every = sorted(outcomes())
    sample = Random(args.seed).sample(every, min(args.sample, len(every)))
    mutmut("run", *sample)
    found = outcomes()
    missed = [name for name in sorted(sample) if found[name] not in CAUGHT]
    print(*(f"{name}: {found[name]}" for name in missed), sep="\n")
    print(f"caught {len(sample) - len(missed)} of a sample of {len(sample)}, from {len(every)}")


if __name__ == "__main__":
    main()
