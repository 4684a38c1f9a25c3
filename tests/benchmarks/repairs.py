"""How well and how fast slips of the pen are found: python -m tests.benchmarks.repairs"""

import argparse
import time
from collections import Counter, defaultdict
from random import Random

from scopa_cli import check_text
from tests.making import SEATINGS, Written
from tests.slips import KINDS, slip


def trial(rng, kind, named, unfinished):
    """The rank of the true edit (0 if it is not there) and the seconds; None if not impossible."""
    written = Written(rng, rng.choice(SEATINGS))
    for play in written.plays if not named else ():
        play[0] = None
    true = slip(written, kind, rng)
    if unfinished:
        del written.plays[
            rng.randint(min(max(true.get("play", 1), true.get("also", 1)) + 1, 34), 34) :
        ]
    text = written.text()
    started = time.perf_counter()
    [deal] = check_text(text)[0]["deals"]
    seconds = time.perf_counter() - started
    if deal["status"] != "impossible":
        return None
    return deal["repairs"].index(true) + 1 if true in deal["repairs"] else 0, seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slips", type=int, default=3500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--unnamed", action="store_true", help="write the plays without names")
    parser.add_argument("--unfinished", action="store_true", help="stop somewhere after the slip")
    args = parser.parse_args()
    rng, tallies = Random(args.seed), defaultdict(Counter)
    for number in range(args.slips):
        kind = KINDS[number % len(KINDS)]
        if result := trial(rng, kind, not args.unnamed, args.unfinished):
            rank, seconds = result
            for name in (kind, "all"):
                tallies[name].update(deals=1, among=rank > 0, first=rank == 1, seconds=seconds)
    print(f"{'slip':<14}{'impossible':>11}{'suggested':>11}{'first':>8}{'ms a deal':>11}")
    for name in (*KINDS, "all"):
        deals, among, first, seconds = (
            tallies[name][k] for k in ("deals", "among", "first", "seconds")
        )
        shares = f"{among / deals:>11.1%}{first / deals:>8.1%}"
        print(f"{name:<14}{deals:>11}{shares}{1000 * seconds / deals:>11.1f}")


if __name__ == "__main__":
    main()
