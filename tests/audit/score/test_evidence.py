from random import Random

import pytest

from tests.audit.plays.test_replay import snippet
from tests.making import Written, check, codes, errors, totals

# Anna: 8 cards, 5 denari, the settebello and a primiera of 84, which is 2 points. Bruno has 1.
PILES = "piles: {Anna: 1d 2d 3d 7d 10d 7c 7s 7b, Bruno: rest}"
THREE = "players: [Anna, Bruno, Carla]\n"
OPEN_PILES = ("incomplete", "piles", [None, None], ["incomplete-deal"])


def deal(*records, head=""):
    return check(f"{head}deals: [{{{', '.join(records)}}}]")


def summary(report):
    [only] = report["deals"]
    return only["status"], only["evidence"], totals(only), codes(report)


@pytest.mark.parametrize(
    ("records", "points", "expected"),
    [
        ([], [2, 1], []),
        (["score: {Anna: 3, Bruno: 1}"], [3, 1], []),
        (["totals: {Anna: 2, Bruno: 3}"], [2, 3], []),
        (["score: {Anna: {scope: 2}}"], [4, 1], []),
        (["counts: {Anna: {scope: 1}}", "score: {Anna: {scope: 2}}"], [3, 1], ["wrong-scope"]),
        (["counts: {Anna: {scope: 0}}", "score: {Anna: {scope: 2}}"], [2, 1], ["wrong-scope"]),
        (["counts: {Anna: {scope: 1}}", "score: {Anna: 4}"], [3, 1], ["wrong-total"]),
        (["counts: {Anna: {scope: 1}}", "totals: {Anna: 4}"], [3, 1], ["wrong-match-total"]),
        (["score: {Anna: 1, Bruno: 2}"], [2, 2], ["wrong-total"]),
        (["totals: {Anna: 1, Bruno: 1}"], [2, 1], ["wrong-match-total"]),
        # Anna's eight cards have room for four scope, and a deal for eighteen.
        (["score: {Anna: 6, Bruno: 15}"], [6, 15], []),
        (["score: {Anna: 7, Bruno: 1}"], [2, 1], ["wrong-total"]),
        (["score: {Anna: 6, Bruno: 16}"], [2, 1], ["wrong-total"]),
        (["score: {Anna: {scope: 4}, Bruno: 16}"], [6, 1], ["wrong-total"]),
        (["score: {Anna: {coins: 1, total: 3}}"], [2, 1], ["wrong-coins"]),
        (["score: {Anna: {coins: 1, scope: 0, total: 2}}"], [2, 1], ["wrong-coins", "wrong-total"]),
        (["score: {Anna: {cards: 1}, Bruno: {cards: 1}}"], [2, 1], ["wrong-cards"]),
        (["score: {Anna: {napola: 3, re_bello: 0}}"], [2, 1], ["wrong-napola"]),
        (["counts: {Anna: {cards: 9, coins: 4}, Bruno: {cards: 31}}"], [2, 1], ["wrong-count"] * 2),
        (["counts: {Bruno: {settebello: true}}"], [2, 1], ["wrong-count"]),
        (["counts: {Anna: {primiera: 84}, Bruno: {primiera: 6d 6c 6s 6b}}"], [2, 1], []),
        (["counts: {Anna: {primiera: 81}, Bruno: {primiera: 70}}"], [2, 1], ["wrong-count"]),
        (["counts: {Anna: {primiera: none}}"], [2, 1], ["wrong-count"]),
        (["counts: {Anna: {primiera: 1d 7c 7s 7b}}"], [2, 1], ["wrong-count"]),
        (["counts: {Bruno: {primiera: 7d 6c 6s 6b}}"], [2, 1], ["wrong-count"]),
        (["counts: {Bruno: {primiera: '?? 6c 6s 6b'}}"], [2, 1], []),
    ],
)
def test_claims_against_piles(records, points, expected):
    assert summary(deal(PILES, *records)) == ("scored", "piles", points, expected)


def test_piles_take_scope_on_trust_and_report_primiera():
    [only] = deal(PILES)["deals"]
    assert (only["trusted"], only["primiera"]) == (["scope"], [84, 72])


