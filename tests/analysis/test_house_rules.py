"""The settings that a finding is tried under, and the quick trial that spares most their audit."""

import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopa_cli.analysis import house_rules
from scopa_cli.analysis.questions import audit_text
from scopa_cli.analysis.rule_changes import implied_changes, single_changes
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.simulate.games import play_game, transcript_of
from tests.analysis.test_explanations import explained
from tests.audit.plays.test_replay import snippet
from tests.audit.score.test_evidence import PILES, deal
from tests.making import Written, check, fixture, seeds, setups


def test_every_other_value_of_every_listed_setting_is_tried():
    changes = dict(single_changes(Rules(napola=True)))
    assert len(changes) == 27
    assert changes["napola=false"] == STANDARD
    assert changes["target=16"] == Rules(napola=True, target=16)


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("deals: [3-1, 2-2]", []),
        # 5 and 6 are first reached with the last deal, and the higher is taken.
        ("deals: [4-1, 2-2]\nresult: Anna", ["target=6", "deals=2"]),
        ("deals: [4-1]\nresult: Anna", ["target=1", "deals=1"]),
        ("deals: [4-1, 0-4]\nresult: Bruno", ["target=5", "deals=2"]),
        ("deals: [5-1, 0-3]\nresult: Anna", ["target=5", "deals=2"]),
        ("deals: [4-1, {score: 2-2, adjust: 1-0}]\nresult: Anna", ["target=7", "deals=2"]),
        ("deals: [4-1, {redeal: true}, 2-2]\nresult: Anna", ["target=6", "deals=2"]),
        # Of 30 to 33, a table is likeliest to have played to 31.
        ("start: 29-0\ndeals: [4-1]", ["target=31", "deals=1"]),
        # 16 is tried anyway.
        ("start: 14-0\ndeals: [4-1]", ["deals=1"]),
        ("start: 16-0\ndeals: [4-1]", ["target=20", "deals=1"]),
        ("rules: {target: 7}\nstart: 5-0\ndeals: [4-1]\nresult: Bruno", ["deals=1"]),
        ("rules: {deals: 2}\ndeals: [4-1, 2-2]\nresult: Bruno", ["target=6"]),
        # A deal that may have given anything implies no target.
        ("start: 12-0\ndeals: [{}, 4-1]", ["deals=2"]),
        ("result: Anna 7-3", ["target=7"]),
        ("start: 3-0\ndeals: []\nresult: Anna", []),
    ],
)
def test_the_ending_that_a_record_implies(game, expected):
    report = audit_text(f"players: [Anna, Bruno]\n{game}")
    changes = list(implied_changes(report))
    assert [change.setting for change in changes] == expected
    for setting, rules in changes:
        key, value = setting.split("=")
        assert rules == report.game.rules._replace(**{key: int(value)})


@given(seeds, setups(), st.sampled_from(["italian", "french"]))
def test_the_quick_trial_changes_no_explanation(rng, setup, pack):
    seating, rules = setup
    text = transcript_of(play_game(seating, rules._replace(target=3), rng, fault_rate=1), pack)
    # Checked under other rules than it was played by, it has findings that one setting explains.
    other = dict([rng.choice(single_changes(rules)).setting.split("=")])
    quick = check(text, rules=other)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(house_rules, "plainly_stands", lambda *_: False)
        assert check(text, rules=other) == quick


@pytest.mark.parametrize(("name", "most"), [("wrong-primiera", 5), ("sum-over-match", 1)])
def test_few_settings_need_an_audit(monkeypatch, name, most):
    audit_deal, audits = house_rules.audit_deal, []
    monkeypatch.setattr(house_rules, "audit_deal", lambda *a: audits.append(a) or audit_deal(*a))
    check(fixture(name))
    assert 1 <= len(audits) <= most


@pytest.mark.parametrize(
    ("report", "settings"),
    [
        (lambda: snippet("5d 3c", "Qs x 5d 3c"), ["courts=queen-8"]),
        (lambda: snippet("Qd 2c", "8s x Qd"), ["courts=queen-8"]),
        (lambda: snippet("5d 3c", "9s x 5d 3c"), []),
        (lambda: deal(PILES, "score: {Anna: {re_bello: 1}}"), ["re_bello=true"]),
        (lambda: deal(PILES, "score: {Anna: {coins: 1}}"), ["category_tie=each"]),
        (lambda: deal(PILES, "score: {coins: 1-1}"), ["category_tie=each"]),
        (lambda: deal(PILES, "score: {primiera: nobody}"), ["primiera=none"]),
        (lambda: deal(PILES, "scope: 0-0, score: 3-1"), ["re_bello=true"]),
        (lambda: check("start: 9-9\ndeals: [2-2]\nresult: Anna"), []),
        (
            lambda: check("start: 12-9\ndeals: [2-2, {}]\nresult: Anna"),
            [],
        ),
    ],
)
def test_more_house_rules_that_explain_a_finding(report, settings):
    assert explained(report()) == settings


