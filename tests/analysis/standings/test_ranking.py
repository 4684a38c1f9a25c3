"""The order of the standings, by cases worked by hand and against a plain reference."""

import json
from functools import cmp_to_key

import pytest
from hypothesis import given, settings

from tests.analysis.standings.tables import standings, table
from tests.making import seeds

CRITERIA = ["points", "head-to-head", "difference", "for", "against", "wins"]
DRAWS = ("--rule", "deals=4", "--rule", "tie=draw")


@pytest.mark.parametrize(
    ("rows", "order", "words"),
    [
        (
            "A,11,B,10; B,11,C,0; B,11,D,0; A,11,C,10; D,11,A,0; C,11,D,9",
            "1A 2B 3C 4D",
            "A before B: more wins among",
        ),
        ("A,11,B,9; B,11,C,2; C,11,A,7", "1B 2A 3C", "better difference in points (+7, -2)"),
        ("A,11,B,5; C,13,D,7", "1C 2A 3D 4B", "more points (13-11)"),
        ("A,11,B,5; C,11,D,5", "1A 1C 3B 3D", "share a rank"),
    ],
)
def test_each_way_to_break_a_tie(scopa, rows, order, words):
    table = json.loads(standings(scopa, rows, "--format", "json").out)["standings"]
    assert [f"{row['rank']}{row['side']}" for row in table] == order.split()
    assert words in standings(scopa, rows).words


def test_every_win_against_the_same_side_counts(scopa):
    run = standings(scopa, "A,11,B,0; A,11,B,0; B,11,A,10; B,11,C,0", "--format", "json")
    assert [(r["side"], r["won"], r["lost"]) for r in json.loads(run.out)["standings"]] == [
        ("A", 2, 1),
        ("B", 2, 2),
        ("C", 0, 1),
    ]
    assert (
        "sides that are level (2-1)"
        in standings(scopa, "A,11,B,0; A,11,B,0; B,11,A,10; B,11,C,0").words
    )


def merit(side, order, matches, worth):
    """A side's figure under the last of these criteria, straight from the definition."""
    *earlier, criterion = order
    own = [(b, x, y) for a, x, b, y in matches if a == side]
    own += [(a, y, x) for a, x, b, y in matches if b == side]
    if criterion == "head-to-head":
        steps = [earlier[: n + 1] for n in range(len(earlier))]
        own = [
            match
            for match in own
            if all(
                merit(side, s, matches, worth) == merit(match[0], s, matches, worth) for s in steps
            )
        ]
    return sum(
        {"difference": x - y, "for": x, "against": -y, "wins": x > y}.get(
            criterion, worth[0] if x > y else worth[1] if x == y else worth[2]
        )
        for _, x, y in own
    )


def reference(matches, order, worth):
    """Each side with its rank, and with what parts it from the side above."""

    def parting(one, other):
        for step, criterion in enumerate(order, 1):
            mine, theirs = (merit(side, order[:step], matches, worth) for side in (one, other))
            if mine != theirs:
                return theirs - mine, criterion if step > 1 else None
        return 0, None

    sides = sorted({side for a, _, b, _ in matches for side in (a, b)})
    sides.sort(key=cmp_to_key(lambda one, other: parting(one, other)[0]))
    return [
        (
            1 + sum(parting(other, side)[0] < 0 for other in sides),
            side,
            merit(side, ["points"], matches, worth),
            parting(sides[place - 1], side)[1] if place else None,
        )
        for place, side in enumerate(sides)
    ]


@settings(max_examples=120)
@given(seeds)
def test_the_order_is_that_of_the_reference(scopa, rng):
    order = rng.choice([CRITERIA[:4], rng.choices(CRITERIA, k=rng.randint(1, 4))])
    worth = rng.choice([(2, 1, 0), (3, 1, 0), (3, 2, 1), (1, 0, 0)])
    groups = {group: [] for group in ("2", "10")}
    for _ in range(rng.randint(4, 18)):
        a, b = rng.sample(["Ann", "Bob", "Cy", "Di", "Ed"], 2)
        groups[rng.choice(list(groups))].append((a, rng.randint(8, 9), b, rng.randint(8, 9)))
    rows = [f"{g},{','.join(map(str, m))}" for g, matches in groups.items() for m in matches]
    rng.shuffle(rows)
    options = "--order", ",".join(order), "--points", "-".join(map(str, worth))
    found = table(scopa, "; ".join(["group,side,points,side,points", *rows]), *DRAWS, *options)
    assert [(r["group"], r["rank"], r["side"], r["points"], r["tie_break"]) for r in found] == [
        (group, *row)
        for group, matches in groups.items()
        for row in reference(matches, order, worth)
    ]