def test_a_wrong_claim_points_at_the_side_that_claimed_the_point():
    lines = [
        "deals:",
        f"  - {PILES}",
        "    score:",
        "      Anna: {primiera: 0}",
        "      bruno: {primiera: 1}",
    ]
    [finding] = check("\n".join(lines))["findings"]
    assert (finding["line"], finding["column"]) == (6, 25)
    assert finding["message"] == "the point for the primiera went to Bruno, but should go to Anna"


def test_a_team_is_found_by_any_of_its_players():
    head = "players: [Anna, Bruno, Carla, Dario]\n"
    [finding] = check(f"{head}deals:\n  - {PILES}\n    score:\n      Carla: 1\n      Dario: 1")[
        "findings"
    ]
    assert (finding["line"], finding["column"]) == (5, 14)
    assert finding["message"] == "the total of Anna & Carla is written as 1, but its parts make 2"


@pytest.mark.parametrize(
    ("record", "code"),
    [
        ("score: {Anna: {scope: 19}}", "impossible-score"),
        ("score: {Anna: {scope: 5}}", "wrong-scope"),
        ("counts: {Anna: {scope: 19}}", "impossible-count"),
        ("counts: {Anna: {scope: 5}}", "impossible-count"),
    ],
)
def test_too_many_scope_leave_the_piles_to_count_and_are_not_taken_for_none(record, code):
    report = deal(PILES, record)
    assert (errors(report), report["totals"], report["totals_at_most"]) == ([code], [2, 1], [6, 1])


@pytest.mark.parametrize(
    ("piles", "head", "expected"),
    [
        ("{Anna: 7d 7c 7s}", "", ("scored", "piles", [1, 3], ["odd-pile"])),
        ("{Anna: 7d 7c 7s}", "rules: quindici\n", ("scored", "piles", [1, 3], [])),
        ("{Anna: 7d 7c 7s}", "rules: asso-piglia-tutto\n", ("scored", "piles", [1, 3], [])),
        ("{Anna: 7d 7c, Bruno: '2d ??'}", "", OPEN_PILES),
        ("{Anna: '7d ??'}", "", ("incomplete", "piles", [1, 3], ["incomplete-deal"])),
        ("{Anna: 7d 7d}", "", ("impossible", "piles", None, ["duplicate-card"])),
        ("{Anna: 7d 7c, Bruno: 7d}", "", ("impossible", "piles", None, ["duplicate-card"])),
        ("{Anna: 7d 7c, Bruno: 6d 6c}", "", OPEN_PILES),
        ("{Anna: 7d 7c}", THREE, ("incomplete", "piles", [None] * 3, ["incomplete-deal"])),
    ],
)
def test_piles_alone(piles, head, expected):
    assert summary(deal(f"piles: {piles}", head=head)) == expected


def test_part_of_the_piles_still_contradicts_a_score():
    report = deal("piles: {Anna: 7d 7c, Bruno: 6d 6c}", "score: {Bruno: {settebello: 1}}")
    assert errors(report) == ["wrong-settebello"]


