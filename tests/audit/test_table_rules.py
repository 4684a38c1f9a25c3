"""A table's own ways: a fixed length, adjustments, and the queen as 8."""

import pytest

from scopa_cli import legal_captures
from tests.making import check, codes


@pytest.mark.parametrize(
    ("deals", "winner", "found"),
    [
        ("9-0, 4-0", None, []),
        ("9-0, 4-0, 0-3", "Anna", []),
        ("3-1, {table: Rd Rc Rs 2b, redeal: true}, 1-3", None, []),
        ("3-1, 1-3, 2-2", None, []),
        ("3-1, 1-3, 2-2, 1-3", "Bruno", []),
        ("3-1, 1-3, 3-1, 0-4", "Anna", ["match-already-over"]),
        ("4-0, {counts: {Anna: {cards: 22}}}, 3-1", "Anna", ["incomplete-deal"]),
    ],
)
def test_a_match_of_three_deals(deals, winner, found):
    report = check(f"rules: {{deals: 3}}\ndeals: [{deals}]")
    assert (report["winner"], codes(report)) == (winner, found)


def test_a_bare_result_of_a_fixed_length():
    assert check("rules: {deals: 4}\nresult: 8-6")["winner"] == "Anna"


@pytest.mark.parametrize(
    ("deal", "totals", "found"),
    [
        ("score: 2-1, adjust: {Anna: -1}, totals: 10-11", [10, 11], []),
        ("adjust: -1-0, totals: 10-11", [10, 11], []),
        ("piles: {Anna: 7d 7c 7s 7b}, adjust: Bruno +2, totals: 11-14", [11, 14], []),
        ("score: 2-1, adjust: {Anna: -1}, totals: 11-11", [10, 11], ["wrong-match-total"]),
    ],
)
def test_an_adjustment_goes_into_the_match_and_not_the_deal(deal, totals, found):
    report = check(f"start: 9-10\ndeals: [{{{deal}}}]")
    assert (report["totals"], report["winner"], codes(report)) == (totals, "Bruno", found)
    assert report["deals"][0]["points"][0]["total"] == 2


def test_the_queen_as_eight():
    game = "deals: [{table: 3d 5c Js 8b, plays: [Qd x 8b, 9c x Js]}]"
    assert codes(check(game, rules="chkobba")) == ["incomplete-deal"]
    assert check(game)["cleared_by"] == ["courts=queen-8"]
    assert legal_captures(["3d", "5c"], "queen of spades", rules="chkobba") == [["3d", "5c"]]


def test_the_queen_is_shown_as_it_was_written(scopa):
    assert "Q♠ x 3♦ 5♥" in scopa("captures", "3d 5h", "Qs", "--rules", "chkobba").out
    assert "queen" in scopa("captures", "3d 5h", "Qs x 3d 5h").words


@pytest.mark.parametrize(
    ("deals", "settings"),
    [("3-1, 4-0", ["target=7", "deals=2"]), ("9-0, 9-0, 9-0, 5-0", ["target=31", "deals=4"])],
)
def test_the_ending_implies_a_target_or_a_length(deals, settings):
    assert check(f"deals: [{deals}]\nresult: Anna")["cleared_by"] == settings


@pytest.mark.parametrize("rule", ["deals=2", "primiera=none", "primiera=sevens", "courts=queen-8"])
def test_statistics_and_drills_follow_a_rule(scopa, rule):
    games = scopa("simulate", "--games", 3, "--faults", 0.5, "--pack", "french", "--rule", rule).out
    stats = scopa("stats", "-", stdin=games)
    assert "counted: 3" in stats.out
    sheet = scopa("quiz", "--worksheet", "--seed", 1, "--rule", rule)
    assert (
        ("Who gets the point for the primiera" in sheet.out)
        == ("primiera" in stats.out)
        == (rule != "primiera=none")
    )


@pytest.mark.parametrize(
    "evidence",
    [
        "counts: "
        "{Anna: {cards: 20, coins: 5, settebello: true, primiera: 76}, Bruno: {primiera: 76}}",
        "piles: {Anna: {d: 1 2 3 4 7, c: 1 2 3 4 7, s: 1 2 3 4 6, b: 1 2 3 4 6}}",
    ],
)
def test_a_tie_that_scores_for_each(scopa, evidence):
    game = f"players: Anna, Bruno\ndeals: [{{{evidence}, scope: 0-0, score: 4-3}}]"
    assert "category_tie=each" in check(game)["cleared_by"]
    run = scopa("score", "-", "--rule", "category_tie=each", stdin=game)
    assert run.status == 0
    assert "cards 20-20: level, so each scores" in run.words
