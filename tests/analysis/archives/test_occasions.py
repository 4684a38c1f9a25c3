from collections import Counter
from itertools import pairwise

import pytest

from scopa_cli.engine.rules import STANDARD
from tests import oracle
from tests.analysis.archives.archives import as_lines, matches, rare, rare_games, summary
from tests.oracle import value
from tests.programs import PLAYERS, WORTHS

FREE, ZERO = STANDARD._replace(capture="free"), STANDARD._replace(missing_suit="zero")
RANKS = {7: [7], 6: [6], 1: [1], 5: [5], 4: [4], 3: [3], 2: [2], "courts": [8, 9, 10]}


def in_the_plays(deal):
    table = deal["table"]
    for number, play in enumerate(deal["plays"], 1):
        within_reach = [card for card in table if value(card) <= value(play["card"])]
        sizes = [len(takes) for takes in oracle.captures(within_reach, play["card"], FREE)]
        yield "choice-of-equals", sizes.count(1) > 1
        yield "equal-beside-sum", 1 in sizes and max(sizes) > 1
        yield "choice-of-sums", 1 not in sizes and len(sizes) > 1
        table = [c for c in table if c not in play["takes"]] + [play["card"]] * (not play["takes"])
        yield "round-end-sweep", not table and number in (6, 12, 18, 24, 30)
        yield "last-play-sweep", not table and number == 36
    return table


def in_the_piles(piles, leftovers):
    def points(piles, rules=STANDARD):
        return oracle.points(piles, [0, 0], rules)

    def lead(worths):
        one, other = (
            sum(max(worths[value(c)] for c in pile if c[-1] == suit) for suit in "dcsb")
            for pile in piles
        )
        return (one > other) - (one < other)

    kept = [[card for card in pile if card not in leftovers] for pile in piles]
    others = kept, [kept[0] + leftovers, kept[1]], [kept[0], kept[1] + leftovers]
    yield "leftovers", any(points(other) != points(piles) for other in others)
    yield "tied-cards", len(piles[0]) == 20
    yield "tied-coins", sum(card[-1] == "d" for card in piles[0]) == 5
    yield "missing-suit", points(piles) != points(piles, ZERO)
    if all(oracle.primiera(pile, STANDARD) for pile in piles):
        yield "tied-primiera", lead(WORTHS) == 0
        for (name, high), (next_name, low) in pairwise(RANKS.items()):
            exchanged = dict.fromkeys(high, WORTHS[low[0]]) | dict.fromkeys(low, WORTHS[high[0]])
            yield f"primiera-{name}-over-{next_name}", lead(WORTHS | exchanged) != lead(WORTHS)


def occasions(game):
    totals = [game.get("start", {}).get(name, 0) for name in PLAYERS]
    for deal in game["deals"]:
        kings = [*map(value, deal["table"])].count(10)
        yield from (("three-kings", kings == 3), ("four-kings", kings == 4))
    for dealt, deal in enumerate(deal for deal in game["deals"] if "plays" in deal):
        plays = [((dealt + n) % 2, p["card"], p["takes"]) for n, p in enumerate(deal["plays"])]
        leftovers = yield from in_the_plays(deal)
        yield from in_the_piles(oracle.play_out(deal["table"], plays, 2, STANDARD)[0], leftovers)
        totals = [
            total + deal["score"][n]["total"] for total, n in zip(totals, PLAYERS, strict=True)
        ]
        yield "tie-at-target", totals[0] == totals[1] >= 11
        yield "both-past-target", totals[0] != totals[1] and min(totals) >= 11
        yield "exactly-at-target", max(totals) == 11 > min(totals)


@pytest.mark.parametrize("archive", [rare_games, lambda: matches(30)])
def test_the_counts_are_the_oracles(scopa, archive):
    expected = Counter()
    for game in archive():
        for name, came_up in occasions(game):
            expected[name] += came_up
    assert summary(scopa, archive(), "--statistics")["rules_tested"] == dict(expected)


def times(scopa, games, occasion):
    return summary(scopa, games, "--statistics")["rules_tested"][occasion]


@pytest.mark.parametrize(
    "occasion", ["tied-cards", "missing-suit", "leftovers", "last-play-sweep", "exactly-at-target"]
)
def test_a_log_without_a_score_tests_no_rule_of_scoring(scopa, occasion):
    games = [
        game | {"result": None, "deals": [deal | {"score": None} for deal in game["deals"]]}
        for game in rare(occasion)
    ]
    assert (times(scopa, rare(occasion), occasion), times(scopa, games, occasion)) == (3, 0)


def test_counts_show_a_tie_and_a_bare_score_does_not(scopa):
    score = {"score": {"Anna": {"cards": 0}, "Bruno": {"cards": 0}}}
    deals = [score, score | {"counts": {"Anna": {"cards": 20}}}]
    assert times(scopa, [{"players": PLAYERS, "deals": deals}], "tied-cards") == 1


def test_the_text_names_what_never_came_up(scopa):
    lacking = [game for game in rare_games() if "missing-suit" not in game["id"]]
    words = scopa("check", "-", "--statistics", stdin=as_lines(lacking)).words
    tested, untested = words.split("These never came up")
    assert "four kings on the table 3 " in tested and "missing suit" not in tested
    assert ": - a missing suit that decides the primiera scopa simulate --rare" in untested
    words = scopa("check", "-", "--statistics", stdin=as_lines(rare_games())).words
    assert "Each of these rules came up." in words and "never" not in words