@pytest.mark.parametrize(
    ("counts", "words"),
    [
        ("{Anna: {cards: 22}, Bruno: {cards: 19}}", "add up to 41, but the pack has 40"),
        ("{Anna: {cards: 20}, Bruno: {cards: 19}}", "add up to 39"),
        ("{Anna: {coins: 11}}", "add up to 11"),
        ("{Anna: {settebello: true}, Bruno: {settebello: true}}", "for 2 sides"),
        ("{Anna: {settebello: false}, Bruno: {settebello: false}}", "for 0 sides"),
        ("{Anna: {scope: 10}, Bruno: {scope: 9}}", "19 scope are more than the 18"),
        ("{Anna: {primiera: 7d 7d 7s 7b}}", "list 7d twice"),
        ("{Anna: {settebello: true, coins: 0}}", "so Anna has 1 to 10 of the denari, not 0"),
        ("{Anna: {settebello: false, coins: 10}}", "so Anna has 0 to 9 of the denari, not 10"),
        ("{Anna: {cards: 4, coins: 5}}", "so Anna has 5 to 35 of the cards, not 4"),
        ("{Anna: {cards: 0, settebello: true}}", "so Anna has 1 to 40 of the cards, not 0"),
        ("{Anna: {cards: 5, scope: 3}}", "Anna made 3 scope, so Anna has 6 or more of the cards"),
        ("{Anna: {cards: 3, primiera: 70}}", "so Anna lacks a suit"),
        ("{Anna: {cards: 3, primiera: 7d 7c 7s 7b}}", "so Anna has 4 to 40 of the cards, not 3"),
        ("{Anna: {cards: 6, coins: 4, primiera: 70}}", "so Anna lacks a suit"),
        ("{Anna: {cards: 31, primiera: none}}", "so Anna has 0 to 30 of the cards, not 31"),
        ("{Anna: {cards: 35, coins: 4}}", "so Anna has 4 to 34 of the cards, not 35"),
        ("{Anna: {primiera: 85}}", "no cards make a primiera of 85"),
        ("{Anna: {primiera: 83}}", "no cards make a primiera of 83"),
        ("{Anna: {primiera: 39}}", "no cards make a primiera of 39"),
        ("{Anna: {primiera: 81}, Bruno: {primiera: 81}}", "so Anna has 3 of the sevens"),
        ("{Anna: {primiera: 60}, Bruno: {primiera: 55}}", "so Anna has 0 or 1 of the sevens"),
        ("{Anna: {primiera: 84, settebello: false}}", "Anna is 40 to 81, not 84"),
        ("{Anna: {primiera: 70, coins: 0}}", "so Anna lacks a suit"),
        ("{Anna: {primiera: 7c 7s 7b, coins: 2}}", "so Anna has 0 of the denari, not 2"),
        (
            "{Anna: {primiera: 7d 7c 7s 7b}, Bruno: {primiera: 7d 6c 6s 6b}}",
            "Anna has the 7 of denari = but it is claimed that Bruno has the 7 of denari",
        ),
        (
            "{Anna: {primiera: none, coins: 3}, Bruno: {primiera: 6d 6c 6s 6b}}",
            "Bruno's best coppe is the 6, so Anna has the 7 of coppe",
        ),
    ],
)
def test_counts_that_no_deal_could_give(scopa, counts, words):
    records = f"counts: {counts}", "score: {Anna: 3, Bruno: 1}"
    report = deal(*records)
    assert summary(report) == ("impossible", "counts", None, ["impossible-count"])
    game = f"players: [Anna, Bruno]\ndeals: [{{{', '.join(records)}}}]"
    assert words in scopa("check", "-", stdin=game).words
    assert report["totals"] == [0, 0]


@pytest.mark.parametrize(
    ("counts", "head"),
    [
        ("{Anna: {scope: 9}, Bruno: {scope: 9}}", ""),
        ("{Anna: {cards: 6, scope: 3}}", ""),
        ("{Anna: {cards: 4, coins: 1, primiera: 84}}", ""),
        ("{Anna: {cards: 30, primiera: none}}", ""),
        ("{Anna: {cards: 34, coins: 4}}", ""),
        ("{Anna: {cards: 0}}", ""),
        ("{Anna: {primiera: 40}}", ""),
        ("{Anna: {cards: 2, primiera: 39}}", "rules: {missing_suit: zero}\n"),
        ("{Anna: {primiera: 85}}", "rules: {primiera: most-sevens}\n"),
        ("{Anna: {primiera: 60}, Bruno: {primiera: 55}}", THREE),
    ],
)
def test_counts_at_the_edge_of_the_possible(counts, head):
    assert errors(deal(f"counts: {counts}", head=head)) == []


