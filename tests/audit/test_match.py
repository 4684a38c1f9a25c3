from random import Random

import pytest

from tests.making import Written, check, codes, errors, found


def sheet(*deals, head="", result=""):
    """Each deal is its score as a pair, its running totals as a string, or both in a list."""

    def keys(part):
        key, figures = ("totals", part.split("-")) if isinstance(part, str) else ("score", part)
        return f"{key}: {{Anna: {figures[0]}, Bruno: {figures[1]}}}"

    written = (
        "{" + ", ".join(map(keys, deal if isinstance(deal, list) else [deal])) + "}"
        for deal in deals
    )
    return check(f"{head}\ndeals: [{', '.join(written)}]\nresult: {result}")


NINE_ALL = "start: {Anna: 9, Bruno: 9}"


@pytest.mark.parametrize(
    ("deals", "result", "expected", "totals", "winner"),
    [
        ([(1, 1)], "", [], [10, 10], None),
        ([(3, 4)], "{winner: Bruno, totals: {Anna: 12, Bruno: 13}}", [], [12, 13], "Bruno"),
        ([(3, 3), (1, 3)], "{winner: Bruno}", [], [13, 15], "Bruno"),
        ([(3, 3)], "{winner: Anna}", ["wrong-winner"], [12, 12], None),
        ([(3, 4)], "{winner: Anna}", ["wrong-winner"], [12, 13], "Bruno"),
        ([(3, 1)], "{totals: {Anna: 12, Bruno: 11}}", ["wrong-match-total"], [12, 10], "Anna"),
        ([(3, 1), (0, 4), (0, 4)], "{winner: Anna}", ["match-already-over"], [12, 10], "Anna"),
        (
            [(3, 1), (0, 4)],
            "{totals: {Anna: 12, Bruno: 10}}",
            ["match-already-over"],
            [12, 10],
            "Anna",
        ),
        (
            [(3, 1), (0, 4)],
            "{totals: {Anna: 12, Bruno: 14}}",
            ["match-already-over"],
            [12, 10],
            "Anna",
        ),
        (["10-10", "13-11"], "", [], [13, 11], "Anna"),
        (["8-12"], "", ["impossible-score"], [9, 9], None),
    ],
)
def test_the_end_of_a_match(deals, result, expected, totals, winner):
    report = sheet(*deals, head=NINE_ALL, result=result)
    assert (codes(report), report["totals"], report["winner"]) == (expected, totals, winner)


def test_a_match_can_be_over_at_its_start():
    report = sheet((1, 3), head="start: {Anna: 11}")
    assert (found(report), report["totals"]) == ([("match-already-over", 1, None)], [11, 0])
    assert "Anna had won (Anna 11, Bruno 0)" in report["findings"][0]["message"]


@pytest.mark.parametrize("later", ["6-3", "5-3"])
def test_one_slip_of_addition_is_one_finding_whether_or_not_it_is_carried_on(later):
    report = sheet([(3, 1), "4-1"], [(2, 2), later])
    assert (found(report), report["totals"]) == ([("wrong-match-total", 1, None)], [5, 3])
    assert report["findings"][0]["message"] == "Anna is written as having 4, but the deals make 3"


def test_after_a_deal_without_evidence_only_what_no_reading_gives_is_wrong():
    report = sheet([], [(3, 1), "20-10"], head=NINE_ALL, result="{winner: Bruno}")
    assert (codes(report), report["verdict"]) == (["incomplete-deal"], "incomplete")
    assert (report["totals"], report["totals_at_most"], report["winner"]) == ([12, 10], None, None)
    assert errors(sheet([], [(3, 1), "20-9"], head=NINE_ALL)) == ["wrong-match-total"]


def test_running_totals_resume_after_a_gap():
    report = sheet([], "5-3", "7-5")
    assert [deal["status"] for deal in report["deals"]] == ["incomplete", "incomplete", "scored"]
    assert (report["deals"][2]["evidence"], report["totals"]) == ("totals", [2, 2])