def test_leftovers_for_the_dealer_can_explain_a_point():
    # Anna captures last, and the settebello is among the leftovers. Bruno dealt.
    for seed in range(400):
        written = Written(Random(seed))
        taken = {card for _, played, takes in written.plays if takes for card in (played, *takes)}
        if "7d" not in taken and "7d" in written.piles[0]:
            break
    assert explained(written.check("score: {settebello: Bruno}")) == ["leftovers=dealer"]


def test_a_setting_that_brings_a_new_error_explains_nothing():
    assert explained(snippet("8d 3c 9s", "7s x 8d")) == ["capture=fifteen"]
    assert explained(snippet("8d 3c 9s", "7s x 8d", "9c x 9s")) == []


def test_a_setting_clears_the_game_only_if_no_error_is_left():
    two_deals = "deals: [{table: Rd Rc Rs 2b, score: 3-1}, {score: %s}]"
    assert check(two_deals % "3-1")["cleared_by"] == ["redeal=never"]
    report = check(two_deals % "0-0")
    assert (explained(report), report["cleared_by"]) == (["redeal=never"], [])


def test_what_only_follows_and_what_no_rule_touches_is_not_tried():
    report = snippet("7d 3c 4b", "9s x 9c", "7s x 3c 4b")
    assert [(f["code"], f["explained_by"]) for f in report["findings"]] == [
        ("card-not-on-table", []),
        ("sum-over-match", []),
    ]
    assert explained(deal("score: 3-1", head="rules: {ace_scopa: true}\n")) == []


@pytest.mark.parametrize(
    ("arguments", "settings"),
    [
        (["3 4 7", "7 x 3 4"], ["capture=free"]),
        (["5d 3c", "Qs x 5d 3c"], ["courts=queen-8"]),
        (["3c", "3s x 3c scopa", "--last"], ["last_play_scopa=true"]),
        (["3c 9d", "5s x 3c"], []),
    ],
)
def test_one_play_by_itself(scopa, arguments, settings):
    run = scopa("captures", *arguments, "--format", "json")
    assert explained(json.loads(run.out)) == settings


def test_one_category_can_be_explained_while_another_stays_wrong():
    report = deal(PILES, "score: {Anna: {napola: 3, re_bello: 1}}")
    assert [f["explained_by"] for f in report["findings"]] == [["napola=true"], ["re_bello=true"]]


def test_a_setting_under_which_the_counts_decide_nothing_explains_no_point_or_count():
    counts = "counts: {Anna: {primiera: 73}, Bruno: {primiera: 75}}"
    assert explained(deal(counts, "score: {primiera: Anna}")) == []
    # By graded courts, her Fante makes it 71.
    wrong_count = deal("piles: {Anna: 7d 7c 7s 8b 1d}, counts: {Anna: {primiera: 71}}")
    assert explained(wrong_count) == ["primiera=graded-courts"]


def test_a_deal_with_a_gap_is_tried_too():
    assert explained(snippet("7d 3c 4b", "7s x 3c 4b", "??")) == ["capture=free"]


def test_a_winner_who_is_wrong_in_an_open_match_is_explained_by_nothing():
    game = "start: 9-2\ndeals: [{counts: {Anna: {settebello: true, scope: 0}, Bruno: {scope: 0}}}]"
    report = check(f"{game}\nresult: Bruno")
    assert (report["findings"][-1]["code"], report["findings"][-1]["explained_by"]) == (
        "wrong-winner",
        [],
    )


def test_a_play_that_cannot_be_read_under_a_setting_is_not_explained_by_it(scopa):
    # With the queen as 8, the table would hold the 8 of denari twice.
    run = scopa("captures", "8d Qd", "2s x 8d", "--format", "json")
    assert (run.status, explained(json.loads(run.out))) == (1, [])