@pytest.mark.parametrize(
    ("counts", "head", "category", "points"),
    [
        ("{Anna: {cards: 22}}", "", "cards", [1, 0]),
        ("{Anna: {cards: 20}}", "", "cards", [0, 0]),
        ("{Anna: {coins: 4}}", "", "coins", [0, 1]),
        ("{Anna: {settebello: false}}", "", "settebello", [0, 1]),
        ("{Anna: {cards: 14}, Bruno: {cards: 13}}", THREE, "cards", [1, 0, 0]),
        ("{Anna: {cards: 15}, Bruno: {cards: 15}}", THREE, "cards", [0, 0, 0]),
        ("{Anna: {cards: 21}}", THREE, "cards", [1, 0, 0]),
        ("{Anna: {cards: 20, scope: 0}}", THREE, "cards", [None] * 3),
        ("{Anna: {primiera: 73}, Bruno: {primiera: 75}}", "", "primiera", [0, 1]),
        ("{Anna: {primiera: none}, Bruno: {primiera: 61}}", "", "primiera", [0, 1]),
        ("{Anna: {primiera: 7d 7c 7s}, Bruno: {primiera: 2d 2c 2s 7b}}", "", "primiera", [0, 1]),
        ("{Anna: {primiera: none}, Bruno: {primiera: none}}", "", "primiera", [0, 0]),
        ("{Anna: {primiera: 76, scope: 0}}", "", "primiera", [None, None]),
        (
            "{Anna: {primiera: none, scope: 0}, Bruno: {primiera: 61}}",
            "rules: bga\n",
            "primiera",
            [1, 0],
        ),
        (
            "{Anna: {primiera: 73, scope: 0}, Bruno: {primiera: 75}}",
            "rules: {primiera: most-sevens}\n",
            "primiera",
            [None, None],
        ),
    ],
)
def test_what_counts_decide(counts, head, category, points):
    report = deal(f"counts: {counts}", head=head)
    assert [side[category] for side in report["deals"][0]["points"]] == points
    assert summary(report) == ("incomplete", "counts", [None] * len(points), ["incomplete-deal"])


@pytest.mark.parametrize(
    ("score", "expected", "true_totals"),
    [
        ("{Anna: 4, Bruno: 0}", [], [4, 0]),
        ("{Anna: 5, Bruno: 7}", [], [5, 7]),
        ("{Anna: 3, Bruno: 1}", ["wrong-total"], [4, 1]),
        ("{Anna: 6}", ["wrong-total"], [4, 0]),
        ("{Anna: {primiera: 0}, Bruno: {scope: 2}}", [], [4, 2]),
        ("{Anna: {primiera: 1}, Bruno: {scope: 2}}", [], [5, 2]),
        ("{Anna: {cards: 0, total: 3}, Bruno: {cards: 1, total: 2}}", ["wrong-cards"], [4, 1]),
        ("{Anna: {scope: 2, total: 5}, Bruno: 1}", ["wrong-scope"], [4, 1]),
        ("{Anna: {re_bello: 1, total: 5}, Bruno: 1}", ["wrong-re-bello"], [4, 1]),
        ("{Anna: {primiera: 1}, Bruno: {primiera: 1}}", ["impossible-score"], [4, 0]),
    ],
)
def test_scores_against_counts_that_leave_primiera_open(score, expected, true_totals):
    report = deal(
        "counts: {Anna: {cards: 22, coins: 6, settebello: true, scope: 1}}", f"score: {score}"
    )
    assert (errors(report), report["totals"], report["deals"][0]["status"]) == (
        expected,
        true_totals,
        "incomplete",
    )


def test_a_side_without_a_suit_cannot_claim_an_otherwise_open_primiera():
    assert errors(deal("counts: {Anna: {primiera: none}}", "score: {Anna: {primiera: 1}}")) == [
        "wrong-primiera"
    ]
    assert errors(deal("counts: {Anna: {primiera: none}}", "score: {Bruno: {primiera: 1}}")) == []


ALL_FOUR = "Anna: {cards: 1, coins: 1, settebello: 1, primiera: 0"
IMPOSSIBLE = ("impossible", "score", None, ["impossible-score"])


@pytest.mark.parametrize(
    ("score", "expected"),
    [
        ("Anna: 1, Bruno: 0", ("scored", "score", [1, 0], [])),
        ("Anna: 22, Bruno: 0", ("scored", "score", [22, 0], [])),
        ("Anna: 0, Bruno: 0", IMPOSSIBLE),
        ("Anna: 12, Bruno: 11", IMPOSSIBLE),
        ("Anna: {settebello: 0}, Bruno: {settebello: 0}", IMPOSSIBLE),
        ("Anna: {cards: 1}, Bruno: {cards: 1}", IMPOSSIBLE),
        ("Anna: {scope: 10}, Bruno: {scope: 9}", IMPOSSIBLE),
        ("Anna: 4", ("incomplete", "score", [4, None], ["incomplete-deal"])),
        (ALL_FOUR + "}, Bruno: {primiera: 1}", ("scored", "score", [3, 1], [])),
        (ALL_FOUR + ", total: 5}, Bruno: 1", ("scored", "score", [5, 1], [])),
        (
            ALL_FOUR + ", scope: 1, total: 5}, Bruno: 1",
            ("scored", "score", [4, 1], ["wrong-total"]),
        ),
    ],
)
def test_a_score_alone_is_taken_as_written_if_it_is_possible(score, expected):
    assert summary(deal(f"score: {{{score}}}")) == expected