@pytest.mark.parametrize(
    ("rows", "order", "words"),
    [
        (
            "A,9,B,8; B,9,C,9; B,9,D,9",
            "points,head-to-head",
            "A before B: more match points among the sides that are level (2-0)",
        ),
        ("A,9,B,8; C,12,D,3", "points,for", "C before A: more points scored (12-9)"),
        ("A,9,B,8; C,12,D,3", "points,against", "C before A: fewer points conceded (3-8)"),
        ("A,9,B,8; C,9,D,9; C,9,E,9", "points,wins", "A before C: more wins (1-0)"),
        (
            "A,9,B,8; C,9,D,9",
            "for,points",
            "Level on points scored - A before C: more match points (2-1)",
        ),
        (
            "A,9,B,8; C,9,D,8",
            "punti, piste-ero",
            "A and C share a rank: nothing parts them (+1, +1)",
        ),
    ],
)
def test_a_broken_tie_says_by_what(scopa, rows, order, words):
    assert words in standings(scopa, rows, *DRAWS, "--order", order).words


@pytest.mark.parametrize(
    ("rows", "has_heading"), [("A,11,B,7", False), ("A,11,B,7; Group 1; C,11,D,7", True)]
)
def test_matches_in_no_group_are_headed_only_beside_a_group(scopa, rows, has_heading):
    assert ("Matches in no group" in standings(scopa, rows).out) is has_heading


def test_a_bye_is_no_meeting(scopa):
    rows = "A,11,bye,0; B,11,C,9; A,3,D,11; B,0,D,11"
    assert [(r["side"], r["tie_break"]) for r in table(scopa, rows)][1:3] == [
        ("A", None),
        ("B", "difference"),
    ]


def test_the_finals_follow_the_groups(scopa):
    rows = (
        "group,side,for,side,against; Final,A,11,C,2; ,A,11,B,2; girone b,C,11,D,2; B,D,11,C,2; "
        "A,A,11,B,2; A,A,11,B,3"
    )
    assert [*dict.fromkeys(row["group"] for row in table(scopa, rows))] == ["A", "b", "Final", None]


@pytest.mark.parametrize(
    ("rows", "options", "head"),
    [
        ("A,11,B,7", (), ""),
        ("A,11,B,7", DRAWS, ""),
        ("A,11,B,7", ("--points", "2-1-0"), ',"drawn","points","group"'),
        ("A,11,B,7", ("--order", "for"), ',"drawn","points","group"'),
        ("A,9,B,9", DRAWS, ',"drawn","points","group"'),
        ("Group 1; A,11,B,7", (), ',"drawn","points","group"'),
    ],
)
def test_a_plain_league_has_no_further_columns(scopa, rows, options, head):
    csv = standings(scopa, rows, *options, "--format", "csv").out.lstrip("\ufeff")
    assert csv.split()[0] == '"rank","side","played","won","lost","for","against"' + head
    assert ("Drawn" in standings(scopa, rows, *options).out) is bool(head)


@pytest.mark.parametrize(
    ("option", "value", "words"),
    [
        *(
            ("--points", points, "such as 3-1-0")
            for points in ("3-1", "a-b-c", "1-0.5-0", "1-2-0", "2-0-1", "1-1-1", "2-1--1", "")
        ),
        *(("--order", order, ", ".join(CRITERIA)) for order in ("points,luck", "", "points,")),
    ],
)
def test_a_bad_option_lists_what_is_allowed(scopa, option, value, words):
    run = standings(scopa, "A,11,B,7", option, value)
    assert (run.status, run.out, words in run.words) == (2, "", True)
