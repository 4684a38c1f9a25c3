from random import Random

import pytest

from tests.audit.plays.test_replay import snippet
from tests.making import Written, check, codes, errors, found


def deal_of(report):
    return report["deals"][0]


def test_a_forced_capture_is_deduced():
    deal = deal_of(snippet("7d 3c 4b", "7s x ??"))
    assert (deal["deduced"], deal["search_complete"]) == (
        [{"play": 1, "readings": ["7s x 7d"]}],
        True,
    )


def test_a_choice_is_left_open_until_a_later_play_settles_it():
    report = snippet("7d 7c", "7s x ??")
    assert deal_of(report)["candidates"] == [{"play": 1, "readings": ["7s x 7d", "7s x 7c"]}]
    assert "in 2 legal ways" in report["findings"][0]["message"]
    assert deal_of(snippet("7d 7c", "7s x ??", "7b x 7d"))["deduced"][0]["readings"] == ["7s x 7c"]


@pytest.mark.parametrize(
    ("table", "play", "more", "reading"),
    [
        ("1d 2c 4b 5s", "7s x 1d ??", "", "7s x 1d 2c 4b"),
        ("1d 2c 4b 5s", "7s x ?? ?? ??", "", "7s x 1d 2c 4b"),
        ("7d 9c", "Anna: ?? x 7d", "hands: {Anna: [7b 2c 3c]}", "7b x 7d"),
        ("2c 3c", "Anna: ?? scopa", "hands: {Anna: [5b 2d 9c]}", "5b x 2c 3c scopa"),
    ],
)
def test_what_is_known_narrows_a_gap(table, play, more, reading):
    assert deal_of(snippet(table, play, more=more))["deduced"] == [
        {"play": 1, "readings": [reading]}
    ]


def test_a_table_card_is_deduced_from_the_play_that_takes_it():
    assert deal_of(snippet("7d ??", "5s x 5c"))["deduced"] == [{"play": None, "readings": ["5c"]}]


def test_a_deduced_table_can_call_for_a_redeal():
    report = check("deals: [{table: 'Rd Rc ?? 3b', plays: [Rb x Rs]}]")
    assert errors(report) == ["redeal-required"]


@pytest.mark.parametrize(
    ("table", "plays", "certain"),
    [
        ("7d ?? ??", ["7s"], [("missed-capture", 1, 1)]),
        ("7d ?? ??", ["7s x 3c 4b"], [("sum-over-match", 1, 1)]),
        ("7d ?? ??", ["6s x 3c 4b"], [("wrong-sum", 1, 1)]),
        ("9d ?? ??", ["5s x 5c", "5d x 5c"], [("card-not-on-table", 1, 2)]),
        ("9d ?? ??", ["5s x 5c", "5c"], [("card-not-on-table", 1, 1)]),
        ("9d", ["5s x 5c", "??"], [("card-not-on-table", 1, 1)]),
        ("9d", ["?? x 5c"], [("card-not-on-table", 1, 1)]),
        ("9d 2c", ["?? x 9d", "5s x 5c"], [("card-not-on-table", 1, 2)]),
        ("9d 2c", ["?? x 9d", "9s x 9d"], [("card-not-on-table", 1, 2)]),
        ("9d 2c", ["?? x 9d", "2s"], [("missed-capture", 1, 2)]),
        ("9d 2c", ["?? x 9d scopa"], [("false-scopa", 1, 1)]),
        ("7d 7c", ["7s x ??", "7s"], [("duplicate-card", 1, 2)]),
        ("7d 7c", ["7s x ??", "5s x 5c"], [("card-not-on-table", 1, 2)]),
        ("9d", ["??", "9s"], []),
        ("9d", ["??", "??", "5s x 5c"], []),
        ("9d ?? ??", ["9s x 9d scopa"], []),
    ],
)
def test_only_errors_that_hold_whatever_the_card_was_are_reported(table, plays, certain):
    assert [f for f in found(snippet(table, *plays)) if f[0] != "incomplete-deal"] == certain


def test_a_sweep_among_unknown_cards_proves_no_scopa():
    claim = "score: {Anna: {scope: 0}}"
    assert errors(snippet("9d ??", "Anna: 9s x 9d", "2b", more=claim)) == []
    assert errors(snippet("9d", "Anna: 9s x 9d", "??", more=claim)) == ["wrong-scope"]


def test_a_capture_with_a_gap_still_shows_who_has_the_cards():
    assert errors(snippet("7c 7s", "Anna: 7d x ??", more="score: {Bruno: {settebello: 1}}")) == [
        "wrong-settebello"
    ]
    assert errors(snippet("7d 2s", "Anna: ?? x 7d", more="score: {Bruno: {settebello: 1}}")) == [
        "wrong-settebello"
    ]


def test_a_gap_with_no_legal_reading_says_so():
    assert "not legal, however" in snippet("9d", "7s x ??")["findings"][0]["message"]


def test_the_search_says_when_its_budget_runs_out():
    report = snippet("9d", *["??"] * 8)
    assert deal_of(report)["search_complete"] is False
    assert "every possibility" in report["findings"][0]["message"]


def test_piles_score_a_deal_whose_gaps_stay_open():
    deal = Written(Random(3))
    for play in deal.plays[-6:]:
        play[1:] = "??", []
    counts = [f"{{scope: {scope}}}" for scope in deal.scope]
    report = deal.check(deal.by_side("piles", deal.piles), deal.by_side("counts", counts))
    assert (codes(report), deal_of(report)["evidence"], deal_of(report)["points"]) == (
        [],
        "piles",
        deal.points,
    )


def test_a_deduced_card_is_not_used_again():
    hands = "hands: {Anna: [7b 2c 3c], Bruno: [7b 7s 9d]}"
    deduced = deal_of(snippet("7d 7c", "Anna: ?? x 7d", "?? x 7c", more=hands))["deduced"]
    assert [gap["readings"] for gap in deduced] == [["7b x 7d"], ["7s x 7c"]]


def test_an_unknown_card_takes_just_what_is_written():
    assert "not legal, however" in snippet("7d 2c 5c", "?? x 2c 5c")["findings"][0]["message"]
    [gap] = deal_of(snippet("7d 2c", "?? x 2c"))["candidates"]
    assert gap["readings"] == ["2d x 2c", "2s x 2c", "2b x 2c"]


def test_what_came_before_a_gap_is_remembered_after_it():
    assert errors(snippet("7d 2c", "7s x 7d", "?? x 2c", "7s")) == ["duplicate-card"]
    claim = "score: {Bruno: {settebello: 1}}"
    assert errors(snippet("7d 2c", "Anna: 7s x 7d", "9d", "?? x 2c", more=claim)) == [
        "wrong-settebello"
    ]
    assert errors(snippet("2c ?? ??", "2s x 2c", "5s x 5c", "??", "5d x 5c")) == [
        "card-not-on-table"
    ]
    assert errors(snippet("7d 7c ?? ??", "7s x ??", "5s x 5c")) == []


def test_a_list_of_readings_that_is_cut_says_so():
    # Any two of the 38 unseen cards may have lain there: 703 tables.
    [gap] = deal_of(snippet("1d ?? ??", "1c x 1d"))["candidates"]
    assert (len(gap["readings"]), gap["readings_truncated"]) == (100, True)