def test_what_was_taken_on_trust():
    assert deal("score: {Anna: 3, Bruno: 1}")["deals"][0]["trusted"] == ["total"]
    assert deal("score: {Anna: {cards: 1, scope: 2}}")["deals"][0]["trusted"] == ["cards", "scope"]
    assert Written(Random(1)).check("score: {Anna: 30}")["deals"][0]["trusted"] == []


def test_house_rules_change_what_is_possible():
    assert errors(deal("score: {Anna: 1, Bruno: 0}", head="rules: {re_bello: true}\n")) == [
        "impossible-score"
    ]
    assert errors(deal("score: {Anna: 32, Bruno: 0}", head="rules: {napola: true}\n")) == []
    assert errors(deal("score: {Anna: {napola: 2}}", head="rules: {napola: true}\n")) == [
        "impossible-score"
    ]


@pytest.mark.parametrize(
    ("claim", "expected"),
    [
        ("piles: {Anna: 7d 7s}", []),
        ("piles: {Anna: 7d 7c}", ["wrong-pile"]),
        ("piles: {Bruno: 7d 7c}", ["wrong-pile"]),
        ("piles: {Anna: 7d 7c, Bruno: 2d 2c}", ["wrong-pile"]),
        ("piles: {Anna: '7d ??', Bruno: '2d ??'}", []),
        ("counts: {Anna: {settebello: false}}", ["wrong-count"]),
        ("counts: {Anna: {scope: 0}}", ["wrong-count"]),
        ("counts: {Anna: {scope: 2, cards: 22, coins: 1}}", []),
        ("counts: {Bruno: {coins: 10}}", ["wrong-count"]),
        ("counts: {Bruno: {cards: 40}}", ["wrong-count"]),
        ("counts: {Anna: {primiera: 60}}", ["wrong-count"]),
        ("counts: {Anna: {primiera: 62}}", []),
        ("counts: {Bruno: {primiera: 81}}", ["wrong-count"]),
        ("score: {Bruno: {settebello: 1}}", ["wrong-settebello"]),
        ("score: {Anna: {scope: 0}}", ["wrong-scope"]),
        ("score: {Anna: 1, Bruno: 3}", ["wrong-total"]),
        ("score: {Anna: 2, Bruno: 3}", []),
    ],
)
def test_remembered_plays_must_not_be_contradicted(claim, expected):
    assert errors(snippet("7d", "Anna: 7s x 7d", "Bruno: 3c", more=claim)) == expected


def test_a_deal_cut_short_stays_incomplete_with_only_a_score():
    report = snippet("7d", "7s x 7d", "3c", more="score: {Anna: 3, Bruno: 1}")
    assert (summary(report), report["totals"]) == (
        ("incomplete", "score", [3, 1], ["incomplete-deal"]),
        [3, 1],
    )


def test_a_wrong_sum_explains_an_odd_pile():
    assert codes(snippet("7d 2b", "Anna: 6s x 7d", more="piles: {Anna: 6s 7d}")) == ["wrong-sum"]


def test_piles_and_counts_against_whole_plays():
    written = Written(Random(2))
    first, second = written.piles

    def with_piles(*piles):
        return [f["message"] for f in written.check(written.by_side("piles", piles))["findings"]]

    assert with_piles(first, second) == []
    assert with_piles(first[1:], second) == [
        f"the pile of Anna lacks {first[0]}, which that side captured"
    ]
    assert with_piles([*first, first[0]], "rest") == [f"the piles list {first[0]} twice"]
    assert with_piles(first[1:], "rest") == [
        f"the pile of Bruno has {first[0]}, which the plays give to another side"
    ]
    [finding] = written.check(f"counts: {{Bruno: {{scope: {written.scope[1] + 1}}}}}")["findings"]
    assert (
        finding["message"]
        == f"the count of scope for Bruno is {written.scope[1]}, not {written.scope[1] + 1}"
    )


