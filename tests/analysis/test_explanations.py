import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopa_cli.analysis.questions import audit_text
from scopa_cli.analysis.timeline import moments
from tests.audit.plays.test_replay import snippet
from tests.audit.score.test_evidence import PILES, deal
from tests.making import Written, check, fixture, seeds, setups
from tests.slips import KINDS, slip

THREE_SEVENS = "Anna: 7d 7c 7s 10b 8d 1s"


def explained(report):
    return report["findings"][0]["explained_by"]


@pytest.mark.parametrize(
    ("report", "settings"),
    [
        (lambda: snippet("7d 3c 4b", "7s x 3c 4b"), ["capture=free"]),
        (lambda: snippet("8d 3c", "7s x 8d"), ["capture=fifteen"]),
        (lambda: snippet("8d 3c", "1s x 8d 3c"), ["ace_takes_all=true"]),
        (lambda: snippet("8d 3c", "7s x 8d", "3s x 3c"), []),
        (lambda: snippet("3c", "3s x 3c scopa", start="end"), ["last_play_scopa=true"]),
        (lambda: deal(PILES, "score: {Anna: {napola: 3}}"), ["napola=true"]),
        (lambda: deal(PILES, "score: {Anna: {napola: 4}}"), []),
        (lambda: deal("table: Rd Rc Rs 2b"), ["redeal=never"]),
        (lambda: deal("table: 1d 1c 2s 2b, redeal: true"), ["redeal=kings-or-low"]),
        (
            lambda: deal("score: {Anna: 1, Bruno: 3}", head="start: {Anna: 16}\n"),
            ["target=21", "target=17", "deals=1"],
        ),
        (
            lambda: deal(f"piles: {{{THREE_SEVENS}}}", "score: {Anna: {primiera: 1}}"),
            ["primiera=most-sevens", "primiera=sevens-sixes", "primiera=sevens"],
        ),
    ],
)
def test_the_house_rules_that_explain_a_finding(report, settings):
    assert explained(report()) == settings


def test_a_setting_that_only_leaves_a_claim_undecided_explains_nothing():
    totals = "counts: {Anna: {primiera: 73}, Bruno: {primiera: 75}}"
    assert explained(deal(totals, "score: {primiera: Anna}")) == []
    counts = "counts: {Anna: {cards: 22, coins: 6, settebello: true, scope: 1}}"
    assert explained(deal(counts, "score: {Anna: 6}")) == []
    assert explained(deal("counts: {Anna: {primiera: 85}}")) == []


def test_one_setting_can_clear_a_whole_game(scopa):
    assert check(fixture("house-rule"))["cleared_by"] == ["capture=free"]
    assert "write rules: {capture: free}" in scopa("check", "-", stdin=fixture("house-rule")).words
    assert snippet("7d 3c 4b", "7s x 3c 4b", "7c")["cleared_by"] == []


def test_no_suggestions_on_request():
    report = check(
        fixture("house-rule") + fixture("mistyped-card").split("deals:\n")[1], suggest=False
    )
    assert (
        not any(f["explained_by"] for f in report["findings"])
        and report["deals"][1]["repairs"] == []
    )


@pytest.mark.parametrize(
    ("records", "name"),
    [
        (["piles: {Anna: 7d 7c 6s 5s 2b 1b}", "counts: {Anna: {primiera: 21}}"], "capture-values"),
        (["piles: {Anna: 7d 7c 7s 1s 6d 6c}", "counts: {Anna: {primiera: 63}}"], "missing-suit"),
        (["piles: {Anna: 7d 7c 6d 6c 2s 2b}", "counts: {Anna: {primiera: 78}}"], "suit-twice"),
        (["piles: {Anna: 7d 7c 6s 5s 2b 1b}", "counts: {Anna: {primiera: 73}}"], "overlooked"),
    ],
)
def test_usual_slips_are_named(records, name):
    assert deal(*records)["findings"][0]["slip"] == name


def test_forgotten_leftovers_are_named():
    # Without the 7b and the 6b that were left on the table, Anna's 84 would be 79.
    claims = "piles: {Anna: 7d 7c 7s 7b 6b 1b 1s}, counts: {Anna: {primiera: 79}}"
    report = snippet("7b 6b 1b", "Anna: 1s x 1b", start="end", more=claims)
    assert report["findings"][0]["slip"] == "leftovers"


def test_what_was_at_stake():
    report = snippet("7d 2c 9s", "Anna: 9c x 7d 2c", "1b", more="piles: {Anna: 9c 7d 2c}")
    assert report["findings"][0]["stakes"] == {
        "at_stake": ["settebello"],
        "safe": ["cards", "coins", "primiera"],
    }


def test_a_played_table_of_kings_also_gives_the_match_without_it(scopa):
    text = (
        "players: [A, B]\nstart: {A: 9, B: 8}\ndeals: [{table: Rd Rc Rs 2b, score: {A: 1, B: 3}}]"
    )
    assert "without it: A leads 9-8" in scopa("check", "-", stdin=text).words


@given(seeds, setups(), st.sampled_from(KINDS))
def test_the_true_edit_is_among_the_repairs(rng, table, kind):
    written = Written(rng, *table)
    true = slip(written, kind if written.table else "played card", rng)
    [audited] = written.check()["deals"]
    assert (
        (true in audited["repairs"])
        if audited["status"] == "impossible"
        else not audited["repairs"]
    )


def test_the_likeliest_repair_leads_the_text(scopa):
    run = scopa("check", "-", stdin=fixture("mistyped-card"))
    assert run.words.partition("Bruno leads 6-0 ")[2].startswith(
        "deal 1, likely slip: 5c appears twice and 5s never; if play 14 was 5s,"
    )


def test_repairs_in_a_record_cut_short():
    repairs = snippet("3c 9d", "Anna: 5b", "Bruno: 5s x 5d")["deals"][0]["repairs"]
    assert repairs[:2] == [
        {"edit": "replace", "play": 1, "card": "5d", "takes": []},
        {"edit": "replace", "play": 2, "card": "5s", "takes": ["5b"]},
    ]
    assert len(repairs) == 5


@given(seeds, setups())
def test_a_point_marked_as_settled_ends_with_that_side(rng, table):
    written = Written(rng, *table)
    report = audit_text(written.text())
    marks = [mark for moment in moments(report.game, report.deals[0]) for mark in moment.settled]
    won = [(c, side) for side, points in enumerate(written.points) for c, n in points.items() if n]
    assert sorted(marks) == sorted(mark for mark in won if mark[0] not in ("scope", "total"))
