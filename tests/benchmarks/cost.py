"""What the costliest games within the limits take: python -m tests.benchmarks.cost"""

import sys
import tempfile
from pathlib import Path
from random import Random

from tests import oracle
from tests.benchmarks.speed import SCOPA, measure
from tests.making import Written
from tests.slips import slip

TWO_NAMES, SIX_NAMES = "players: [A, B]\n", "players: [A, B, C, D, E, F]\nteams: none\n"
SERIES = "rules: {target: none}\n"


def whole_deal(kind):
    def line(number):
        written = Written(rng := Random(number))
        slip(written, kind, rng)
        plays = (
            " ".join([card, *(["x", *takes] if takes else [])]) for _, card, takes in written.plays
        )
        return f"{{dealer: B, table: {' '.join(written.table)}, plays: [{', '.join(plays)}]}}"

    return line


def crowded(number):
    plays = ", ".join(oracle.PACK[:10] * 10)
    return f"{{from: unknown, table: {' '.join(oracle.PACK[10:])}, plays: [{plays}]}}"


def six_totals(number):
    rng = Random(number)
    counts = ", ".join(f"{side}: {{primiera: {rng.randint(50, 68)}}}" for side in "ABCDEF")
    return f"{{counts: {{{counts}}}, score: {{primiera: A}}}}"


# Each shape's head, and its deal by number.
SHAPES = {
    "wrong running totals": (
        TWO_NAMES + SERIES,
        lambda n: f"{{score: {{A: 3, B: 1}}, totals: {{A: {7 * n}, B: 1}}}}",
    ),
    "wrong deal totals": (
        TWO_NAMES,
        lambda n: "{piles: {A: 7d 7c}, score: {A: {scope: 0, total: 9}}}",
    ),
    "unknown tables": (TWO_NAMES, lambda n: "{table: '?? ?? ?? ??'}"),
    "unknown tables, one play": (TWO_NAMES, lambda n: "{table: '7d ?? ?? ??', plays: [2c]}"),
    "unknown plays": (TWO_NAMES, lambda n: "{table: 7d 3c 4b 9s, plays: ['??', '??', '??', '??']}"),
    "impossible primiere": (
        TWO_NAMES,
        lambda n: (
            f"{{counts: {{A: {{primiera: {41 + n % 19}}}, B: {{primiera: {41 + n // 19 % 19}}}}}}}"
        ),
    ),
    "six sides, open counts": (
        SIX_NAMES + "rules: {target: 900, napola: true}\n",
        lambda n: (
            f"{{counts: {{A: {{primiera: {50 + n % 30}, scope: unknown}}, "
            f"B: {{primiera: {50 + n // 30}}}}}}}"
        ),
    ),
    "six sides, every total": (
        SIX_NAMES + "rules: {target: none, napola: true, re_bello: true}\n",
        six_totals,
    ),
    "counts against claims": (
        TWO_NAMES + "rules: {target: none, napola: true, re_bello: true}\n",
        lambda n: (
            f"{{counts: {{A: {{cards: {10 + n % 21}, primiera: {55 + n // 21 % 24}}}}}, "
            f"score: {{primiera: A, settebello: B, total: {n % 7}-2}}}}"
        ),
    ),
    "six sides, bare scores": (
        SIX_NAMES + "rules: {target: none, napola: true, re_bello: true}\n",
        lambda n: f"{{score: {{A: {n % 9}, B: {n % 7}, C: {n % 5 + 2}, D: 6, E: 5, F: {n % 11}}}}}",
    ),
    "tables of kings": (TWO_NAMES + SERIES, lambda n: "{table: Rd Rc Rs 2b, score: {A: 3, B: 1}}"),
    "mistyped cards": (TWO_NAMES + SERIES, whole_deal("played card")),
    "dropped lines": (TWO_NAMES + SERIES, whole_deal("dropped line")),
    "100 faulty plays a deal": (TWO_NAMES + "rules: quindici\n", crowded),
    "a title of spaces": (
        TWO_NAMES + f'title: "a\\n{" " * 50_000}é\\e"\n',
        lambda n: "{score: {A: 3, B: 1}}",
    ),
}


def main():
    print(f"{'shape':<28}{'1,000 deals':>12}{'MB':>6}{'against 100':>13}")
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or SHAPES:
            head, deal = SHAPES[name]
            costs = []
            for deals in (100, 1000):
                path = Path(folder, "game.yaml")
                path.write_text(head + "deals:\n" + "".join(f"- {deal(n)}\n" for n in range(deals)))
                views = (["check"], ["check", "--format", "json"], ["score"])
                costs.append(
                    [
                        max(some)
                        for some in zip(
                            *(measure([SCOPA, *view, path]) for view in views), strict=True
                        )
                    ]
                )
            (short, _), (seconds, megabytes) = costs
            print(
                f"{name:<28}{seconds:>10.1f} s{megabytes:>6.0f}{seconds / short:>13.1f}", flush=True
            )


if __name__ == "__main__":
    main()