@pytest.mark.parametrize(
    ("rules", "primiera"), [("standard", [73, 75]), ("{primiera: most-sevens}", [None, None])]
)
def test_counts_report_their_primiera_totals(rules, primiera):
    counts = "counts: {Anna: {primiera: 7d 7c 7s Rb, cards: 22}, Bruno: {primiera: 75}}"
    assert deal(counts, head=f"rules: {rules}\n")["deals"][0]["primiera"] == primiera


def test_best_cards_of_three_suits_are_held_against_the_pile():
    piles = "piles: {Anna: 7d 7c 6s 2s}"
    assert errors(deal(piles, "counts: {Anna: {primiera: 7d 7c 6s}}")) == []
    assert errors(deal(piles, "counts: {Anna: {primiera: 7d 7c 2s}}")) == ["wrong-count"]


def test_one_side_may_make_every_possible_scopa():
    assert errors(deal("counts: {Anna: {scope: 18}}")) == []
    assert errors(deal("score: {Anna: {scope: 18}}")) == []


def test_a_false_claim_of_scope_is_one_finding_and_stays_in_the_score_as_written():
    report = deal(
        PILES, "counts: {Anna: {scope: 0}}", "score: {Anna: {scope: 30, total: 32}, Bruno: 2}"
    )
    assert (errors(report), report["totals"]) == (["wrong-scope"], [2, 2])
    report = deal(PILES, "counts: {Anna: {scope: 0}}", "score: {Anna: {scope: 2}}")
    assert (report["totals"], report["as_scored"]["totals"]) == ([2, 1], [4, 1])


def test_scope_under_a_bare_total_are_unknown_and_otherwise_none():
    [only] = deal("counts: {Anna: {cards: 22}}", "score: {Anna: 3}")["deals"]
    assert [side["scope"] for side in only["points"]] == [None, 0]


def test_a_running_total_stands_in_for_a_total_that_counts_leave_open():
    counts = "counts: {Anna: {cards: 22, coins: 6, settebello: true, scope: 1}}"
    assert deal(counts, "totals: {Anna: 5, Bruno: 0}")["totals"] == [5, 0]
    assert errors(deal(counts, "totals: {Anna: 6, Bruno: 0}")) == ["wrong-match-total"]


def test_a_wild_total_against_piles_is_wrong_and_not_impossible():
    assert summary(deal(PILES, "score: {Anna: 30}")) == ("scored", "piles", [2, 1], ["wrong-total"])


def test_counted_scope_stand_beside_those_that_the_plays_show():
    report = snippet("7d", "Anna: 7s x 7d", "3c", more="counts: {Anna: {cards: 22}}")
    assert report["deals"][0]["points"][0]["scope"] == 1


def test_scope_left_over_from_a_total_are_called_inferred(scopa):
    text = f"players: [Anna, Bruno]\ndeals: [{{{PILES}, score: {{Anna: 3, Bruno: 1}}}}]"
    words = scopa("check", "-", stdin=text).words
    assert "right if Anna made 1 scopa" in words and "if Bruno" not in words


def test_an_impossible_score_is_still_what_the_players_had():
    report = deal("score: {Anna: 30, Bruno: 0}", head="rules: {target: 50}\n")
    assert (report["totals"], report["as_scored"]["totals"]) == ([0, 0], [30, 0])


def test_the_score_of_an_impossible_deal_is_marked_as_trusted():
    [only] = snippet("9d", "5s x 5c", more="score: {Anna: 3, Bruno: 1}")["deals"]
    assert (only["status"], only["trusted"]) == ("impossible", ["total"])


def test_a_missing_suit_decides_nothing_under_most_sevens():
    counts = "counts: {Anna: {primiera: none}, Bruno: {primiera: none}}"
    claim = "score: {Anna: {primiera: 1}}"
    assert errors(deal(counts, claim, head="rules: {primiera: most-sevens}\n")) == []
    assert errors(deal(counts, claim)) != []
