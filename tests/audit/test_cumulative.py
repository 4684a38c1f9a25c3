"""Scores that may be running totals: where the readings name different winners, nothing does."""

import json
import re

import pytest

from tests.making import check, codes

# As points, Anna wins 16-11 with the third deal. As running totals, she leads 8-6.
UNCLEAR = "players: [Anna, Bruno]\ndeals: [3-1, 5-4, 8-6]\n"
# As running totals, Bruno wins 11-9.
OPPOSED = "players: [Anna, Bruno]\ndeals: [3-1, 5-4, 8-6, 9-11]\n"


@pytest.mark.parametrize("game", [UNCLEAR, OPPOSED])
def test_the_json_names_no_winner(game):
    report = check(game)
    assert (report["winner"], report["as_scored"]["winner"]) == (None, None)
    assert "looks-cumulative" in codes(report)


@pytest.mark.parametrize("game", [UNCLEAR, OPPOSED])
@pytest.mark.parametrize(
    "view",
    [
        ["check"],
        ["check", "--format", "html"],
        ["check", "--format", "concise"],
        ["score"],
        ["score", "--format", "json"],
        ["replay"],
        ["replay", "--html", "-"],
        ["standings"],
    ],
    ids=" ".join,
)
def test_only_the_line_that_gives_both_readings_says_who_would_win(scopa, game, view):
    words = re.sub("</?span.*?>", "", scopa(*view, "-", stdin=game).words)
    for reading in ("running totals, Bruno wins 11-9", "Anna wins 16-11"):
        words = words.replace(reading, "")
    assert not [
        text
        for text in ("Anna wins", "Bruno wins", "Anna had won", "Anna has won", "Bruno has won")
        if text in words
    ]


def test_the_verdict_gives_both_readings(scopa):
    assert scopa("check", "-", stdin=UNCLEAR).words.startswith(
        "unclear: if the figures are running totals, Anna leads 8-6; "
        "if they are each deal's, Anna wins 16-11"
    )


def test_the_standings_leave_it_out_and_say_why(scopa):
    run = scopa("standings", "-", "--format", "json", stdin=UNCLEAR)
    assert json.loads(run.out) == {"standings": [], "left_out": 1}
    assert "look like running totals" in run.err


def test_a_winner_on_whom_the_readings_agree_is_named():
    # As running totals Anna wins with the third deal, whatever is written after it.
    for deals in ("3-1, 5-4, 11-6", "3-1, 5-4, 11-6, 11-11"):
        report = check(f"deals: [{deals}]")
        assert (report["winner"], "looks-cumulative" in codes(report)) == ("Anna", True)


@pytest.mark.parametrize(
    ("game", "named", "is_wrong"),
    [(OPPOSED, "Anna", False), (OPPOSED, "Bruno", False), (UNCLEAR, "Bruno", True)],
)
def test_a_claimed_winner_is_wrong_only_in_neither_reading(game, named, is_wrong):
    report = check(f"{game}result: {named}")
    assert (report["winner"], "wrong-winner" in codes(report)) == (None, is_wrong)
    assert not any("Anna won" in finding["message"] for finding in report["findings"])


@pytest.mark.parametrize(
    ("game", "winner"),
    [
        (UNCLEAR + "result: 16-11", "Anna"),
        ("deals: [3-1, {score: 5-4, totals: 8-5}, 8-6]", "Anna"),
        # After the first deal the two readings are still the same.
        ("deals: [{score: 3-1, totals: 3-1}, 5-4, 8-6]", None),
        (UNCLEAR + "result: 8-6", None),
    ],
)
def test_a_written_total_that_adds_the_scores_up_ends_the_doubt(game, winner):
    report = check(game)
    assert (report["winner"], "looks-cumulative" in codes(report)) == (winner, not winner)


def test_ignoring_the_warning_takes_the_scores_as_points(scopa):
    run = scopa("check", "-", "--ignore", "looks-cumulative", stdin=UNCLEAR)
    assert run.words.startswith("valid: Anna wins 16-11")
