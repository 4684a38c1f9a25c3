"""What is added to a faulty game's report, and what is left out when the budget is spent."""

import pytest

from scopa_cli.analysis.diagnose import diagnose
from scopa_cli.analysis.examine import Brief
from scopa_cli.analysis.questions import audit_text
from scopa_cli.audit.game import audit
from scopa_cli.transcript.model import ReadGame
from tests.audit.score.test_evidence import deal
from tests.making import check, fixture

TAKES_THE_SETTEBELLO = (
    "{from: unknown, table: 7d 2c 9s, plays: ['B: 9c x 7d 2c'], piles: {B: 9c 7d 2c}}"
)
KINGS = "{table: Rd Rc Rs 2b, score: 3-1}"
SLIP = "{from: unknown, table: 9d, plays: [5s x 5c]}"


def diagnosed(deals, steps, suggest=True):
    game = audit_text(f"players: A, B\ndeals: [{deals}]").game
    return diagnose(audit(ReadGame.built(game))._replace(steps_left=steps), suggest=suggest)


def test_each_finding_is_held_against_its_own_deal():
    report = diagnosed(f"{KINGS}, {TAKES_THE_SETTEBELLO}, 3-1", 10**6)
    assert [f.stakes and f.stakes.at_stake for f in report.findings] == [None, ("settebello",)]
    assert (list(report.if_thrown_in), report.cut_short) == ([1], False)
    assert 0 < report.steps_left < 10**6


@pytest.mark.parametrize(
    ("deals", "is_there"),
    [
        (TAKES_THE_SETTEBELLO, lambda report: report.findings[0].stakes),
        (TAKES_THE_SETTEBELLO, lambda report: report.findings[0].explained_by),
        (KINGS, lambda report: report.if_thrown_in),
        (SLIP, lambda report: report.deals[0].repairs),
    ],
)
def test_without_steps_left_nothing_is_added_and_the_report_says_so(deals, is_there):
    rich, poor = diagnosed(deals, 10**6), diagnosed(deals, 3)
    assert (bool(is_there(rich)), rich.cut_short) == (True, False)
    assert (bool(is_there(poor)), poor.cut_short) == (False, True)


def test_a_search_for_repairs_is_paid_for_by_its_size():
    # One play, and 38 cards that may be the true one, take some thousands of steps.
    assert not diagnosed(SLIP, 1000).deals[0].repairs
    assert diagnosed(SLIP, 10_000).deals[0].repairs


def test_only_an_impossible_deal_gets_repairs():
    assert check(fixture("wrong-sum"))["deals"][0]["repairs"] == []


def test_a_usual_slip_must_give_the_very_figures_that_were_written():
    # By their capture values Anna's four sevens make 28, and Bruno's four kings 40.
    piles, claim = "piles: {Anna: 7d 7c 7s 7b}", "score: {primiera: Bruno}"

    def slips(*counts):
        return [finding.get("slip") for finding in deal(piles, claim, *counts)["findings"]]

    assert slips() == [None]
    assert slips("counts: {Anna: {primiera: 28}, Bruno: {primiera: 40}}") == ["highest-cards"] * 2
    assert slips("counts: {Anna: {primiera: 28}, Bruno: {primiera: 41}}") == [None] * 2


def test_ignoring_another_code_leaves_the_doubt_about_running_totals():
    game = "players: A, B\ndeals: [3-1, 5-4, 8-6]"
    winners = [
        audit_text(game, "", Brief(ignore=frozenset([code]))).standing.winner
        for code in ("odd-pile", "looks-cumulative")
    ]
    assert winners == [None, 0]
