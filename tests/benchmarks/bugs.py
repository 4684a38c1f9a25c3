"""Which bugs of a program are caught, and named: python -m tests.benchmarks.bugs

Each broken program of tests/programs.py plays matches of its own, and is dealt the rare games.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random

from tests.programs import BUGS, Program, outcome, program_with

SCOPA = Path(sys.executable).with_name("scopa")


def scopa(*arguments, stdin=""):
    command = [SCOPA, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=False)


def judged(text):
    """Whether `check` fails these games, and the changes that it names."""
    run = scopa("check", "-", "--strict", "--format", "json", stdin=text)
    assert run.returncode in (0, 1), run.stderr
    cause = json.loads(run.stdout)["summary"]["likely_cause"]
    changes = cause["changes"] if cause else []
    return bool(run.returncode), [{k: v for k, v in c.items() if k != "message"} for c in changes]


def naming(changes, *bugs):
    if not changes:
        return "-"
    if not any(BUGS[bug].cause in changes for bug in bugs):
        return "FALSE"
    return "named" if len(changes) == 1 else f"one of {len(changes)}"


def as_lines(logs):
    return "".join(f"{json.dumps(log)}\n" for log in logs)


def logs_of(program, rare, matches, seed):
    rng = Random(seed)
    return [program.play_match(rng) for _ in range(matches)], [*map(program.replay, rare)]


def one_bug_at_a_time(rare, matches, seed):
    print("| Bug | Own matches | Rare games | Cause, from both |\n|---|---|---|---|")
    for bug in [None, *BUGS]:
        own, replayed = logs_of(program_with(bug) if bug else Program(), rare, matches, seed)
        differs = [*map(outcome, replayed)] != [*map(outcome, rare)]
        (in_own, from_own), (in_rare, from_rare) = judged(as_lines(own)), judged(as_lines(replayed))
        cells = [
            bug or "none",
            f"{'caught' if in_own else '-'}, {naming(from_own, bug)}",
            f"{'caught' if in_rare else 'score differs' if differs else '-'}, "
            f"{naming(from_rare, bug)}",
            naming(judged(as_lines(own + replayed))[1], bug),
        ]
        print(f"| {' | '.join(cell.removesuffix(', -') for cell in cells)} |", flush=True)


def two_at_a_time(rare, matches, seed, pairs):
    apart = [
        two for two in combinations(BUGS, 2) if not set(BUGS[two[0]][0]) & set(BUGS[two[1]][0])
    ]
    tally = Counter()
    for bugs in Random(seed).sample(apart, pairs):
        own, replayed = logs_of(program_with(*bugs), rare, matches, seed)
        for logs in (own, replayed, own + replayed):
            changes = judged(as_lines(logs))[1]
            tally[naming(changes, *bugs)] += 1
            if naming(changes, *bugs) == "FALSE":
                print(f"false: {changes} for {bugs} in {len(logs)} games")
    print(f"archives with two bugs: {dict(tally)}")


def slips(archives):
    named = 0
    for seed in range(archives):
        games, rate = (10, 20, 50, 100)[seed % 4], (0.05, 0.2, 0.5)[seed % 3]
        text = scopa("simulate", "--games", games, "--faults", rate, "--seed", seed).stdout
        named += bool(judged(text)[1])
    print(f"archives with scattered slips: a cause is named in {named} of {archives}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--pairs", type=int, default=60)
    parser.add_argument("--slips", type=int, default=240)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    lines = scopa("simulate", "--rare", "--format", "jsonl", "--seed", args.seed).stdout
    rare = [*map(json.loads, lines.splitlines())]
    one_bug_at_a_time(rare, args.matches, args.seed)
    two_at_a_time(rare, args.matches, args.seed, args.pairs)
    slips(args.slips)


if __name__ == "__main__":
    main()