def test_what_the_record_claims_stands_beside_the_truth():
    report = sheet([(3, 1), "11-10"], head="start: {Anna: 7, Bruno: 9}")
    assert (report["totals"], report["winner"]) == ([10, 10], None)
    assert report["claimed"] == {"totals": [11, 10], "winner": None}
    assert report["as_scored"] == {"totals": [11, 10], "winner": "Anna"}
    report = sheet((3, 1), result="{winner: Bruno, totals: {Bruno: 11}}")
    assert report["claimed"] == {"totals": [None, 11], "winner": "Bruno"}
    assert report["as_scored"] == {"totals": [3, 11], "winner": "Bruno"}


def test_a_tie_counted_out():
    head = f"{NINE_ALL}\nrules: {{tie: count-out}}"
    score = "{cards: 0, settebello: 1, primiera: 1, coins: 0}", "{cards: 1, coins: 1}"
    report = sheet(score, head=head, result="{winner: Anna}")
    assert (errors(report), report["winner"]) == (["wrong-winner"], "Bruno")
    assert sheet(score, head=head)["as_scored"]["winner"] == "Bruno"
    report = sheet((2, 2), head=head, result="{winner: Anna}")
    assert (errors(report), report["winner"]) == ([], None)


@pytest.mark.parametrize(
    ("deals", "warned"),
    [
        ([(3, 1), (4, 4), (5, 4)], True),
        ([(3, 1), (4, 4), (4, 4)], False),
        ([(4, 4), (5, 4)], False),
        ([(3, 1), (2, 4), (5, 4)], False),
        (["3-1", "7-5", "12-9"], False),
        ([(3, 1), (4, 4), ("{cards: 1, total: 5}", 4)], False),
    ],
)
def test_scores_that_look_like_running_totals(deals, warned):
    assert codes(sheet(*deals, head="rules: {target: none}")) == ["looks-cumulative"] * warned


def test_seating_and_idle_settings_are_reported_before_the_deals():
    teams = "players: [A, B, C, D]\nteams: {X: [A, B], Y: [C, D]}\nrules: {ace_scopa: true}"
    assert "wrong-seating" not in codes(check(f"{teams}\ndeals: [{{}}]"))
    report = check(f"{teams}\ndeals: [{{table: 7d 3c 4b 9s, plays: [2c]}}]")
    assert found(report) == [
        ("wrong-seating", None, None),
        ("idle-setting", None, None),
        ("incomplete-deal", 1, None),
    ]
    assert [(f["line"], f["column"]) for f in report["findings"]] == [(2, 1), (3, 20), (4, 38)]


def test_a_thrown_in_deal_changes_no_total():
    report = check("deals: [{redeal: true}, {totals: {Anna: 3, Bruno: 1}}]\nresult: {winner: Anna}")
    assert (codes(report), report["totals"], report["as_scored"]["totals"]) == (
        ["wrong-winner"],
        [3, 1],
        [3, 1],
    )


def test_the_totals_of_an_impossible_deal_are_not_judged():
    deal = "{table: 7d 7d 2c 3c, score: {Anna: 3, Bruno: 1}, totals: {Anna: 9}}"
    assert codes(check(f"deals: [{deal}]")) == ["duplicate-card"]


def test_a_deal_after_the_match_keeps_its_own_findings():
    assert codes(check("start: {Anna: 11}\ndeals: [{}]")) == [
        "match-already-over",
        "incomplete-deal",
    ]


def test_a_wrong_result_is_pointed_at():
    report = check("start: {Anna: 11}\ndeals: []\nresult:\n  totals: {Anna: 12}\n  winner: Bruno")
    assert [(f["line"], f["column"]) for f in report["findings"]] == [(5, 3), (6, 11)]
    assert "but Anna won" in report["findings"][1]["message"]


def test_a_tie_between_whole_deals_is_counted_out():
    def level(deal):
        return deal.points[0]["total"] == deal.points[1]["total"] == 2 and deal.scope == [0, 0]

    deal = next(filter(level, (Written(Random(seed)) for seed in range(500))))
    # Each side won two of the four, so the side that won the last of them gets there second.
    winner = deal.points[0]["primiera"]
    report = check(deal.text(head=[NINE_ALL]), rules={"tie": "count-out"})
    assert report["winner"] == report["sides"][winner]
